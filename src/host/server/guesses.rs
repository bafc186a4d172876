//! Slowing an address that tries wrong codes.
//!
//! Right guesses wait as long as wrong ones. Otherwise a guesser needn't wait for the answer, since
//! a slow one would be a no.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::host::refusal::{Refusal, Result};

/// Each wrong guess takes so long to be forgotten, one after another.
const PENALTY: Duration = Duration::from_millis(250);

/// So much isn't waited for, so that a few slips cost nothing.
const FORGIVEN: Duration = Duration::from_millis(500);

/// A request that would have to wait longer is refused.
const LONGEST_DELAY: Duration = Duration::from_secs(3);

/// By address, when its wrong guesses will all be forgotten.
#[derive(Default)]
pub struct Guesses(Mutex<HashMap<IpAddr, Instant>>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Guess {
    Right,
    Wrong,
}

impl Guesses {
    /// How long the answer to this guess must wait.
    pub fn delay(&self, address: IpAddr, guess: Guess, now: Instant) -> Result<Duration> {
        let mut forgotten = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let clear_at = forgotten.get(&address).map_or(now, |clear_at| now.max(*clear_at));
        let delay = (clear_at - now).saturating_sub(FORGIVEN);
        if delay > LONGEST_DELAY {
            return Err(Refusal::TooManyGuesses);
        }
        if guess == Guess::Wrong {
            forgotten.retain(|_, clear_at| *clear_at > now);
            forgotten.insert(address, clear_at + PENALTY);
        }
        Ok(delay)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrong_guesses_slow_their_own_address_until_they_are_forgotten() {
        let [stranger, neighbor] = [[10, 0, 0, 1], [10, 0, 0, 2]].map(IpAddr::from);
        let guesses = Guesses::default();
        let now = Instant::now();
        let delays: Vec<_> = (0..16).map(|_| guesses.delay(stranger, Guess::Wrong, now)).collect();
        assert_eq!(delays[2], Ok(Duration::ZERO));
        assert_eq!(delays[6], Ok(Duration::from_secs(1)));
        assert_eq!(delays[15], Err(Refusal::TooManyGuesses));

        assert_eq!(guesses.delay(stranger, Guess::Right, now), Err(Refusal::TooManyGuesses));
        assert_eq!(guesses.delay(neighbor, Guess::Right, now), Ok(Duration::ZERO));
        let later = now + Duration::from_secs(4);
        assert_eq!(guesses.delay(stranger, Guess::Right, later), Ok(Duration::ZERO));
    }
}
