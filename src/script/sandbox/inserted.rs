//! What `instrument.rs` inserts into a script, and the operations that each insertion takes.
//!
//! Those operations aren't the author's, so the meter is refunded them.

/// The inserted names start with this, which a script's own names may not.
pub const PREFIX: &str = "gofish__";

/// This follows the prefix in the mark of a loop or a function that has no statements.
pub const EMPTY_BODY: &str = "empty";

#[derive(Debug, Clone, Copy)]
pub enum Inserted {
    /// The mark at the start of a loop's or a function's body.
    BodyMark,
    EmptyBodyMark,
    /// `weigh(value)` weighs a value, and gives a plain copy of it.
    Weigh,
    /// `check(variable)` weighs a variable without copying it.
    Check,
    /// `grow(variable, depth)` weighs, now and then, a variable that is being added to.
    Grow,
    /// `keep(name, value)` makes a top-level constant known to functions.
    Keep,
    /// `reach(script, block)` records that a block has run.
    Reach,
}

impl Inserted {
    /// The operations to refund each time that it runs.
    pub fn cost(self) -> u64 {
        match self {
            // One operation stays charged, so that each turn of an empty loop still counts.
            Self::EmptyBodyMark => 1,
            Self::BodyMark | Self::Weigh => 2,
            Self::Check => 4,
            Self::Grow | Self::Keep | Self::Reach => 5,
        }
    }
}
