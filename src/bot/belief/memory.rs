//! Whether a bot remembers a thing that it has just heard.

use crate::bot::level::Level;
use crate::game::{Player, Rng, Seed, Stream};

/// One roll supplies this many tosses of a coin.
const TOSSES_PER_ROLL: u32 = 31;

#[derive(Debug, Clone)]
pub enum Memory {
    Perfect,
    /// A coin is tossed for each thing that is heard.
    Half(Coin),
}

impl Memory {
    pub fn of(level: Level, seed: Seed, seat: Player) -> Self {
        if level != Level::Casual {
            return Self::Perfect;
        }
        Self::Half(Coin { rng: seed.rng(Stream::Memory(seat)), tosses: 0, tosses_left: 0 })
    }

    /// Decides whether the next thing is remembered. Each call may use up a toss.
    #[inline]
    pub fn roll_to_remember(&mut self) -> bool {
        match self {
            Self::Perfect => true,
            Self::Half(coin) => coin.toss(),
        }
    }
}

#[derive(Debug, Clone)]
pub struct Coin {
    rng: Rng,
    /// The unused bits of the last roll. The lowest is the next toss.
    tosses: usize,
    tosses_left: u32,
}

impl Coin {
    #[inline]
    fn toss(&mut self) -> bool {
        if self.tosses_left == 0 {
            self.tosses = self.rng.below(1 << TOSSES_PER_ROLL);
            self.tosses_left = TOSSES_PER_ROLL;
        }
        let is_heads = self.tosses & 1 == 0;
        self.tosses >>= 1;
        self.tosses_left -= 1;
        is_heads
    }
}
