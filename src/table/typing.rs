//! Reading what the awaited person types.
//!
//! If a script fails while the legal moves are listed, these go on as if there were none. The fault
//! stays with the table, which reports it.

use super::model::Table;
use crate::game::{Decision, Player};
use crate::language::Language;
use crate::parse::{self, Completions, Counted, MaybeCommand, ParseError, PartialAsk, TypedMove};
use crate::seat::Describer;

impl Table {
    /// What the awaited person means by a line, which may finish an ask that they have begun.
    pub fn understand(
        &mut self,
        line: &str,
        begun: Option<&PartialAsk>,
        language: Language,
    ) -> Result<TypedMove, ParseError> {
        let game = &mut self.recorded.game;
        if let Some(begun) = begun
            && let Ok(understood) =
                parse::understand(game, language, &begun.completed_by(line, language))
        {
            return Ok(understood);
        }
        parse::understand(game, language, line)
    }

    /// What a seat's question such as "how many jacks do I have" is about.
    pub fn what_to_count(
        &self,
        seat: Option<Player>,
        language: Language,
        typed: &[String],
    ) -> Option<Counted> {
        parse::what_to_count(Describer::new(self.recorded.game.view(seat), language), typed)
    }

    /// Whether the line is an answer to the awaited person's question.
    pub fn is_answer(&mut self, line: &str, language: Language) -> bool {
        self.question().is_some() && self.understand(line, None, language).is_ok()
    }

    /// The words of the question that the awaited person is to answer, if there is one.
    pub fn question(&self) -> Option<&str> {
        Some(&self.recorded.game.view(self.person_awaited()).question()?.text)
    }

    /// The answer that Enter alone gives, where a question has no other.
    pub fn only_answer(&self) -> Option<TypedMove> {
        if self.recorded.game.view(self.awaited()).question()?.is_quiz() {
            return None;
        }
        match self.legal(self.person_awaited()) {
            Ok([only @ Decision::Answer(_)]) => Some(only.clone().into()),
            _ => None,
        }
    }

    /// Whether the awaited person means as a move a line that also reads as a command.
    pub fn takes_as_move(&mut self, line: MaybeCommand) -> bool {
        let legal = self.legal(self.person_awaited()).unwrap_or_default().to_vec();
        self.person_awaited().is_some() && line.is_move(&mut self.recorded.game, &legal)
    }

    /// What Tab may complete for a seat, besides these commands.
    pub fn completions(
        &self,
        seat: Option<Player>,
        language: Language,
        commands: Vec<String>,
    ) -> Completions {
        let legal = self.legal(seat).unwrap_or_default();
        Completions::new(&self.recorded.game, seat, legal, language, commands)
    }
}
