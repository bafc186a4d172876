//! An event as a movement of cards between hands and everywhere else.

use crate::card::Card;
use crate::game::{Event, Hidden, Location, Player, View};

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
    #[inline]
    pub fn of(event: &'a Event, view: View) -> Option<Self> {
        let open =
            |from, to, cards: &'a [Card]| Self { from, to, count: cards.len(), cards: Some(cards) };
        let hidden = |from, to, cards: &'a Hidden| Self {
            from,
            to,
            count: cards.len(),
            cards: view.open(cards),
        };
        let movement = match event {
            Event::Dealt { player, cards }
            | Event::Drew { player, cards, .. }
            | Event::Took { player, cards, .. }
            | Event::TookBack { player, cards } => hidden(None, Some(*player), cards),
            Event::PutBack { player, cards }
            | Event::Put { from: Location::Hand(player), cards, .. } => {
                hidden(Some(*player), None, cards)
            }
            Event::Gave { from, to, cards } => hidden(Some(*from), Some(*to), cards),
            Event::Answered { target: from, asker: to, cards } => {
                open(Some(*from), Some(*to), cards)
            }
            Event::Contributed { from, to, cards } => open(Some(*from), Some(*to), cards),
            Event::Laid { player, cards, .. } => open(Some(*player), None, cards),
            Event::Discarded { player, cards } | Event::AddedToBook { player, cards, .. } => {
                open(Some(*player), None, cards)
            }
            // To show a card is as good as to hand it to oneself in the open.
            Event::Revealed { holder: Some(player), cards } => {
                open(Some(*player), Some(*player), cards)
            }
            Event::Asked { .. }
            | Event::Lucky { .. }
            | Event::Revealed { holder: None, .. }
            | Event::Passed { .. }
            | Event::Put { .. }
            | Event::Shuffled { .. }
            | Event::Shown { .. }
            | Event::Retired { .. }
            | Event::Redealt { .. }
            | Event::Moved { .. }
            | Event::Chose { .. }
            | Event::BookMoved { .. }
            | Event::Scored { .. }
            | Event::Said { .. }
            | Event::PhaseStarted { .. }
            | Event::Ended { .. } => return None,
        };
        (movement.count > 0).then_some(movement)
    }
}
