//! Where every card is, and whose turn it is.

mod counts;
mod location;
mod luck;
mod menu;
mod script;
mod shown;
mod transfers;

pub use counts::{Counts, MAX_LABELS};
use location::Pile;
pub use location::{Book, BookId, End, FewCards, Location, PileId};
pub use luck::{Luck, Roll, Swap};
pub use menu::Menu;
pub use script::ScriptState;
pub use shown::MAX_SHOWN;

use super::deal::{Deal, Layout};
use super::player::{Player, PlayerSet};
use super::rng::{Seed, Stream};
use super::setup::{Phase, PhaseId, Setup};
use crate::card::{Card, CardSet};
use crate::rules::{Facing, TieBreak};

/// One player's hand and score.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Seat {
    pub hand: CardSet,
    pub size: usize,
    pub points: i64,
    /// A card has come since the hand was last searched for books.
    pub may_hold_book: bool,
}

/// The cards, the scores and the turn.
#[derive(Debug, Clone, Default)]
pub struct State {
    pub(super) seats: Vec<Seat>,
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
    /// How many phases have been started since the last move.
    pub(super) phase_starts: usize,
    /// Passes in a row with no card drawn.
    pub(super) passes: usize,
    /// Who made those passes.
    pub(super) passers: PlayerSet,
    /// How often points have been added, so that an onlooker can tell cheaply that none have.
    scorings: usize,
    pub(super) menu: Menu,
    pub script: ScriptState,
}

impl State {
    /// As before the dealing, with every card in the pond. The lists keep their room.
    pub(super) fn reset(&mut self, setup: &Setup, deal: &Deal) {
        self.seats.clear();
        self.seats.resize(setup.players, Seat::default());
        if self.piles.is_empty() {
            let pile = |pile| Pile { cards: Vec::new(), facing: setup.facing(pile) };
            self.piles = setup.piles().map(pile).collect();
        }
        self.seed = deal.seed;
        self.deal = 1;
        self.next_book = BookId::default();
        self.script = ScriptState { rng: deal.seed.rng(Stream::Script), ..ScriptState::default() };
        self.gather(deal.dealer, &deal.pile);
    }

    /// Makes a pond of this pile, top first, and clears the table of all but the scores and what
    /// scripts keep.
    pub(super) fn gather(&mut self, dealer: Player, pile: &[Card]) {
        for seat in self.seats.iter_mut().filter(|seat| seat.size > 0) {
            *seat = Seat { points: seat.points, ..Seat::default() };
        }
        self.holders = PlayerSet::NOBODY;
        self.active = Player::all(self.players()).collect();
        for pile in &mut self.piles {
            pile.cards.clear();
        }
        self.piles[PileId::POND.index()].cards.extend(pile.iter().rev());
        self.books.clear();
        self.out = CardSet::default();

        self.phase = PhaseId::default();
        self.phase_starts = 0;
        self.passes = 0;
        self.dealer = dealer;
        self.turn = self.left(dealer);
        self.next = self.turn;
        self.next_is_fixed = false;
        self.is_new_turn = true;
        self.needs_settling = false;
        self.menu.moves.clear();
    }

    /// Puts the cards where a test says, in place of dealing them.
    #[cold]
    pub(super) fn lay_out(&mut self, layout: &Layout, facing: Facing) {
        // These cards aren't in the pond, so taking them from it leaves it as it is.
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
            book.points = Some(0);
            book.facing = facing;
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
        &self.seats[player.index()].hand
    }

    pub fn hand_size(&self, player: Player) -> usize {
        self.seats[player.index()].size
    }

    pub fn points(&self, player: Player) -> i64 {
        self.seats[player.index()].points
    }

    #[inline]
    pub fn scorings(&self) -> usize {
        self.scorings
    }

    pub fn pond_size(&self) -> usize {
        self.piles[PileId::POND.index()].cards.len()
    }

    /// Top first.
    pub fn pile(&self, pile: PileId) -> impl ExactSizeIterator<Item = Card> {
        self.piles[pile.index()].cards.iter().rev().copied()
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
        if let Some(player) = self.holder(card) {
            return Some(Location::Hand(player));
        }
        if let Some(pile) = self.piles.iter().position(|pile| pile.cards.contains(&card)) {
            return Some(Location::Pile(PileId::new(pile)));
        }
        let book = self.books.iter().find(|book| book.cards.contains(&card))?;
        Some(Location::Book(book.id))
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
        let mut tied: PlayerSet = Player::all(self.players()).collect();
        for tie_break in tie_breaks {
            let score = |player| self.score(setup.team(player), *tie_break);
            let top = tied.iter().map(score).max();
            tied = tied.iter().filter(|player| Some(score(*player)) == top).collect();
        }
        tied
    }

    /// How well a team does in a tie-break. The higher is the better.
    fn score(&self, team: PlayerSet, tie_break: TieBreak) -> i128 {
        match tie_break {
            TieBreak::MostPoints => self.total_points(team),
            TieBreak::FewestPoints => -self.total_points(team),
            TieBreak::FewestCards => {
                let cards: usize = team.iter().map(|player| self.hand_size(player)).sum();
                -(cards as i128)
            }
        }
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

    #[inline]
    pub(super) fn add_points(&mut self, player: Player, points: i64) {
        let seat = &mut self.seats[player.index()];
        seat.points = seat.points.saturating_add(points);
        self.scorings += 1;
    }
}
