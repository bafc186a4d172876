//! A deck in a file: from a list or a workbook to rows, from rows to cards, and the game that the
//! cards seem meant for.
//!
//! The reader only obeys keys, and must read a saved game's list the same way for good. Whatever is
//! clever belongs in `guess/`, which only writes keys and is free to improve.

mod cards;
mod families;
mod guess;
mod headings;
mod listing;
mod matches;
mod remarks;
mod row_reader;
mod sheet;
mod uses;

pub use cards::SheetCards;
pub use guess::{Corrections, GameKind, Guess, List, Note};
pub use sheet::{Decoded, Sheet, Unreadable, decode, is_being_read, list_pictures, max_file_bytes};
pub use uses::Uses;
