//! From typed words to decisions.

mod completion;
mod corrections;
mod how_many;
mod lexicon;
mod maybe_command;
mod offers;
mod parse_error;
mod reading;
mod spoken_ask;
mod tab_answers;
mod typed;
mod whole_move;

pub use completion::Completions;
pub use how_many::{Counted, what_to_count};
pub use lexicon::words;
pub use maybe_command::MaybeCommand;
pub use parse_error::{ParseError, PartialAsk};
pub use typed::understand;
pub use whole_move::{TypedAhead, TypedMove};
