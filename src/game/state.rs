//! Where every card is, and whose turn it is.

use std::any::Any;
use std::collections::VecDeque;
use std::ops::{Index, IndexMut, Range};
use std::rc::Rc;

use super::{Deal, Dice, Menu, PhaseId, Player, PlayerSet, Setup, Stream, Work};
use crate::card::{Card, CardSet};
use crate::rules::{Facing, MAX_PLAYERS, TieBreak};

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Seat {
    pub hand: CardSet,
    pub size: usize,
    pub points: i64,
    /// A card has come since the hand was last searched for books.
    pub may_hold_book: bool,
}

/// Room for the largest table, so that finding a seat takes no check. It is boxed, so that a state
/// is cheap to lend to a script.
#[derive(Debug, Clone, Default)]
pub(super) struct Seats(Box<[Seat; MAX_PLAYERS]>);

impl Index<Player> for Seats {
    type Output = Seat;

    fn index(&self, player: Player) -> &Seat {
        &self.0[player.index() % MAX_PLAYERS]
    }
}

impl IndexMut<Player> for Seats {
    fn index_mut(&mut self, player: Player) -> &mut Seat {
        &mut self.0[player.index() % MAX_PLAYERS]
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct LaidBook {
    pub player: Player,
    /// Where its cards are in `State::laid`.
    pub cards: Range<usize>,
    pub points: i64,
    pub facing: Facing,
}

/// A book on the table.
#[derive(Debug, Clone, Copy)]
pub struct Book<'a> {
    pub cards: &'a [Card],
    pub points: i64,
    pub facing: Facing,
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

/// The part of a game that changes.
#[derive(Debug, Clone, Default)]
pub struct State {
    players: usize,
    pub(super) seats: Seats,
    /// The players who hold cards.
    pub(super) holders: PlayerSet,
    /// The top is last.
    pub(super) pond: Vec<Card>,
    /// Cards that are laid down or discarded.
    pub(super) out: CardSet,
    pub(super) laid: Vec<Card>,
    pub(super) books: Vec<LaidBook>,
    /// Books that a script has laid, until its hook returns and they can be scored.
    pub(super) unscored: VecDeque<(Player, Vec<Card>)>,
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
        self.seats.0[..setup.players].fill_with(Seat::default);
        (self.players, self.holders) = (setup.players, PlayerSet::default());
        self.pond.clear();
        self.pond.extend(deal.pile.iter().rev());
        self.out = CardSet::default();
        self.laid.clear();
        self.books.clear();
        self.unscored.clear();
        (self.phase, self.phase_starts, self.passes) = (PhaseId::default(), 0, 0);
        (self.dealer, self.turn, self.next) = (deal.dealer, starter, starter);
        (self.next_is_fixed, self.is_new_turn, self.needs_settling) = (false, true, false);
        self.menu.moves.clear();
        self.script =
            ScriptState { dice: deal.seed.dice(Stream::Script), ..ScriptState::default() };
    }

    pub fn players(&self) -> usize {
        self.players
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

    pub fn pond_size(&self) -> usize {
        self.pond.len()
    }

    pub fn is_out(&self, card: Card) -> bool {
        self.out.contains(card)
    }

    pub fn holder(&self, card: Card) -> Option<Player> {
        Player::all(self.players()).find(|player| self.hand(*player).contains(card))
    }

    pub fn books(&self, player: Player) -> impl Iterator<Item = Book<'_>> {
        self.books.iter().filter(move |book| book.player == player).map(|book| Book {
            cards: &self.laid[book.cards.clone()],
            points: book.points,
            facing: book.facing,
        })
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

    #[inline]
    pub(super) fn receive(&mut self, player: Player, card: Card) {
        let seat = &mut self.seats[player];
        seat.hand.insert(card);
        seat.size += 1;
        seat.may_hold_book = true;
        self.holders = self.holders.with(player);
    }

    /// The cards must be in the hand.
    #[inline]
    pub(super) fn release(&mut self, player: Player, cards: &[Card]) {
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

    #[inline]
    pub(super) fn hand_over(&mut self, from: Player, to: Player, cards: &[Card]) {
        self.release(from, cards);
        for card in cards {
            self.receive(to, *card);
        }
    }

    #[inline]
    pub(super) fn take_out(&mut self, player: Player, cards: &[Card]) {
        self.release(player, cards);
        for card in cards {
            self.out.insert(*card);
        }
    }

    #[inline]
    pub(super) fn draw(&mut self, player: Player) -> Option<Card> {
        let card = self.pond.pop()?;
        self.receive(player, card);
        self.passes = 0;
        Some(card)
    }

    #[inline]
    pub(super) fn add_points(&mut self, player: Player, points: i64) {
        let seat = &mut self.seats[player];
        seat.points = seat.points.saturating_add(points);
    }
}
