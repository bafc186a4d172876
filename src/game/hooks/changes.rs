//! The changes that a script can make to a game.
//!
//! Each checks that the cards are where the script says, so none is made, lost or doubled.

use std::hash::Hash;
use std::rc::Rc;

use indexmap::IndexMap;

use crate::card::{Card, CardSet};
use crate::game::event::{DrawReason, Event, Hidden, Transfer, TransferReason};
use crate::game::player::{Player, PlayerSet};
use crate::game::runtime::Runtime;
use crate::game::setup::PhaseId;
use crate::game::state::{Book, BookId, End, Location, PileId, Roll};

/// Why a list of cards can't be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CardError {
    NotHeld(Card, Player),
    InNoHand(Card),
    InNoPile(Card),
    /// It is in no hand and no pile.
    OutOfReach(Card),
    Twice(Card),
    EmptyBook,
    NotLaid,
}

impl CardError {
    pub fn unless_distinct(cards: &[Card]) -> Result<(), Self> {
        each_once(cards, |_| Ok(()))
    }

    /// Checks that the player holds all these cards, and that none is named twice.
    pub fn unless_held<'a>(
        hand: &CardSet,
        player: Player,
        cards: impl IntoIterator<Item = &'a Card>,
    ) -> Result<(), Self> {
        each_once(cards, |card| {
            if hand.contains(card) { Ok(()) } else { Err(Self::NotHeld(card, player)) }
        })
    }
}

/// A game, as it is lent to a hook that may change it.
pub struct RuntimeMut<'a> {
    pub runtime: &'a mut Runtime,
}

impl RuntimeMut<'_> {
    pub fn set_next(self, player: Player) {
        self.runtime.state.next = player;
        self.runtime.state.next_is_fixed = true;
    }

    pub fn draw(self, player: Player, count: usize) -> Vec<Card> {
        let mut drawn = Vec::new();
        self.runtime.draw_into(player, count, DrawReason::Script, &mut drawn);
        self.runtime.state.needs_settling |= !drawn.is_empty();
        drawn
    }

    pub fn give(mut self, from: Player, to: Player, cards: &[Card]) -> Result<(), CardError> {
        CardError::unless_held(self.runtime.state.hand(from), from, cards)?;
        if from != to {
            self.transfer(cards, Location::Hand(from), Location::Hand(to), TransferReason::Give);
        }
        Ok(())
    }

    pub fn put_back(mut self, player: Player, cards: &[Card]) -> Result<(), CardError> {
        CardError::unless_held(self.runtime.state.hand(player), player, cards)?;
        let pond = Location::Pile(PileId::POND);
        self.transfer(cards, Location::Hand(player), pond, TransferReason::PutBack);
        // A seed's shuffle depends on the order that it starts from, which has the last card on top.
        let last_on_top: Vec<Card> = cards.iter().rev().copied().collect();
        self.runtime.state.restack(PileId::POND, &last_on_top, End::Top);
        self.runtime.state.shuffle(PileId::POND);
        Ok(())
    }

    pub fn discard(mut self, player: Player, cards: &[Card]) -> Result<(), CardError> {
        CardError::unless_held(self.runtime.state.hand(player), player, cards)?;
        let discards = Location::Pile(PileId::DISCARDS);
        self.transfer(cards, Location::Hand(player), discards, TransferReason::Discard);
        Ok(())
    }

    /// Lays a book from whichever hands hold its cards. The loop scores it when the hook returns.
    pub fn lay(mut self, player: Player, cards: &[Card]) -> Result<(), CardError> {
        if cards.is_empty() {
            return Err(CardError::EmptyBook);
        }
        for (holder, held) in self.by_hand(cards)? {
            if holder != player {
                self.transfer(
                    &held,
                    Location::Hand(holder),
                    Location::Hand(player),
                    TransferReason::Contribute,
                );
            }
        }
        self.runtime.state.lay(player, cards);
        self.runtime.state.needs_settling = true;
        Ok(())
    }

    pub fn add_to_book(mut self, book: BookId, cards: &[Card]) -> Result<(), CardError> {
        let owner = self.runtime.state.book_mut(book).ok_or(CardError::NotLaid)?.player;
        for (holder, held) in self.by_hand(cards)? {
            self.transfer(
                &held,
                Location::Hand(holder),
                Location::Book(book),
                TransferReason::AddToBook { owner },
            );
        }
        Ok(())
    }

    /// From whichever piles hold the cards.
    pub fn take(mut self, player: Player, cards: &[Card]) -> Result<(), CardError> {
        let piles = by_source(cards, |card| match self.runtime.state.locate(card) {
            Some(pile @ Location::Pile(_)) => Ok(pile),
            _ => Err(CardError::InNoPile(card)),
        })?;
        for (pile, taken) in piles {
            self.transfer(&taken, pile, Location::Hand(player), TransferReason::Take);
            self.runtime.state.passes = 0;
        }
        Ok(())
    }

    /// From whichever hands or piles hold the cards.
    pub fn put(mut self, pile: PileId, cards: &[Card], end: End) -> Result<(), CardError> {
        let sources = by_source(cards, |card| match self.runtime.state.locate(card) {
            Some(Location::Book(_)) | None => Err(CardError::OutOfReach(card)),
            Some(location) => Ok(location),
        })?;
        for (from, moved) in sources {
            self.transfer(&moved, from, Location::Pile(pile), TransferReason::Put(end));
        }
        self.runtime.state.restack(pile, cards, end);
        Ok(())
    }

    pub fn shuffle(self, pile: PileId) {
        self.runtime.state.shuffle(pile);
        self.runtime.emit(|| Event::Shuffled { pile });
    }

    pub fn retire(self, player: Player) -> Result<(), CardError> {
        let state = &mut self.runtime.state;
        if !state.active.contains(player) {
            return Ok(());
        }
        state.active = state.active.without(player);
        let hand: Vec<Card> = state.hand(player).iter().collect();
        self.runtime.emit(|| Event::Retired { player });
        if hand.is_empty() { Ok(()) } else { self.put_back(player, &hand) }
    }

    pub fn show(self, to: Option<Player>, label: String, value: Option<String>) {
        if self.runtime.state.script.shown.set(to, &label, value.as_deref()) {
            self.runtime.emit(|| Event::Shown { to, label, value });
        }
    }

    pub fn take_back(self, player: Player) {
        let state = &mut self.runtime.state;
        let books: Vec<Book> = state.books(player).cloned().collect();
        let Some(first) = books.first() else { return };
        let mut taken = Vec::new();
        for book in &books {
            state.transfer(&book.cards, Location::Book(book.id), Location::Hand(player));
            taken.extend_from_slice(&book.cards);
        }
        state.needs_settling = true;
        self.runtime.emit(|| {
            Event::Transfer(Transfer {
                from: Location::Book(first.id),
                to: Location::Hand(player),
                cards: Hidden::new(&taken, PlayerSet::only(player)),
                why: TransferReason::TakeBack,
            })
        });
    }

    /// Moves a book as it lies, without scoring it again.
    pub fn give_book(self, id: BookId, to: Player) -> Result<(), CardError> {
        let state = &mut self.runtime.state;
        let book = state.book_mut(id).ok_or(CardError::NotLaid)?;
        let points = book.points.ok_or(CardError::NotLaid)?;
        let from = std::mem::replace(&mut book.player, to);
        if from != to {
            state.add_points(from, points.saturating_neg());
            state.add_points(to, points);
            self.runtime.emit(|| Event::BookMoved { book: id, from, to, points });
        }
        Ok(())
    }

    pub fn add_points(self, player: Player, points: i64) {
        self.runtime.state.add_points(player, points);
        if points != 0 {
            self.runtime.emit(|| Event::Scored { player, points });
        }
    }

    pub fn reveal(self, cards: &[Card]) -> Result<(), CardError> {
        let mut holders = by_source(cards, |card| Ok(self.runtime.state.holder(card)))?;
        holders.sort_by_cached_key(|holder, _| {
            holder.map_or(usize::MAX, |holder| self.place_in_order(holder))
        });
        for (holder, cards) in holders {
            self.runtime.emit(|| Event::Revealed { holder, cards });
        }
        Ok(())
    }

    /// A number below `bound`. A test's own rolls come first, and the caller must check those.
    pub fn roll(self, bound: usize) -> usize {
        let script = &mut self.runtime.state.script;
        let result = script.rolls.pop().unwrap_or_else(|| script.rng.below(bound));
        match &mut script.luck {
            Some(luck) => Rc::make_mut(luck).steer_roll(Roll { result, bound }),
            None => result,
        }
    }

    pub fn say(self, to: Option<Player>, text: String) {
        self.runtime.emit(|| Event::Said { to, text });
    }

    pub fn start_phase(self, phase: PhaseId) {
        let state = &mut self.runtime.state;
        state.phase = phase;
        state.phase_starts += 1;
        state.passes = 0;
        state.is_new_turn = true;
        state.needs_settling = true;
        // What makes a book may have changed.
        for seat in &mut state.seats {
            seat.may_hold_book = true;
        }
        self.runtime.emit(|| Event::PhaseStarted { phase });
    }

    /// Moves cards and tells of it, unless there are none.
    fn transfer(&mut self, cards: &[Card], from: Location, to: Location, why: TransferReason) {
        if cards.is_empty() {
            return;
        }
        let state = &mut self.runtime.state;
        state.transfer(cards, from, to);
        state.needs_settling = true;
        // Everyone sees cards that lie face up before or after. Others are seen only in a hand.
        let seen_by =
            if why.is_always_open() || state.is_out_of_play(from) || state.is_out_of_play(to) {
                PlayerSet::EVERYONE
            } else {
                [from, to].into_iter().filter_map(Location::player).collect()
            };
        self.runtime.emit(|| {
            Event::Transfer(Transfer { from, to, cards: Hidden::new(cards, seen_by), why })
        });
    }

    /// The cards by whose hand they are in, from the dealer's left.
    fn by_hand(&self, cards: &[Card]) -> Result<IndexMap<Player, Vec<Card>>, CardError> {
        let holder = |card| self.runtime.state.holder(card).ok_or(CardError::InNoHand(card));
        let mut hands = by_source(cards, holder)?;
        hands.sort_by_cached_key(|player, _| self.place_in_order(*player));
        Ok(hands)
    }

    fn place_in_order(&self, player: Player) -> usize {
        self.runtime.state.in_order().take_while(|other| *other != player).count()
    }
}

/// The cards by where `source` says that each is. None may be named twice.
fn by_source<S: Hash + Eq>(
    cards: &[Card],
    source: impl Fn(Card) -> Result<S, CardError>,
) -> Result<IndexMap<S, Vec<Card>>, CardError> {
    let mut sources: IndexMap<S, Vec<Card>> = IndexMap::new();
    each_once(cards, |card| {
        sources.entry(source(card)?).or_default().push(card);
        Ok(())
    })?;
    Ok(sources)
}

fn each_once<'a>(
    cards: impl IntoIterator<Item = &'a Card>,
    mut check: impl FnMut(Card) -> Result<(), CardError>,
) -> Result<(), CardError> {
    let mut seen = CardSet::default();
    for &card in cards {
        if seen.contains(card) {
            return Err(CardError::Twice(card));
        }
        check(card)?;
        seen.insert(card);
    }
    Ok(())
}
