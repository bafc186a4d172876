//! One sheet of a workbook, as text with tabs between the cells.

mod cells;
mod ods;
mod package;
mod repeats;
mod xlsx;
mod xml;

use std::cell::Cell;
use std::panic;

use calamine::{SheetType, SheetVisible};

pub use cells::quoted_if_needed;

use super::decode::Decoded;
use super::limits::Unreadable;
use crate::rules::{CellText, SheetChoice, SheetLayout};
use crate::text::{self, quote};
use cells::Cells;
use package::Package;

/// Later sheets are read only if they are asked for.
const MAX_SHEETS_SEARCHED: usize = 64;

const MOST_SHEETS_NAMED: usize = 8;

thread_local! {
    static IS_BEING_READ: Cell<bool> = const { Cell::new(false) };
}

/// What `.xlsx` and `.ods` files have in common.
trait Workbook {
    fn sheets(&self) -> &[calamine::Sheet];

    /// The name of the sheet that was open when the file was saved.
    fn open_sheet(&self) -> Option<String>;

    fn has_rows(&mut self, sheet: &str) -> bool;

    fn stored(&mut self, sheet: &str) -> Result<Cells, Unreadable>;

    fn shown(&mut self, sheet: &str) -> Result<Cells, Unreadable>;
}

/// Whether a panic on this thread would be caught, and reported as a damaged workbook.
pub fn is_being_read() -> bool {
    IS_BEING_READ.get()
}

pub fn decode(bytes: &[u8], layout: &SheetLayout) -> Result<Decoded, Unreadable> {
    IS_BEING_READ.set(true);
    // calamine panics on some damaged files.
    let outcome = panic::catch_unwind(|| {
        let package = Package::unpack(bytes)?;
        if package.part(ods::CONTENT).is_some() {
            read(&mut ods::Ods::open(package)?, layout)
        } else {
            read(&mut xlsx::Xlsx::open(package)?, layout)
        }
    });
    IS_BEING_READ.set(false);
    outcome.unwrap_or(Err(Unreadable::Damaged))
}

fn read(workbook: &mut impl Workbook, layout: &SheetLayout) -> Result<Decoded, Unreadable> {
    let mut with_rows = names(workbook, |_| true);
    with_rows.truncate(MAX_SHEETS_SEARCHED);
    with_rows.retain(|name| workbook.has_rows(name));
    let sheet = choose(workbook, &layout.sheet, &with_rows)?;
    let cells = match layout.cells {
        CellText::Stored => workbook.stored(&sheet)?,
        CellText::Shown => workbook.shown(&sheet)?,
    };

    let other_sheets: Vec<String> = with_rows.into_iter().filter(|name| *name != sheet).collect();
    let mut remarks = Vec::new();
    if !other_sheets.is_empty() {
        let others = text::some_of(other_sheets.iter().map(quote), MOST_SHEETS_NAMED);
        remarks.push(format!("took the sheet {}, and left out {others}", quote(&sheet)));
    }
    remarks.extend(cells.remark());
    Ok(Decoded { text: cells.into_text()?, remarks, sheet: Some(sheet), other_sheets })
}

/// The names of some of the sheets of cells. A chart may be a sheet too, and is never among them.
fn names(workbook: &impl Workbook, is_wanted: impl Fn(SheetVisible) -> bool) -> Vec<String> {
    let sheets = workbook.sheets().iter();
    let wanted =
        sheets.filter(|sheet| sheet.typ == SheetType::WorkSheet && is_wanted(sheet.visible));
    wanted.map(|sheet| sheet.name.clone()).collect()
}

fn choose(
    workbook: &mut impl Workbook,
    choice: &SheetChoice,
    with_rows: &[String],
) -> Result<String, Unreadable> {
    let visible = names(workbook, |visibility| visibility == SheetVisible::Visible);
    let first = visible.first().cloned().ok_or(Unreadable::Damaged);
    match choice {
        SheetChoice::First => first,
        SheetChoice::Likeliest => {
            let open = workbook.open_sheet().filter(|open| workbook.has_rows(open));
            let mut candidates = open.iter().chain(with_rows);
            candidates.find(|name| visible.contains(name)).cloned().map_or(first, Ok)
        }
        SheetChoice::Named(wanted) => {
            let sheets = names(workbook, |_| true);
            let numbered = || visible.get(wanted.parse::<usize>().ok()?.checked_sub(1)?);
            let is_wanted = |name: &&String| text::same(&text::printable(name), wanted);
            let found = sheets.iter().find(is_wanted).or_else(numbered).cloned();
            found.ok_or(Unreadable::NoSuchSheet { wanted: wanted.clone(), sheets })
        }
    }
}
