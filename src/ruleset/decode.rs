//! A ruleset's or a script's text, the same whatever editor saved it.

use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::{Code, Diagnostic, Provenance, Source};
use crate::file::{self, BadEncoding};

/// The text has no byte-order mark, plain line breaks, and composed accents.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, Diagnostic> {
    let problem = match file::decode(bytes) {
        Ok(text) => return Ok(tidy(&text)),
        Err(BadEncoding::Utf8(error)) => {
            let at = tidy(&String::from_utf8_lossy(&bytes[..error.valid_up_to()])).len();
            let source = Source::new(name, tidy(&String::from_utf8_lossy(bytes)), Provenance::File);
            let message =
                "this file is not UTF-8: its encoding may be Windows-1252 (\"ANSI\") or Latin-1";
            Diagnostic::new(Code::BadEncoding, message).at(&source.place(at..at + 1))
        }
        Err(other) => {
            Diagnostic::new(Code::BadEncoding, format!("{name} is in {other}, which can't be read"))
        }
    };
    Err(problem.help("save the file again, choosing UTF-8 as its encoding"))
}

pub fn tidy(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").nfc().collect()
}
