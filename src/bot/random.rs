//! Deciding at random. A seed's games between `random` bots are promised for good.

use crate::diagnostic::Diagnostic;
use crate::game::{Decision, Dice, Picks, PlayerOptions, Question};

/// Uniform among the legal decisions. `can_ask` is called only until one is allowed.
pub fn decision(options: &mut PlayerOptions, dice: &mut Dice) -> Result<Decision, Diagnostic> {
    if let Some(question) = options.view().question() {
        return Ok(Decision::Answer(answer(question, dice)));
    }
    if options.is_plain_ask() {
        return Ok(Decision::Ask(options.menu().random_ask(dice)));
    }
    let mut candidates: Vec<u16> = (0..options.menu().len() as u16).collect();
    loop {
        let candidate =
            options.menu().nth(candidates.swap_remove(dice.below(candidates.len())).into());
        // The game waits only when something is legal, so the last one left must be.
        if candidates.is_empty() || options.allows(&candidate)? {
            return Ok(candidate);
        }
    }
}

/// For cards, each length of list is as likely as another.
pub fn answer(question: &Question, dice: &mut Dice) -> Vec<usize> {
    let choices = question.choices.len();
    match question.picks {
        Picks::One => vec![dice.below(choices)],
        Picks::Offer => {
            Some(dice.below(choices + 1)).filter(|it| *it < choices).into_iter().collect()
        }
        Picks::Cards { min, max } => {
            let mut all: Vec<usize> = (0..choices).collect();
            dice.shuffle(&mut all);
            all.truncate(min + dice.below(max - min + 1));
            all
        }
    }
}
