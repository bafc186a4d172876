//! Telling a move from a command, where cards, players and labels are spelled like commands.

use super::lexicon::words;
use super::parse_error::{ParseError, PartialAsk};
use super::typed::understand;
use crate::card::Attribute;
use crate::game::{Ask, Decision, Game, View};
use crate::seat::Describer;
use crate::text;

/// A line of the awaited player's that reads as a command.
#[derive(Clone, Copy)]
pub struct MaybeCommand<'a> {
    pub line: &'a str,
    /// The ask that it may finish.
    pub begun: Option<&'a PartialAsk>,
    /// Whether the command gives way to any card, player or answer that goes by the same word.
    pub yields: bool,
}

impl MaybeCommand<'_> {
    /// `legal` is every decision that the player may make. A leading `/` forces the command.
    pub fn is_move(self, game: &mut Game, legal: &[Decision]) -> bool {
        let describer = Describer::new(game.view(game.awaited()));
        if legal.iter().any(|decision| text::same(&describer.typed(decision), self.line)) {
            return true;
        }
        if self.is_answer(game) {
            return true;
        }
        !self.line.starts_with('/')
            && (self.yields && self.is_in_use(game) || self.is_ask_or_whole_move(game))
    }

    /// Whether it is a legal answer to an open question, or to the question that half an ask has
    /// led to. A command that only starts or resembles an answer is still the command.
    fn is_answer(self, game: &mut Game) -> bool {
        let whole = match self.begun {
            Some(begun) => begun.completed_by(self.line),
            None if game.is_mid_move() => self.line.to_owned(),
            None => return false,
        };
        let Ok(understood) = understand(game, &whole) else { return false };
        let first = &understood.decisions[0];
        let spelled = Describer::new(game.view(game.awaited())).typed(first);
        let is_spelled_out = if self.line.starts_with('/') {
            text::same(&spelled, self.line)
        } else {
            let spelled = words(&spelled);
            words(self.line).iter().any(|word| spelled.contains(word))
        };
        is_spelled_out && matches!(game.refusal(first), Ok(None))
    }

    /// Whether it answers a question, starts a label, or ends in a word of a card's or a player's name.
    fn is_in_use(self, game: &mut Game) -> bool {
        let last_word = self.line.split_whitespace().last().unwrap_or_default();
        if !text::same(self.line, "go fish") && is_in_a_name(game.view(None), last_word) {
            return true;
        }
        understand(game, self.line)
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
        let mut labels = view.moves().iter().map(|label| letter_runs(label));
        let may_be_whole_move =
            labels.any(|label| typed.len() > label.len() && typed.starts_with(&label));
        if !may_be_ask && !may_be_whole_move {
            return false;
        }
        match understand(game, self.line) {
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

fn is_in_a_name(view: View, word: &str) -> bool {
    let values =
        view.setup().deck.attributes().flat_map(Attribute::values).map(ToString::to_string);
    let mut names = values.chain(view.players().map(|player| view.name(player).to_owned()));
    names.any(|name| name.split(' ').any(|part| text::same(part, word)))
}
