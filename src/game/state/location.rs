//! The places where a card can be.

use smallvec::SmallVec;

use crate::card::Card;
use crate::game::player::Player;
use crate::rules::Facing;

/// A list that is nearly always short, and then isn't allocated.
pub type FewCards = SmallVec<[Card; 8]>;

/// Every card is in exactly one of these.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Location {
    Hand(Player),
    Pile(PileId),
    Book(BookId),
}

impl Location {
    /// Whose hand it is, if it is one.
    pub fn player(self) -> Option<Player> {
        if let Self::Hand(player) = self { Some(player) } else { None }
    }
}

/// A pile's position among those of the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PileId(u8);

impl PileId {
    pub const POND: Self = Self(0);
    pub const DISCARDS: Self = Self(1);

    pub(in crate::game) fn new(index: usize) -> Self {
        Self(index as u8)
    }

    pub(in crate::game) fn index(self) -> usize {
        self.0.into()
    }
}

/// Where cards go in a pile.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
pub enum End {
    Top,
    Bottom,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pile {
    /// The top is last.
    pub(in crate::game) cards: Vec<Card>,
    pub facing: Facing,
}

/// A book keeps this for as long as it lies on the table, whoever it goes to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct BookId(u32);

impl BookId {
    /// For a book that is only being priced, and lies on no table.
    pub(in crate::game) const UNLAID: Self = Self(u32::MAX);

    pub(super) fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Book {
    pub id: BookId,
    pub player: Player,
    pub cards: FewCards,
    /// None while it waits to be scored, and is not yet among its player's books.
    pub points: Option<i64>,
    pub facing: Facing,
}
