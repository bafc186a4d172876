//! From a file that a spreadsheet or an editor saved to rows of text.

mod decode;
mod delimited;
mod limits;
mod package;
mod preamble;
mod rows;
mod workbook;

pub use decode::decode;
pub use limits::{MAX_BYTES, Unreadable};
pub use rows::{Row, Sheet};
pub use workbook::is_being_read;
