//! Playing a series of trial games within a budget of work.
//!
//! Games that take more than their share use up the others', so a slow or stalling ruleset gets fewer.
//! Work is counted in a script's operations and never timed, which keeps the results the same.

use crate::diagnostic::Problems;

/// Trial games at each table size, unless more or fewer are asked for.
pub const DEFAULT_GAMES: u64 = 50;

/// The work allowed when `games` are asked for. To ask for fewer than usual doesn't lessen it.
pub fn work_for(games: u64, work_per_game: u64) -> u64 {
    games.max(DEFAULT_GAMES).saturating_mul(work_per_game)
}

#[derive(Debug, Clone, Copy)]
pub struct WorkBudget {
    limit: u64,
    spent: u64,
}

impl WorkBudget {
    pub fn new(games: u64, work_per_game: u64) -> Self {
        Self { limit: work_for(games, work_per_game), spent: 0 }
    }

    pub fn left(self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }

    pub fn is_overspent(self) -> bool {
        self.spent > self.limit
    }
}

/// One kind of trial game, at one table size.
pub trait Series {
    /// Whether to begin another game.
    fn goes_on(&self, budget: WorkBudget) -> bool;

    /// Plays the game of this number, and returns the work that it took. An error ends the series.
    fn play(&mut self, number: u64, budget: WorkBudget) -> Result<u64, Problems>;
}

pub fn play_series(
    series: &mut impl Series,
    numbers: impl Iterator<Item = u64>,
    budget: &mut WorkBudget,
) -> Result<(), Problems> {
    for number in numbers {
        if !series.goes_on(*budget) {
            break;
        }
        budget.spent += series.play(number, *budget)?;
    }
    Ok(())
}
