//! The lines at the top of a list in which Excel and Anki say how to read the rest.

use super::clutter;
use super::delimited::SEPARATORS;
use super::limits::MAX_COLUMNS;
use crate::rules::Separator;

/// The separators that a preamble may give as themselves, rather than by name.
const LITERAL_SEPARATORS: &[u8] = b"\t;,|:";

#[derive(Default)]
pub struct Preamble {
    /// How many lines it takes up.
    pub lines: usize,
    /// What `deck.separator = "auto"` obeys.
    pub separator: Option<u8>,
    /// The same, or one of the further separators that Anki has names for.
    pub any_separator: Option<Separator>,
    pub has_html: Option<bool>,
    /// The columns that Anki keeps for itself, counted from 1.
    pub ignored_columns: Vec<usize>,
    /// The lines that are comments, counted from 1.
    pub comments: Vec<usize>,
}

/// Which lines are passed over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comments {
    None,
    Usual,
    Anki,
}

impl Comments {
    pub fn of(text: &str) -> Self {
        let mut top = text.lines().take_while(|line| line.starts_with('#') || line.is_empty());
        let is_anki = top.any(|line| line.starts_with("#separator:") || line.starts_with("#html:"));
        if is_anki { Self::Anki } else { Self::Usual }
    }

    pub fn includes(self, line: &str) -> bool {
        self != Self::None && clutter::is_comment(line, self == Self::Anki)
    }
}

impl Preamble {
    /// The preamble, which may have no lines, and the text after it.
    pub fn split(mut text: &str, comments: Comments) -> (Self, &str) {
        let mut preamble = Self::default();
        while let Some((line, rest)) = text.split_once('\n') {
            let line = line.trim_matches('"').to_ascii_lowercase();
            match line.split_once([':', '=']) {
                Some(("sep" | "#separator", value)) => {
                    preamble.separator = separator(value);
                    preamble.any_separator = match preamble.separator {
                        Some(byte) => Some(Separator::Delimiter(byte)),
                        None => Some(Separator::parse(value)),
                    };
                }
                Some(("#html", value)) => preamble.has_html = value.trim().parse().ok(),
                Some(("#tags" | "#deck" | "#notetype" | "#columns", _)) => {}
                Some((key, value)) if key.starts_with('#') && key.ends_with(" column") => {
                    // The list is searched for every cell, so it must stay short.
                    if let Ok(column) = value.trim().parse()
                        && preamble.lines < MAX_COLUMNS
                    {
                        preamble.ignored_columns.push(column);
                    }
                }
                _ if comments.includes(&line) => preamble.comments.push(preamble.lines + 1),
                _ if comments != Comments::None && line.trim().is_empty() => {}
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
