//! Making chance fall, in a step that a bot imagines, as the bot saw it fall in the real one.
//!
//! The real step's rolls are never read. A bot finds some that fit what it saw, so it learns nothing
//! of a roll that it didn't see, or saw only a part of.

use crate::card::Card;

#[derive(Debug, Clone, Default)]
pub struct Luck {
    /// What each of the step's rolls must give, where that has been settled.
    pub fixed_rolls: Vec<Option<usize>>,
    pub swaps: Vec<Swap>,
    /// What has happened so far.
    pub rolls: Vec<Roll>,
    pub shuffles: usize,
}

#[derive(Debug, Clone, Copy)]
pub struct Roll {
    pub result: usize,
    pub bound: usize,
}

/// Two cards that change places just after a shuffle, if both are in it.
#[derive(Debug, Clone, Copy)]
pub struct Swap {
    /// Among the step's shuffles, from 1.
    pub shuffle: usize,
    pub cards: [Card; 2],
}

impl Luck {
    pub fn fix_roll(&mut self, position: usize, result: usize) {
        if self.fixed_rolls.len() <= position {
            self.fixed_rolls.resize(position + 1, None);
        }
        self.fixed_rolls[position] = Some(result);
    }

    /// Notes a roll, and gives the result that it is to have.
    pub fn steer_roll(&mut self, roll: Roll) -> usize {
        let fixed = self.fixed_rolls.get(self.rolls.len()).copied().flatten();
        let result = fixed.filter(|result| *result < roll.bound).unwrap_or(roll.result);
        self.rolls.push(Roll { result, ..roll });
        result
    }

    pub fn steer_shuffle(&mut self, pile: &mut [Card]) {
        self.shuffles += 1;
        for swap in self.swaps.iter().filter(|swap| swap.shuffle == self.shuffles) {
            let positions = swap.cards.map(|card| pile.iter().position(|other| *other == card));
            if let [Some(first), Some(second)] = positions {
                pile.swap(first, second);
            }
        }
    }
}
