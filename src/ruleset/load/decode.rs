//! A ruleset's or a script's text, the same whatever editor saved it.

use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::{Code, Diagnostic, Provenance, Source};
use crate::file::{self, BadEncoding};

/// The normalized text of the file with this name.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, Diagnostic> {
    let problem = match file::decode(bytes) {
        Ok(text) => return Ok(normalize(&text)),
        Err(BadEncoding::Utf8(error)) => {
            let bad_byte = normalize(&String::from_utf8_lossy(&bytes[..error.valid_up_to()])).len();
            let source =
                Source::new(name, normalize(&String::from_utf8_lossy(bytes)), Provenance::File);
            let message =
                "this file is not UTF-8: its encoding may be Windows-1252 (\"ANSI\") or Latin-1";
            Diagnostic::new(Code::BadEncoding, message).at(&source.place(bad_byte..bad_byte + 1))
        }
        Err(other) => {
            Diagnostic::new(Code::BadEncoding, format!("{name} is in {other}, which can't be read"))
        }
    };
    Err(problem.help("save the file again, choosing UTF-8 as its encoding"))
}

/// Drops any byte-order mark, makes the line breaks plain, and composes the accents.
pub fn normalize(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").nfc().collect()
}
