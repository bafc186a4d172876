//! One line, one move: a label, and then the answers to the questions that the move puts.
//!
//! Only the script knows what it will ask, so the line is tried on a copy of the game.

use super::lexicon::Fit;
use super::offers::Offers;
use super::parse_error::ParseError;
use super::voice::Voice;
use crate::game::{Decision, DecisionError, Echo, Game};
use crate::text::quote;

/// None unless the words are a label or an answer with more after it.
pub fn read(game: &Game, mut typed: &[String]) -> Option<Result<Vec<Decision>, ParseError>> {
    let view = game.view(Some(game.awaited()?));
    let offers = Offers::new(view);
    let first = match view.question() {
        Some(question) => Decision::Answer(offers.take_answer(question, &mut typed)?),
        None => Decision::Move(offers.take_one(&mut typed, Fit::Close, &[])?),
    };
    (!typed.is_empty()).then(|| with_answers(game, first, typed))
}

fn with_answers(
    game: &Game,
    first: Decision,
    mut typed: &[String],
) -> Result<Vec<Decision>, ParseError> {
    let (speaker, mut trial) = (game.awaited(), game.clone());
    trial.set_echo(Echo::Off);
    // The questions and their choices may be secrets until the move is made, so this names neither.
    let start = quote(Voice::plain(game.view(speaker)).typed(&first));
    let cancelled = || {
        ParseError::BadAnswer(format!(
            "What follows {start} doesn't answer it, so nothing was played. Type {start} alone to \
             be asked."
        ))
    };
    let mut decisions = Vec::new();
    let mut next = first;
    loop {
        trial.decide(&next).map_err(|error| match error {
            DecisionError::Fault(fault) => ParseError::Fault(fault),
            DecisionError::Refused(_) => cancelled(),
        })?;
        decisions.push(next);
        let view = trial.view(speaker);
        let offers = Offers::new(view);
        let is_spent = offers.is_spent(typed);
        next = match view.question().and_then(|it| offers.take_answer(it, &mut typed)) {
            Some(picked) => Decision::Answer(picked),
            None if is_spent => return Ok(decisions),
            None => return Err(cancelled()),
        };
    }
}
