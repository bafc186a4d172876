//! From the bytes that an editor saved to text.

use std::str::Utf8Error;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

#[derive(Debug, thiserror::Error)]
pub enum BadEncoding {
    #[error("UTF-32")]
    Utf32,
    #[error("damaged UTF-16")]
    Utf16,
    #[error("an encoding other than UTF-8")]
    Utf8(#[from] Utf8Error),
}

/// Reads UTF-8 or UTF-16, and drops a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String, BadEncoding> {
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => return Err(BadEncoding::Utf32),
        // Without a mark, UTF-16 shows in the zero half of its first character.
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => &utf_16(bytes, UTF_16LE)?,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => &utf_16(bytes, UTF_16BE)?,
        _ => str::from_utf8(bytes)?,
    };
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

fn utf_16(bytes: &[u8], encoding: &'static Encoding) -> Result<String, BadEncoding> {
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
    text.map(String::from).ok_or(BadEncoding::Utf16)
}
