//! A sheet's rows, each with its place in the file.

use std::sync::Arc;

use super::delimited::{likely_separator, split_rows};
use super::limits::MAX_COLUMNS;
use super::preamble::Preamble;
use crate::diagnostic::{Code, Diagnostic, Place, Source};
use crate::file::DeckFormat;

const CODE_FENCE: &str = "```";

#[derive(Debug)]
pub struct Sheet {
    /// The rows that aren't blank.
    pub rows: Vec<Row>,
    /// The separator, if it is one that people also write inside a cell.
    pub punctuation: Option<char>,
    /// The top of the file.
    pub place: Place,
}

#[derive(Debug)]
pub struct Row {
    /// Each is trimmed, and safe to print.
    pub cells: Vec<String>,
    /// The row's first line.
    pub place: Place,
}

impl Row {
    /// The cell in a column counted from 0. It is empty if the row stops short of it.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that aren't empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

impl Sheet {
    /// `source` is the decoded text of a file of this format, with plain line breaks.
    pub fn read(source: &Arc<Source>, format: DeckFormat) -> Result<Self, Diagnostic> {
        let (preamble, body) = match format {
            DeckFormat::Text => Preamble::split(&source.text),
            DeckFormat::Workbook => {
                let tabs = Preamble { separator: Some(b'\t'), ..Preamble::default() };
                (tabs, source.text.as_str())
            }
        };
        let separator = preamble.separator.unwrap_or_else(|| likely_separator(body));
        let mut rows = Vec::new();
        for raw in split_rows(body, separator) {
            let line = preamble.lines + raw.line;
            let place = source.place(source.line(line));
            if raw.has_open_quote {
                let message = format!("row {line} opens a quote that isn't closed");
                let help = "end the cell with another `\"`, or take this one out";
                return Err(Diagnostic::new(Code::BadDeck, message).at(&place).help(help));
            }
            let mut cells = raw.cells;
            cells.truncate(MAX_COLUMNS);
            for (column, cell) in (1..).zip(&mut cells) {
                if preamble.ignored_columns.contains(&column) {
                    cell.clear();
                }
            }
            // A list that is pasted from a chat may come between fences, which count as blank.
            if cells.iter().any(|cell| !cell.is_empty() && !cell.starts_with(CODE_FENCE)) {
                rows.push(Row { cells, place });
            }
        }
        let punctuation = match separator {
            b',' | b';' => Some(char::from(separator)),
            _ => None,
        };
        Ok(Self { rows, punctuation, place: source.place(source.line(1)) })
    }
}
