//! What happens in a game, and who may know of it.

use super::decision::{Ask, Choice, Outcome};
use super::player::{Player, PlayerSet};
use super::setup::PhaseId;
use crate::card::Card;

/// Cards that everyone can count, but only some can see. A `View` opens it for those who can.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hidden {
    pub(super) cards: Vec<Card>,
    seen_by: PlayerSet,
}

impl Hidden {
    pub(super) fn new(cards: &[Card], seen_by: impl IntoIterator<Item = Player>) -> Self {
        Self { cards: cards.to_vec(), seen_by: seen_by.into_iter().collect() }
    }

    pub(super) fn in_the_open(cards: &[Card]) -> Self {
        Self { cards: cards.to_vec(), seen_by: PlayerSet::EVERYONE }
    }

    pub fn len(&self) -> usize {
        self.cards.len()
    }

    pub fn is_public(&self) -> bool {
        self.seen_by == PlayerSet::EVERYONE
    }

    pub(super) fn open(&self, viewer: Option<Player>) -> Option<&[Card]> {
        self.seen_by.includes(viewer).then_some(&self.cards)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum DrawReason {
    Miss,
    Refill,
    Pass,
    Script,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Dealt {
        player: Player,
        cards: Hidden,
    },
    Asked {
        player: Player,
        ask: Ask,
        phase: PhaseId,
    },
    /// A target's reply to the last ask. No cards means "Go fish!".
    Answered {
        target: Player,
        asker: Player,
        cards: Vec<Card>,
    },
    Drew {
        player: Player,
        cards: Hidden,
        reason: DrawReason,
    },
    Lucky {
        player: Player,
        cards: Vec<Card>,
    },
    Laid {
        player: Player,
        cards: Vec<Card>,
        points: i64,
    },
    Passed {
        player: Player,
    },
    Moved {
        player: Player,
        label: String,
    },
    /// Only the chooser knows of it.
    Chose {
        player: Player,
        question: String,
        choice: Choice,
    },
    Gave {
        from: Player,
        to: Player,
        cards: Hidden,
    },
    PutBack {
        player: Player,
        cards: Hidden,
    },
    Discarded {
        player: Player,
        cards: Vec<Card>,
    },
    TookBack {
        player: Player,
        cards: Hidden,
    },
    /// A book on the table goes to another player, with its points.
    BookMoved {
        from: Player,
        to: Player,
        points: i64,
    },
    Scored {
        player: Player,
        points: i64,
    },
    /// No holder means that the cards are in nobody's hand.
    Revealed {
        holder: Option<Player>,
        cards: Vec<Card>,
    },
    /// If it is said to one player, only that player knows of it.
    Said {
        to: Option<Player>,
        text: String,
    },
    PhaseStarted {
        phase: PhaseId,
    },
    Ended {
        outcome: Outcome,
    },
}

impl Event {
    /// Who knows that this happened. Which cards it was about may be known to fewer.
    pub fn audience(&self) -> PlayerSet {
        match self {
            Self::Chose { player, .. } | Self::Said { to: Some(player), .. } => {
                PlayerSet::default().with(*player)
            }
            Self::Said { to: None, .. }
            | Self::Dealt { .. }
            | Self::Asked { .. }
            | Self::Answered { .. }
            | Self::Drew { .. }
            | Self::Lucky { .. }
            | Self::Laid { .. }
            | Self::Passed { .. }
            | Self::Moved { .. }
            | Self::Gave { .. }
            | Self::PutBack { .. }
            | Self::Discarded { .. }
            | Self::TookBack { .. }
            | Self::BookMoved { .. }
            | Self::Scored { .. }
            | Self::Revealed { .. }
            | Self::PhaseStarted { .. }
            | Self::Ended { .. } => PlayerSet::EVERYONE,
        }
    }
}
