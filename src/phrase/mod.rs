//! Between words and the game: typed lines to decisions; events, refusals and rules to sentences.

mod lexicon;
mod manual;
mod narrate;
mod reading;
mod reasons;
mod typed;
mod voice;

pub use manual::describe_rules;
pub use typed::{Puzzle, understand};
pub use voice::{Look, Voice};
