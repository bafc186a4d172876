//! Asks with their scores, and the picking of the best that is legal.

use smallvec::SmallVec;

use super::reason::Reason;
use crate::diagnostic::Diagnostic;
use crate::game::{Ask, Decision, Dice, PlayerOptions};

#[derive(Debug, Clone, Copy)]
pub struct Scored {
    pub ask: Ask,
    pub score: f64,
    pub reason: Reason,
}

pub type Ranking = SmallVec<[Scored; 32]>;

/// Equals are picked among at random.
#[inline]
pub fn best_allowed(
    asks: &mut Ranking,
    options: &mut PlayerOptions,
    dice: &mut Dice,
) -> Result<Option<Scored>, Diagnostic> {
    let top = asks.iter().map(|it| it.score).fold(f64::MIN, f64::max);
    let mut tied = asks.iter().filter(|it| it.score >= top);
    let best = tied.nth(dice.below(tied.clone().count())).copied();
    if best.is_none_or(|_| options.is_plain_ask()) {
        return Ok(best);
    }
    dice.shuffle(asks);
    asks.sort_by(|a, b| b.score.total_cmp(&a.score));
    for scored in asks {
        if options.allows(&Decision::Ask(scored.ask))? {
            return Ok(Some(*scored));
        }
    }
    Ok(None)
}
