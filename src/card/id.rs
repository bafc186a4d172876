//! A card, as its position in the deck.

/// The most cards in a deck.
pub const MAX_CARDS: usize = 1024;

/// One physical card: its position in the deck's declared order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u16);

impl Card {
    pub fn new(index: usize) -> Self {
        debug_assert!(index < MAX_CARDS);
        Self(index as u16)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}
