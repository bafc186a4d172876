//! From typed words to decisions.

mod corrections;
mod lexicon;
mod offers;
mod parse_error;
mod reading;
mod tab_answers;
mod typed;
mod whole_move;

pub use lexicon::words;
pub use parse_error::{ParseError, PartialAsk};
pub use tab_answers::{known_answers, opening_answers};
pub use typed::understand;
pub use whole_move::{Line, TypedAhead};
