//! Scoring the asks on offer, and picking the best.

pub mod expert;
mod holders;
mod ranking;
pub mod sharp;
mod temperament;

pub use holders::Holders;
pub use ranking::{ScoredAsk, best_allowed, best_of_few};
