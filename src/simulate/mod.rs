//! Many games on threads, and their statistics.

mod plan;
mod report;
mod runner;
mod tally;

pub use plan::{BOT_NAMES, Plan};
pub use report::{Finding, report, to_json};
pub use runner::{Failure, Runner, all_cores};
pub use tally::Tally;
