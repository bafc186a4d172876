//! A workbook's first sheet, as text with tabs between the cells.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::io::Cursor;
use std::panic;

use calamine::{Data, Ods, Reader, SheetVisible, Xlsx};

use super::package::{self, MAX_TEXT_BYTES, Package, Unreadable};

thread_local! {
    static IS_BEING_READ: Cell<bool> = const { Cell::new(false) };
}

/// Whether a panic on this thread would be caught, and reported as a damaged workbook.
pub fn is_being_read() -> bool {
    IS_BEING_READ.get()
}

pub fn text(bytes: &[u8]) -> Result<String, Unreadable> {
    IS_BEING_READ.set(true);
    let cells = panic::catch_unwind(|| match package::measure(bytes)? {
        Package::Xlsx => xlsx(bytes),
        Package::Ods => ods(bytes),
    });
    IS_BEING_READ.set(false);
    cells.or(Err(Unreadable::Damaged))??.into_text()
}

/// Cell by cell, since a whole range would take room for every gap.
fn xlsx(bytes: &[u8]) -> Result<Cells, Unreadable> {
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

fn ods(bytes: &[u8]) -> Result<Cells, Unreadable> {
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
        let (mut text, mut last) = (String::new(), (0, 0));
        for ((row, column), cell) in self.by_position {
            let (lines, tabs) =
                (row - last.0, if row == last.0 { column - last.1 } else { column });
            if text.len().saturating_add(lines).saturating_add(tabs) > MAX_TEXT_BYTES {
                return Err(Unreadable::TooMuchText);
            }
            let cell = if cell.contains('"') {
                format!("\"{}\"", cell.replace('"', "\"\""))
            } else {
                cell
            };
            text.extend(["\n".repeat(lines), "\t".repeat(tabs), cell]);
            last = (row, column);
        }
        Ok(text)
    }
}

fn shown(value: &Data) -> String {
    match value {
        // A spreadsheet shows 15 digits, so that 0.1 + 0.2 is 0.3.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        Data::Bool(flag) => flag.to_string().to_uppercase(),
        Data::DateTime(moment) => match moment.to_ymd_hms_milli() {
            (.., hour, minute, _, _) if moment.as_f64() < 1.0 => format!("{hour}:{minute:02}"),
            (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, ..) => {
                format!("{year}-{month:02}-{day:02} {hour}:{minute:02}")
            }
        },
        other => other.to_string(),
    }
}
