//! Questions from a script to a player.
//!
//! `choose` reads as a plain call, yet the game never waits inside a script. The first time, the
//! call stops the step. With the answer, the game runs the step again, and the call returns it.

use rhai::Dynamic;

use super::arguments::{self, Choices, Prompt, Solutions};
use super::call::calls;
use super::returned::{Chosen, seat};
use crate::card::Card;
use crate::diagnostic::Code;
use crate::game::{
    CardError, Choice, MAX_CHOICES, Picks, Player, Question, RuntimeMut, Unanswered,
};
use crate::script::error::ScriptError;
use crate::script::host::Host;
use crate::text::count;

type Answer<T> = Result<T, ScriptError>;

calls! {
    /// Asks a player to pick from a list of text, numbers or cards, and returns the pick. Only that
    /// player sees it
    [Asks, Method]
    fn choose(game: &Host, p: Player, question: Prompt, choices: Choices) -> Answer<Chosen> {
        let Choices(mut values) = choices;
        let choices = values.iter().map(read_choice).collect::<Answer<_>>()?;
        let picked = put_question(game, p, question, choices, Picks::One)?;
        Ok(Chosen(values.swap_remove(picked[0])))
    }

    /// The same among players, shown by name
    [Asks, Method]
    fn choose_player(game: &Host, p: Player, question: Prompt, players: Choices) -> Answer<Player> {
        let Choices(seats) = players;
        let players = seats.iter().map(|seat| arguments::player(game, seat));
        let players: Vec<Player> = players.collect::<Answer<_>>()?;
        let choices = players.iter().copied().map(Choice::Player).collect();
        let picked = put_question(game, p, question, choices, Picks::One)?;
        Ok(players[picked[0]])
    }

    /// Like `choose`, but it may be declined, and then gives `()`, as it does at once if there are no
    /// choices. This is how anyone interrupts, challenges or declares out of turn
    [Asks, Method]
    fn offer(game: &Host, p: Player, question: Prompt, choices: Choices) -> Answer<Option<Chosen>> {
        let Choices(mut values) = choices;
        if values.is_empty() {
            return Ok(None);
        }
        let choices = values.iter().map(read_choice).collect::<Answer<_>>()?;
        let picked = put_question(game, p, question, choices, Picks::Offer)?;
        Ok(picked.first().map(|index| Chosen(values.swap_remove(*index))))
    }

    /// A list of `min` to `max` of these cards, in the order typed. `max` shrinks to fit, and too few
    /// cards for `min` is an error
    [Asks, Method]
    fn choose_cards(
        game: &Host,
        p: Player,
        question: Prompt,
        cards: Vec<Card>,
        min: usize,
        max: usize
    ) -> Answer<Vec<Card>> {
        CardError::unless_distinct(&cards).map_err(|why| arguments::card_error(game, why))?;
        if min > max {
            let message = format!("`min` is {min}, which is more than the `max` of {max}");
            return Err(ScriptError::new(message).help("give the smaller number first"));
        }
        if min > cards.len() {
            let message = format!("{min} can't be picked from {}", count(cards.len(), "card"));
            let help = "test `len()` before asking, or lower `min`";
            return Err(ScriptError::new(message).help(help));
        }
        let choices = cards.iter().copied().map(Choice::Card).collect();
        let picks = Picks::Cards { min, max: max.min(cards.len()) };
        let picked = put_question(game, p, question, choices, picks)?;
        Ok(picked.into_iter().map(|index| cards[index]).collect())
    }

    /// Has a player type an answer, and gives whether it was right. `answer` is text, a number or a
    /// card, or a list of those that will do; see [quizzes](#quizzes)
    [Asks, Method]
    fn quiz(game: &Host, p: Player, question: Prompt, answer: Solutions) -> Answer<bool> {
        let question = Question {
            player: p,
            text: question.0,
            choices: Vec::new(),
            picks: Picks::Typed,
            solutions: answer.0,
        };
        let marked = game.change(|RuntimeMut { runtime }| runtime.quiz(question, game.deck()));
        await_answer(game, p, marked)
    }
}

/// A choice as the script gave it.
pub fn choice_value(choice: &Choice) -> Dynamic {
    match choice {
        Choice::Text(words) => words.into(),
        Choice::Number(number) => (*number).into(),
        Choice::Card(card) => Dynamic::from(*card),
        Choice::Player(player) => seat(*player),
    }
}

fn read_choice(choice: &Dynamic) -> Result<Choice, ScriptError> {
    if choice.is_string() {
        arguments::label(choice).map(Choice::Text)
    } else if let Ok(number) = choice.as_int() {
        Ok(Choice::Number(number))
    } else if let Some(card) = choice.read_lock::<Card>() {
        Ok(Choice::Card(*card))
    } else {
        Err(ScriptError::expected("a choice: text, a number or a card", choice))
    }
}

/// Gives the positions of the choices that the player picked, or stops the script to ask them.
fn put_question(
    game: &Host,
    player: Player,
    Prompt(text): Prompt,
    choices: Vec<Choice>,
    picks: Picks,
) -> Answer<Vec<usize>> {
    if choices.is_empty() && picks == Picks::One {
        let help = "test `is_empty()` before asking";
        return Err(ScriptError::new("there is nothing to choose from").help(help));
    }
    let question = Question { player, text, choices, picks, solutions: Vec::new() };
    await_answer(game, player, game.change(|RuntimeMut { runtime }| runtime.choose(question)))
}

fn await_answer<T>(game: &Host, player: Player, answer: Result<T, Unanswered>) -> Answer<T> {
    match answer {
        Ok(answer) => {
            game.learn_answer(player);
            Ok(answer)
        }
        Err(Unanswered::Awaited(question)) => {
            game.stop_for(*question);
            Err(ScriptError::new("the question awaits its answer"))
        }
        Err(Unanswered::TooMany) => {
            Err(ScriptError::new(format!("more than {MAX_CHOICES} questions were put in one turn"))
                .coded(Code::ScriptRunaway)
                .help("look for a loop around `choose` or `quiz` that never ends"))
        }
    }
}
