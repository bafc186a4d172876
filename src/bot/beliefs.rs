//! What a player has gathered about each hand, from the events alone.
//!
//! A script can break any inference, so a belief that is contradicted is simply dropped.

use super::grid::Grid;
use crate::card::{Card, CardSet, GroupId, Mask};
use crate::game::{
    Ask, Bookmark, Dice, Event, Hidden, Hook, Location, PhaseId, Player, Setup, View,
};

#[derive(Debug)]
pub enum Memory {
    Perfect,
    Half(Dice),
}

impl Memory {
    fn keeps(&mut self) -> bool {
        match self {
            Self::Perfect => true,
            Self::Half(dice) => dice.below(2) == 0,
        }
    }
}

/// A card that hasn't been seen. A newly drawn one can be anything.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Unseen {
    /// Its holder said "Go fish!" to these while holding it.
    is_not: CardSet,
    /// It is the card that its holder must have had, to make this ask.
    required_for: Option<(PhaseId, GroupId)>,
}

impl Unseen {
    fn required<'a>(&self, setup: &'a Setup) -> Option<&'a Mask> {
        self.required_for.and_then(|(phase, value)| setup.phase(phase).required(value))
    }

    pub fn can_be(&self, card: Card, setup: &Setup) -> bool {
        !self.is_not.contains(card)
            && self.required(setup).is_none_or(|required| required.contains(card))
    }
}

#[derive(Debug, Clone, Default)]
pub struct Hand {
    pub seen: CardSet,
    /// The oldest first, which is also the most ruled out.
    pub unseen: Vec<Unseen>,
    /// The cards that this player has laid, as far as they are remembered.
    laid: Vec<Card>,
}

impl Hand {
    /// Whether the hand is known to hold one of these cards.
    pub fn holds_one_of(&self, cards: &Mask, setup: &Setup) -> bool {
        let is_within = |required: &Mask| required.iter().all(|card| cards.contains(card));
        cards.meets(&self.seen)
            || self.unseen.iter().filter_map(|it| it.required(setup)).any(is_within)
    }

    fn gain_unseen(&mut self, count: usize) {
        self.unseen.resize(self.unseen.len() + count, Unseen::default());
    }

    /// Gives up the belief that says most about the card, so that the rest stay true.
    fn lose(&mut self, card: Card, setup: &Setup) {
        if self.seen.contains(card) {
            return self.seen.remove(card);
        }
        let misfit = |unseen: &Unseen| {
            let (fits, is_required) = (unseen.can_be(card, setup), unseen.required_for.is_some());
            (!fits, fits != is_required)
        };
        if let Some(index) = (0..self.unseen.len()).min_by_key(|index| misfit(&self.unseen[*index]))
        {
            self.unseen.remove(index);
        }
    }

    /// Some cards have gone, and nobody saw which.
    fn cloud(&mut self, gone: usize) {
        let size = self.unseen.len() + std::mem::take(&mut self.seen).iter().count();
        self.unseen = vec![Unseen::default(); size.saturating_sub(gone)];
    }

    /// The hand has none of these. Without `is_proof` that only clears beliefs to the contrary.
    fn deny(&mut self, cards: &Mask, is_proof: bool, setup: &Setup) {
        for card in cards.iter() {
            if self.seen.contains(card) {
                self.seen.remove(card);
                self.gain_unseen(1);
            }
        }
        for unseen in &mut self.unseen {
            if is_proof {
                unseen.is_not.insert_all(cards);
            }
            let is_ruled_out = |card| cards.contains(card) || unseen.is_not.contains(card);
            if unseen.required(setup).is_some_and(|required| required.iter().all(is_ruled_out)) {
                *unseen = Unseen::default();
            }
        }
    }
}

#[derive(Debug)]
pub struct Beliefs {
    /// By player. The bot's own holds what the others can know of it.
    hands: Vec<Hand>,
    memory: Memory,
    bookmark: Bookmark,
    last_ask: Option<(PhaseId, Ask)>,
    asks_since_progress: usize,
}

impl Beliefs {
    pub fn new(view: View, memory: Memory) -> Self {
        let hands = vec![Hand::default(); view.setup().players];
        Self {
            hands,
            memory,
            bookmark: Bookmark::default(),
            last_ask: None,
            asks_since_progress: 0,
        }
    }

    pub fn hand(&self, player: Player) -> &Hand {
        &self.hands[player.index()]
    }

    /// Asks since a card was last drawn or a book laid.
    pub fn asks_since_progress(&self) -> usize {
        self.asks_since_progress
    }

    pub fn catch_up(&mut self, view: View) {
        for event in view.events_since(std::mem::replace(&mut self.bookmark, view.bookmark())) {
            self.hear(view, event);
        }
    }

    fn hear(&mut self, view: View, event: &Event) {
        let setup = view.setup();
        match event {
            Event::Dealt { player, cards } | Event::Drew { player, cards, .. } => {
                self.hands[player.index()].gain_unseen(cards.len());
                self.asks_since_progress = 0;
            }
            Event::Asked { player, ask, phase } => self.hear_ask(*player, *phase, *ask, setup),
            Event::Answered { target, asker, cards } => {
                self.lose(*target, cards, setup);
                self.gain(*asker, cards);
                self.hear_answer(view, *target, cards.len());
            }
            Event::Lucky { player, cards } => {
                let unseen = &mut self.hands[player.index()].unseen;
                unseen.truncate(unseen.len().saturating_sub(cards.len()));
                self.gain(*player, cards);
            }
            Event::Laid { player, cards, .. } => {
                self.lose(*player, cards, setup);
                if self.memory.keeps() {
                    self.hands[player.index()].laid.extend(cards);
                }
                self.asks_since_progress = 0;
            }
            Event::Discarded { player, cards } | Event::AddedToBook { player, cards, .. } => {
                self.lose(*player, cards, setup)
            }
            Event::Contributed { from, to, cards } => {
                self.lose(*from, cards, setup);
                self.gain(*to, cards);
            }
            Event::Took { player, cards, .. } => self.hear_gain(view, *player, cards),
            Event::Put { from: Location::Hand(player), cards, .. } => {
                self.hear_loss(view, *player, cards)
            }
            Event::Redealt { .. } => self.hands.fill(Hand::default()),
            Event::Revealed { holder: Some(player), cards } => {
                self.lose(*player, cards, setup);
                self.gain(*player, cards);
            }
            Event::Gave { from, to, cards } => {
                self.hear_loss(view, *from, cards);
                self.hear_gain(view, *to, cards);
            }
            Event::PutBack { player, cards } => self.hands[player.index()].cloud(cards.len()),
            Event::TookBack { player, cards } => {
                let hand = &mut self.hands[player.index()];
                hand.gain_unseen(cards.len().saturating_sub(hand.laid.len()));
                hand.laid.drain(..).for_each(|card| hand.seen.insert(card));
            }
            Event::Revealed { holder: None, .. }
            | Event::Passed { .. }
            | Event::Put { .. }
            | Event::Shuffled { .. }
            | Event::Shown { .. }
            | Event::Retired { .. }
            | Event::Moved { .. }
            | Event::Chose { .. }
            | Event::BookMoved { .. }
            | Event::Scored { .. }
            | Event::Said { .. }
            | Event::PhaseStarted { .. }
            | Event::Ended { .. } => {}
        }
    }

    fn hear_ask(&mut self, asker: Player, phase: PhaseId, ask: Ask, setup: &Setup) {
        self.last_ask = Some((phase, ask));
        self.asks_since_progress += 1;
        let hand = &mut self.hands[asker.index()];
        if let Some(required) = setup.phase(phase).required(ask.value)
            && self.memory.keeps()
            && !hand.holds_one_of(required, setup)
        {
            let fits =
                |it: &Unseen| it.required_for.is_none() && required.escapes(&it.is_not, &it.is_not);
            if let Some(unseen) = hand.unseen.iter_mut().find(|unseen| fits(unseen)) {
                unseen.required_for = Some((phase, ask.value));
            }
        }
    }

    fn hear_answer(&mut self, view: View, target: Player, given: usize) {
        let Some((phase, ask)) = self.last_ask else { return };
        let phase = view.setup().phase(phase);
        if phase.rules.ask.give.is_none_or(|most| given < most) {
            let is_proof = !view.has_hook(Hook::Answer);
            self.hands[target.index()].deny(&phase.wanted(ask.value).cards, is_proof, view.setup());
        }
    }

    fn hear_loss(&mut self, view: View, from: Player, cards: &Hidden) {
        match view.open(cards).filter(|_| cards.is_public() || Some(from) != view.viewer()) {
            Some(cards) => self.lose(from, cards, view.setup()),
            None => self.hands[from.index()].cloud(cards.len()),
        }
    }

    fn hear_gain(&mut self, view: View, to: Player, cards: &Hidden) {
        match view.open(cards).filter(|_| cards.is_public() || Some(to) != view.viewer()) {
            Some(cards) => self.gain(to, cards),
            None => self.hands[to.index()].gain_unseen(cards.len()),
        }
    }

    fn gain(&mut self, player: Player, cards: &[Card]) {
        let hand = &mut self.hands[player.index()];
        if !cards.is_empty() && self.memory.keeps() {
            for card in cards {
                hand.seen.insert(*card);
            }
        } else {
            hand.gain_unseen(cards.len());
        }
    }

    fn lose(&mut self, player: Player, cards: &[Card], setup: &Setup) {
        for card in cards {
            self.hands[player.index()].lose(*card, setup);
        }
    }

    /// The cards whose places the viewer knows.
    pub fn placed(&self, view: View) -> CardSet {
        self.hands
            .iter()
            .fold(view.hand().union(view.out()), |placed, hand| placed.union(&hand.seen))
    }

    /// How many cards of each value each player is sure to hold.
    pub fn sure_cards(&self, view: View) -> Grid<usize> {
        let (setup, asks, placed) = (view.setup(), &view.phase().matches, self.placed(view));
        let mut sure = Grid::new(view);
        for player in view.players() {
            let hand = self.hand(player);
            let settled = hand.unseen.iter().filter_map(|unseen| {
                let possible =
                    |card: &Card| !placed.contains(*card) && !unseen.is_not.contains(*card);
                let mut values =
                    unseen.required(setup)?.iter().filter(possible).map(|card| asks.of(card));
                let first = values.next()?;
                first.filter(|_| values.all(|value| value == first))
            });
            for value in hand.seen.iter().filter_map(|card| asks.of(card)).chain(settled) {
                *sure.at(player, value) += 1;
            }
        }
        sure
    }
}
