//! How much the expert minds what its asks give away. The numbers were found by simulation.

use crate::bot::belief::Recall;
use crate::game::View;

/// The costs and values are in units of the chance of a hit.
#[derive(Debug, Clone, Copy)]
pub struct Temperament {
    /// What each card held toward a book is worth.
    pub per_card_held: f64,
    /// What it costs to reveal that it holds something.
    pub cost_of_revealing: f64,
    /// It puts off a sure hit that would reveal a secret and leave it with at most this many cards
    /// of the book.
    pub waits_up_to: usize,
    /// What it costs to make an ask that can't hit, even if that reveals nothing.
    pub cost_of_idling: f64,
}

impl Temperament {
    const TWO_PLAYERS: Self =
        Self { per_card_held: 0.45, cost_of_revealing: 0.0, waits_up_to: 2, cost_of_idling: 1.0 };
    const OPEN: Self =
        Self { per_card_held: 0.1, cost_of_revealing: 0.0, waits_up_to: 0, cost_of_idling: 1.0 };
    const GUARDED: Self = Self {
        per_card_held: 0.45,
        cost_of_revealing: 0.25,
        waits_up_to: usize::MAX,
        cost_of_idling: 0.0,
    };

    /// A secret is worth keeping only while there are cards to draw, and from rivals who remember.
    pub fn of(view: View, recall: Recall) -> Self {
        if view.setup().has_one_side() {
            return Self::OPEN;
        }
        let players = view.setup().players;
        let is_pond_low = view.pond_size() <= low_pond_size(players);
        if players == 2 {
            return if is_pond_low {
                Self { waits_up_to: 0, ..Self::TWO_PLAYERS }
            } else {
                Self::TWO_PLAYERS
            };
        }
        if is_pond_low {
            return Self::OPEN;
        }
        match recall {
            Recall::Poor => Self::OPEN,
            Recall::Untested => Self { waits_up_to: 2, ..Self::GUARDED },
            Recall::Good => Self::GUARDED,
        }
    }
}

/// With no more cards than this in the pond, it is too late to keep secrets.
fn low_pond_size(players: usize) -> usize {
    match players {
        2 => 8,
        3 => 4,
        _ => 3,
    }
}
