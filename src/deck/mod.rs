//! A deck in a file: from a list or a workbook to rows, from rows to cards, and the game that the
//! cards seem meant for.

mod cards;
mod game_kind;
mod guess;
mod headings;
mod listing;
mod row_reader;
mod sheet;
mod uses;

pub use cards::SheetCards;
pub use game_kind::GameKind;
pub use guess::Guess;
pub use sheet::{MAX_BYTES, Sheet, Unreadable, decode, is_being_read};
pub use uses::Uses;
