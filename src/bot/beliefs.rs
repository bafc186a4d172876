//! What a bot has gathered about the other hands, from the events alone.

use super::grid::Grid;
use super::habits::Habits;
use super::hand::Hand;
use super::movement::Movement;
use crate::card::{Card, CardSet};
use crate::game::{Ask, BookId, Bookmark, Dice, Event, Hook, PhaseId, Player, View};
use crate::rules::MustHold;

#[derive(Debug, Clone)]
pub enum Memory {
    Perfect,
    Half(Dice),
}

impl Memory {
    #[inline]
    fn keeps(&mut self) -> bool {
        match self {
            Self::Perfect => true,
            Self::Half(dice) => dice.below(2) == 0,
        }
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
    memory: Memory,
    bookmark: Bookmark,
    last_ask: Option<(PhaseId, Ask)>,
    own_last_ask: Option<(PhaseId, Ask)>,
    moves_since_progress: usize,
}

impl Beliefs {
    pub fn new(view: View, me: Player, memory: Memory) -> Self {
        Self {
            me,
            hands: empty_hands(view),
            books: Vec::new(),
            habits: None,
            memory,
            bookmark: Bookmark::default(),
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

    pub fn catch_up(&mut self, view: View, until: Bookmark) {
        for event in view.events_between(std::mem::replace(&mut self.bookmark, until), until) {
            self.hear(view, event);
        }
    }

    #[inline]
    pub fn hear(&mut self, view: View, event: &Event) {
        if let Some(habits) = &mut self.habits {
            habits.hear(view, event);
        }
        if view.has_scripts() && self.hear_of_books(event) {
            return;
        }
        if let Some(movement) = Movement::of(event, view) {
            self.hear_movement(view, movement);
        }
        match *event {
            Event::Asked { player, ask, phase } => self.hear_ask(view, player, phase, ask),
            Event::Answered { target, asker, ref cards } if target != self.me => {
                self.hear_answer(view, asker, target, cards.len());
            }
            Event::Lucky { player, ref cards } if player != self.me && self.memory.keeps() => {
                self.hand_mut(player).show_drawn(cards);
            }
            Event::Dealt { .. } | Event::Drew { .. } | Event::Laid { .. } => {
                self.moves_since_progress = 0;
            }
            Event::Moved { .. } => self.moves_since_progress += 1,
            Event::Redealt { .. } => (self.hands, self.books) = (empty_hands(view), Vec::new()),
            _ => {}
        }
    }

    #[inline(always)]
    fn hear_movement(&mut self, view: View, Movement { from, to, count, cards }: Movement) {
        if let Some(from) = from.filter(|from| *from != self.me) {
            let hand = self.hand_mut(from);
            match cards {
                Some(cards) => cards.iter().for_each(|card| hand.lose(*card, view.setup())),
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

    #[inline]
    fn hear_ask(&mut self, view: View, asker: Player, id: PhaseId, ask: Ask) {
        self.last_ask = Some((id, ask));
        self.moves_since_progress += 1;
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

    #[inline]
    fn hear_answer(&mut self, view: View, asker: Player, target: Player, given: usize) {
        let Some((phase, ask)) = self.last_ask else { return };
        let phase = view.setup().phase(phase);
        let has_no_more = phase.rules.ask.give.is_none_or(|most| given < most);
        if has_no_more && (asker == self.me || self.memory.keeps()) {
            self.hand_mut(target).deny(&phase.wanted(ask.value).cards);
        }
    }

    /// Says whether there is no more to learn from the event.
    fn hear_of_books(&mut self, event: &Event) -> bool {
        let mut books = self.books.iter_mut();
        match event {
            Event::Laid { player, book, cards, .. } if self.memory.keeps() => {
                self.books.push((*book, *player, cards.clone()));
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
        self.others().fold(view.hand().union(view.out()), |placed, (_, it)| placed.union(&it.seen))
    }

    /// How many cards of each value each player is sure to hold.
    pub fn sure_cards(&self, view: View) -> Grid<u16> {
        let (phase, mut sure) = (view.phase(), Grid::new(view));
        for (player, hand) in self.others() {
            for value in hand.seen.iter().filter_map(|card| phase.matches.of(card)) {
                *sure.at(player, value) += 1;
            }
            for required in &hand.required {
                let is_plain = required.phase == view.phase_id()
                    && phase.rules.ask.must_hold == MustHold::Named;
                let value = if is_plain {
                    Some(phase.match_of(required.ask))
                } else {
                    let (cards, own) = (required.cards(view.setup()).iter(), view.hand());
                    let is_placed = |card| {
                        own.contains(card)
                            || view.out().contains(card)
                            || self.others().any(|(_, it)| it.seen.contains(card))
                    };
                    let possible =
                        cards.filter(|card| hand.can_be(required.came, *card) && !is_placed(*card));
                    let mut values = possible.map(|card| phase.matches.of(card));
                    values.next().flatten().filter(|first| values.all(|it| it == Some(*first)))
                };
                if let Some(value) = value {
                    *sure.at(player, value) += 1;
                }
            }
        }
        sure
    }
}

fn empty_hands(view: View) -> Vec<Hand> {
    let hand = |_| Hand::new(view.setup().deck.len(), !view.has_hook(Hook::Answer));
    view.players().map(hand).collect()
}
