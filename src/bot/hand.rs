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
    /// All that they could be.
    pub required_cards: CardSet,
    /// When each came, the oldest first. A card isn't anything that has been denied since.
    pub unseen: Vec<Time>,
    /// By card, when the player last said that they lack it.
    denied: Vec<Time>,
    /// A denial proves nothing where a script may have the player lie.
    pub is_truthful: bool,
    /// Whether `unseen` is kept. A bot that weighs no odds and imagines nothing does without.
    counts_unseen: bool,
    last_gain: Time,
    now: Time,
}

impl Hand {
    pub fn new(cards: usize, is_truthful: bool, counts_unseen: bool) -> Self {
        Self {
            seen: CardSet::default(),
            required: Vec::with_capacity(cards.min(8)),
            required_cards: CardSet::default(),
            unseen: Vec::with_capacity(if counts_unseen { cards.min(16) } else { 0 }),
            denied: vec![0; cards],
            is_truthful,
            counts_unseen,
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

    /// Whether the player has denied these, and has had no card since.
    #[inline]
    pub fn has_denied(&self, cards: &Mask) -> bool {
        cards.iter().all(|card| !self.may_be(self.last_gain, card))
    }

    /// The position in `unseen` from which on they may be this card.
    #[inline]
    pub fn first_that_may_be(&self, card: Card) -> usize {
        let denied = self.denied[card.index()];
        // Counting has no branch to guess wrong, but searching is quicker in a large hand.
        if self.unseen.len() > 16 {
            return self.unseen.partition_point(|came| *came <= denied);
        }
        self.unseen.iter().map(|came| usize::from(*came <= denied)).sum()
    }

    /// Whether some card of the hand is known to be one of these, or may be the one that an ask took.
    #[inline]
    pub fn may_be_known_to_hold(&self, cards: &Mask) -> bool {
        cards.meets(&self.seen) | cards.meets(&self.required_cards)
    }

    /// The required cards that could be one of these.
    #[inline]
    pub fn required_among<'a>(
        &'a self,
        cards: &'a Mask,
        setup: &'a Setup,
    ) -> impl Iterator<Item = Required> {
        let all = if cards.meets(&self.required_cards) { &self.required[..] } else { &[] };
        all.iter().copied().filter(|it| it.cards(setup).iter().any(|card| cards.contains(card)))
    }

    #[inline]
    pub fn gain_unseen(&mut self, count: usize) {
        if self.counts_unseen {
            self.unseen.extend(std::iter::repeat_n(self.now, count));
        }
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
    #[inline(always)]
    pub fn lose(&mut self, card: Card, setup: &Setup) {
        if self.seen.contains(card) {
            self.seen.remove(card);
        } else if !(self.required_cards.contains(card) && self.lose_required(card, setup))
            && self.counts_unseen
        {
            self.remove_unseen(self.first_that_may_be(card));
        }
    }

    /// Says whether that accounts for the card.
    fn lose_required(&mut self, card: Card, setup: &Setup) -> bool {
        let is_it = |it: &Required| it.cards(setup).contains(card) && self.can_be(it.came, card);
        let Some(index) = self.required.iter().position(is_it) else { return false };
        let required = self.required.swap_remove(index);
        let (cards, denied) = (required.cards(setup), self.denied[card.index()]);
        self.required_cards.remove_all(cards);
        // If the required card is in truth another, it must be able to stand in for this one.
        let is_alike =
            !self.counts_unseen || cards.iter().all(|other| self.denied[other.index()] <= denied);
        if !is_alike {
            self.insert_unseen(required.came);
        }
        is_alike
    }

    /// Some cards have gone, and the bot didn't see which.
    pub fn lose_unseen(&mut self, count: usize) {
        while let Some(required) = self.required.pop() {
            self.insert_unseen(required.came);
        }
        self.required_cards = CardSet::default();
        let seen = std::mem::take(&mut self.seen).iter().count();
        self.unseen.resize(self.unseen.len() + seen, self.last_gain);
        self.unseen.drain(..count.min(self.unseen.len()));
    }

    /// The player has made an ask that takes one of its required cards.
    #[inline]
    pub fn require(&mut self, phase: PhaseId, ask: GroupId, setup: &Setup) {
        let newest = if self.counts_unseen { self.unseen.last() } else { Some(&self.last_gain) };
        let Some(&came) = newest else { return };
        let required = Required { phase, ask, came };
        let cards = required.cards(setup);
        if self.may_be_known_to_hold(cards) {
            return;
        }
        if self.counts_unseen {
            let least_denied = cards.iter().min_by_key(|card| self.denied[card.index()]);
            self.remove_unseen(least_denied.map_or(0, |card| self.first_that_may_be(card)));
        }
        self.required.push(required);
        self.required_cards.insert_all(cards);
    }

    #[inline]
    pub fn deny(&mut self, cards: &Mask) {
        for card in cards.iter() {
            self.denied[card.index()] = self.now;
        }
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
