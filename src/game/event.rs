//! What happens in a game, and who may know of it.

use super::decision::{Ask, Choice, Outcome, Picks};
use super::location::{BookId, End, FewCards, Location, PileId};
use super::player::{Player, PlayerSet};
use super::setup::PhaseId;
use crate::card::Card;

/// A point in a game's events. The default is the start.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct EventIndex(pub(super) usize);

/// Cards that everyone can count, but only some can see. A `View` opens it for those who can.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hidden {
    pub(super) cards: FewCards,
    seen_by: PlayerSet,
}

impl Hidden {
    pub(super) fn new(cards: &[Card], seen_by: impl IntoIterator<Item = Player>) -> Self {
        Self { cards: FewCards::from_slice(cards), seen_by: seen_by.into_iter().collect() }
    }

    pub(super) fn in_the_open(cards: &[Card]) -> Self {
        Self { cards: FewCards::from_slice(cards), seen_by: PlayerSet::EVERYONE }
    }

    pub fn len(&self) -> usize {
        self.cards.len()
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
        cards: FewCards,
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
        book: BookId,
        cards: FewCards,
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
        picks: Picks,
        picked: Vec<Choice>,
    },
    Gave {
        from: Player,
        to: Player,
        cards: Hidden,
    },
    /// Cards go, in the open, into a book that another player is about to lay.
    Contributed {
        from: Player,
        to: Player,
        cards: Vec<Card>,
    },
    AddedToBook {
        player: Player,
        book: BookId,
        owner: Player,
        cards: Vec<Card>,
    },
    Took {
        player: Player,
        pile: PileId,
        cards: Hidden,
    },
    /// From a hand or a pile.
    Put {
        from: Location,
        pile: PileId,
        end: End,
        cards: Hidden,
    },
    Shuffled {
        pile: PileId,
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
        book: BookId,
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
    /// A line on the table has changed, or with no value is gone.
    Shown {
        to: Option<Player>,
        label: String,
        value: Option<String>,
    },
    Retired {
        player: Player,
    },
    /// The cards are gathered for this deal of a match, in the main phase.
    Redealt {
        deal: usize,
        dealer: Player,
        /// So far, by player.
        points: Vec<i64>,
        /// Top first. Nobody sees it.
        deck: Hidden,
    },
    PhaseStarted {
        phase: PhaseId,
    },
    Ended {
        outcome: Outcome,
    },
}

impl Event {
    pub fn phase_started(&self) -> Option<PhaseId> {
        match self {
            Self::PhaseStarted { phase } => Some(*phase),
            Self::Redealt { .. } => Some(PhaseId::default()),
            _ => None,
        }
    }

    /// Its cards, if they may be hidden from someone.
    pub(super) fn hidden_mut(&mut self) -> Option<&mut Hidden> {
        match self {
            Self::Dealt { cards, .. }
            | Self::Drew { cards, .. }
            | Self::Gave { cards, .. }
            | Self::PutBack { cards, .. }
            | Self::Took { cards, .. }
            | Self::Put { cards, .. }
            | Self::Redealt { deck: cards, .. }
            | Self::TookBack { cards, .. } => Some(cards),
            _ => None,
        }
    }

    /// The event with its hidden cards blanked, and those cards if the viewer saw them.
    pub fn split_for(&self, viewer: Player) -> (Self, Vec<Card>) {
        let (mut event, mut seen) = (self.clone(), Vec::new());
        if let Some(hidden) = event.hidden_mut() {
            seen.extend(hidden.open(Some(viewer)).into_iter().flatten());
            hidden.cards.fill(Card::new(0));
        }
        (event, seen)
    }

    /// Who knows that this happened. Which cards it was about may be known to fewer.
    pub fn audience(&self) -> PlayerSet {
        match self {
            Self::Chose { player, .. }
            | Self::Said { to: Some(player), .. }
            | Self::Shown { to: Some(player), .. } => PlayerSet::default().with(*player),
            Self::Said { to: None, .. }
            | Self::Shown { to: None, .. }
            | Self::Contributed { .. }
            | Self::AddedToBook { .. }
            | Self::Took { .. }
            | Self::Put { .. }
            | Self::Shuffled { .. }
            | Self::Retired { .. }
            | Self::Redealt { .. }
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
