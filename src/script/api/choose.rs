//! Questions from a script to a player.
//!
//! `choose` reads as a plain call, yet the game never waits inside a script. The first time, the
//! call stops the step. With the answer, the game runs the step again, and the call returns it.

use rhai::Dynamic;

use super::arguments::{self, Choices, Prompt};
use super::call::calls;
use super::returned::Chosen;
use crate::diagnostic::Code;
use crate::game::{Choice, MAX_CHOICES, Player, Question, Unanswered};
use crate::script::host::Host;
use crate::script::mistake::Mistake;

type Answer<T> = Result<T, Mistake>;

calls! {
    /// Asks a player to pick from a list of text, numbers or cards, and returns the pick. Only that
    /// player sees it
    [Asks, Method]
    fn choose(game: &Host, p: Player, question: Prompt, choices: Choices) -> Answer<Chosen> {
        let Choices(mut values) = choices;
        let choices = values.iter().map(read_choice).collect::<Answer<_>>()?;
        Ok(Chosen(values.swap_remove(put(game, Question { player: p, text: question.0, choices })?)))
    }

    /// The same among players, shown by name
    [Asks, Method]
    fn choose_player(game: &Host, p: Player, question: Prompt, players: Choices) -> Answer<Player> {
        let players = players.0.iter().map(|it| arguments::player(game, it));
        let players: Vec<Player> = players.collect::<Answer<_>>()?;
        let choices = players.iter().copied().map(Choice::Player).collect();
        Ok(players[put(game, Question { player: p, text: question.0, choices })?])
    }
}

fn read_choice(choice: &Dynamic) -> Result<Choice, Mistake> {
    if choice.is_string() {
        return arguments::label(choice).map(Choice::Text);
    }
    let number = choice.as_int().ok().map(Choice::Number);
    let other = number.or_else(|| arguments::card(choice).ok().map(Choice::Card));
    other.ok_or_else(|| Mistake::expected("a choice: text, a number or a card", choice))
}

fn put(game: &Host, question: Question) -> Answer<usize> {
    if question.choices.is_empty() {
        let help = "test `is_empty()` before asking";
        return Err(Mistake::new("there is nothing to choose from").help(help));
    }
    game.change(|it| it.0.choose(question)).map_err(|unanswered| match unanswered {
        Unanswered::Awaited(question) => {
            game.stop_for(question);
            Mistake::new("the question awaits its answer")
        }
        Unanswered::TooMany => {
            Mistake::new(format!("more than {MAX_CHOICES} questions were put without a move"))
                .coded(Code::ScriptRunaway)
                .help("look for a loop around `choose` that never ends")
        }
    })
}
