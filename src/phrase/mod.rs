//! Between words and the game: typed lines to decisions; events, refusals and rules to sentences.

mod clue;
mod corrections;
mod lexicon;
mod look;
mod manual;
mod narrate;
mod offers;
mod parse_error;
mod reading;
mod reasons;
mod tab_answers;
mod top_comment;
mod typed;
mod voice;
mod whole_move;

pub use lexicon::words;
pub use look::{Look, TableStyle};
pub use manual::{heading, manual, sections};
pub use parse_error::{HalfAsk, ParseError};
pub use reasons::how_many;
pub use tab_answers::{known_answers, opening_answers};
pub use typed::understand;
pub use voice::{Voice, typed_value};
pub use whole_move::{Line, TypedAhead};
