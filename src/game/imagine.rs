//! Copies of a game with nothing in them that the awaited player hasn't seen.
//!
//! These are a bot's only way to run a script, so it can't cheat through one.

use std::iter::repeat_n;
use std::rc::Rc;

use super::awaited_seat::AwaitedSeat;
use super::deal::Deal;
use super::event::EventIndex;
use super::hooks::{Budget, Hook, MoveAdvice, Work};
use super::mode::{Chances, Mode};
use super::play::Game;
use super::player::{Player, PlayerSet};
use super::rng::{Seed, Stream};
use super::runtime::Runtime;
use super::state::{Book, BookId, Location, Luck, PileId, ScriptState, State};
use super::turn::Checkpoint;
use super::turn::{Scratch, Scripted, Step};
use super::view::View;
use crate::card::{Card, CardSet};
use crate::diagnostic::Diagnostic;
use crate::rules::Facing;

/// The most operations that scripts may take in one imagined game.
const ALLOWANCE: u64 = 200_000;

/// Where one card of another hand, or of a face-down pile, might be. A pile is listed from the top.
pub type Placement = (Location, Card);

/// What a seat knows of the hands.
#[derive(Debug)]
pub struct Knowledge {
    /// By player, the cards that they are sure to hold.
    pub sure: Vec<CardSet>,
    pub chances: Chances,
}

impl AwaitedSeat<'_> {
    fn move_under_way(&self) -> Option<&Checkpoint> {
        self.game.checkpoint.as_ref().filter(|_| self.game.is_mid_move())
    }

    /// The table and the events as they were when the move under way began, or else as they are.
    #[inline]
    pub fn move_start(&self) -> (View<'_>, EventIndex) {
        let view = self.view();
        match self.move_under_way() {
            Some(start) => (View { state: &start.state, ..view }, start.event_index),
            None => (view, view.event_index()),
        }
    }

    /// The game at [`Self::move_start`], with the hidden cards placed so, and another seed. In the
    /// middle of a move, go on with [`Game::repeat_move`].
    pub fn imagine(&self, hidden: &[Placement], seed: Seed) -> Game {
        let mut state = self.blank(self.move_start().0.state, seed);
        for (location, card) in hidden.iter().rev() {
            match *location {
                Location::Hand(player) => state.seats[player.index()].hand.insert(*card),
                Location::Pile(pile) => state.piles[pile.index()].cards.push(*card),
                Location::Book(_) => {}
            }
        }
        let checkpoint = self.move_under_way().map(|checkpoint| Checkpoint {
            state: Rc::default(),
            event_index: EventIndex::default(),
            start: checkpoint.start,
        });
        let real = &self.game;
        let dealer = state.dealer;
        let runtime = Runtime {
            state,
            decisions: real.runtime.decisions,
            events: checkpoint.is_some().then(Vec::new),
            budget: Budget::of(ALLOWANCE),
            mode: Mode::Imagined,
            ..Runtime::default()
        };
        Game {
            binding: Rc::clone(&real.binding),
            deal: Deal { seed, dealer, pile: Vec::new(), layout: None },
            runtime,
            checkpoint,
            scratch: Scratch::default(),
            starter: real.starter,
        }
    }

    /// The game with the unseen cards dealt in the deck's order, whatever is known of them.
    pub fn imagine_any_deal(&self) -> Game {
        let state = self.move_start().0.state;
        let mut places = Vec::new();
        for player in state.in_order().filter(|player| *player != self.player()) {
            places.extend(repeat_n(Location::Hand(player), state.hand_size(player)));
        }
        for (index, pile) in state.piles.iter().enumerate() {
            if pile.facing == Facing::Down {
                places.extend(repeat_n(Location::Pile(PileId::new(index)), pile.cards.len()));
            }
        }

        let cards = self.game.binding.setup.deck.cards();
        let unseen = cards.filter(|card| !state.shows(*card, self.player()));
        let hidden: Vec<Placement> = places.into_iter().zip(unseen).collect();
        self.imagine(&hidden, Seed::default())
    }

    /// A state without the other hands' cards, the face-down piles, the seed or scripts' secrets.
    fn blank(&self, state: &State, seed: Seed) -> State {
        let mut state = state.clone();
        for player in state.in_order() {
            let seat = &mut state.seats[player.index()];
            seat.may_hold_book = true;
            if player != self.player() {
                seat.hand = CardSet::default();
            }
        }
        for pile in state.piles.iter_mut().filter(|pile| pile.facing == Facing::Down) {
            pile.cards.clear();
        }
        state.seed = seed;
        state.menu.approved = None;
        let ScriptState { data, shown, current_move, .. } = state.script;
        let rng = seed.rng(Stream::Script);
        state.script = ScriptState { data, rng, shown, current_move, ..ScriptState::default() };
        if let Some(hooks) = &self.game.binding.hooks {
            hooks.hide_secrets(&mut state.script, self.player());
        }
        state
    }

    /// For a hook that only reads. Hands and piles keep their sizes, whatever is known to be in them.
    fn as_known(&self, knowledge: Knowledge, seed: Seed) -> Runtime {
        let real = &self.game.runtime.state;
        let mut state = self.blank(real, seed);
        for (seat, sure) in state.seats.iter_mut().zip(knowledge.sure) {
            seat.hand = sure;
        }
        for (pile, real) in state.piles.iter_mut().zip(&real.piles) {
            pile.cards.resize(real.cards.len(), Card::new(0));
        }
        Runtime { state, mode: Mode::AsKnown(Rc::new(knowledge.chances)), ..Runtime::default() }
    }

    /// What `points` would give the player for each of these books, going by the sure cards alone.
    /// Where it fails, the book has the keys' points.
    pub fn price_books(&self, sure: Vec<CardSet>, books: &[Vec<Card>]) -> (Vec<i64>, Work) {
        let usual = self.view().phase().rules.book.points;
        let Some(hooks) = self.game.binding.hook(Hook::Points) else {
            return (vec![usual; books.len()], Work::default());
        };
        let knowledge = Knowledge { sure, chances: Chances::new() };
        let mut runtime = self.as_known(knowledge, Seed::default());
        runtime.budget = Budget::of(ALLOWANCE);
        let price = |cards: &Vec<Card>| {
            let book = Book {
                id: BookId::UNLAID,
                player: self.player(),
                cards: cards[..].into(),
                points: None,
                facing: Facing::Down,
            };
            hooks.points(&mut runtime, &book, usual).unwrap_or(usual)
        };
        let prices = books.iter().map(price).collect();
        (prices, runtime.budget.spent)
    }

    /// What the scripts' `bot_move` says. `seed` is for its `game.random`.
    pub fn advice_on_move(
        &mut self,
        knowledge: Knowledge,
        seed: Seed,
    ) -> Result<Option<MoveAdvice>, Diagnostic> {
        let player = self.player();
        let binding = Rc::clone(&self.game.binding);
        let Some(hooks) = binding.hook(Hook::BotMove) else { return Ok(None) };
        self.consult(knowledge, seed, |view, runtime| hooks.bot_move(runtime, player, view.moves()))
    }

    /// What the scripts' `bot_choose` says.
    pub fn advice_on_question(
        &mut self,
        knowledge: Knowledge,
        seed: Seed,
    ) -> Result<Option<Vec<usize>>, Diagnostic> {
        let binding = Rc::clone(&self.game.binding);
        let Some(hooks) = binding.hook(Hook::BotChoose) else { return Ok(None) };
        self.consult(knowledge, seed, |view, runtime| {
            view.question().map_or(Ok(None), |question| hooks.bot_choose(runtime, question))
        })
    }

    /// A bot hook is really run, so it prints. Where bots play alone it is paid for, as `can_ask`
    /// is. At a table it is free, so that no number of hints can use up a move's budget.
    fn consult<T>(
        &mut self,
        knowledge: Knowledge,
        seed: Seed,
        hook: impl FnOnce(View, &mut Runtime) -> T,
    ) -> T {
        let mut runtime = self.as_known(knowledge, seed);
        runtime.print_sink = self.game.runtime.print_sink;
        if self.game.runtime.mode.is_table() {
            return hook(self.view(), &mut runtime);
        }
        runtime.budget = self.game.runtime.budget;
        let advice = hook(self.view(), &mut runtime);
        self.game.runtime.budget = runtime.budget;
        advice
    }
}

/// For imagined games.
impl Game {
    /// Begins again the move that was under way, up to its first question.
    pub fn repeat_move(&mut self, luck: Luck) -> Result<(), Diagnostic> {
        self.runtime.state.script.luck = Some(Rc::new(luck));
        match &self.checkpoint {
            Some(checkpoint) => self.begin_step(checkpoint.start),
            None => Ok(()),
        }
    }

    pub fn stop_keeping_events(&mut self) {
        self.runtime.events = None;
    }

    /// The scripts' moves that a player would have if it were their turn now, unless a script can't say.
    pub fn moves_of(&mut self, player: Player) -> Option<Vec<String>> {
        self.binding.hook(Hook::Moves)?.moves(&mut self.runtime, player).ok()
    }

    /// Ends play where it stands, and says who would win, unless a script can't say.
    pub fn cut_short(&mut self) -> Option<PlayerSet> {
        Step::<Scripted>::new(&self.binding, &mut self.runtime, &mut self.scratch).cut_short().ok()
    }
}
