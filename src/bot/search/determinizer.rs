//! Imagined games that a bot can't tell from the real one, and the count of what they cost.

use std::rc::Rc;

use super::deal_sampler::DealSampler;
use super::replay::{Draft, Fit, MoveSoFar};
use crate::bot::belief::Beliefs;
use crate::bot::level::Level;
use crate::bot::random;
use crate::game::{AwaitedSeat, Decision, Game, Luck, Placement, Player, Question, Rng, Seed};

/// A decision takes about as long as this many of a script's operations.
const DECISION_EFFORT: u64 = 20;

/// A script's fault takes about as long as this many.
const FAULT_EFFORT: u64 = 1000;

/// This many cards are dealt in the time of one operation.
const CARDS_PER_EFFORT: u64 = 2;

/// Makes whole games, with every hidden card filled in, from what one seat knows.
pub struct Determinizer<'a> {
    seat: &'a AwaitedSeat<'a>,
    level: Level,
    sampler: DealSampler,
    /// None unless a question is open.
    move_so_far: Option<Rc<MoveSoFar<'a>>>,
    /// The results that have been found for the rolls that the bot saw.
    seen_rolls: Vec<Option<usize>>,
    pub fit: Fit,
    /// What has been spent so far, in a script's operations.
    pub effort: u64,
}

impl<'a> Determinizer<'a> {
    /// `beliefs` are as at the start of the move under way.
    pub fn new(seat: &'a AwaitedSeat<'a>, beliefs: &Beliefs, level: Level) -> Self {
        let (view, start) = seat.move_start();
        Self {
            seat,
            level,
            sampler: DealSampler::new(view, beliefs.clone(), start),
            move_so_far: MoveSoFar::of(seat).map(Rc::new),
            seen_rolls: Vec::new(),
            fit: Fit::Exact,
            effort: 0,
        }
    }

    pub fn me(&self) -> Player {
        self.seat.player()
    }

    /// An answer for whoever is asked. Others are taken to know as much as a casual bot.
    pub fn guess(&self, question: &Question, rng: &mut Rng) -> Decision {
        let level = if question.player == self.me() { self.level } else { Level::Casual };
        random::guess(question, level, rng)
    }

    /// Makes one try at a game that awaits the same decision, after the same events.
    pub fn sample_game(&mut self, rng: &mut Rng) -> Option<Game> {
        let (view, _) = self.seat.move_start();
        self.effort += view.setup().deck.len() as u64 / CARDS_PER_EFFORT + 1;
        let hidden = self.sampler.sample(view, rng)?;
        let seed = rng.seed();
        let Some(move_so_far) = self.move_so_far.clone() else {
            return Some(self.imagine(&hidden, seed));
        };
        // A game can't be imagined from the middle of a move, so the move is played again.
        let luck = Luck { fixed_rolls: std::mem::take(&mut self.seen_rolls), ..Luck::default() };
        let mut draft = Draft { hidden, seed, luck };
        let game = move_so_far.imagine(&mut draft, self, rng);
        self.seen_rolls = draft.luck.fixed_rolls;
        game
    }

    /// The game at the start of the move under way, with the hidden cards placed so.
    pub fn imagine(&mut self, hidden: &[Placement], seed: Seed) -> Game {
        self.effort += DECISION_EFFORT;
        self.seat.imagine(hidden, seed)
    }

    /// Runs something on an imagined game, and counts its effort. None is a refusal or a script's fault.
    pub fn run_counted<T>(
        &mut self,
        game: &mut Game,
        run: impl FnOnce(&mut Game) -> Option<T>,
    ) -> Option<T> {
        let work_before = game.work();
        let result = run(game);
        self.effort += (game.work() - work_before).total();
        self.effort += if result.is_some() { DECISION_EFFORT } else { FAULT_EFFORT };
        result
    }

    /// A fault is dropped, since the imagined game that met it may be one that could never happen.
    pub fn decide(&mut self, game: &mut Game, decision: &Decision) -> Option<()> {
        self.run_counted(game, |game| game.decide(decision).ok())
    }
}
