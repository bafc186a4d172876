//! Each player's hand and score.

use std::ops::{Index, IndexMut};

use super::player::Player;
use crate::card::CardSet;
use crate::rules::MAX_PLAYERS;

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Seat {
    pub hand: CardSet,
    pub size: usize,
    pub points: i64,
    /// A card has come since the hand was last searched for books.
    pub may_hold_book: bool,
}

/// With room for the largest table, so that finding a seat takes no check.
#[derive(Debug, Clone, Default)]
pub(super) struct Seats {
    /// Boxed, so that a state is cheap to lend to a script.
    all: Box<[Seat; MAX_PLAYERS]>,
    taken: usize,
}

impl Seats {
    pub fn reset(&mut self, players: usize) {
        self.taken = players;
        self.iter_mut().for_each(|seat| *seat = Seat::default());
    }

    pub fn len(&self) -> usize {
        self.taken
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Seat> {
        self.all[..self.taken].iter_mut()
    }
}

impl Index<Player> for Seats {
    type Output = Seat;

    fn index(&self, player: Player) -> &Seat {
        &self.all[player.index() % MAX_PLAYERS]
    }
}

impl IndexMut<Player> for Seats {
    fn index_mut(&mut self, player: Player) -> &mut Seat {
        &mut self.all[player.index() % MAX_PLAYERS]
    }
}
