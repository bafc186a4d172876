//! What scripts cost a game.

use std::ops::{AddAssign, Sub};
use std::time::Duration;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Work {
    pub operations: u64,
    /// Through the items and the text of large values, which one operation can take many of.
    pub steps: u64,
}

impl Work {
    /// The lesser of each count.
    pub fn min(self, other: Self) -> Self {
        Self {
            operations: self.operations.min(other.operations),
            steps: self.steps.min(other.steps),
        }
    }

    /// As so many operations that would take about as long.
    pub fn total(self) -> u64 {
        self.operations + self.steps / 16
    }
}

impl AddAssign for Work {
    fn add_assign(&mut self, more: Self) {
        self.operations += more.operations;
        self.steps += more.steps;
    }
}

impl Sub for Work {
    type Output = Self;

    fn sub(self, less: Self) -> Self {
        Self {
            operations: self.operations.saturating_sub(less.operations),
            steps: self.steps.saturating_sub(less.steps),
        }
    }
}

/// All that scripts have really run, even for a hint or in a step that was run again.
#[derive(Debug, Clone, Copy, Default)]
pub struct Budget {
    pub spent: Work,
    pub time: Duration,
    /// What may be spent, where that is less than a real game may.
    pub allowance: Option<Work>,
}

impl Budget {
    /// For a game that is only imagined.
    pub(super) fn of(operations: u64) -> Self {
        let allowance = Some(Work { operations, steps: operations * 256 });
        Self { allowance, ..Self::default() }
    }
}
