//! How hard a bot thinks about one decision.
//!
//! Effort is counted in scripts' operations and never timed, so a seed gives one game.

use crate::bot::level::Level;

/// After each run of this many decisions a bot thinks less, so that even an endless game is soon over.
const LONG_GAME: usize = 2000;

#[derive(Debug, Clone, Copy)]
pub struct SearchBudget {
    /// The most plans that are compared.
    pub plans: usize,
    /// The most deals in which they are tried.
    pub deals: usize,
    effort_per_plan: u64,
    effort: u64,
}

impl SearchBudget {
    /// `decisions` is how many have been made in the game so far.
    pub fn new(level: Level, decisions: usize) -> Self {
        let full = match level {
            Level::Expert => Self { plans: 48, deals: 32, effort_per_plan: 4000, effort: 100_000 },
            Level::Sharp => Self { plans: 24, deals: 12, effort_per_plan: 2000, effort: 30_000 },
            Level::Casual | Level::Random => {
                Self { plans: 12, deals: 4, effort_per_plan: 1000, effort: 8000 }
            }
        };
        let divisor = (decisions / LONG_GAME + 1).pow(2) as u64;
        Self { effort: full.effort / divisor, ..full }
    }

    /// The effort after which the search for a first deal is given up.
    pub fn for_first_deal(self) -> u64 {
        self.effort
    }

    /// The effort after which no more plans are drawn up.
    pub fn for_planning(self) -> u64 {
        self.effort / 4
    }

    /// The effort after which no deal is begun, even if too few have been tried to tell anything.
    pub fn for_early_deals(self) -> u64 {
        2 * self.effort
    }

    /// The effort after which no further deal is begun, when this many plans are compared.
    pub fn for_later_deals(self, plans: usize) -> u64 {
        self.effort.min(self.effort_per_plan * plans as u64)
    }

    /// The effort after which even a deal that has been begun is abandoned.
    pub fn hard_limit(self) -> u64 {
        4 * self.effort
    }
}
