//! Many games on threads, and their statistics.

mod budget;
pub mod cost;
mod figures;
mod game_loop;
mod histogram;
mod json;
mod plan;
mod report;
mod run_result;
mod runner;
mod statistics;
mod tally;
mod trace;

pub use budget::Budget;
pub use game_loop::{Players, play_out};
pub use json::to_json;
pub use plan::{BOT_NAMES, CardTable, Plan};
pub use report::report;
pub use run_result::RunResult;
pub use runner::{Failure, Runner, all_cores};
pub use tally::Tally;
pub use trace::GameTrace;
