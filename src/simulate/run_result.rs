//! What came of one ruleset at one table size.

use super::plan::Plan;
use super::tally::Tally;

pub struct RunResult<'a> {
    pub plan: Plan<'a>,
    pub tally: Tally,
    /// The tally of an expert in the first seat among random bots.
    pub skill: Option<Tally>,
}
