//! Excel's workbooks.

use std::collections::BTreeSet;
use std::io::Cursor;

use calamine::{Data, DataRef, Reader, Style};
use ssfmt::{DateSystem, FormatOptions};

use super::Workbook;
use super::cells::{Cells, unformatted};
use super::package::Package;
use super::xml::{self, Step, attribute};
use crate::deck::sheet::limits::Unreadable;

const WORKBOOK: &str = "xl/workbook.xml";
const RELATIONSHIPS: &str = "xl/_rels/workbook.xml.rels";

/// The general format, and the two whose dates follow the computer's settings, which aren't in the
/// file.
const PLAIN_FORMATS: [u32; 3] = [0, 14, 22];

/// Excel's own limit.
const MAX_FORMAT_BYTES: usize = 255;

pub struct Xlsx {
    package: Package,
    book: calamine::Xlsx<Cursor<Vec<u8>>>,
}

impl Xlsx {
    pub fn open(package: Package) -> Result<Self, Unreadable> {
        let book = calamine::Xlsx::new(package.repack()?).or(Err(Unreadable::Damaged))?;
        Ok(Self { package, book })
    }

    /// Reads cell by cell, since a whole range would take room for every gap.
    fn cells(
        &mut self,
        sheet: &str,
        text_of: impl Fn(&Data, Option<&Style>) -> String,
    ) -> Result<Cells, Unreadable> {
        let mut reader = self.book.worksheet_cells_reader(sheet).or(Err(Unreadable::Damaged))?;
        let mut cells = Cells::default();
        while let Some((cell, style)) =
            reader.next_cell_with_style_id().or(Err(Unreadable::Damaged))?
        {
            let (row, column) = cell.get_position();
            let text = text_of(&cell.get_value().clone().into(), reader.styles().get(style));
            cells.add(row as usize, column as usize, &text)?;
        }
        Ok(cells)
    }

    fn xml_of(&self, sheet: &str) -> Result<&[u8], Unreadable> {
        let part = |name: &str| self.package.part(name).unwrap_or_default();
        let id = xml::find(part(WORKBOOK), "sheet", |tag| {
            attribute(tag, "id").filter(|_| attribute(tag, "name").as_deref() == Some(sheet))
        })?;
        let target = xml::find(part(RELATIONSHIPS), "Relationship", |tag| {
            attribute(tag, "Target").filter(|_| attribute(tag, "Id") == id)
        })?;
        let target = target.unwrap_or_default();
        Ok(match target.strip_prefix('/') {
            Some(from_root) => part(from_root),
            None => part(&format!("xl/{target}")),
        })
    }
}

impl Workbook for Xlsx {
    fn sheets(&self) -> &[calamine::Sheet] {
        self.book.sheets_metadata()
    }

    fn open_sheet(&self) -> Option<String> {
        let workbook = self.package.part(WORKBOOK)?;
        let tab = xml::find(workbook, "workbookView", |tag| attribute(tag, "activeTab")).ok()??;
        Some(self.sheets().get(tab.parse::<usize>().ok()?)?.name.clone())
    }

    fn has_rows(&mut self, sheet: &str) -> bool {
        let Ok(mut reader) = self.book.worksheet_cells_reader(sheet) else { return false };
        let mut cells = std::iter::from_fn(|| reader.next_cell().ok()?);
        cells.any(|cell| *cell.get_value() != DataRef::Empty)
    }

    fn stored(&mut self, sheet: &str) -> Result<Cells, Unreadable> {
        self.cells(sheet, |value, _| unformatted(value))
    }

    fn shown(&mut self, sheet: &str) -> Result<Cells, Unreadable> {
        let xml = self.xml_of(sheet)?;
        check_calculated(xml)?;
        let hidden = hidden_rows(xml)?;
        let date_system =
            if self.book.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let options = FormatOptions { date_system, ..FormatOptions::default() };
        let mut cells = self.cells(sheet, |value, style| {
            formatted(value, style, &options).unwrap_or_else(|| unformatted(value))
        })?;
        cells.hide(&hidden);
        Ok(cells)
    }
}

/// None unless it is a number with a format.
fn formatted(value: &Data, style: Option<&Style>, options: &FormatOptions) -> Option<String> {
    let number = match value {
        Data::Float(number) => *number,
        Data::Int(number) => *number as f64,
        Data::DateTime(moment) => moment.as_f64(),
        _ => return None,
    };
    let format = style?.number_format.as_ref()?;
    let code = &format.format_code;
    let is_plain = format.format_id.is_some_and(|id| PLAIN_FORMATS.contains(&id))
        || code.eq_ignore_ascii_case("general");
    if is_plain || code.len() > MAX_FORMAT_BYTES {
        return None;
    }
    // A format pads its parts, so that a column of them lines up.
    let padded = ssfmt::format(number, code, options).ok()?;
    Some(padded.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Counted from 0.
fn hidden_rows(xml: &[u8]) -> Result<BTreeSet<usize>, Unreadable> {
    let mut hidden = BTreeSet::new();
    let mut number: usize = 0;
    xml::walk(xml, |step| {
        if let Step::Open("row", tag) = step {
            let stated = attribute(tag, "r").and_then(|stated| stated.parse().ok());
            number = stated.unwrap_or(number.saturating_add(1));
            if matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true")) {
                hidden.extend(number.checked_sub(1));
            }
        }
        Ok(())
    })?;
    Ok(hidden)
}

/// Programs that write workbooks can't calculate, so they leave each formula's value blank, or 0.
fn check_calculated(xml: &[u8]) -> Result<(), Unreadable> {
    #[derive(Default)]
    struct Cell {
        gives_text: bool,
        has_formula: bool,
        value: String,
    }

    let mut cell = Cell::default();
    let mut formulas = 0;
    let mut zeros = 0;
    xml::walk(xml, |step| {
        match step {
            Step::Open("c", tag) => {
                let gives_text = attribute(tag, "t").as_deref() == Some("str");
                cell = Cell { gives_text, ..Cell::default() };
            }
            Step::Open("f", _) => cell.has_formula = true,
            Step::Close("f") => cell.value.clear(),
            Step::Text(text) => cell.value += text.trim(),
            Step::Close("c") if cell.has_formula => {
                if cell.value.is_empty() && !cell.gives_text {
                    return Err(Unreadable::Uncalculated);
                }
                formulas += 1;
                zeros += usize::from(cell.value == "0");
            }
            _ => {}
        }
        Ok(())
    })?;
    if formulas > 1 && zeros == formulas { Err(Unreadable::Uncalculated) } else { Ok(()) }
}
