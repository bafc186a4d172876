//! What scripts cost a game.

use std::ops::{AddAssign, Sub};
use std::time::Duration;

/// About so many steps take as long as one operation.
const STEPS_PER_OPERATION: u64 = 16;

/// An imagined game may take so many steps for each operation that it is allowed.
const STEPS_ALLOWED_PER_OPERATION: u64 = 256;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Work {
    pub operations: u64,
    /// A step is one item or one piece of text gone through. An operation on a large value takes many.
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
        self.operations + self.steps / STEPS_PER_OPERATION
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
    pub(in crate::game) fn of(operations: u64) -> Self {
        let allowance = Some(Work { operations, steps: operations * STEPS_ALLOWED_PER_OPERATION });
        Self { allowance, ..Self::default() }
    }
}
