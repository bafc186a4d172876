//! A workbook's first sheet, as text with tabs between the cells.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::io::Cursor;
use std::panic;

use calamine::{Data, Ods, Reader, SheetVisible, Xlsx};

use super::limits::{MAX_TEXT_BYTES, Unreadable};
use super::package::{self, Package};

thread_local! {
    static IS_BEING_READ: Cell<bool> = const { Cell::new(false) };
}

/// Whether a panic on this thread would be caught, and reported as a damaged workbook.
pub fn is_being_read() -> bool {
    IS_BEING_READ.get()
}

pub fn text(bytes: &[u8]) -> Result<String, Unreadable> {
    IS_BEING_READ.set(true);
    // calamine panics on some damaged files.
    let outcome = panic::catch_unwind(|| match package::measure(bytes)? {
        Package::Xlsx => read_xlsx(bytes),
        Package::Ods => read_ods(bytes),
    });
    IS_BEING_READ.set(false);
    let cells = outcome.unwrap_or(Err(Unreadable::Damaged))?;
    cells.into_text()
}

/// Reads cell by cell, since a whole range would take room for every gap.
fn read_xlsx(bytes: &[u8]) -> Result<Cells, Unreadable> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).or(Err(Unreadable::Damaged))?;
    let name = first_sheet(workbook.sheets_metadata())?;
    let mut reader = workbook.worksheet_cells_reader(&name).or(Err(Unreadable::Damaged))?;
    let mut cells = Cells::default();
    while let Some(cell) = reader.next_cell().or(Err(Unreadable::Damaged))? {
        let (row, column) = cell.get_position();
        cells.add(row as usize, column as usize, &cell.get_value().clone().into())?;
    }
    Ok(cells)
}

fn read_ods(bytes: &[u8]) -> Result<Cells, Unreadable> {
    let mut workbook = Ods::new(Cursor::new(bytes)).or(Err(Unreadable::Damaged))?;
    let name = first_sheet(workbook.sheets_metadata())?;
    let range = workbook.worksheet_range(&name).or(Err(Unreadable::Damaged))?;
    let (top, left) = range.start().unwrap_or_default();
    let mut cells = Cells::default();
    for (row, column, value) in range.used_cells() {
        cells.add(top as usize + row, left as usize + column, value)?;
    }
    Ok(cells)
}

fn first_sheet(sheets: &[calamine::Sheet]) -> Result<String, Unreadable> {
    let first = sheets.iter().find(|sheet| sheet.visible == SheetVisible::Visible);
    first.map(|sheet| sheet.name.clone()).ok_or(Unreadable::Damaged)
}

#[derive(Default)]
struct Cells {
    /// The cells that aren't empty, by row and column.
    by_position: BTreeMap<(usize, usize), String>,
    bytes: usize,
}

impl Cells {
    fn add(&mut self, row: usize, column: usize, value: &Data) -> Result<(), Unreadable> {
        let text = shown(value).replace(['\t', '\n', '\r'], " ");
        self.bytes += text.len();
        if !text.is_empty() {
            self.by_position.insert((row, column), text);
        }
        if self.bytes > MAX_TEXT_BYTES { Err(Unreadable::TooMuchText) } else { Ok(()) }
    }

    fn into_text(self) -> Result<String, Unreadable> {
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

fn quoted_if_needed(cell: String) -> String {
    if cell.contains('"') { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
}

/// A cell's value as a spreadsheet would show it.
fn shown(value: &Data) -> String {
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
