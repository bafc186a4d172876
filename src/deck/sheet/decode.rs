//! From the bytes of a deck's file to text.

use encoding_rs::WINDOWS_1252;

use super::limits::{MAX_TEXT_BYTES, Unreadable};
use super::workbook;
use crate::file::{self, BadEncoding, DeckFormat};
use crate::rules::SheetLayout;

/// A sheet as delimited text, with a line for each of a workbook's rows.
#[derive(Default)]
pub struct Decoded {
    pub text: String,
    /// What its author should know of how it was read.
    pub remarks: Vec<String>,
    /// The name of the workbook's sheet that was read.
    pub sheet: Option<String>,
    /// The names of its other sheets that have rows.
    pub other_sheets: Vec<String>,
}

pub fn decode(
    bytes: &[u8],
    format: DeckFormat,
    layout: &SheetLayout,
) -> Result<Decoded, Unreadable> {
    if format == DeckFormat::Workbook {
        workbook::decode(bytes, layout)
    } else {
        decode_text(bytes)
    }
}

fn decode_text(bytes: &[u8]) -> Result<Decoded, Unreadable> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(Unreadable::TooMuchText);
    }
    let decoded = match file::decode(bytes) {
        Ok(text) => Decoded { text, ..Decoded::default() },
        Err(BadEncoding::Utf8(_)) => {
            let (text, ..) = WINDOWS_1252.decode(bytes);
            let remark = "took it as Windows-1252, so save it as UTF-8 if letters look wrong";
            Decoded {
                text: text.into_owned(),
                remarks: vec![remark.to_owned()],
                ..Decoded::default()
            }
        }
        Err(other) => return Err(Unreadable::Encoding(other)),
    };
    if decoded.text.contains('\0') {
        return Err(Unreadable::NotText);
    }
    Ok(decoded)
}
