//! What a bot has gathered about the other hands, from the events alone.

use super::habits::Habits;
use super::hand::{KnownHand, Required};
use super::memory::Memory;
use super::movement::Movement;
use crate::card::{Card, CardSet, Mask};
use crate::game::{
    Ask, BookId, Event, EventIndex, Hook, Location, PhaseId, Player, Transfer, TransferReason, View,
};
use crate::rules::MustHold;

/// A laid book, which is remembered in case a script returns it to its owner's hand.
#[derive(Debug, Clone)]
struct KnownBook {
    id: BookId,
    owner: Player,
    cards: Vec<Card>,
}

#[derive(Debug, Clone)]
pub struct Beliefs {
    me: Player,
    /// One for each player. The bot's own stays empty.
    hands: Vec<KnownHand>,
    books: Vec<KnownBook>,
    /// Only an expert keeps these.
    pub habits: Option<Habits>,
    memory: Memory,
    /// The first event that hasn't been heard yet.
    next_event: EventIndex,
    last_ask: Option<(PhaseId, Ask)>,
    own_last_ask: Option<(PhaseId, Ask)>,
    moves_since_progress: usize,
}

impl Beliefs {
    pub fn new(view: View, me: Player, memory: Memory, habits: Option<Habits>) -> Self {
        Self {
            me,
            hands: empty_hands(view, me),
            books: Vec::new(),
            habits,
            memory,
            next_event: EventIndex::default(),
            last_ask: None,
            own_last_ask: None,
            moves_since_progress: 0,
        }
    }

    pub fn hand(&self, player: Player) -> &KnownHand {
        &self.hands[player.index()]
    }

    pub fn hand_mut(&mut self, player: Player) -> &mut KnownHand {
        &mut self.hands[player.index()]
    }

    /// Everyone else, with what is known of their hand.
    pub fn others(&self) -> impl Iterator<Item = (Player, &KnownHand)> {
        Player::all(self.hands.len()).zip(&self.hands).filter(|(player, _)| *player != self.me)
    }

    /// The bot's last ask, if it was made in this phase.
    pub fn own_last_ask(&self, phase: PhaseId) -> Option<Ask> {
        let (asked_in, ask) = self.own_last_ask?;
        (asked_in == phase).then_some(ask)
    }

    /// How many moves have been made since a card was last drawn or a book laid.
    pub fn moves_since_progress(&self) -> usize {
        self.moves_since_progress
    }

    /// Hears each new event before `until`.
    pub fn catch_up(&mut self, view: View, until: EventIndex) {
        for event in view.events_between(self.next_event, until) {
            self.hear(view, event);
        }
        self.next_event = until;
    }

    /// The commonest events are handled here, and the rest take a slower way.
    #[inline]
    pub fn hear(&mut self, view: View, event: &Event) {
        match *event {
            Event::Asked { player, ask, phase } => self.hear_ask(view, player, phase, ask),
            Event::Transfer(Transfer {
                from: Location::Hand(target),
                to: Location::Hand(asker),
                ref cards,
                why: TransferReason::Answer,
            }) => self.hear_answer(view, asker, target, view.open(cards).unwrap_or_default()),
            Event::Transfer(Transfer {
                to: Location::Hand(player),
                ref cards,
                why: TransferReason::Draw(_) | TransferReason::Deal,
                ..
            }) => {
                self.moves_since_progress = 0;
                if player != self.me {
                    self.hand_mut(player).gain_unseen(cards.len());
                }
            }
            _ => self.hear_rare_event(view, event),
        }
    }

    fn hear_rare_event(&mut self, view: View, event: &Event) {
        // Only a script can return a book to a hand.
        if view.has_scripts() {
            if let Event::Transfer(Transfer {
                to: Location::Hand(player),
                cards,
                why: TransferReason::TakeBack,
                ..
            }) = event
            {
                self.hear_books_taken_back(*player, cards.len());
                return;
            }
            self.track_books(view, event);
        }
        if let Some(movement) = Movement::of(event, view) {
            self.hear_movement(view, movement);
        }
        match *event {
            Event::Lucky { player, ref cards } => self.hear_lucky_draw(player, cards),
            Event::Laid { ref cards, .. } => {
                self.moves_since_progress = 0;
                if let Some(habits) = &mut self.habits {
                    habits.hear_book(view.phase(), cards);
                }
            }
            Event::Moved { .. } => self.moves_since_progress += 1,
            Event::Redealt { .. } => {
                self.hands = empty_hands(view, self.me);
                self.books.clear();
                if let Some(habits) = &mut self.habits {
                    habits.hear_new_deal();
                }
            }
            _ => {}
        }
    }

    fn hear_lucky_draw(&mut self, player: Player, cards: &[Card]) {
        if player != self.me && self.memory.roll_to_remember() {
            self.hand_mut(player).show_drawn(cards);
        }
    }

    #[inline]
    fn hear_movement(&mut self, view: View, Movement { from, to, count, cards }: Movement) {
        if let Some(giver) = from
            && giver != self.me
        {
            let hand = self.hand_mut(giver);
            match cards {
                Some(cards) => {
                    for card in cards {
                        hand.lose(*card, view.setup());
                    }
                }
                None => hand.lose_unseen(count),
            }
        }
        if let Some(receiver) = to
            && receiver != self.me
        {
            if let Some(cards) = cards
                && self.memory.roll_to_remember()
            {
                self.hand_mut(receiver).gain(cards);
            } else {
                self.hand_mut(receiver).gain_unseen(count);
            }
        }
    }

    #[inline]
    fn hear_ask(&mut self, view: View, asker: Player, phase_id: PhaseId, ask: Ask) {
        let phase = view.setup().phase(phase_id);
        self.last_ask = Some((phase_id, ask));
        self.moves_since_progress += 1;
        if let Some(habits) = &mut self.habits {
            habits.hear_ask(asker, ask, phase);
        }
        if asker == self.me {
            self.own_last_ask = self.last_ask;
        } else if self.memory.roll_to_remember() {
            let hand = self.hand_mut(asker);
            if phase.required(ask.value).is_some() {
                hand.require(phase_id, ask.value, view.setup());
            }
            // Without bluffs, nobody may ask for the very card that they hold.
            let wanted = &phase.wanted(ask.value).cards;
            if !phase.rules.ask.bluff && wanted.is_single() {
                hand.deny(wanted);
            }
        }
    }

    #[inline]
    fn hear_answer(&mut self, view: View, asker: Player, target: Player, cards: &[Card]) {
        if !cards.is_empty() {
            let movement = Movement {
                from: Some(target),
                to: Some(asker),
                count: cards.len(),
                cards: Some(cards),
            };
            self.hear_movement(view, movement);
        }
        let is_own_ask = asker == self.me;
        if target == self.me {
            return;
        }
        let Some((phase_id, ask)) = self.last_ask else { return };
        let phase = view.setup().phase(phase_id);
        let has_no_more = phase.rules.ask.give.is_none_or(|most| cards.len() < most);
        if has_no_more && (is_own_ask || self.memory.roll_to_remember()) {
            self.hand_mut(target).deny(&phase.wanted(ask.value).cards);
        }
    }

    fn track_books(&mut self, view: View, event: &Event) {
        match event {
            Event::Laid { player, book, cards, .. } => self.hear_new_book(*book, *player, cards),
            Event::Transfer(Transfer { to: Location::Book(book), cards, .. }) => {
                if let Some(known) = self.known_book(*book) {
                    known.cards.extend(view.open(cards).unwrap_or_default());
                }
            }
            Event::BookMoved { book, to, .. } => {
                if let Some(known) = self.known_book(*book) {
                    known.owner = *to;
                }
            }
            _ => {}
        }
    }

    fn hear_new_book(&mut self, id: BookId, owner: Player, cards: &[Card]) {
        if self.memory.roll_to_remember() {
            self.books.push(KnownBook { id, owner, cards: cards.to_vec() });
        }
    }

    fn known_book(&mut self, id: BookId) -> Option<&mut KnownBook> {
        self.books.iter_mut().find(|book| book.id == id)
    }

    /// All of a player's books, of `count` cards together, have gone back to their hand.
    fn hear_books_taken_back(&mut self, player: Player, count: usize) {
        let taken = self.books.extract_if(.., |book| book.owner == player);
        let remembered: Vec<Card> = taken.flat_map(|book| book.cards).collect();
        if player != self.me {
            let hand = self.hand_mut(player);
            hand.gain(&remembered);
            hand.gain_unseen(count.saturating_sub(remembered.len()));
        }
    }

    /// The cards whose places the bot knows.
    pub fn placed(&self, view: View) -> CardSet {
        let mut placed = view.hand();
        placed.insert_set(view.out());
        for hand in &self.hands {
            placed.insert_set(&hand.seen);
        }
        placed
    }

    /// Every card that has been seen in another hand, or may be one that an ask required.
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
    #[inline]
    pub fn sure_count(&self, view: View, player: Player, wanted: &Mask) -> usize {
        let hand = self.hand(player);
        if hand.may_be_known_to_hold(wanted) { self.count_sure(view, hand, wanted) } else { 0 }
    }

    fn count_sure(&self, view: View, hand: &KnownHand, wanted: &Mask) -> usize {
        let seen = wanted.count_in(&hand.seen);
        // Where a player must hold just what they name, a required card can be of only one value.
        if seen == 0
            && let [only_phase] = view.setup().phases()
            && only_phase.rules.ask.must_hold == MustHold::Named
        {
            return 1;
        }
        let own_hand = view.hand();
        let is_placed = |card| {
            own_hand.contains(card)
                || view.out().contains(card)
                || self.others().any(|(_, other)| other.seen.contains(card))
        };
        // A required card is surely a wanted one if all else that it might be is ruled out.
        let is_sure = |required: &Required| {
            let mut unwanted =
                required.cards(view.setup()).iter().filter(|card| !wanted.contains(*card));
            unwanted.all(|card| !hand.can_be(required.came, card) || is_placed(card))
        };
        seen + hand.required_among(wanted, view.setup()).filter(is_sure).count()
    }
}

fn empty_hands(view: View, me: Player) -> Vec<KnownHand> {
    let is_truthful = !view.has_hook(Hook::Answer);
    let empty_hand = |player| {
        // The bot's own is never used, so it needs no room for cards.
        let deck_size = if player == me { 0 } else { view.setup().deck.len() };
        KnownHand::new(deck_size, is_truthful)
    };
    view.players().map(empty_hand).collect()
}
