//! How large a deck's file may be, and why one may be unreadable.

use crate::file::BadEncoding;

/// The limit on a workbook, both packed and unpacked.
pub const MAX_BYTES: usize = 16 << 20;

/// The limit on a list, and on the text of a workbook's cells.
pub const MAX_TEXT_BYTES: usize = 4 << 20;

/// Later columns are ignored.
pub const MAX_COLUMNS: usize = 250;

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("it is over the limit of 16 MiB, packed or unpacked")]
    TooLarge,
    #[error("its cells are over the limit of 4 MiB of text, or lie too far apart")]
    TooMuchText,
    #[error("it is damaged, has a password, or is not a workbook")]
    Damaged,
    #[error("it is not text")]
    NotText,
    #[error("it is in {0}")]
    Encoding(BadEncoding),
}
