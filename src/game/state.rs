//! Where every card is, and whose turn it is.

use std::any::Any;
use std::rc::Rc;

use super::deal::Deal;
use super::dice::{Dice, Stream};
use super::location::{Book, BookId, Location, Pile, PileId};
use super::menu::Menu;
use super::player::{Player, PlayerSet};
use super::setup::{PhaseId, Setup};
use super::work::Work;
use crate::card::{Card, CardSet};
use crate::rules::{Facing, TieBreak};

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Seat {
    pub hand: CardSet,
    pub size: usize,
    pub points: i64,
    /// A card has come since the hand was last searched for books.
    pub may_hold_book: bool,
}

/// What scripts keep in a game, so that it is restored with the rest.
#[derive(Debug, Clone, Default)]
pub struct ScriptState {
    /// `game.data`, in the scripts' own form.
    pub data: Option<Rc<dyn Any>>,
    pub dice: Dice,
    pub work: Work,
    /// Roughly what the events that scripts caused take up.
    pub event_bytes: usize,
}

/// The cards, the scores and the turn.
#[derive(Debug, Clone, Default)]
pub struct State {
    pub(super) seats: Vec<Seat>,
    /// The players who hold cards.
    pub(super) holders: PlayerSet,
    pub(super) piles: Vec<Pile>,
    /// In the order that they were laid.
    pub(super) books: Vec<Book>,
    next_book: BookId,
    /// The cards in books and face-up piles.
    pub(super) out: CardSet,
    pub(super) phase: PhaseId,
    pub(super) dealer: Player,
    pub(super) turn: Player,
    pub(super) next: Player,
    /// A script has set `next`, and the keys must leave it alone.
    pub(super) next_is_fixed: bool,
    pub(super) is_new_turn: bool,
    /// A script has moved cards or started a phase, so everyone is due to be settled.
    pub(super) needs_settling: bool,
    /// Since the last move.
    pub(super) phase_starts: usize,
    /// Passes in a row with no card drawn.
    pub(super) passes: usize,
    /// Who made those passes.
    pub(super) passers: PlayerSet,
    pub(super) menu: Menu,
    pub script: ScriptState,
}

impl State {
    /// As before the dealing, with every card in the pond. The lists keep their room.
    pub(super) fn reset(&mut self, setup: &Setup, deal: &Deal) {
        let starter = deal.dealer.after(1, setup.players);
        self.seats.clear();
        self.seats.resize_with(setup.players, Seat::default);
        self.holders = PlayerSet::default();
        if self.piles.is_empty() {
            let pile = |facing| Pile { cards: Vec::new(), facing };
            self.piles = vec![pile(Facing::Down), pile(Facing::Up)];
        }
        self.piles.iter_mut().for_each(|pile| pile.cards.clear());
        self.piles[PileId::POND.0].cards.extend(deal.pile.iter().rev());
        self.books.clear();
        (self.next_book, self.out) = Default::default();
        (self.phase, self.phase_starts, self.passes) = (PhaseId::default(), 0, 0);
        (self.dealer, self.turn, self.next) = (deal.dealer, starter, starter);
        (self.next_is_fixed, self.is_new_turn, self.needs_settling) = (false, true, false);
        self.menu.moves.clear();
        self.script =
            ScriptState { dice: deal.seed.dice(Stream::Script), ..ScriptState::default() };
    }

    pub fn players(&self) -> usize {
        self.seats.len()
    }

    pub fn dealer(&self) -> Player {
        self.dealer
    }

    pub fn turn(&self) -> Player {
        self.turn
    }

    pub fn next(&self) -> Player {
        self.next
    }

    pub fn phase(&self) -> PhaseId {
        self.phase
    }

    pub fn left(&self, player: Player) -> Player {
        player.after(1, self.players())
    }

    /// Everyone, from the dealer's left.
    pub fn in_order(&self) -> impl Iterator<Item = Player> + use<> {
        self.left(self.dealer).round(self.players())
    }

    pub fn hand(&self, player: Player) -> &CardSet {
        &self.seats[player.index()].hand
    }

    pub fn hand_size(&self, player: Player) -> usize {
        self.seats[player.index()].size
    }

    pub fn points(&self, player: Player) -> i64 {
        self.seats[player.index()].points
    }

    pub fn pond_size(&self) -> usize {
        self.piles[PileId::POND.0].cards.len()
    }

    pub fn locate(&self, card: Card) -> Location {
        let in_book = || self.books.iter().find(|book| book.cards.contains(&card));
        let in_pile = || self.piles.iter().position(|pile| pile.cards.contains(&card));
        (self.holder(card).map(Location::Hand))
            .or_else(|| in_book().map(|book| Location::Book(book.id)))
            .unwrap_or_else(|| Location::Pile(in_pile().map_or(PileId::POND, PileId)))
    }

    pub fn holder(&self, card: Card) -> Option<Player> {
        Player::all(self.players()).find(|player| self.hand(*player).contains(card))
    }

    pub fn books(&self, player: Player) -> impl Iterator<Item = &Book> {
        self.books.iter().filter(move |book| book.player == player && book.points.is_some())
    }

    pub(super) fn book_mut(&mut self, id: BookId) -> Option<&mut Book> {
        self.books.iter_mut().rfind(|book| book.id == id)
    }

    /// The players who come out best when ties are broken by each tie-break in turn.
    pub fn best(&self, tie_breaks: &[TieBreak]) -> PlayerSet {
        tie_breaks.iter().fold(
            Player::all(self.players()).collect(),
            |tied: PlayerSet, tie_break| {
                let score = |player: Player| match tie_break {
                    TieBreak::MostPoints => i128::from(self.points(player)),
                    TieBreak::FewestPoints => -i128::from(self.points(player)),
                    TieBreak::FewestCards => -(self.hand_size(player) as i128),
                };
                let top = tied.iter().map(score).max();
                tied.iter().filter(|player| Some(score(*player)) == top).collect()
            },
        )
    }

    /// Whether anyone but this player holds cards.
    pub(super) fn has_company(&self, player: Player) -> bool {
        !self.holders.without(player).is_empty()
    }

    /// Moves cards, which must be where `from` says. On a pile, the first of them ends on top. A
    /// book that is left with no cards is gone.
    #[inline(always)]
    pub(super) fn transfer(&mut self, cards: &[Card], from: Location, to: Location) {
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
            Location::Pile(pile) => self.piles[pile.0].cards.extend(cards.iter().rev()),
            Location::Book(id) => {
                self.book_mut(id).into_iter().for_each(|book| book.cards.extend_from_slice(cards));
            }
        }
        if self.is_out_of_play(to) {
            self.out.extend(cards.iter().copied());
        }
    }

    #[inline]
    pub(super) fn is_out_of_play(&self, location: Location) -> bool {
        match location {
            Location::Hand(_) => false,
            Location::Pile(pile) => self.piles[pile.0].facing == Facing::Up,
            Location::Book(_) => true,
        }
    }

    fn pick_up(&mut self, cards: &[Card], from: Location) {
        let taken: CardSet = cards.iter().copied().collect();
        for card in cards {
            self.out.remove(*card);
        }
        if let Location::Pile(pile) = from {
            self.piles[pile.0].cards.retain(|card| !taken.contains(*card));
        } else {
            self.books.retain_mut(|book| {
                book.cards.retain(|card| !taken.contains(*card));
                !book.cards.is_empty()
            });
        }
    }

    #[inline]
    pub(super) fn receive(&mut self, player: Player, card: Card) {
        let seat = &mut self.seats[player.index()];
        seat.hand.insert(card);
        seat.size += 1;
        seat.may_hold_book = true;
        self.holders = self.holders.with(player);
    }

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
    pub(super) fn lay(&mut self, player: Player, cards: &[Card]) {
        let id = self.next_book;
        self.next_book.0 += 1;
        let (points, facing) = (None, Facing::Down);
        self.books.push(Book { id, player, cards: smallvec::SmallVec::new(), points, facing });
        self.transfer(cards, Location::Hand(player), Location::Book(id));
    }

    /// The commonest transfer, without the search for the card.
    #[inline]
    pub(super) fn draw(&mut self, player: Player) -> Option<Card> {
        let card = self.piles[PileId::POND.0].cards.pop()?;
        self.receive(player, card);
        self.passes = 0;
        Some(card)
    }

    pub(super) fn shuffle(&mut self, pile: PileId) {
        self.script.dice.shuffle(&mut self.piles[pile.0].cards);
    }

    #[inline]
    pub(super) fn add_points(&mut self, player: Player, points: i64) {
        let seat = &mut self.seats[player.index()];
        seat.points = seat.points.saturating_add(points);
    }
}
