//! Asks with their scores, and the picking of the best that is legal.

use super::reason::Reason;
use crate::diagnostic::Diagnostic;
use crate::game::{Ask, AwaitedSeat, Decision, Rng};

#[derive(Debug, Clone, Copy)]
pub struct Scored {
    pub ask: Ask,
    pub score: f64,
    pub reason: Reason,
}

impl Scored {
    pub fn guess(ask: Ask) -> Self {
        Self { ask, score: 0.0, reason: Reason::Guess }
    }
}

type Pick = Result<Option<Scored>, Diagnostic>;

/// Equals are picked among at random.
pub fn best_allowed(mut asks: Vec<Scored>, seat: &mut AwaitedSeat, rng: &mut Rng) -> Pick {
    if seat.is_plain_ask() {
        let top = asks.iter().map(|it| it.score).fold(f64::MIN, f64::max);
        let mut tied = asks.iter().filter(|it| it.score >= top);
        return Ok(tied.nth(rng.below(tied.clone().count())).copied());
    }
    rng.shuffle(&mut asks);
    asks.sort_by(|a, b| b.score.total_cmp(&a.score));
    for scored in asks {
        if seat.allows(&Decision::Ask(scored.ask))? {
            return Ok(Some(scored));
        }
    }
    Ok(None)
}

/// The same, where only a few asks are scored. Every other is a guess, and is seldom even listed.
#[inline]
pub fn best_of_few(mut few: Vec<Scored>, seat: &mut AwaitedSeat, rng: &mut Rng) -> Pick {
    if seat.is_plain_ask() {
        if few.iter().any(|it| it.score > 0.0) {
            return best_allowed(few, seat, rng);
        }
        let ask = seat.menu().random_ask(rng);
        if few.iter().all(|it| it.ask != ask) {
            return Ok(Some(Scored::guess(ask)));
        }
    }
    let key = |ask: &Ask| (ask.value, ask.target);
    few.sort_unstable_by_key(|it| key(&it.ask));
    let scored = |ask| {
        few.binary_search_by_key(&key(&ask), |it| key(&it.ask))
            .map_or(Scored::guess(ask), |at| few[at])
    };
    best_allowed(seat.menu().asks().map(scored).collect(), seat, rng)
}
