//! An event as a movement of cards between hands and everywhere else.

use crate::card::Card;
use crate::game::{Event, Player, Transfer, View};

#[derive(Debug, Clone, Copy)]
pub struct Movement<'a> {
    /// None for a pile or a book.
    pub from: Option<Player>,
    pub to: Option<Player>,
    pub count: usize,
    /// If the viewer saw them.
    pub cards: Option<&'a [Card]>,
}

impl<'a> Movement<'a> {
    /// None if no hand gains or loses by it.
    pub fn of(event: &'a Event, view: View) -> Option<Self> {
        let movement = match event {
            Event::Transfer(Transfer { from, to, cards, .. }) => Self {
                from: from.player(),
                to: to.player(),
                count: cards.len(),
                cards: view.open(cards),
            },
            Event::Laid { player, cards, .. } => Self::in_the_open(*player, None, cards),
            // To show a card is as good as to hand it to oneself in the open.
            Event::Revealed { holder: Some(player), cards } => {
                Self::in_the_open(*player, Some(*player), cards)
            }
            _ => return None,
        };
        let touches_a_hand = movement.from.is_some() || movement.to.is_some();
        (touches_a_hand && movement.count > 0).then_some(movement)
    }

    fn in_the_open(from: Player, to: Option<Player>, cards: &'a [Card]) -> Self {
        Self { from: Some(from), to, count: cards.len(), cards: Some(cards) }
    }
}
