//! From the bytes that an editor saved to text.

use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::{Code, Diagnostic, Provenance, Source};

const SAVE_AS_UTF_8: &str = "save the file again, choosing UTF-8 as its encoding";

/// Reads UTF-8 or UTF-16. The text has no byte-order mark, plain line breaks, and composed accents.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, Diagnostic> {
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => Err(unsupported(name, "UTF-32")),
        // Without a mark, UTF-16 shows in the zero half of its first character.
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf_16(name, bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf_16(name, bytes, u16::from_be_bytes),
        _ => utf_8(name, bytes),
    }?;
    Ok(tidy(&text))
}

fn tidy(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").nfc().collect()
}

fn utf_8(name: &str, bytes: &[u8]) -> Result<String, Diagnostic> {
    str::from_utf8(bytes).map(str::to_owned).map_err(|error| {
        let at = tidy(&String::from_utf8_lossy(&bytes[..error.valid_up_to()])).len();
        let source = Source::new(name, tidy(&String::from_utf8_lossy(bytes)), Provenance::File);
        let message =
            "this file is not UTF-8: its encoding may be Windows-1252 (\"ANSI\") or Latin-1";
        Diagnostic::new(Code::BadEncoding, message)
            .at(&source.place(at..at + 1))
            .help(SAVE_AS_UTF_8)
    })
}

fn utf_16(name: &str, bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Diagnostic> {
    let (pairs, odd) = bytes.as_chunks();
    let text = String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<_>>());
    text.ok().filter(|_| odd.is_empty()).ok_or_else(|| unsupported(name, "damaged UTF-16"))
}

fn unsupported(name: &str, encoding: &str) -> Diagnostic {
    Diagnostic::new(Code::BadEncoding, format!("{name} is in {encoding}, which can't be read"))
        .help(SAVE_AS_UTF_8)
}
