//! Splitting text into rows and cells, at whatever separates them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use csv::{ReaderBuilder, StringRecord};

use super::limits::MAX_COLUMNS;
use crate::text;

/// The separators by name. Where two fit a file equally well, the earlier is taken.
pub const SEPARATORS: [(&str, u8); 4] =
    [("tab", b'\t'), ("semicolon", b';'), ("comma", b','), ("pipe", b'|')];

/// The separator of a list with one column. Text never contains it.
const NO_SEPARATOR: u8 = 0;

const NO_BREAK_SPACE: char = '\u{a0}';

/// So much of a file is enough to tell its separator.
const SAMPLE_BYTES: usize = 1 << 16;

/// A row as the text has it, which may be blank or damaged.
pub struct RawRow {
    /// The line on which it starts, counted from 1.
    pub line: usize,
    pub cells: Vec<String>,
    pub has_open_quote: bool,
}

/// How well a separator fits a text. The greater is the better, field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// The most rows that it splits into the same number of cells.
    rows_alike: usize,
    /// The wrong separator leaves quotes inside the cells.
    cells_with_quotes: Reverse<usize>,
}

/// The separator that splits most rows alike.
pub fn likely_separator(text: &str) -> u8 {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let mut best_separator = NO_SEPARATOR;
    let mut best_fit = None;
    for (_, separator) in SEPARATORS {
        let fit = fit(sample, separator);
        if fit > best_fit {
            best_separator = separator;
            best_fit = fit;
        }
    }
    best_separator
}

/// There is no fit unless the separator makes the text a table, which a few commas in a list don't.
fn fit(sample: &str, separator: u8) -> Option<Fit> {
    let mut rows = split_rows(sample, separator);
    rows.retain(|row| row.cells.iter().any(|cell| !cell.is_empty()));
    let mut rows_by_width: BTreeMap<usize, usize> = BTreeMap::new();
    for row in rows.iter().filter(|row| row.cells.len() > 1) {
        *rows_by_width.entry(row.cells.len()).or_default() += 1;
    }
    let splits_most_rows = 2 * rows_by_width.values().sum::<usize>() > rows.len();
    // Under a header such as `word,notes`, the rows may well stop short.
    let has_header = rows.first().is_some_and(|row| looks_like_header(row, sample, separator));
    if !(splits_most_rows || has_header || separator == b'\t') {
        return None;
    }
    let cells = rows.iter().flat_map(|row| &row.cells);
    Some(Fit {
        rows_alike: rows_by_width.into_values().max()?,
        cells_with_quotes: Reverse(cells.filter(|cell| cell.contains('"')).count()),
    })
}

/// Whether a row is several words, with no space after the first separator as prose would have.
fn looks_like_header(row: &RawRow, sample: &str, separator: u8) -> bool {
    let is_prose = sample.contains(&format!("{}{} ", row.cells[0], char::from(separator)));
    let is_all_words = row.cells.iter().all(|cell| cell.starts_with(char::is_alphabetic));
    row.cells.len() > 1 && is_all_words && !is_prose
}

pub fn split_rows(text: &str, separator: u8) -> Vec<RawRow> {
    let text = without_spaces_before_quotes(text, separator.into());
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    let mut reader = builder.from_reader(text.as_bytes());

    let mut rows = Vec::new();
    let mut record = StringRecord::new();
    let mut start = 0;
    let mut line = 1;
    // The text is in memory and is UTF-8, so reading can't fail.
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let consumed = text.get(start..end).unwrap_or_default();
        let blank_lines = consumed.bytes().take_while(|byte| *byte == b'\n').count();
        let written = consumed.trim_matches('\n');
        let is_well_quoted = !written.contains('"')
            || record.iter().take(MAX_COLUMNS).all(|cell| is_written_in(written, cell));
        let cells = if is_well_quoted {
            record.iter().map(tidy).collect()
        } else {
            // Its quotes are part of its text, as in `"Hello," she said`.
            written.split(char::from(separator)).map(tidy).collect()
        };
        let has_open_quote = !is_well_quoted && written.contains('\n');
        rows.push(RawRow { line: line + blank_lines, cells, has_open_quote });
        start = end;
        line += consumed.matches('\n').count();
    }
    rows
}

/// Whether a cell is there plainly or properly quoted. `csv` makes what it can of anything else.
fn is_written_in(row: &str, cell: &str) -> bool {
    let is_quoted = |cell: &str| row.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
    is_quoted(cell) || is_quoted(cell.trim_end()) || (!cell.contains('\n') && row.contains(cell))
}

/// `csv` takes a quote for text unless it is the cell's very first character.
fn without_spaces_before_quotes(text: &str, separator: char) -> String {
    let parts = text.split_inclusive([separator, '\n']).map(|part| {
        let trimmed = part.trim_start_matches([' ', NO_BREAK_SPACE]);
        if trimmed.starts_with('"') && !trimmed.starts_with("\"\"") { trimmed } else { part }
    });
    parts.collect()
}

pub fn tidy(cell: &str) -> String {
    let is_blank =
        |c: char| c.is_whitespace() || text::is_zero_width_space(c) || text::is_direction_mark(c);
    text::printable(cell.trim_matches(is_blank)).replace(NO_BREAK_SPACE, " ")
}
