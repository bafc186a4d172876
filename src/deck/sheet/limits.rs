//! How large a deck's file may be, and why one may be unreadable.

use crate::file::{BadEncoding, DeckFormat};
use crate::text::{self, quote};

/// The limit on a workbook's file, most of which may be pictures.
pub const MAX_PACKED_BYTES: usize = 256 << 20;

/// The limit on a workbook without its pictures, unpacked.
pub const MAX_BYTES: usize = 16 << 20;

/// The limit on a list, and on the text of a workbook's cells.
pub const MAX_TEXT_BYTES: usize = 4 << 20;

/// Later columns are ignored.
pub const MAX_COLUMNS: usize = 250;

pub fn max_file_bytes(format: DeckFormat) -> usize {
    if format == DeckFormat::Workbook { MAX_PACKED_BYTES } else { MAX_TEXT_BYTES }
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("it is over the limit of 16 MiB unpacked, or 256 MiB with its pictures")]
    TooLarge,
    #[error("its cells are over the limit of 4 MiB of text, or lie too far apart")]
    TooMuchText,
    #[error("it is damaged, has a password, or is not a workbook")]
    Damaged,
    #[error("it is not text")]
    NotText,
    #[error("it is in {0}")]
    Encoding(BadEncoding),
    #[error("its formulas have no saved values")]
    Uncalculated,
    #[error("it has no sheet {}", quote(.wanted))]
    NoSuchSheet { wanted: String, sheets: Vec<String> },
    #[error("it is a folder with no pictures in it")]
    NoPictures,
}

impl Unreadable {
    pub fn help(&self) -> String {
        match self {
            Self::TooLarge | Self::TooMuchText => "copy the rows that you want into a new file",
            Self::Damaged | Self::NotText | Self::Encoding(_) => {
                "open it in a spreadsheet, and save it as \"CSV UTF-8\""
            }
            Self::Uncalculated => "open the file in a spreadsheet, and save it",
            Self::NoSuchSheet { wanted, sheets } => return text::suggest(wanted, "sheets", sheets),
            Self::NoPictures => {
                "name a list in it, or put in a picture for each word, such as `dog.jpg`"
            }
        }
        .to_owned()
    }
}
