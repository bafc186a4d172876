//! The kinds of file that hold a sheet, and the text of each.

use std::path::Path;

use encoding_rs::WINDOWS_1252;

use super::package::{MAX_TEXT_BYTES, Unreadable};
use super::workbook;
use crate::file::{self, BadEncoding};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Workbook,
}

/// A sheet as delimited text, with a line for each of a workbook's rows.
pub struct Decoded {
    pub text: String,
    /// The encoding that was assumed, if the file is not Unicode.
    pub guessed: Option<&'static str>,
}

impl Format {
    pub fn of(path: &str) -> Option<Self> {
        match Path::new(path).extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "csv" | "tsv" | "txt" => Some(Self::Text),
            "xlsx" | "ods" => Some(Self::Workbook),
            _ => None,
        }
    }

    pub fn decode(self, bytes: &[u8]) -> Result<Decoded, Unreadable> {
        if self == Self::Workbook {
            return Ok(Decoded { text: workbook::text(bytes)?, guessed: None });
        }
        if bytes.len() > MAX_TEXT_BYTES {
            return Err(Unreadable::TooMuchText);
        }
        let (text, guessed) = match file::decode(bytes) {
            Ok(text) => (text, None),
            Err(BadEncoding::Utf8(_)) => {
                (WINDOWS_1252.decode(bytes).0.into_owned(), Some("Windows-1252"))
            }
            Err(other) => return Err(Unreadable::Encoding(other)),
        };
        if text.contains('\0') {
            return Err(Unreadable::NotText);
        }
        // Some old programs end a file with Ctrl-Z.
        Ok(Decoded { text: text.trim_end_matches('\u{1a}').to_owned(), guessed })
    }
}
