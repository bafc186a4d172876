//! Splitting text into rows and cells, at whatever separates them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use csv::{ReaderBuilder, StringRecord};

use super::format::Format;
use crate::diagnostic::{Code, Diagnostic, Place, Source};
use crate::text;

const MAX_COLUMNS: usize = 250;

/// The likeliest first, where a file could be read with either.
const SEPARATORS: [(&str, u8); 4] =
    [("tab", b'\t'), ("semicolon", b';'), ("comma", b','), ("pipe", b'|')];

/// For a list of one column. No text has it.
const NO_SEPARATOR: u8 = 0;

/// So much of a file is enough to tell its separator.
const SAMPLE_BYTES: usize = 1 << 16;

#[derive(Debug)]
pub struct Sheet {
    /// Those that aren't blank.
    pub rows: Vec<Row>,
    /// The separator, if it is one that people also write inside a cell.
    pub punctuation: Option<char>,
    /// The top of the file.
    pub place: Place,
}

#[derive(Debug)]
pub struct Row {
    /// Trimmed, and safe to print.
    pub cells: Vec<String>,
    /// Its first line.
    pub place: Place,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

impl Sheet {
    /// `source` is the text of a file of this format, with plain line breaks.
    pub fn read(source: &Arc<Source>, format: Format) -> Result<Self, Diagnostic> {
        let (preamble, body) = match format {
            Format::Text => Preamble::split(&source.text),
            Format::Workbook => {
                (Preamble { separator: Some(b'\t'), ..Preamble::default() }, &*source.text)
            }
        };
        let separator = preamble.separator.unwrap_or_else(|| likely_separator(body));
        let mut rows = Vec::new();
        for Record { line, mut cells, has_open_quote } in records(body, separator) {
            let line = preamble.lines + line;
            let place = source.place(source.line(line));
            if has_open_quote {
                let message = format!("row {line} opens a quote that isn't closed");
                let help = "end the cell with another `\"`, or take this one out";
                return Err(Diagnostic::new(Code::BadDeck, message).at(&place).help(help));
            }
            cells.truncate(MAX_COLUMNS);
            for (_, cell) in (1..).zip(&mut cells).filter(|it| preamble.ignored.contains(&it.0)) {
                cell.clear();
            }
            rows.push(Row { cells, place });
        }
        // A list that is pasted from a chat may come between fences.
        rows.retain(|row| row.filled().any(|cell| !cell.starts_with("```")));
        let punctuation = matches!(separator, b',' | b';').then_some(separator.into());
        Ok(Self { rows, punctuation, place: source.place(source.line(1)) })
    }
}

/// The lines in which Excel and Anki say how to read the rest.
#[derive(Default)]
struct Preamble {
    lines: usize,
    separator: Option<u8>,
    /// Anki's own columns, from 1.
    ignored: Vec<usize>,
}

impl Preamble {
    fn split(mut text: &str) -> (Self, &str) {
        let mut preamble = Self::default();
        while let Some((line, rest)) = text.split_once('\n') {
            let line = line.trim_matches('"').to_ascii_lowercase();
            match line.split_once([':', '=']) {
                Some(("sep" | "#separator", value)) => {
                    let named = SEPARATORS.iter().find(|(name, _)| *name == value.trim());
                    let written = value.bytes().next().filter(|it| b"\t;,|:".contains(it));
                    preamble.separator = named.map(|(_, byte)| *byte).or(written);
                }
                Some(("#html" | "#tags" | "#deck" | "#notetype" | "#columns", _)) => {}
                Some((key, value)) if key.starts_with('#') && key.ends_with(" column") => {
                    preamble.ignored.extend(
                        value.trim().parse::<usize>().ok().filter(|_| preamble.lines < MAX_COLUMNS),
                    );
                }
                _ => break,
            }
            (preamble.lines, text) = (preamble.lines + 1, rest);
        }
        (preamble, text)
    }
}

/// The one that splits most rows alike. A few commas in a list don't make it a table.
fn likely_separator(text: &str) -> u8 {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let fitness = |separator: u8| {
        let mut rows = records(sample, separator);
        rows.retain(|row| row.cells.iter().any(|cell| !cell.is_empty()));
        let mut widths: BTreeMap<usize, usize> = BTreeMap::new();
        for row in rows.iter().filter(|row| row.cells.len() > 1) {
            *widths.entry(row.cells.len()).or_default() += 1;
        }
        // Under a heading such as `word,notes`, the rows may well stop short.
        let is_heading = |row: &Record| {
            let words = |cell: &String| cell.starts_with(char::is_alphabetic);
            let is_prose = sample.contains(&format!("{}{} ", row.cells[0], char::from(separator)));
            row.cells.len() > 1 && row.cells.iter().all(words) && !is_prose
        };
        let is_table = 2 * widths.values().sum::<usize>() > rows.len()
            || separator == b'\t'
            || rows.first().is_some_and(is_heading);
        let quotes = rows.iter().flat_map(|row| &row.cells).filter(|it| it.contains('"')).count();
        Some((widths.into_values().max().filter(|_| is_table)?, Reverse(quotes)))
    };
    let fit = SEPARATORS.iter().rev().filter_map(|(_, it)| Some((*it, fitness(*it)?)));
    fit.max_by_key(|(_, fitness)| *fitness).map_or(NO_SEPARATOR, |(separator, _)| separator)
}

struct Record {
    line: usize,
    cells: Vec<String>,
    has_open_quote: bool,
}

fn records(text: &str, separator: u8) -> Vec<Record> {
    let text = without_spaces_before_quotes(text, separator.into());
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    let mut reader = builder.from_reader(text.as_bytes());
    let (mut records, mut record) = (Vec::new(), StringRecord::new());
    let (mut start, mut line) = (0, 1);
    // The text is in memory and is UTF-8, so reading can't fail.
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let read = text.get(start..end).unwrap_or_default();
        let written = read.trim_matches('\n');
        let is_sound = !written.contains('"')
            || record.iter().take(MAX_COLUMNS).all(|cell| is_written_in(written, cell));
        records.push(Record {
            line: line + read.bytes().take_while(|byte| *byte == b'\n').count(),
            cells: if is_sound {
                record.iter().map(tidy).collect()
            } else {
                // Its quotes are part of its text, as in `"Hello," she said`.
                written.split(char::from(separator)).map(tidy).collect()
            },
            has_open_quote: !is_sound && written.contains('\n'),
        });
        (start, line) = (end, line + read.matches('\n').count());
    }
    records
}

/// Whether a cell is there plainly or properly quoted. `csv` makes what it can of anything else.
fn is_written_in(row: &str, cell: &str) -> bool {
    let is_quoted = |cell: &str| row.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
    is_quoted(cell) || is_quoted(cell.trim_end()) || !cell.contains('\n') && row.contains(cell)
}

/// `csv` takes a quote for text unless it is the cell's very first character.
fn without_spaces_before_quotes(text: &str, separator: char) -> String {
    let parts = text.split_inclusive([separator, '\n']).map(|part| {
        let trimmed = part.trim_start_matches([' ', '\u{a0}']);
        if trimmed.starts_with('"') && !trimmed.starts_with("\"\"") { trimmed } else { part }
    });
    parts.collect()
}

fn tidy(cell: &str) -> String {
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}');
    text::printable(cell.trim_matches(is_blank)).replace('\u{a0}', " ")
}
