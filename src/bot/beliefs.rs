//! What a bot has gathered about the other hands, from the events alone.

use super::habits::Habits;
use super::hand::{Hand, Required};
use super::movement::Movement;
use crate::card::{Card, CardSet, Mask};
use crate::game::{Ask, BookId, Event, EventIndex, Hook, PhaseId, Player, Rng, View};
use crate::rules::MustHold;

#[derive(Debug, Clone)]
pub enum Memory {
    Perfect,
    /// With the tosses of a coin that are left from the last roll, under a leading 1.
    Half(Rng, u32),
}

impl Memory {
    pub fn half(rng: Rng) -> Self {
        Self::Half(rng, 1)
    }

    #[inline]
    fn keeps(&mut self) -> bool {
        let Self::Half(rng, tosses) = self else { return true };
        if *tosses == 1 {
            *tosses = 1 << 31 | rng.below(1 << 31) as u32;
        }
        std::mem::replace(tosses, *tosses >> 1) & 1 == 0
    }
}

#[derive(Debug, Clone)]
pub struct Beliefs {
    me: Player,
    /// By player. The bot's own stays empty.
    hands: Vec<Hand>,
    /// The books that are remembered, and whose each is, in case a script takes them back.
    books: Vec<(BookId, Player, Vec<Card>)>,
    /// Only an expert keeps these.
    pub habits: Option<Habits>,
    /// Whether it may have to weigh odds or imagine deals. If not, it looks only for sure hits, and
    /// others' misses matter only where they can tell which card of a family is held.
    is_thorough: bool,
    heeds_misses: bool,
    memory: Memory,
    event_index: EventIndex,
    last_ask: Option<(PhaseId, Ask)>,
    own_last_ask: Option<(PhaseId, Ask)>,
    moves_since_progress: usize,
}

impl Beliefs {
    pub fn new(view: View, me: Player, memory: Memory, habits: Option<Habits>) -> Self {
        let is_thorough = habits.is_some() || view.has_scripts();
        let is_by_family = matches!(view.phase().rules.ask.must_hold, MustHold::Sharing(_));
        Self {
            me,
            hands: empty_hands(view, me, is_thorough),
            books: Vec::new(),
            habits,
            is_thorough,
            heeds_misses: is_thorough || is_by_family,
            memory,
            event_index: EventIndex::default(),
            last_ask: None,
            own_last_ask: None,
            moves_since_progress: 0,
        }
    }

    pub fn hand(&self, player: Player) -> &Hand {
        &self.hands[player.index()]
    }

    pub fn hand_mut(&mut self, player: Player) -> &mut Hand {
        &mut self.hands[player.index()]
    }

    /// Everyone else, with what is known of their hand.
    pub fn others(&self) -> impl Iterator<Item = (Player, &Hand)> {
        Player::all(self.hands.len()).zip(&self.hands).filter(|(player, _)| *player != self.me)
    }

    pub fn own_last_ask(&self, phase: PhaseId) -> Option<Ask> {
        self.own_last_ask.filter(|(then, _)| *then == phase).map(|(_, ask)| ask)
    }

    /// Since a card was last drawn or a book laid.
    pub fn moves_since_progress(&self) -> usize {
        self.moves_since_progress
    }

    pub fn catch_up(&mut self, view: View, until: EventIndex) {
        view.events_between(std::mem::replace(&mut self.event_index, until), until).for_each(
            #[inline(always)]
            |event| self.hear(view, event),
        );
    }

    #[inline(always)]
    pub fn hear(&mut self, view: View, event: &Event) {
        match *event {
            Event::Asked { player, ask, phase } => self.hear_ask(view, player, phase, ask),
            Event::Answered { target, asker, ref cards } => {
                self.hear_answer(view, asker, target, cards);
            }
            Event::Drew { player, ref cards, .. } | Event::Dealt { player, ref cards } => {
                self.moves_since_progress = 0;
                if player != self.me {
                    self.hand_mut(player).gain_unseen(cards.len());
                }
            }
            _ => self.hear_rarer(view, event),
        }
    }

    #[inline(never)]
    fn hear_rarer(&mut self, view: View, event: &Event) {
        if view.has_scripts() && self.hear_of_books(event) {
            return;
        }
        if let Some(movement) = Movement::of(event, view) {
            self.hear_movement(view, movement);
        }
        match *event {
            Event::Lucky { player, ref cards } if player != self.me && self.memory.keeps() => {
                self.hand_mut(player).show_drawn(cards);
            }
            Event::Laid { ref cards, .. } => {
                self.moves_since_progress = 0;
                self.habits.iter_mut().for_each(|habits| habits.hear_book(view.phase(), cards));
            }
            Event::Moved { .. } => self.moves_since_progress += 1,
            Event::Redealt { .. } => {
                (self.hands, self.books) =
                    (empty_hands(view, self.me, self.is_thorough), Vec::new());
                self.habits.iter_mut().for_each(Habits::hear_new_deal);
            }
            _ => {}
        }
    }

    #[inline(always)]
    fn hear_movement(&mut self, view: View, Movement { from, to, count, cards }: Movement) {
        if let Some(from) = from.filter(|from| *from != self.me) {
            let hand = self.hand_mut(from);
            match cards {
                Some(cards) => {
                    for card in cards {
                        hand.lose(*card, view.setup());
                    }
                }
                None => hand.lose_unseen(count),
            }
        }
        if let Some(to) = to.filter(|to| *to != self.me) {
            match cards.filter(|_| self.memory.keeps()) {
                Some(cards) => self.hand_mut(to).gain(cards),
                None => self.hand_mut(to).gain_unseen(count),
            }
        }
    }

    #[inline(always)]
    fn hear_ask(&mut self, view: View, asker: Player, id: PhaseId, ask: Ask) {
        self.last_ask = Some((id, ask));
        self.moves_since_progress += 1;
        if let Some(habits) = &mut self.habits {
            habits.hear_ask(asker, ask, view.setup().phase(id));
        }
        if asker == self.me {
            self.own_last_ask = self.last_ask;
        } else if self.memory.keeps() {
            let (phase, hand) = (view.setup().phase(id), self.hand_mut(asker));
            if phase.required(ask.value).is_some() {
                hand.require(id, ask.value, view.setup());
            }
            let wanted = &phase.wanted(ask.value).cards;
            if !phase.rules.ask.bluff && wanted.is_single() {
                hand.deny(wanted);
            }
        }
    }

    #[inline(always)]
    fn hear_answer(&mut self, view: View, asker: Player, target: Player, cards: &[Card]) {
        if !cards.is_empty() {
            let (from, to, count) = (Some(target), Some(asker), cards.len());
            self.hear_movement(view, Movement { from, to, count, cards: Some(cards) });
        }
        let is_heeded = target != self.me && (self.heeds_misses || asker == self.me);
        let Some((phase, ask)) = self.last_ask.filter(|_| is_heeded) else { return };
        let phase = view.setup().phase(phase);
        let has_no_more = phase.rules.ask.give.is_none_or(|most| cards.len() < most);
        if has_no_more && (asker == self.me || self.memory.keeps()) {
            self.hand_mut(target).deny(&phase.wanted(ask.value).cards);
        }
    }

    /// Says whether there is no more to learn from the event.
    fn hear_of_books(&mut self, event: &Event) -> bool {
        let mut books = self.books.iter_mut();
        match event {
            Event::Laid { player, book, cards, .. } if self.memory.keeps() => {
                self.books.push((*book, *player, cards.to_vec()));
            }
            Event::AddedToBook { book, cards, .. } => {
                books.find(|it| it.0 == *book).into_iter().for_each(|it| it.2.extend(cards));
            }
            Event::BookMoved { book, to, .. } => {
                books.find(|it| it.0 == *book).into_iter().for_each(|it| it.1 = *to);
            }
            Event::TookBack { player, cards } => {
                let taken = self.books.extract_if(.., |(_, owner, _)| owner == player);
                let known: Vec<Card> = taken.flat_map(|(.., cards)| cards).collect();
                if *player != self.me {
                    self.hand_mut(*player).gain(&known);
                    self.hand_mut(*player).gain_unseen(cards.len().saturating_sub(known.len()));
                }
                return true;
            }
            _ => {}
        }
        false
    }

    /// The cards whose places the bot knows.
    pub fn placed(&self, view: View) -> CardSet {
        let mut placed = view.hand();
        placed.insert_set(view.out());
        self.hands.iter().for_each(|hand| placed.insert_set(&hand.seen));
        placed
    }

    /// Every card that is seen in another hand, or may be one that an ask took.
    #[inline]
    pub fn known_cards(&self) -> CardSet {
        let mut known = CardSet::default();
        for hand in &self.hands {
            known.insert_set(&hand.seen);
            known.insert_set(&hand.required_cards);
        }
        known
    }

    /// How many of the cards that an ask fetches a player is sure to hold.
    #[inline(always)]
    pub fn sure_count(&self, view: View, player: Player, wanted: &Mask) -> usize {
        let hand = self.hand(player);
        if hand.may_be_known_to_hold(wanted) { self.count_sure(view, hand, wanted) } else { 0 }
    }

    #[inline(never)]
    fn count_sure(&self, view: View, hand: &Hand, wanted: &Mask) -> usize {
        let seen = wanted.count_in(&hand.seen);
        // Under such keys a required card can be of only one value.
        if seen == 0
            && matches!(view.setup().phases(), [only] if only.rules.ask.must_hold == MustHold::Named)
        {
            return 1;
        }
        let own = view.hand();
        let is_placed = |card| {
            own.contains(card)
                || view.out().contains(card)
                || self.others().any(|(_, it)| it.seen.contains(card))
        };
        let is_sure = |required: &Required| {
            let mut others =
                required.cards(view.setup()).iter().filter(|card| !wanted.contains(*card));
            others.all(|card| !hand.can_be(required.came, card) || is_placed(card))
        };
        seen + hand.required_among(wanted, view.setup()).filter(is_sure).count()
    }
}

fn empty_hands(view: View, me: Player, is_thorough: bool) -> Vec<Hand> {
    let (cards, is_truthful) = (view.setup().deck.len(), !view.has_hook(Hook::Answer));
    view.players()
        .map(|player| Hand::new(if player == me { 0 } else { cards }, is_truthful, is_thorough))
        .collect()
}
