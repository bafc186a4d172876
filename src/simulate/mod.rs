//! Many games on threads, and their statistics.

mod budget;
mod json;
mod layout;
mod plan;
mod report;
mod runner;
mod statistics;
mod tally;
mod trace;

pub use budget::Budget;
pub use json::to_json;
pub use plan::{BOT_NAMES, Plan};
pub use report::{RunResult, report};
pub use runner::{Failure, Runner, all_cores};
pub use tally::Tally;
