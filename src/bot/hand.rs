//! What a bot knows of another player's hand.
//!
//! All of it is certain. Where an event could mean several things, what is kept is true of each.

use crate::card::{Card, CardSet, GroupId, Mask};
use crate::game::{PhaseId, Setup};

/// A moment in a hand's story. Each "Go fish!" ends one.
pub type Time = u32;

/// An unseen card that its holder must have had, to make an ask.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Required {
    pub phase: PhaseId,
    pub ask: GroupId,
    /// It had come by then.
    pub came: Time,
}

impl Required {
    /// It is one of these.
    pub fn cards(self, setup: &Setup) -> &Mask {
        let phase = setup.phase(self.phase);
        phase.required(self.ask).unwrap_or(&phase.asks[self.ask].cards)
    }
}

/// Every card of the hand is in one of `seen`, `required` and `unseen`.
#[derive(Debug, Clone)]
pub struct Hand {
    pub seen: CardSet,
    /// No card could be two of these.
    pub required: Vec<Required>,
    /// When each came, the oldest first. A card isn't anything that has been denied since.
    pub unseen: Vec<Time>,
    /// By card, when the player last said that they lack it.
    denied: Vec<Time>,
    /// A denial proves nothing where a script may have the player lie.
    pub is_truthful: bool,
    last_gain: Time,
    now: Time,
}

impl Hand {
    pub fn new(cards: usize, is_truthful: bool) -> Self {
        Self {
            seen: CardSet::default(),
            required: Vec::new(),
            unseen: Vec::with_capacity(16),
            denied: vec![0; cards],
            is_truthful,
            last_gain: 1,
            now: 1,
        }
    }

    /// Whether a card that came at that time hasn't since been denied to be this one.
    #[inline]
    pub fn may_be(&self, came: Time, card: Card) -> bool {
        self.denied[card.index()] < came
    }

    /// Like [`Self::may_be`], but false only when that is certain.
    pub fn can_be(&self, came: Time, card: Card) -> bool {
        !self.is_truthful || self.may_be(came, card)
    }

    /// Whether the player has denied it, and has had no card since.
    #[inline]
    pub fn has_denied(&self, card: Card) -> bool {
        !self.may_be(self.last_gain, card)
    }

    /// The position in `unseen` from which on they may be this card.
    #[inline]
    pub fn first_that_may_be(&self, card: Card) -> usize {
        self.unseen.iter().rposition(|came| !self.may_be(*came, card)).map_or(0, |at| at + 1)
    }

    #[inline]
    pub fn gain_unseen(&mut self, count: usize) {
        self.unseen.resize(self.unseen.len() + count, self.now);
        self.last_gain = self.now;
    }

    #[inline]
    pub fn gain(&mut self, cards: &[Card]) {
        self.seen.extend(cards.iter().copied());
        self.last_gain = self.now;
    }

    /// The cards that were drawn last turn out to be these.
    pub fn show_drawn(&mut self, cards: &[Card]) {
        self.unseen.truncate(self.unseen.len().saturating_sub(cards.len()));
        self.gain(cards);
    }

    /// The hand turns out to have this card.
    pub fn show(&mut self, card: Card, setup: &Setup) {
        self.lose(card, setup);
        self.seen.insert(card);
    }

    /// Gives up the belief that says most about the card, so that the rest stay true.
    #[inline]
    pub fn lose(&mut self, card: Card, setup: &Setup) {
        if self.seen.contains(card) {
            return self.seen.remove(card);
        }
        let is_it = |it: &Required| it.cards(setup).contains(card) && self.can_be(it.came, card);
        if let Some(index) = self.required.iter().position(is_it) {
            let required = self.required.swap_remove(index);
            // If the required card is in truth another, it must be able to stand in for this one.
            let denied = self.denied[card.index()];
            if required.cards(setup).iter().all(|other| self.denied[other.index()] <= denied) {
                return;
            }
            self.insert_unseen(required.came);
        }
        self.remove_unseen(self.first_that_may_be(card));
    }

    /// Some cards have gone, and the bot didn't see which.
    pub fn lose_unseen(&mut self, count: usize) {
        while let Some(required) = self.required.pop() {
            self.insert_unseen(required.came);
        }
        let seen = std::mem::take(&mut self.seen).iter().count();
        self.unseen.resize(self.unseen.len() + seen, self.last_gain);
        self.unseen.drain(..count.min(self.unseen.len()));
    }

    /// The player has made an ask that takes one of its required cards.
    #[inline]
    pub fn require(&mut self, phase: PhaseId, ask: GroupId, setup: &Setup) {
        let Some(&came) = self.unseen.last() else { return };
        let required = Required { phase, ask, came };
        let cards = required.cards(setup);
        let overlaps = |other: &Required| other.cards(setup).overlaps(cards);
        if cards.meets(&self.seen) || self.required.iter().any(overlaps) {
            return;
        }
        let least_denied = cards.iter().min_by_key(|card| self.denied[card.index()]);
        self.remove_unseen(least_denied.map_or(0, |card| self.first_that_may_be(card)));
        self.required.push(required);
    }

    #[inline]
    pub fn deny(&mut self, cards: &Mask) {
        cards.for_each(|card| self.denied[card.index()] = self.now);
        self.now += 1;
    }

    fn insert_unseen(&mut self, came: Time) {
        self.unseen.insert(self.unseen.partition_point(|other| *other < came), came);
    }

    /// If none is new enough, the player has lied, and any will do.
    #[inline]
    fn remove_unseen(&mut self, index: usize) {
        if let Some(last) = self.unseen.len().checked_sub(1) {
            self.unseen.remove(index.min(last));
        }
    }
}
