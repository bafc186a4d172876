//! Workbooks in `.ods` files, which keep what each cell shows beside its value.

use std::collections::BTreeSet;
use std::io::Cursor;
use std::ops::Range;

use calamine::Reader;
use quick_xml::events::BytesStart;

use super::Workbook;
use super::cells::{Cells, unformatted};
use super::package::Package;
use super::repeats::{self, repeats};
use super::xml::{self, Step, attribute};
use crate::deck::sheet::limits::Unreadable;

pub const CONTENT: &str = "content.xml";
const SETTINGS: &str = "settings.xml";

pub struct Ods {
    package: Package,
    book: calamine::Ods<Cursor<Vec<u8>>>,
}

impl Ods {
    pub fn open(package: Package) -> Result<Self, Unreadable> {
        let content = package.part(CONTENT).unwrap_or_default();
        repeats::measure(str::from_utf8(content).or(Err(Unreadable::Damaged))?)?;
        let book = calamine::Ods::new(package.repack()?).or(Err(Unreadable::Damaged))?;
        Ok(Self { package, book })
    }
}

impl Workbook for Ods {
    fn sheets(&self) -> &[calamine::Sheet] {
        self.book.sheets_metadata()
    }

    fn open_sheet(&self) -> Option<String> {
        let mut name = String::new();
        let mut is_in_setting = false;
        let walked = xml::walk(self.package.part(SETTINGS)?, |step| {
            match step {
                Step::Open(_, tag) => {
                    is_in_setting =
                        name.is_empty() && attribute(tag, "name").as_deref() == Some("ActiveTable");
                }
                Step::Text(text) if is_in_setting => name += text,
                _ => is_in_setting = false,
            }
            Ok(())
        });
        walked.is_ok().then_some(name)
    }

    fn has_rows(&mut self, sheet: &str) -> bool {
        self.book.worksheet_range(sheet).is_ok_and(|range| range.used_cells().next().is_some())
    }

    fn stored(&mut self, sheet: &str) -> Result<Cells, Unreadable> {
        let range = self.book.worksheet_range(sheet).or(Err(Unreadable::Damaged))?;
        let (top, left) = range.start().unwrap_or_default();
        let mut cells = Cells::default();
        for (row, column, value) in range.used_cells() {
            cells.add(top as usize + row, left as usize + column, &unformatted(value))?;
        }
        Ok(cells)
    }

    fn shown(&mut self, sheet: &str) -> Result<Cells, Unreadable> {
        let mut reader = ShownCells::default();
        let mut is_in_sheet = false;
        xml::walk(self.package.part(CONTENT).unwrap_or_default(), |step| {
            if let Step::Open("table", tag) = step {
                is_in_sheet = attribute(tag, "name").as_deref() == Some(sheet);
            }
            if is_in_sheet { reader.take(&step) } else { Ok(()) }
        })?;
        reader.cells.hide(&reader.hidden_rows);
        Ok(reader.cells)
    }
}

/// Gathers the paragraphs of each cell.
#[derive(Default)]
struct ShownCells {
    cells: Cells,
    hidden_rows: BTreeSet<usize>,
    /// One element may stand for a run of rows, or of cells.
    rows: Range<usize>,
    columns: Range<usize>,
    is_row_hidden: bool,
    text: String,
    /// What the cell shows if it has no paragraphs.
    value: Option<String>,
    is_uncalculated: bool,
    within: Within,
}

#[derive(Default, Clone, Copy, PartialEq, Eq)]
enum Within {
    #[default]
    Table,
    Paragraph,
    Comment,
}

impl ShownCells {
    fn take(&mut self, step: &Step) -> Result<(), Unreadable> {
        match *step {
            Step::Open("table-row", tag) => {
                self.rows = next_run(self.rows.end, tag, "table:number-rows-repeated");
                self.columns = 0..0;
                self.is_row_hidden =
                    attribute(tag, "visibility").is_some_and(|visibility| visibility != "visible");
            }
            Step::Open("table-cell" | "covered-table-cell", tag) => {
                self.columns = next_run(self.columns.end, tag, "table:number-columns-repeated");
                let values = ["value", "string-value", "date-value", "time-value"];
                self.value = values.iter().find_map(|name| attribute(tag, name));
                self.is_uncalculated =
                    attribute(tag, "formula").is_some() && attribute(tag, "value-type").is_none();
                self.text.clear();
            }
            Step::Open("annotation", _) => self.within = Within::Comment,
            Step::Close("annotation") => self.within = Within::Table,
            Step::Open("p", _) if self.within != Within::Comment => {
                self.within = Within::Paragraph;
                self.is_uncalculated = false;
                self.text.push(' ');
            }
            Step::Close("p") if self.within == Within::Paragraph => self.within = Within::Table,
            Step::Open("s" | "tab" | "line-break", _) if self.within == Within::Paragraph => {
                self.text.push(' ');
            }
            Step::Text(text) if self.within == Within::Paragraph => self.text += text,
            Step::Close("table-cell") => return self.end_cell(),
            _ => {}
        }
        Ok(())
    }

    fn end_cell(&mut self) -> Result<(), Unreadable> {
        if self.is_uncalculated {
            return Err(Unreadable::Uncalculated);
        }
        let text = if self.text.is_empty() { self.value.as_deref() } else { Some(&*self.text) };
        let Some(text) = text.map(str::trim).filter(|text| !text.is_empty()) else { return Ok(()) };
        for row in self.rows.clone() {
            for column in self.columns.clone() {
                self.cells.add(row, column, text)?;
            }
            if self.is_row_hidden {
                self.hidden_rows.insert(row);
            }
        }
        Ok(())
    }
}

fn next_run(start: usize, tag: &BytesStart, attribute: &str) -> Range<usize> {
    start..start.saturating_add(repeats(tag, attribute) as usize)
}
