//! Choosing among a script's moves, or its question's answers, by trying them in imagined games.

mod budget;
mod candidates;
mod deal_sampler;
mod determinizer;
mod difference;
mod evaluator;
mod look_ahead;
mod replay;
mod standing;

pub use budget::SearchBudget;
pub use determinizer::Determinizer;
pub use evaluator::Evaluator;
pub use look_ahead::{LookAhead, answers_to_try};
