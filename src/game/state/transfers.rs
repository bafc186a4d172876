//! Moving cards between hands, piles and books.

use std::rc::Rc;

use super::State;
use super::location::{Book, End, FewCards, Location, PileId};
use crate::card::{Card, CardSet};
use crate::game::player::Player;
use crate::rules::Facing;

impl State {
    /// Moves cards, which must be where `from` says. On a pile, the first of them ends on top. A
    /// book that is left with no cards is gone.
    #[inline(always)]
    pub(in crate::game) fn transfer(&mut self, cards: &[Card], from: Location, to: Location) {
        match from {
            Location::Hand(player) => self.release(player, cards),
            Location::Pile(_) | Location::Book(_) => self.pick_up(cards, from),
        }
        match to {
            Location::Hand(player) => {
                for card in cards {
                    self.receive(player, *card);
                }
            }
            Location::Pile(pile) => self.piles[pile.index()].cards.extend(cards.iter().rev()),
            Location::Book(id) => {
                if let Some(book) = self.book_mut(id) {
                    book.cards.extend_from_slice(cards);
                }
            }
        }
        if self.is_out_of_play(to) {
            self.out.extend(cards.iter().copied());
        }
    }

    #[inline]
    pub(in crate::game) fn is_out_of_play(&self, location: Location) -> bool {
        match location {
            Location::Hand(_) => false,
            Location::Pile(pile) => self.piles[pile.index()].facing == Facing::Up,
            Location::Book(_) => true,
        }
    }

    /// Takes cards out of a pile or a book.
    fn pick_up(&mut self, cards: &[Card], from: Location) {
        let taken: CardSet = cards.iter().copied().collect();
        for card in cards {
            self.out.remove(*card);
        }
        if let Location::Pile(pile) = from {
            self.piles[pile.index()].cards.retain(|card| !taken.contains(*card));
        } else {
            self.books.retain_mut(|book| {
                book.cards.retain(|card| !taken.contains(*card));
                !book.cards.is_empty()
            });
        }
    }

    #[inline]
    pub(in crate::game) fn receive(&mut self, player: Player, card: Card) {
        let seat = &mut self.seats[player.index()];
        seat.hand.insert(card);
        seat.size += 1;
        seat.may_hold_book = true;
        self.holders = self.holders.with(player);
    }

    /// Takes cards out of a hand.
    #[inline(always)]
    fn release(&mut self, player: Player, cards: &[Card]) {
        let seat = &mut self.seats[player.index()];
        for card in cards {
            debug_assert!(seat.hand.contains(*card));
            seat.hand.remove(*card);
        }
        seat.size -= cards.len();
        if seat.size == 0 {
            self.holders = self.holders.without(player);
        }
    }

    /// Makes a book of cards in a hand. It is still to be scored.
    #[inline]
    pub(in crate::game) fn lay(&mut self, player: Player, cards: &[Card]) {
        self.books.push(Book {
            id: self.next_book,
            player,
            cards: FewCards::from_slice(cards),
            points: None,
            facing: Facing::Down,
        });
        self.next_book = self.next_book.next();
        self.release(player, cards);
        self.out.extend(cards.iter().copied());
    }

    /// The commonest transfer, without the search for the card.
    #[inline]
    pub(in crate::game) fn draw(&mut self, player: Player) -> Option<Card> {
        let card = self.piles[PileId::POND.index()].cards.pop()?;
        self.receive(player, card);
        self.passes = 0;
        Some(card)
    }

    /// Moves cards that are in a pile to one end of it, the first of them uppermost.
    pub(in crate::game) fn restack(&mut self, pile: PileId, cards: &[Card], end: End) {
        let moved: CardSet = cards.iter().copied().collect();
        let pile = &mut self.piles[pile.index()];
        pile.cards.retain(|card| !moved.contains(*card));
        let at = if end == End::Top { pile.cards.len() } else { 0 };
        pile.cards.splice(at..at, cards.iter().rev().copied());
    }

    pub(in crate::game) fn shuffle(&mut self, pile: PileId) {
        let cards = &mut self.piles[pile.index()].cards;
        self.script.rng.shuffle(cards);
        if let Some(luck) = &mut self.script.luck {
            Rc::make_mut(luck).steer_shuffle(cards);
        }
    }
}
