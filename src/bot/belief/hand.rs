//! What a bot knows of another player's hand.
//!
//! All of it is certain. Where an event could mean several things, what is kept is true of each.

use crate::card::{Card, CardSet, GroupId, Mask};
use crate::game::{PhaseId, Setup};

/// A hand's own clock, which ticks each time that its player denies having something.
///
/// A card that came before a denial can't be what was denied, but one that came after it can.
pub type Time = u32;

/// The clock starts after this, so a card that was last denied then has never been denied.
const NEVER: Time = 0;

/// Most hands have no more required cards, and no more unseen cards, than these.
const USUAL_REQUIRED: usize = 8;
const USUAL_UNSEEN: usize = 16;

/// An unseen card that its holder must have had, to make an ask.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Required {
    pub phase: PhaseId,
    pub ask: GroupId,
    /// The latest time at which it can have come to the hand.
    pub came: Time,
}

impl Required {
    /// The cards that would have allowed the ask. It is one of these.
    pub fn cards(self, setup: &Setup) -> &Mask {
        let phase = setup.phase(self.phase);
        phase.required(self.ask).unwrap_or(&phase.asks[self.ask].cards)
    }
}

/// Every card of the hand is in one of `seen`, `required` and `unseen`.
#[derive(Debug, Clone)]
pub struct KnownHand {
    pub seen: CardSet,
    /// No card could be two of these.
    pub required: Vec<Required>,
    /// Every card that one of `required` could be.
    pub required_cards: CardSet,
    /// When each of the other cards came, the oldest first.
    pub unseen: Vec<Time>,
    /// For each card of the deck, when the player last said that they lack it.
    denied: Vec<Time>,
    /// A denial proves nothing where a script may have the player lie.
    is_truthful: bool,
    last_gain: Time,
    now: Time,
}

impl KnownHand {
    pub fn new(deck_size: usize, is_truthful: bool) -> Self {
        Self {
            seen: CardSet::default(),
            required: Vec::with_capacity(deck_size.min(USUAL_REQUIRED)),
            required_cards: CardSet::default(),
            unseen: Vec::with_capacity(deck_size.min(USUAL_UNSEEN)),
            denied: vec![NEVER; deck_size],
            is_truthful,
            last_gain: NEVER + 1,
            now: NEVER + 1,
        }
    }

    pub fn is_truthful(&self) -> bool {
        self.is_truthful
    }

    /// How many of its cards haven't been seen.
    pub fn unknown_count(&self) -> usize {
        self.required.len() + self.unseen.len()
    }

    /// Whether a card that came at that time may be this one, taking the player at their word.
    #[inline]
    pub fn is_undenied(&self, came: Time, card: Card) -> bool {
        self.denied[card.index()] < came
    }

    /// Whether a card that came at that time can be this one, allowing for lies.
    pub fn can_be(&self, came: Time, card: Card) -> bool {
        !self.is_truthful() || self.is_undenied(came, card)
    }

    /// Whether the player has denied these, and has had no card since.
    #[inline]
    pub fn has_denied(&self, cards: &Mask) -> bool {
        cards.iter().all(|card| !self.is_undenied(self.last_gain, card))
    }

    /// The position of the first of `unseen` that may be this card. All the later ones may be too.
    #[inline]
    pub fn first_that_may_be(&self, card: Card) -> usize {
        let denied = self.denied[card.index()];
        // Counting has no branch to guess wrong, but searching is quicker in a large hand.
        if self.unseen.len() > USUAL_UNSEEN {
            return self.unseen.partition_point(|came| *came <= denied);
        }
        self.unseen.iter().map(|came| usize::from(*came <= denied)).sum()
    }

    /// Whether one of these has been seen in the hand, or may be a card that an ask required.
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
        let worth_searching =
            if cards.meets(&self.required_cards) { &self.required[..] } else { &[] };
        worth_searching
            .iter()
            .copied()
            .filter(|required| required.cards(setup).iter().any(|card| cards.contains(card)))
    }

    /// The unplaced cards that a required one can still be.
    #[inline]
    pub fn candidates<'a>(
        &'a self,
        required: Required,
        setup: &'a Setup,
        placed: &'a CardSet,
    ) -> impl Iterator<Item = Card> {
        let cards = required.cards(setup).iter();
        cards.filter(move |card| !placed.contains(*card) && self.can_be(required.came, *card))
    }

    #[inline]
    pub fn gain_unseen(&mut self, count: usize) {
        self.unseen.extend(std::iter::repeat_n(self.now, count));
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
            self.seen.remove(card);
            return;
        }
        if let Some(required) = self.take_required(card, setup) {
            // The required card may in truth be another that is still in the hand. Forgetting it is
            // safe only if an unseen card that may be the lost one may be that other too.
            let denied = self.denied[card.index()];
            if required.cards(setup).iter().all(|other| self.denied[other.index()] <= denied) {
                return;
            }
            self.insert_unseen(required.came);
        }
        self.remove_unseen(self.first_that_may_be(card));
    }

    /// Removes the required card that can be this one, if there is any.
    #[inline]
    fn take_required(&mut self, card: Card, setup: &Setup) -> Option<Required> {
        if !self.required_cards.contains(card) {
            return None;
        }
        let position = self.required.iter().position(|required| {
            required.cards(setup).contains(card) && self.can_be(required.came, card)
        })?;
        let required = self.required.swap_remove(position);
        self.required_cards.remove_all(required.cards(setup));
        Some(required)
    }

    /// Some cards have gone, and the bot didn't see which. So no card is sure to be there any more.
    pub fn lose_unseen(&mut self, count: usize) {
        while let Some(required) = self.required.pop() {
            self.insert_unseen(required.came);
        }
        self.required_cards = CardSet::default();

        let seen_count = self.seen.iter().count();
        self.seen = CardSet::default();
        self.unseen.resize(self.unseen.len() + seen_count, self.last_gain);

        // The most is known of the oldest cards, so it is safest to suppose that those went.
        self.unseen.drain(..count.min(self.unseen.len()));
    }

    /// The player has made an ask that is allowed only to someone who holds certain cards.
    #[inline]
    pub fn require(&mut self, phase: PhaseId, ask: GroupId, setup: &Setup) {
        let Some(&came) = self.unseen.last() else { return };
        let required = Required { phase, ask, came };
        let cards = required.cards(setup);
        if self.may_be_known_to_hold(cards) {
            return;
        }
        let least_denied = cards.iter().min_by_key(|card| self.denied[card.index()]);
        self.remove_unseen(least_denied.map_or(0, |card| self.first_that_may_be(card)));
        self.required.push(required);
        self.required_cards.insert_all(cards);
    }

    /// The player says that they have none of these.
    #[inline]
    pub fn deny(&mut self, cards: &Mask) {
        for card in cards.iter() {
            self.denied[card.index()] = self.now;
        }
        self.tick();
    }

    /// Gives the time, and makes every later card come after it.
    #[inline]
    pub fn tick(&mut self) -> Time {
        self.now += 1;
        self.now - 1
    }

    fn insert_unseen(&mut self, came: Time) {
        let position = self.unseen.partition_point(|other| *other < came);
        self.unseen.insert(position, came);
    }

    /// A position past the end means that the player has lied, and then the newest card goes.
    #[inline]
    fn remove_unseen(&mut self, position: usize) {
        if let Some(last) = self.unseen.len().checked_sub(1) {
            self.unseen.remove(position.min(last));
        }
    }
}
