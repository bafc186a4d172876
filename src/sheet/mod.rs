//! From a file that a spreadsheet or an editor saved to rows of text.

mod delimited;
mod format;
mod package;
mod workbook;

pub use delimited::{Row, Sheet};
pub use format::Format;
pub use package::{MAX_BYTES, Unreadable};
pub use workbook::is_being_read;
