//! The lines at the top of a list in which Excel and Anki say how to read the rest.

use super::delimited::SEPARATORS;
use super::limits::MAX_COLUMNS;

/// The separators that a preamble may give as themselves, rather than by name.
const LITERAL_SEPARATORS: &[u8] = b"\t;,|:";

#[derive(Default)]
pub struct Preamble {
    /// How many lines it takes up.
    pub lines: usize,
    pub separator: Option<u8>,
    /// The columns that Anki keeps for itself, counted from 1.
    pub ignored_columns: Vec<usize>,
}

impl Preamble {
    /// The preamble, which may have no lines, and the text after it.
    pub fn split(mut text: &str) -> (Self, &str) {
        let mut preamble = Self::default();
        while let Some((line, rest)) = text.split_once('\n') {
            let line = line.trim_matches('"').to_ascii_lowercase();
            match line.split_once([':', '=']) {
                Some(("sep" | "#separator", value)) => preamble.separator = separator(value),
                Some(("#html" | "#tags" | "#deck" | "#notetype" | "#columns", _)) => {}
                Some((key, value)) if key.starts_with('#') && key.ends_with(" column") => {
                    // The list is searched for every cell, so it must stay short.
                    if let Ok(column) = value.trim().parse()
                        && preamble.lines < MAX_COLUMNS
                    {
                        preamble.ignored_columns.push(column);
                    }
                }
                _ => break,
            }
            preamble.lines += 1;
            text = rest;
        }
        (preamble, text)
    }
}

/// Reads a separator's name, or the separator itself.
fn separator(value: &str) -> Option<u8> {
    match SEPARATORS.iter().find(|(name, _)| *name == value.trim()) {
        Some((_, separator)) => Some(*separator),
        None => value.bytes().next().filter(|first| LITERAL_SEPARATORS.contains(first)),
    }
}
