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
    /// How many random asks are played after each.
    pub later_asks: usize,
    effort_per_plan: u64,
    /// What is usually spent at most.
    effort: u64,
    /// What may be spent on getting any result at all.
    utmost: u64,
}

impl SearchBudget {
    const EXPERT: Self = Self {
        plans: 48,
        deals: 32,
        later_asks: 2,
        effort_per_plan: 4000,
        effort: 100_000,
        utmost: 400_000,
    };
    const SHARP: Self = Self {
        plans: 24,
        deals: 12,
        later_asks: 2,
        effort_per_plan: 2000,
        effort: 30_000,
        utmost: 120_000,
    };
    const CASUAL: Self = Self {
        plans: 12,
        deals: 4,
        later_asks: 0,
        effort_per_plan: 200,
        effort: 400,
        utmost: 32_000,
    };

    /// `decisions` is how many have been made in the game so far.
    pub fn new(level: Level, decisions: usize) -> Self {
        let full = match level {
            Level::Expert => Self::EXPERT,
            Level::Sharp => Self::SHARP,
            Level::Casual | Level::Random => Self::CASUAL,
        };
        let divisor = (decisions / LONG_GAME + 1).pow(2) as u64;
        Self { effort: full.effort / divisor, utmost: full.utmost / divisor, ..full }
    }

    /// The effort after which the search for a first deal is given up.
    pub fn for_first_deal(self) -> u64 {
        self.utmost / 4
    }

    /// The effort after which the search for one deal settles for a loose fit.
    pub fn for_exact_fit(self) -> u64 {
        self.utmost / 8
    }

    /// The effort after which no more plans are drawn up.
    pub fn for_planning(self) -> u64 {
        self.effort / 4
    }

    /// The effort after which no second deal is begun, though it takes two to leave a default.
    pub fn for_second_deal(self) -> u64 {
        self.utmost / 2
    }

    /// The effort after which no deal is begun, even if too few have been tried to drop any plan.
    pub fn for_early_deals(self) -> u64 {
        2 * self.effort
    }

    /// The effort after which no further deal is begun, when this many plans are compared.
    pub fn for_later_deals(self, plans: usize) -> u64 {
        self.effort.min(self.effort_per_plan * plans as u64)
    }

    /// The effort after which even a deal that has been begun is abandoned.
    pub fn hard_limit(self) -> u64 {
        self.utmost
    }
}
