//! The changes that a script can make to a game.
//!
//! Each checks that the cards are where the script says, so none is made, lost or doubled.

use super::board::Board;
use super::event::{DrawReason, Event, Hidden};
use super::location::{BookId, Location, PileId};
use super::player::Player;
use super::setup::PhaseId;
use crate::card::{Card, CardSet};

/// Why a list of cards can't be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CardError {
    NotHeld(Card, Player),
    InNoHand(Card),
    Twice(Card),
    EmptyBook,
    NotLaid,
}

impl CardError {
    /// Checks that the player holds all these cards, and that none is named twice.
    pub fn unless_held<'a>(
        hand: &CardSet,
        player: Player,
        cards: impl IntoIterator<Item = &'a Card>,
    ) -> Result<(), Self> {
        each_once(cards, |card| {
            hand.contains(card).then_some(()).ok_or(Self::NotHeld(card, player))
        })
    }
}

/// A board, as a hook that may change it has it.
pub struct BoardMut<'a>(pub &'a mut Board);

impl BoardMut<'_> {
    pub fn set_next(self, player: Player) {
        self.0.state.next = player;
        self.0.state.next_is_fixed = true;
    }

    pub fn draw(self, player: Player, count: usize) -> Vec<Card> {
        let mut drawn = Vec::new();
        self.0.draw_into(player, count, DrawReason::Script, &mut drawn);
        self.0.state.needs_settling |= !drawn.is_empty();
        drawn
    }

    pub fn give(mut self, from: Player, to: Player, cards: &[Card]) -> Result<(), CardError> {
        CardError::unless_held(self.0.state.hand(from), from, cards)?;
        if from != to {
            let event = || Event::Gave { from, to, cards: Hidden::new(cards, [from, to]) };
            self.transfer(cards, Location::Hand(from), Location::Hand(to), event);
        }
        Ok(())
    }

    pub fn put_back(mut self, player: Player, cards: &[Card]) -> Result<(), CardError> {
        CardError::unless_held(self.0.state.hand(player), player, cards)?;
        let last_on_top: Vec<Card> = cards.iter().rev().copied().collect();
        let event = || Event::PutBack { player, cards: Hidden::new(cards, [player]) };
        self.transfer(&last_on_top, Location::Hand(player), Location::Pile(PileId::POND), event);
        self.0.state.shuffle(PileId::POND);
        Ok(())
    }

    pub fn discard(mut self, player: Player, cards: &[Card]) -> Result<(), CardError> {
        CardError::unless_held(self.0.state.hand(player), player, cards)?;
        let event = || Event::Discarded { player, cards: cards.to_vec() };
        self.transfer(cards, Location::Hand(player), Location::Pile(PileId::DISCARDS), event);
        Ok(())
    }

    /// Lays a book from whichever hands hold its cards. The loop scores it when the hook returns.
    pub fn lay(mut self, player: Player, cards: &[Card]) -> Result<(), CardError> {
        if cards.is_empty() {
            return Err(CardError::EmptyBook);
        }
        each_once(cards, |card| {
            self.0.state.holder(card).map(drop).ok_or(CardError::InNoHand(card))
        })?;
        for (holder, held) in self.by_holder(cards) {
            if let Some(from) = holder.filter(|holder| *holder != player) {
                let event = || Event::Gave { from, to: player, cards: Hidden::in_the_open(&held) };
                self.transfer(&held, Location::Hand(from), Location::Hand(player), event);
            }
        }
        self.0.state.lay(player, cards);
        self.0.state.needs_settling = true;
        Ok(())
    }

    pub fn take_back(self, player: Player) {
        let state = &mut self.0.state;
        let mut taken = Vec::new();
        for book in state.books(player).cloned().collect::<Vec<_>>() {
            state.transfer(&book.cards, Location::Book(book.id), Location::Hand(player));
            taken.extend(book.cards);
        }
        if !taken.is_empty() {
            state.needs_settling = true;
            self.0.emit(|| Event::TookBack { player, cards: Hidden::new(&taken, [player]) });
        }
    }

    /// Moves a book as it lies, without scoring it again.
    pub fn give_book(self, book: BookId, to: Player) -> Result<(), CardError> {
        let state = &mut self.0.state;
        let book = state.book_mut(book).ok_or(CardError::NotLaid)?;
        let points = book.points.ok_or(CardError::NotLaid)?;
        let from = std::mem::replace(&mut book.player, to);
        if from != to {
            state.add_points(from, points.saturating_neg());
            state.add_points(to, points);
            self.0.emit(|| Event::BookMoved { from, to, points });
        }
        Ok(())
    }

    pub fn add_points(self, player: Player, points: i64) {
        self.0.state.add_points(player, points);
        if points != 0 {
            self.0.emit(|| Event::Scored { player, points });
        }
    }

    pub fn reveal(self, cards: &[Card]) -> Result<(), CardError> {
        each_once(cards, |_| Ok(()))?;
        for (holder, cards) in self.by_holder(cards) {
            self.0.emit(|| Event::Revealed { holder, cards });
        }
        Ok(())
    }

    pub fn roll(self, bound: usize) -> usize {
        self.0.state.script.dice.below(bound)
    }

    pub fn say(self, to: Option<Player>, text: String) {
        self.0.emit(|| Event::Said { to, text });
    }

    pub fn start_phase(self, phase: PhaseId) {
        let state = &mut self.0.state;
        state.phase = phase;
        state.phase_starts += 1;
        state.passes = 0;
        state.is_new_turn = true;
        state.needs_settling = true;
        // What makes a book may have changed.
        state.seats.iter_mut().for_each(|seat| seat.may_hold_book = true);
        self.0.emit(|| Event::PhaseStarted { phase });
    }

    /// Moves cards and tells of it, unless there are none.
    fn transfer(
        &mut self,
        cards: &[Card],
        from: Location,
        to: Location,
        event: impl FnOnce() -> Event,
    ) {
        if !cards.is_empty() {
            self.0.state.transfer(cards, from, to);
            self.0.state.needs_settling = true;
            self.0.emit(event);
        }
    }

    fn by_holder(&self, cards: &[Card]) -> Vec<(Option<Player>, Vec<Card>)> {
        let state = &self.0.state;
        let piles = state.in_order().map(Some).chain([None]).map(|holder| {
            let held = cards.iter().copied().filter(|card| state.holder(*card) == holder);
            (holder, held.collect::<Vec<Card>>())
        });
        piles.filter(|(_, held)| !held.is_empty()).collect()
    }
}

fn each_once<'a>(
    cards: impl IntoIterator<Item = &'a Card>,
    check: impl Fn(Card) -> Result<(), CardError>,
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
