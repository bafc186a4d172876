//! A sheet's rows, each with its place in the file.

use std::sync::Arc;

use super::delimited::{self, RawRow, likely_separator};
use super::limits::MAX_COLUMNS;
use super::preamble::{Comments, Preamble};
use super::{clutter, marks};
use crate::deck::remarks::left_out;
use crate::diagnostic::{Code, Diagnostic, Place, Source};
use crate::file::DeckFormat;
use crate::rules::{Clutter, Separator, SheetLayout};
use crate::text;

const CODE_FENCE: &str = "```";

#[derive(Debug, Clone)]
pub struct Sheet {
    /// The rows that aren't blank.
    pub rows: Vec<Row>,
    /// The separator, if it is one that people also write inside a cell.
    pub punctuation: Option<char>,
    /// The top of the file.
    pub place: Place,
    /// What was passed over.
    pub remarks: Vec<String>,
}

#[derive(Debug, Clone)]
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

/// A file's text after its preamble, with as many lines as it had, but without what is ignored.
pub struct Body {
    pub preamble: Preamble,
    pub text: String,
    /// The lines that are comments, counted from the top of the file.
    pub comments: Vec<usize>,
}

impl Body {
    pub fn of(text: &str, format: DeckFormat, layout: &SheetLayout) -> Self {
        let comments =
            if layout.ignores(Clutter::Comments) { Comments::of(text) } else { Comments::None };
        let (preamble, rest) = if format == DeckFormat::Text {
            Preamble::split(text, comments)
        } else {
            (Preamble { separator: Some(b'\t'), ..Preamble::default() }, text)
        };
        let mut body = Self { comments: preamble.comments.clone(), text: String::new(), preamble };
        for (number, line) in (body.preamble.lines + 1..).zip(rest.split_inclusive('\n')) {
            if comments.includes(line) {
                body.comments.push(number);
                body.text.push('\n');
            } else if layout.ignores(Clutter::Numbering) {
                body.text += clutter::after_numbering(line).unwrap_or(line);
            } else {
                body.text += line;
            }
        }
        body
    }

    pub fn split(&self, separator: &Separator) -> (Vec<RawRow>, Option<u8>) {
        let delimiter = match *separator {
            Separator::Auto => {
                self.preamble.separator.unwrap_or_else(|| likely_separator(&self.text))
            }
            Separator::Delimiter(delimiter) => delimiter,
            Separator::Lines => return (marks::paragraphs(&self.text), None),
            Separator::Spaces | Separator::Mark(_) => {
                return (marks::split_rows(&self.text, separator), None);
            }
        };
        (delimited::split_rows(&self.text, delimiter), Some(delimiter))
    }

    fn remarks(&self) -> Vec<String> {
        let mut remarks =
            Vec::from_iter(left_out(self.comments.iter().copied(), "for being a comment"));
        let columns = &self.preamble.ignored_columns;
        if !columns.is_empty() {
            let columns = text::and(columns.iter().map(|column| format!("column {column}")));
            remarks.push(format!("left out {columns}, which Anki keeps for itself"));
        }
        remarks
    }
}

impl Sheet {
    /// `source` is the decoded text of a file of this format, with plain line breaks.
    pub fn read(
        source: &Arc<Source>,
        format: DeckFormat,
        layout: &SheetLayout,
    ) -> Result<Self, Diagnostic> {
        let body = Body::of(&source.text, format, layout);
        let (raw_rows, delimiter) = body.split(&layout.separator);
        let mut rows = Vec::new();
        for raw in raw_rows {
            let line = body.preamble.lines + raw.line;
            let place = source.place(source.line(line));
            if raw.has_open_quote {
                let message = format!("row {line} opens a quote that isn't closed");
                let help = "end the cell with another `\"`, or take this one out";
                return Err(Diagnostic::new(Code::BadDeck, message).at(&place).help(help));
            }
            let mut cells = raw.cells;
            cells.truncate(MAX_COLUMNS);
            for (column, cell) in (1..).zip(&mut cells) {
                if body.preamble.ignored_columns.contains(&column) {
                    cell.clear();
                } else if layout.ignores(Clutter::Markup) {
                    *cell = delimited::tidy(&clutter::without_markup(cell));
                }
            }
            // A list that is pasted from a chat may come between fences, which count as blank.
            if cells.iter().any(|cell| !cell.is_empty() && !cell.starts_with(CODE_FENCE)) {
                rows.push(Row { cells, place });
            }
        }
        let punctuation = delimiter.filter(|byte| b",;".contains(byte)).map(char::from);
        let place = source.place(source.line(1));
        Ok(Self { rows, punctuation, place, remarks: body.remarks() })
    }
}
