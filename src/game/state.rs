//! Where every card is, and whose turn it is.

use std::any::Any;
use std::rc::Rc;

use super::counts::Counts;
use super::deal::{Deal, Layout};
use super::hook::Hook;
use super::location::{Book, BookId, End, FewCards, Location, Pile, PileId};
use super::menu::Menu;
use super::player::{Player, PlayerSet};
use super::rng::{Rng, Seed, Stream};
use super::seats::{Seat, Seats};
use super::setup::{Phase, PhaseId, Setup};
use super::shown::ShownLines;
use super::work::Work;
use crate::card::{Card, CardSet};
use crate::rules::{Facing, TieBreak};

/// What scripts keep in a game, so that it is restored with the rest.
#[derive(Debug, Clone, Default)]
pub struct ScriptState {
    /// `game.data`, in the scripts' own form.
    pub data: Option<Rc<dyn Any>>,
    pub rng: Rng,
    /// What a test has `game.random` give first. The next is last.
    pub rolls: Vec<usize>,
    pub shown: ShownLines,
    /// What `game.tally` has counted.
    pub tallies: Option<Rc<Counts>>,
    /// The label of the move whose `on_move` is under way.
    pub current_move: Option<Rc<str>>,
    pub work: Work,
    /// Roughly what the events that scripts caused take up.
    pub event_bytes: usize,
    /// The hook that last had a say in where play goes.
    pub last_steer: Option<Hook>,
}

/// The cards, the scores and the turn.
#[derive(Debug, Clone, Default)]
pub struct State {
    pub(super) seats: Seats,
    /// The players who hold cards.
    pub(super) holders: PlayerSet,
    /// Those who haven't retired from this deal.
    pub(super) active: PlayerSet,
    pub(super) piles: Vec<Pile>,
    /// In the order that they were laid.
    pub(super) books: Vec<Book>,
    next_book: BookId,
    /// The cards in books and face-up piles.
    pub(super) out: CardSet,
    pub(super) seed: Seed,
    /// Which deal of the match this is, from 1.
    pub(super) deal: usize,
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
    /// It differs whenever the points may have changed.
    scorings: usize,
    pub(super) menu: Menu,
    pub script: ScriptState,
}

impl State {
    /// As before the dealing, with every card in the pond. The lists keep their room.
    pub(super) fn reset(&mut self, setup: &Setup, deal: &Deal) {
        self.seats.reset(setup.players);
        if self.piles.is_empty() {
            let pile = |pile| Pile { cards: Vec::new(), facing: setup.facing(pile) };
            self.piles = setup.piles().map(pile).collect();
        }
        (self.seed, self.deal, self.next_book) = (deal.seed, 1, BookId::default());
        self.script = ScriptState { rng: deal.seed.rng(Stream::Script), ..ScriptState::default() };
        self.gather(deal.dealer, &deal.pile);
    }

    /// Makes a pond of this pile, top first, and clears the table of all but the scores and what
    /// scripts keep.
    pub(super) fn gather(&mut self, dealer: Player, pile: &[Card]) {
        for seat in self.seats.iter_mut().filter(|seat| seat.size > 0) {
            *seat = Seat { points: seat.points, ..Seat::default() };
        }
        (self.holders, self.active) = (PlayerSet::default(), Player::all(self.players()).collect());
        self.piles.iter_mut().for_each(|pile| pile.cards.clear());
        self.piles[PileId::POND.0].cards.extend(pile.iter().rev());
        self.books.clear();
        self.out = CardSet::default();
        (self.phase, self.phase_starts, self.passes) = (PhaseId::default(), 0, 0);
        (self.dealer, self.turn, self.next) = (dealer, self.left(dealer), self.left(dealer));
        (self.next_is_fixed, self.is_new_turn, self.needs_settling) = (false, true, false);
        self.menu.moves.clear();
    }

    #[cold]
    pub(super) fn lay_out(&mut self, layout: &Layout, facing: Facing) {
        let from_nowhere = Location::Pile(PileId::POND);
        for (player, hand) in Player::all(self.players()).zip(&layout.hands) {
            self.transfer(hand, from_nowhere, Location::Hand(player));
        }
        for (pile, cards) in &layout.piles {
            self.transfer(cards, from_nowhere, Location::Pile(*pile));
        }
        for (player, cards) in &layout.books {
            self.transfer(cards, from_nowhere, Location::Hand(*player));
            self.lay(*player, cards);
        }
        for book in &mut self.books {
            (book.points, book.facing) = (Some(0), facing);
        }
        self.script.rolls = layout.rolls.iter().rev().copied().collect();
    }

    pub fn deal(&self) -> usize {
        self.deal
    }

    pub fn active(&self) -> PlayerSet {
        self.active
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
        &self.seats[player].hand
    }

    pub fn hand_size(&self, player: Player) -> usize {
        self.seats[player].size
    }

    pub fn points(&self, player: Player) -> i64 {
        self.seats[player].points
    }

    #[inline]
    pub fn scorings(&self) -> usize {
        self.scorings
    }

    pub fn pond_size(&self) -> usize {
        self.piles[PileId::POND.0].cards.len()
    }

    /// Top first.
    pub fn pile(&self, pile: PileId) -> impl ExactSizeIterator<Item = Card> {
        self.piles[pile.0].cards.iter().rev().copied()
    }

    /// The points that scripts have given the player outright, and not for books.
    pub fn bonus_points(&self, player: Player) -> i64 {
        let books = self.books(player).filter_map(|book| book.points);
        books.fold(self.points(player), i64::saturating_sub)
    }

    pub fn total_points(&self, team: PlayerSet) -> i128 {
        team.iter().map(|player| i128::from(self.points(player))).sum()
    }

    /// None only for a card that a test has left out.
    pub fn locate(&self, card: Card) -> Option<Location> {
        let in_book = || self.books.iter().find(|book| book.cards.contains(&card));
        let in_pile = || self.piles.iter().position(|pile| pile.cards.contains(&card));
        (self.holder(card).map(Location::Hand))
            .or_else(|| in_pile().map(|pile| Location::Pile(PileId(pile))))
            .or_else(|| in_book().map(|book| Location::Book(book.id)))
    }

    /// Whether the player can see where the card is.
    pub(super) fn shows(&self, card: Card, player: Player) -> bool {
        self.out.contains(card) || self.hand(player).contains(card)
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

    /// The players whose teams come out best when ties are broken by each tie-break in turn.
    pub fn best(&self, setup: &Setup, tie_breaks: &[TieBreak]) -> PlayerSet {
        tie_breaks.iter().fold(
            Player::all(self.players()).collect(),
            |tied: PlayerSet, tie_break| {
                let score = |player: Player| match tie_break {
                    TieBreak::MostPoints => self.total_points(setup.team(player)),
                    TieBreak::FewestPoints => -self.total_points(setup.team(player)),
                    TieBreak::FewestCards => -setup
                        .team(player)
                        .iter()
                        .map(|it| self.hand_size(it) as i128)
                        .sum::<i128>(),
                };
                let top = tied.iter().map(score).max();
                tied.iter().filter(|player| Some(score(*player)) == top).collect()
            },
        )
    }

    /// Those who can be asked, by whoever may ask them.
    #[inline]
    pub(super) fn askable(&self, phase: &Phase) -> PlayerSet {
        if phase.rules.ask.empty_target { self.active } else { self.active.among(self.holders) }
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
        let seat = &mut self.seats[player];
        seat.hand.insert(card);
        seat.size += 1;
        seat.may_hold_book = true;
        self.holders = self.holders.with(player);
    }

    #[inline(always)]
    fn release(&mut self, player: Player, cards: &[Card]) {
        let seat = &mut self.seats[player];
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
        self.books.push(Book { id, player, cards: FewCards::from_slice(cards), points, facing });
        self.release(player, cards);
        self.out.extend(cards.iter().copied());
    }

    /// The commonest transfer, without the search for the card.
    #[inline]
    pub(super) fn draw(&mut self, player: Player) -> Option<Card> {
        let card = self.piles[PileId::POND.0].cards.pop()?;
        self.receive(player, card);
        self.passes = 0;
        Some(card)
    }

    /// Moves cards that are in a pile to one end of it, the first of them uppermost.
    pub(super) fn restack(&mut self, pile: PileId, cards: &[Card], end: End) {
        let (moved, pile): (CardSet, _) =
            (cards.iter().copied().collect(), &mut self.piles[pile.0]);
        pile.cards.retain(|card| !moved.contains(*card));
        let at = if end == End::Top { pile.cards.len() } else { 0 };
        pile.cards.splice(at..at, cards.iter().rev().copied());
    }

    pub(super) fn shuffle(&mut self, pile: PileId) {
        self.script.rng.shuffle(&mut self.piles[pile.0].cards);
    }

    #[inline]
    pub(super) fn add_points(&mut self, player: Player, points: i64) {
        let seat = &mut self.seats[player];
        seat.points = seat.points.saturating_add(points);
        self.scorings += 1;
    }
}
