//! Many games between bots.

use std::num::NonZero;

use super::error::Error;
use super::ruleset::Ruleset;
use crate::bot::Level;
use crate::game::{Player, Seed};
use crate::simulate::{self, Failure, Plan, Runner, Tally};

/// Games between bots, as `gofish simulate` plays them.
///
/// ```
/// use gofish::{Level, Ruleset, Simulation};
///
/// let ruleset = Ruleset::load("hard")?;
/// let summary = Simulation::new(&ruleset, &[Level::Expert, Level::Random]).seed(1).run(200)?;
/// assert!(summary.win_shares()[0] > 0.5);
/// # Ok::<(), gofish::Error>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Simulation<'a> {
    plan: Plan<'a>,
    threads: NonZero<usize>,
}

impl<'a> Simulation<'a> {
    /// One bot for each seat, with seed 0 and all cores.
    pub fn new(ruleset: &'a Ruleset, bots: &[Level]) -> Self {
        let plan = Plan { ruleset: &ruleset.0, bots: bots.to_vec(), seed: Seed(0), games: 0..0 };
        Self { plan, threads: simulate::all_cores() }
    }

    /// Sets the seed. The same seed gives the same games.
    pub fn seed(mut self, seed: u64) -> Self {
        self.plan.seed = Seed(seed);
        self
    }

    /// Sets the number of threads. The results are the same on any number.
    pub fn threads(mut self, threads: NonZero<usize>) -> Self {
        self.threads = threads;
        self
    }

    /// Plays so many games, with the deal rotating.
    ///
    /// # Errors
    ///
    /// [`Error::Ruleset`] if so many bots can't be dealt to or a script fails, or [`Error::System`].
    pub fn run(&self, games: u64) -> Result<Summary, Error> {
        let plan = Plan { games: 0..games, ..self.plan.clone() };
        match Runner::quiet(self.threads).run(&plan) {
            Ok(tally) => Ok(Summary(tally)),
            Err(Failure::Ruleset(problems)) => Err(Error::faulty(problems)),
            Err(Failure::Log(error) | Failure::Threads(error)) => {
                Err(Error::System(error.to_string()))
            }
        }
    }
}

/// What came of a [`Simulation`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Summary(Tally);

impl Summary {
    /// How many games were played.
    #[must_use]
    pub fn games(&self) -> u64 {
        self.0.games
    }

    /// How many of them reached the limit on moves.
    #[must_use]
    pub fn stalled(&self) -> u64 {
        self.0.stalled
    }

    /// The mean number of asks in a game.
    #[must_use]
    pub fn mean_asks(&self) -> f64 {
        self.0.asks.estimate().mean
    }

    /// For each bot, the share of the games that it won. A win shared by k players, as a team's
    /// is, counts 1/k.
    #[must_use]
    pub fn win_shares(&self) -> Vec<f64> {
        Player::all(self.0.players()).map(|player| self.0.wins_of(player).mean).collect()
    }
}
