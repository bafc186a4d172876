//! Deciding at random. A seed's games between `random` bots are promised for good.

use super::level::Level;
use crate::diagnostic::Diagnostic;
use crate::game::{AwaitedSeat, Decision, Picks, Question, Rng};

/// Picks uniformly among the legal decisions. `can_ask` is called only until one is allowed.
pub fn decision(seat: &mut AwaitedSeat, rng: &mut Rng) -> Result<Decision, Diagnostic> {
    if let Some(question) = seat.view().question() {
        return Ok(guess(question, Level::Random, rng));
    }
    if seat.is_plain_ask() {
        return Ok(Decision::Ask(seat.menu().random_ask(rng)));
    }
    let mut candidates: Vec<u16> = (0..seat.menu().len() as u16).collect();
    loop {
        let position = candidates.swap_remove(rng.below(candidates.len()));
        let candidate = seat.menu().nth(position.into());
        // The game waits only when something is legal, so the last one left must be.
        if candidates.is_empty() || seat.allows(&candidate)? {
            return Ok(candidate);
        }
    }
}

/// Any answer to a question, though a quiz is got right as often as a bot of this level does.
pub fn guess(question: &Question, level: Level, rng: &mut Rng) -> Decision {
    if question.is_quiz() && rng.below(100) < level.percent_right() {
        question.right_reply()
    } else {
        Decision::Answer(answer(question, rng))
    }
}

/// For cards, each length of list is as likely as another.
pub fn answer(question: &Question, rng: &mut Rng) -> Vec<usize> {
    let choices = question.choices.len();
    match question.picks {
        Picks::One => vec![rng.below(choices)],
        Picks::Offer => {
            // Declining is as likely as each of the choices.
            let position = rng.below(choices + 1);
            if position < choices { vec![position] } else { Vec::new() }
        }
        Picks::Cards { min, max } => {
            let mut all: Vec<usize> = (0..choices).collect();
            rng.shuffle(&mut all);
            let length = min + rng.below(max - min + 1);
            all.truncate(length);
            all
        }
        Picks::Typed => Vec::new(),
    }
}
