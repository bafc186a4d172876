//! Measuring a workbook before it is read, since a small file can stand for a vast one.

use std::io::{Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::file::BadEncoding;

/// Of a workbook, packed or unpacked.
pub const MAX_BYTES: usize = 16 << 20;
pub const MAX_TEXT_BYTES: usize = 4 << 20;

/// In the rectangles that hold the filled cells.
const MAX_CELLS: usize = 2 << 20;

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("it is over the limit of 16 MiB, packed or unpacked")]
    TooLarge,
    #[error("its cells are over the limit of 4 MiB of text, or lie too far apart")]
    TooMuchText,
    #[error("it is damaged, has a password, or is not a workbook")]
    Damaged,
    #[error("it is not text")]
    NotText,
    #[error("it is in {0}")]
    Encoding(BadEncoding),
}

pub enum Package {
    Xlsx,
    Ods,
}

/// What kind of workbook it is, if it is within the limits. The sizes that it declares may lie.
pub fn measure(bytes: &[u8]) -> Result<Package, Unreadable> {
    if bytes.len() > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).or(Err(Unreadable::Damaged))?;
    let (mut room, mut package) = (MAX_BYTES, Package::Xlsx);
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).or(Err(Unreadable::Damaged))?;
        let mut unpacked = Vec::new();
        let read = part.by_ref().take(room as u64 + 1).read_to_end(&mut unpacked);
        room = room.checked_sub(unpacked.len()).ok_or(Unreadable::TooLarge)?;
        read.or(Err(Unreadable::Damaged))?;
        if part.name().is_ok_and(|name| name == "content.xml") {
            measure_repeats(str::from_utf8(&unpacked).or(Err(Unreadable::Damaged))?)?;
            package = Package::Ods;
        }
    }
    Ok(package)
}

/// In an `.ods` file a row, a cell or a space may stand for many, and calamine makes them all.
fn measure_repeats(xml: &str) -> Result<(), Unreadable> {
    let mut reader = quick_xml::Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let (mut row, mut column, mut row_repeats, mut copies) = (0, 0, 1, 0);
    let (mut height, mut width, mut earlier_cells) = (0, 0, 0);
    let (mut bytes, mut depth) = (0, 0);
    loop {
        let start = reader.buffer_position();
        let mut spaces = 0;
        match reader.read_event().or(Err(Unreadable::Damaged))? {
            Event::Start(tag) => {
                depth += 1;
                match tag.name().0 {
                    "table:table-row" => {
                        row_repeats = repeats(&tag, "table:number-rows-repeated");
                        (row, column, copies) = (row + row_repeats, 0, 0);
                    }
                    "table:table-cell" | "table:covered-table-cell" => {
                        let columns = repeats(&tag, "table:number-columns-repeated");
                        (column, copies) = (column + columns, 0);
                        if is_filled(&tag) {
                            (height, width) = (row, column.max(width));
                            copies = row_repeats * columns;
                        }
                    }
                    "text:s" => spaces = repeats(&tag, "text:c"),
                    _ => {}
                }
            }
            Event::End(tag) => {
                depth -= 1;
                if tag.name().0 == "table:table" {
                    earlier_cells += height * width;
                    (row, height, width, copies) = (0, 0, 0, 0);
                }
            }
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => return Err(Unreadable::Damaged),
            _ => {}
        }
        bytes += copies * (u128::from(reader.buffer_position() - start) + spaces);
        if bytes > 2 * MAX_BYTES as u128 || earlier_cells + height * width > MAX_CELLS as u128 {
            return Err(Unreadable::TooMuchText);
        }
    }
}

/// Wide enough that no product of these can overflow. What isn't a count is taken for the most.
fn repeats(tag: &BytesStart, attribute: &str) -> u128 {
    let stated = tag.try_get_attribute(attribute).ok().flatten();
    stated.map_or(1, |it| it.value.parse().unwrap_or(u32::MAX).max(1)).into()
}

fn is_filled(cell: &BytesStart) -> bool {
    let has_content = |name: &str| name.contains("value") || name.contains("formula");
    cell.attributes().with_checks(false).any(|it| it.map_or(true, |it| has_content(it.key.0)))
}
