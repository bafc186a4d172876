//! From the bytes of a deck's file to text.

use encoding_rs::WINDOWS_1252;

use super::limits::{MAX_TEXT_BYTES, Unreadable};
use super::workbook;
use crate::file::{self, BadEncoding, DeckFormat};

/// A sheet as delimited text, with a line for each of a workbook's rows.
pub struct Decoded {
    pub text: String,
    /// The encoding that was assumed, if the file is not Unicode.
    pub assumed_encoding: Option<&'static str>,
}

pub fn decode(bytes: &[u8], format: DeckFormat) -> Result<Decoded, Unreadable> {
    match format {
        DeckFormat::Text => decode_text(bytes),
        DeckFormat::Workbook => {
            Ok(Decoded { text: workbook::text(bytes)?, assumed_encoding: None })
        }
    }
}

fn decode_text(bytes: &[u8]) -> Result<Decoded, Unreadable> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(Unreadable::TooMuchText);
    }
    let decoded = match file::decode(bytes) {
        Ok(text) => Decoded { text, assumed_encoding: None },
        Err(BadEncoding::Utf8(_)) => {
            let (text, ..) = WINDOWS_1252.decode(bytes);
            Decoded { text: text.into_owned(), assumed_encoding: Some("Windows-1252") }
        }
        Err(other) => return Err(Unreadable::Encoding(other)),
    };
    if decoded.text.contains('\0') {
        return Err(Unreadable::NotText);
    }
    Ok(decoded)
}
