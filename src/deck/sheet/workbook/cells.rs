//! A sheet's cells, gathered within the limits.

use std::collections::{BTreeMap, BTreeSet};

use calamine::Data;

use crate::deck::remarks::left_out;
use crate::deck::sheet::limits::{MAX_TEXT_BYTES, Unreadable};

#[derive(Default)]
pub struct Cells {
    /// The cells that aren't empty, by row and column.
    by_position: BTreeMap<(usize, usize), String>,
    bytes: usize,
    /// The rows that have cells but were left out.
    hidden_rows: BTreeSet<usize>,
}

impl Cells {
    pub fn add(&mut self, row: usize, column: usize, text: &str) -> Result<(), Unreadable> {
        let text = text.replace(['\t', '\n', '\r'], " ");
        self.bytes += text.len();
        if !text.is_empty() {
            self.by_position.insert((row, column), text);
        }
        if self.bytes > MAX_TEXT_BYTES { Err(Unreadable::TooMuchText) } else { Ok(()) }
    }

    pub fn hide(&mut self, rows: &BTreeSet<usize>) {
        let filled = self.by_position.keys().map(|(row, _)| *row);
        self.hidden_rows = filled.filter(|row| rows.contains(row)).collect();
        self.by_position.retain(|(row, _), _| !rows.contains(row));
    }

    pub fn remark(&self) -> Option<String> {
        left_out(self.hidden_rows.iter().map(|row| row + 1), "for being hidden")
    }

    pub fn into_text(self) -> Result<String, Unreadable> {
        let mut text = String::new();
        let mut last_row = 0;
        let mut last_column = 0;
        for ((row, column), cell) in self.by_position {
            let line_breaks = row - last_row;
            let tabs = if row == last_row { column - last_column } else { column };
            if text.len().saturating_add(line_breaks).saturating_add(tabs) > MAX_TEXT_BYTES {
                return Err(Unreadable::TooMuchText);
            }
            text += &"\n".repeat(line_breaks);
            text += &"\t".repeat(tabs);
            text += &quoted_if_needed(cell);
            last_row = row;
            last_column = column;
        }
        Ok(text)
    }
}

pub fn quoted_if_needed(cell: String) -> String {
    if cell.contains('"') { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
}

/// A cell's value as a spreadsheet would show it if it had no format.
pub fn unformatted(value: &Data) -> String {
    match value {
        // A spreadsheet shows 15 digits, so that 0.1 + 0.2 is 0.3.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        Data::Bool(flag) => flag.to_string().to_uppercase(),
        Data::DateTime(moment) => match moment.to_ymd_hms_milli() {
            // A moment counts days, so one below 1 is a time with no date.
            (.., hour, minute, _, _) if moment.as_f64() < 1.0 => format!("{hour}:{minute:02}"),
            (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, ..) => {
                format!("{year}-{month:02}-{day:02} {hour}:{minute:02}")
            }
        },
        other => other.to_string(),
    }
}
