//! All chance in a game.
//!
//! Saved games must replay for good, and `rand` doesn't promise that its ranges and shuffles stay
//! the same. So they are derived here, from the raw output of a named generator.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};
use serde::{Deserialize, Serialize};

use super::player::Player;

/// What a game's chance comes from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

/// A use of chance. Each has its own sequence, so that none disturbs another.
#[derive(Debug, Clone, Copy)]
pub enum Stream {
    Shuffle,
    Dealer,
    Script,
    /// The seed of a later hand, or of one simulated game among many.
    Game(u64),
    Bot(Player),
    Memory(Player),
    /// The seed of a later deal of a match.
    Deal(usize),
}

impl Seed {
    /// Seeds that the program picks keep to 53 bits, which every JSON reader holds exactly.
    const SPARE_BITS: u32 = 64 - 53;

    pub fn random() -> Self {
        Self(rand::random::<u64>() >> Self::SPARE_BITS)
    }

    pub fn of_game(self, index: u64) -> Self {
        Self(self.rng(Stream::Game(index)).0.next_u64() >> Self::SPARE_BITS)
    }

    pub(super) fn of_deal(self, deal: usize) -> Self {
        Self(self.rng(Stream::Deal(deal)).0.next_u64())
    }

    #[inline]
    pub fn rng(self, stream: Stream) -> Rng {
        let (kind, index) = match stream {
            Stream::Shuffle => (0, 0),
            Stream::Dealer => (1, 0),
            Stream::Script => (2, 0),
            Stream::Game(index) => (3, index),
            Stream::Bot(seat) => (4, seat.index() as u64),
            Stream::Memory(seat) => (5, seat.index() as u64),
            Stream::Deal(deal) => (6, deal as u64),
        };
        // An odd multiplier spreads the streams apart, so that neighboring seeds share none.
        let offset = (index << 3 | kind).wrapping_mul(0xd134_2543_de82_ef95);
        Rng(Xoshiro256PlusPlus::seed_from_u64(self.0 ^ offset))
    }
}

impl std::fmt::Display for Seed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rng(Xoshiro256PlusPlus);

impl Default for Rng {
    fn default() -> Self {
        Seed::default().rng(Stream::Script)
    }
}

impl Rng {
    /// A number in `0..bound`, biased by at most `bound` in 2^64.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.below_each([bound])[0]
    }

    /// A number below each bound, from one output of the generator. Their product must be far below 2^64.
    #[inline]
    pub fn below_each<const N: usize>(&mut self, bounds: [usize; N]) -> [usize; N] {
        let mut fraction = self.0.next_u64();
        bounds.map(|bound| {
            let scaled = u128::from(fraction) * bound as u128;
            fraction = scaled as u64;
            (scaled >> 64) as usize
        })
    }

    /// A number from 0 up to 1.
    pub fn fraction(&mut self) -> f64 {
        const STEPS: usize = 1 << 30;
        self.below(STEPS) as f64 / STEPS as f64
    }

    pub fn seed(&mut self) -> Seed {
        Seed(self.0.next_u64())
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Gives each of a game's decisions a generator that doesn't depend on what the others drew.
#[derive(Debug, Clone, Copy)]
pub struct DecisionRng([u64; 4]);

impl DecisionRng {
    pub fn new(mut rng: Rng) -> Self {
        Self([(); 4].map(|()| rng.0.next_u64()))
    }

    /// Seeding a generator afresh would cost a tenth of a whole ask, so one scrambled word is
    /// mixed into a random state.
    #[inline]
    pub fn for_decision(&self, decision: usize) -> Rng {
        let scramble = |word: u64| {
            let product = u128::from(word) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        };
        let [a, b, c, d] = self.0;
        let mixed = scramble(scramble(a ^ decision as u64));
        // The last word is odd, since a state of all zeros isn't allowed.
        let words = [mixed, b ^ mixed.rotate_left(32), c, d | 1].map(u64::to_le_bytes);
        let mut state = [0; 32];
        state.copy_from_slice(words.as_flattened());
        Rng(Xoshiro256PlusPlus::from_seed(state))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected values come from a separate implementation of the generator.
    #[test]
    fn the_mapping_from_seed_to_numbers_is_pinned() {
        let mut rng = Seed(1).rng(Stream::Script);
        assert_eq!([(); 4].map(|()| rng.below(1000)), [333, 148, 366, 119]);

        let mut pile = [0, 1, 2, 3, 4, 5];
        Seed(7).rng(Stream::Shuffle).shuffle(&mut pile);
        assert_eq!(pile, [4, 3, 1, 2, 5, 0]);

        assert_eq!(Seed(1).of_game(2), Seed(1_943_574_836_884_713));
    }
}
