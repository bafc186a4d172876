//! Asks with their scores, and the picking of the best that is legal.

use crate::bot::reason::Reason;
use crate::diagnostic::Diagnostic;
use crate::game::{Ask, AwaitedSeat, Decision, Rng};

#[derive(Debug, Clone, Copy)]
pub struct ScoredAsk {
    pub ask: Ask,
    pub score: f64,
    pub reason: Reason,
}

impl ScoredAsk {
    /// An ask about which nothing is known.
    pub fn guess(ask: Ask) -> Self {
        Self { ask, score: 0.0, reason: Reason::Guess }
    }
}

/// The legal ask with the highest score. A tie is settled at random.
pub fn best_allowed(
    mut asks: Vec<ScoredAsk>,
    seat: &mut AwaitedSeat,
    rng: &mut Rng,
) -> Result<Option<ScoredAsk>, Diagnostic> {
    if seat.is_plain_ask() {
        let top_score = asks.iter().map(|scored| scored.score).fold(f64::MIN, f64::max);
        let mut tied = asks.iter().filter(|scored| scored.score >= top_score);
        let position = rng.below(tied.clone().count());
        return Ok(tied.nth(position).copied());
    }
    // A script may forbid any ask, and to consult it is slow, so the best are tried first.
    rng.shuffle(&mut asks);
    asks.sort_by(|a, b| b.score.total_cmp(&a.score));
    for scored in asks {
        if seat.allows(&Decision::Ask(scored.ask))? {
            return Ok(Some(scored));
        }
    }
    Ok(None)
}

/// Like [`best_allowed`], where only a few asks are scored and every other counts as a guess.
#[inline]
pub fn best_of_few(
    mut few: Vec<ScoredAsk>,
    seat: &mut AwaitedSeat,
    rng: &mut Rng,
) -> Result<Option<ScoredAsk>, Diagnostic> {
    // The whole menu seldom needs listing: either an ask beats a guess, or the first guess will do.
    if seat.is_plain_ask() {
        if few.iter().any(|scored| scored.score > 0.0) {
            return best_allowed(few, seat, rng);
        }
        let ask = seat.menu().random_ask(rng);
        if few.iter().all(|scored| scored.ask != ask) {
            return Ok(Some(ScoredAsk::guess(ask)));
        }
    }
    let key = |ask: Ask| (ask.value, ask.target);
    few.sort_unstable_by_key(|scored| key(scored.ask));
    let with_score = |ask| match few.binary_search_by_key(&key(ask), |scored| key(scored.ask)) {
        Ok(position) => few[position],
        Err(_) => ScoredAsk::guess(ask),
    };
    let all = seat.menu().asks().map(with_score).collect();
    best_allowed(all, seat, rng)
}
