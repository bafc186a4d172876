//! From a file that a spreadsheet or an editor saved to rows of text.

pub mod clutter;
mod decode;
mod delimited;
mod folder;
mod limits;
pub mod marks;
mod preamble;
mod rows;
mod workbook;

pub use decode::{Decoded, decode};
pub use delimited::likely_separator;
pub use folder::list_pictures;
pub use limits::{Unreadable, max_file_bytes};
pub use rows::{Body, Row, Sheet};
pub use workbook::is_being_read;
