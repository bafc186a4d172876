//! What happens in a game, and who may know of it.

use serde::{Deserialize, Serialize};

use super::decision::{Ask, Choice, Outcome, Picks};
use super::player::{Player, PlayerSet};
use super::quiz::Reply;
use super::setup::PhaseId;
use super::state::{BookId, End, FewCards, Location, PileId};
use crate::card::Card;

/// A point in a game's events. The default is the start.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EventIndex(pub(super) usize);

/// Cards that everyone can count, but only some can see. A `View` opens it for those who can.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hidden {
    pub(super) cards: FewCards,
    seen_by: PlayerSet,
}

impl Hidden {
    pub(super) fn new(cards: &[Card], seen_by: PlayerSet) -> Self {
        Self { cards: FewCards::from_slice(cards), seen_by }
    }

    pub fn len(&self) -> usize {
        self.cards.len()
    }

    pub(super) fn open(&self, viewer: Option<Player>) -> Option<&[Card]> {
        self.seen_by.includes(viewer).then_some(&self.cards)
    }
}

/// Cards go from one place to another.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Transfer {
    pub from: Location,
    pub to: Location,
    pub cards: Hidden,
    pub why: TransferReason,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum TransferReason {
    Deal,
    /// A target's reply to the last ask. No cards means "Go fish!".
    Answer,
    Draw(DrawReason),
    Give,
    /// The cards go into a book that another player is about to lay.
    Contribute,
    AddToBook {
        owner: Player,
    },
    /// From a pile.
    Take,
    /// Onto a pile, from a hand or another pile.
    Put(End),
    /// Into the pond, which is shuffled.
    PutBack,
    Discard,
    /// All of a player's books return to their hand. `from` is the first of them.
    TakeBack,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum DrawReason {
    Miss,
    Refill,
    Pass,
    Script,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Asked {
        player: Player,
        ask: Ask,
        phase: PhaseId,
    },
    /// A script has stopped the last ask before anyone answered.
    Canceled {
        player: Player,
    },
    Transfer(Transfer),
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
    /// Only that player knows of it, and is told the solution only once the game is over.
    Quizzed {
        player: Player,
        question: String,
        /// None if it was passed up, as a bot does that doesn't know.
        reply: Option<Reply>,
        is_right: bool,
        solution: String,
    },
    Shuffled {
        pile: PileId,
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
    /// Cards go from the pond to a hand, and only that player sees them.
    pub(super) fn from_pond(player: Player, cards: &[Card], why: TransferReason) -> Self {
        Self::Transfer(Transfer {
            from: Location::Pile(PileId::POND),
            to: Location::Hand(player),
            cards: Hidden::new(cards, PlayerSet::only(player)),
            why,
        })
    }

    /// Whether it is a target's reply that hands over some cards.
    pub fn is_hit(&self) -> bool {
        matches!(self, Self::Transfer(Transfer { why: TransferReason::Answer, cards, .. }) if cards.len() > 0)
    }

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
            Self::Transfer(Transfer { cards, .. }) | Self::Redealt { deck: cards, .. } => {
                Some(cards)
            }
            _ => None,
        }
    }

    /// The event with its hidden cards or words blanked, and those cards if the viewer saw them.
    pub fn split_for(&self, viewer: Player) -> (Self, Vec<Card>) {
        let mut event = self.clone();
        let mut seen = Vec::new();
        if let Some(hidden) = event.hidden_mut()
            && !self.is_always_open()
        {
            seen.extend(hidden.open(Some(viewer)).into_iter().flatten());
            hidden.cards.fill(Card::new(0));
        }
        if let Self::Quizzed { reply, solution, .. } = &mut event {
            *reply = None;
            solution.clear();
        }
        (event, seen)
    }

    fn is_always_open(&self) -> bool {
        matches!(self, Self::Transfer(transfer) if transfer.why.is_always_open())
    }

    /// Who knows that this happened. Which cards it was about may be known to fewer.
    pub fn audience(&self) -> PlayerSet {
        match self {
            Self::Chose { player, .. }
            | Self::Quizzed { player, .. }
            | Self::Said { to: Some(player), .. }
            | Self::Shown { to: Some(player), .. } => PlayerSet::only(*player),
            Self::Said { to: None, .. }
            | Self::Shown { to: None, .. }
            | Self::Asked { .. }
            | Self::Canceled { .. }
            | Self::Transfer(_)
            | Self::Lucky { .. }
            | Self::Laid { .. }
            | Self::Passed { .. }
            | Self::Moved { .. }
            | Self::Shuffled { .. }
            | Self::BookMoved { .. }
            | Self::Scored { .. }
            | Self::Revealed { .. }
            | Self::Retired { .. }
            | Self::Redealt { .. }
            | Self::PhaseStarted { .. }
            | Self::Ended { .. } => PlayerSet::EVERYONE,
        }
    }
}

impl TransferReason {
    /// Whether everyone sees the cards, wherever they lie before and after.
    pub(super) fn is_always_open(self) -> bool {
        matches!(self, Self::Answer | Self::Contribute | Self::AddToBook { .. } | Self::Discard)
    }
}
