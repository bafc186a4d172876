//! In an `.ods` file a row, a cell or a space may stand for many, and calamine makes them all. So
//! they are counted first.

use quick_xml::events::{BytesStart, Event};

use crate::deck::sheet::limits::{MAX_BYTES, Unreadable};

/// The limit on the cells of the rectangles that hold each sheet's filled cells.
const MAX_CELLS: u128 = 2 << 20;

/// The limit on the XML of the filled cells, if every repeat were written out.
const MAX_EXPANDED_BYTES: u128 = 2 * MAX_BYTES as u128;

pub fn measure(xml: &str) -> Result<(), Unreadable> {
    let mut reader = quick_xml::Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut grid = Grid { row_repeats: 1, ..Grid::default() };
    let mut expanded_bytes = 0;
    let mut depth = 0;
    loop {
        let start = reader.buffer_position();
        let mut spaces = 0;
        match reader.read_event().or(Err(Unreadable::Damaged))? {
            Event::Start(tag) => {
                depth += 1;
                match tag.name().0 {
                    "table:table-row" => grid.start_row(&tag),
                    "table:table-cell" | "table:covered-table-cell" => grid.start_cell(&tag),
                    "text:s" => spaces = repeats(&tag, "text:c"),
                    _ => {}
                }
            }
            Event::End(tag) => {
                depth -= 1;
                if tag.name().0 == "table:table" {
                    grid.end_sheet();
                }
            }
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => return Err(Unreadable::Damaged),
            _ => {}
        }
        let event_bytes = u128::from(reader.buffer_position() - start) + spaces;
        expanded_bytes += grid.cell_copies * event_bytes;
        if expanded_bytes > MAX_EXPANDED_BYTES || grid.cells() > MAX_CELLS {
            return Err(Unreadable::TooMuchText);
        }
    }
}

/// How far the reading of an `.ods` file has got, with every repeat counted.
#[derive(Default)]
struct Grid {
    row: u128,
    column: u128,
    /// How many rows the current row stands for.
    row_repeats: u128,
    /// How many filled cells the current cell stands for.
    cell_copies: u128,
    /// The last row of this sheet that has a filled cell.
    height: u128,
    /// The last column of this sheet that has a filled cell.
    width: u128,
    cells_of_earlier_sheets: u128,
}

impl Grid {
    fn start_row(&mut self, tag: &BytesStart) {
        self.row_repeats = repeats(tag, "table:number-rows-repeated");
        self.row += self.row_repeats;
        self.column = 0;
        self.cell_copies = 0;
    }

    fn start_cell(&mut self, tag: &BytesStart) {
        let column_repeats = repeats(tag, "table:number-columns-repeated");
        self.column += column_repeats;
        if is_filled(tag) {
            self.height = self.row;
            self.width = self.width.max(self.column);
            self.cell_copies = self.row_repeats * column_repeats;
        } else {
            self.cell_copies = 0;
        }
    }

    fn end_sheet(&mut self) {
        self.cells_of_earlier_sheets = self.cells();
        self.row = 0;
        self.height = 0;
        self.width = 0;
        self.cell_copies = 0;
    }

    fn cells(&self) -> u128 {
        self.cells_of_earlier_sheets + self.height * self.width
    }
}

/// The count in an attribute, in a type so wide that no product of counts can overflow. What isn't
/// a number is taken for the largest.
pub fn repeats(tag: &BytesStart, attribute: &str) -> u128 {
    let Ok(Some(stated)) = tag.try_get_attribute(attribute) else { return 1 };
    let count = stated.value.parse().unwrap_or(u32::MAX);
    u128::from(count.max(1))
}

/// A cell whose attributes can't be read is taken to be filled, which errs on the safe side.
fn is_filled(cell: &BytesStart) -> bool {
    cell.attributes().with_checks(false).any(|attribute| match attribute {
        Ok(attribute) => attribute.key.0.contains("value") || attribute.key.0.contains("formula"),
        Err(_) => true,
    })
}
