//! The kinds of file that can hold a deck.

use std::path::Path;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DeckFormat {
    Text,
    Workbook,
}

impl DeckFormat {
    /// The format that a path's extension stands for, if it is a deck's.
    pub fn of(path: &str) -> Option<Self> {
        let extension = Path::new(path).extension()?.to_str()?;
        match extension.to_ascii_lowercase().as_str() {
            "csv" | "tsv" | "txt" => Some(Self::Text),
            "xlsx" | "ods" => Some(Self::Workbook),
            _ => None,
        }
    }
}
