//! Telling a move from a command, where cards, players and labels are spelled like commands.

use super::lexicon::words;
use super::parse_error::{ParseError, PartialAsk};
use super::typed::understand;
use crate::card::Attribute;
use crate::game::{Ask, Decision, Game, Question};
use crate::language::Language;
use crate::seat::Describer;
use crate::text;

/// A line of the awaited player's that reads as a command.
#[derive(Clone, Copy)]
pub struct MaybeCommand<'a> {
    pub line: &'a str,
    pub language: Language,
    /// The ask that it may finish.
    pub begun: Option<&'a PartialAsk>,
    /// The command's words, without accents, if it gives way to any card, player or answer that
    /// has them too.
    pub yielding: Option<&'a [String]>,
}

impl MaybeCommand<'_> {
    /// `legal` is every decision that the player may make. A leading `/` forces the command.
    pub fn is_move(self, game: &mut Game, legal: &[Decision]) -> bool {
        let describer = Describer::new(game.view(game.awaited()), self.language);
        if describer.view.question().is_some_and(Question::is_quiz) {
            return !self.line.trim_start().starts_with('/');
        }
        if legal.iter().any(|decision| text::same(&describer.typed(decision), self.line)) {
            return true;
        }
        if self.is_answer(game) {
            return true;
        }
        !self.line.starts_with('/') && (self.is_in_use(game) || self.is_ask_or_whole_move(game))
    }

    /// Whether it is a legal answer to an open question, or to the question that half an ask has
    /// led to. A command that only starts or resembles an answer is still the command.
    fn is_answer(self, game: &mut Game) -> bool {
        let whole = match self.begun {
            Some(begun) => begun.completed_by(self.line, self.language),
            None if game.is_mid_move() => self.line.to_owned(),
            None => return false,
        };
        let Ok(understood) = understand(game, self.language, &whole) else { return false };
        let first = &understood.decisions[0];
        let spelled = Describer::new(game.view(game.awaited()), self.language).typed(first);
        let is_spelled_out = if self.line.starts_with('/') {
            text::same(&spelled, self.line)
        } else {
            let spelled = words(&spelled);
            words(self.line).iter().any(|word| spelled.contains(word))
        };
        is_spelled_out && matches!(game.refusal(first), Ok(None))
    }

    /// Whether it answers a question, starts a label, or is a word of a card's or a player's name.
    fn is_in_use(self, game: &mut Game) -> bool {
        let Some(phrase) = self.yielding else { return false };
        if is_in_a_name(Describer::new(game.view(None), self.language), phrase) {
            return true;
        }
        understand(game, self.language, self.line)
            .is_ok_and(|typed| !matches!(typed.decisions[0], Decision::Ask(_)))
    }

    /// Whether it asks a player who is named like the command, or is a label with its answers.
    fn is_ask_or_whole_move(self, game: &mut Game) -> bool {
        let view = game.view(game.awaited());
        let others = view.players().filter(|player| Some(*player) != view.viewer());
        let names: Vec<&str> = others.map(|player| view.name(player)).collect();
        let awaits_target = matches!(self.begun, Some(PartialAsk::Value(_)));
        if awaits_target && names.iter().any(|name| text::same(name, self.line)) {
            return true;
        }

        let typed = letter_runs(self.line);
        let mut words_of_names = names.iter().flat_map(|name| letter_runs(name));
        let may_be_ask = typed.len() > 1 && words_of_names.any(|word| typed.contains(&word));
        let labels = Describer::new(view, self.language).moves();
        let mut labels = labels.iter().chain(view.moves()).map(|label| letter_runs(label));
        let may_be_whole_move =
            labels.any(|label| typed.len() > label.len() && typed.starts_with(&label));
        if !may_be_ask && !may_be_whole_move {
            return false;
        }
        match understand(game, self.language, self.line) {
            Ok(understood) => match understood.decisions[..] {
                [Decision::Ask(Ask { target: Some(_), .. })] => may_be_ask,
                _ => understood.has_answers(),
            },
            Err(ParseError::Incomplete(_, PartialAsk::Start(_))) => may_be_ask,
            Err(_) => false,
        }
    }
}

/// The runs of letters and digits, folded.
fn letter_runs(line: &str) -> Vec<String> {
    let runs = line.split(|letter: char| !letter.is_alphanumeric());
    runs.filter(|run| !run.is_empty()).map(text::fold).collect()
}

fn is_in_a_name(describer: Describer, phrase: &[String]) -> bool {
    let view = describer.view;
    let values = view.setup().deck.attributes().flat_map(Attribute::values);
    let values = values.flat_map(|value| [value.to_string(), describer.deck().value(value)]);
    let mut names = values.chain(view.players().map(|player| view.name(player).to_owned()));
    names.any(|name| {
        words(&text::unaccented(&name)).windows(phrase.len()).any(|part| part == phrase)
    })
}
