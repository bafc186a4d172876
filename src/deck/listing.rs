//! Finding a sheet's header, its rows of cards, and its columns.

use std::collections::BTreeMap;

use super::headings;
use super::sheet::{Row, Sheet};
use crate::card::{FAMILY, ROW};
use crate::diagnostic::{Code, Diagnostic};
use crate::rules::{Column, Header, SheetLayout};
use crate::text::{self, count, quote};

const MAX_TITLE_ROWS: usize = 8;

/// Fewer numbers than this under a word may be chance.
const MIN_NUMBERS_UNDER_HEADING: usize = 3;

/// A sheet, with its rows sorted into titles, a header and cards. Columns are counted from 0.
pub struct Listing<'a> {
    pub sheet: &'a Sheet,
    pub titles: &'a [Row],
    pub header: Option<&'a Row>,
    /// The rows of cards.
    pub rows: Vec<&'a Row>,
    /// For each column, its heading in lower case, or else one such as `column2`.
    pub attributes: Vec<String>,
    /// How many cells a row should have.
    width: usize,
}

impl<'a> Listing<'a> {
    pub fn new(sheet: &'a Sheet, layout: &SheetLayout) -> Self {
        let has_several_columns = commonest(sheet.rows.iter().map(|row| row.filled().count())) > 1;
        // In a list of one column, a title looks just like a card.
        let title_count = if has_several_columns { count_titles(sheet) } else { 0 };
        let header_index = header_index(sheet, layout, title_count);
        let (titles, body) = sheet.rows.split_at(header_index.unwrap_or(title_count));
        let header = if header_index.is_some() { body.first() } else { None };

        let mut rows: Vec<&Row> = body.iter().collect();
        if let Some(header) = header {
            rows.remove(0);
            // Lists that were pasted together each bring their header.
            if has_several_columns {
                rows.retain(|row| row.cells != header.cells);
            }
        }
        let column_count = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let attributes = attribute_names(header, column_count);
        let header_width = header.map_or(0, |header| header.cells.len());
        let width = commonest(rows.iter().map(|row| row.cells.len())).max(header_width);
        Self { sheet, titles, header, rows, attributes, width }
    }

    /// A column's heading as it is written, if that tells the column from the others.
    pub fn heading(&self, column: usize) -> Option<&'a str> {
        let heading = self.header?.cell(column);
        let attribute = self.attributes.get(column)?;
        if text::same(heading, attribute) { Some(heading) } else { None }
    }

    pub fn column_of(&self, attribute: &str) -> Option<usize> {
        self.attributes.iter().position(|known| known == attribute)
    }

    /// A column's cell in each row of cards.
    pub fn cells(&self, column: usize) -> impl Iterator<Item = &'a str> {
        self.rows.iter().map(move |row| row.cell(column))
    }

    /// Whether most rows have something here, and not all of it is numbers.
    fn has_text(&self, column: usize) -> bool {
        let filled = || self.cells(column).filter(|cell| !cell.is_empty());
        2 * filled().count() > self.rows.len() && !filled().all(is_number)
    }

    /// The column of names, where no key says which it is.
    pub fn name_column(&self) -> usize {
        let candidates = || {
            (0..self.attributes.len()).filter(|column| {
                let attribute = &self.attributes[*column];
                attribute != FAMILY && !headings::is_incidental(attribute)
            })
        };
        let has_anything = |column: &usize| self.cells(*column).any(|cell| !cell.is_empty());
        let headed = headings::NAMES.into_iter().find_map(|heading| self.column_of(heading));
        headed
            .or_else(|| candidates().find(|column| self.has_text(*column)))
            // A list may be of numbers alone.
            .or_else(|| candidates().find(has_anything))
            .unwrap_or(0)
    }

    /// A column as a message names it.
    pub fn label(&self, column: usize) -> String {
        self.heading(column).map_or_else(|| format!("column {}", column + 1), quote)
    }

    /// The position of a column that a key names.
    pub fn find(&self, column: &Column) -> Result<usize, Diagnostic> {
        let top = self.header.or(self.rows.first().copied());
        let missing = |name: String, help: String| {
            Diagnostic::new(Code::BadDeck, format!("`deck.columns` names {name}, which isn't here"))
                .at(top.map_or(&self.sheet.place, |row| &row.place))
                .help(help)
        };
        match column {
            Column::Numbered(number) if *number <= self.attributes.len() => Ok(number - 1),
            Column::Numbered(number) => {
                let help = format!("the file has {}", count(self.attributes.len(), "column"));
                Err(missing(format!("column {number}"), help))
            }
            Column::Headed(heading) => {
                let mut cells = top.into_iter().flat_map(|row| &row.cells);
                cells.position(|cell| text::same(cell, heading)).ok_or_else(|| {
                    let known = top.into_iter().flat_map(Row::filled);
                    missing(quote(heading), text::suggest(heading, "headings", known))
                })
            }
        }
    }

    /// Refuses a row whose cells up to the column `last` may have been shifted by a stray comma.
    pub fn check_width(&self, row: &Row, last: usize) -> Result<(), Diagnostic> {
        let Some(mark) = self.sheet.punctuation else { return Ok(()) };
        // A decimal comma in a later column splits its number in two, but shifts nothing of use.
        let later_cells = row.cells.get(last + 1..).unwrap_or_default();
        let is_split_number =
            |pair: &&[String]| pair.iter().all(|cell| cell.parse::<i64>().is_ok());
        let split_numbers = later_cells.windows(2).filter(is_split_number).count();
        if row.cells.iter().skip(self.width + split_numbers).all(String::is_empty) {
            return Ok(());
        }
        let message = format!(
            "row {} has {} cells, but the others have {}",
            row.place.line(),
            row.cells.len(),
            self.width,
        );
        Err(Diagnostic::new(Code::BadDeck, message).at(&row.place).help(format!(
            "put double quotes around a cell that has a `{mark}` in it, or give every column a heading"
        )))
    }
}

/// The count that occurs most often, or the largest of those that do.
pub fn commonest(counts: impl Iterator<Item = usize>) -> usize {
    let mut occurrences: BTreeMap<usize, usize> = BTreeMap::new();
    for count in counts {
        *occurrences.entry(count).or_default() += 1;
    }
    occurrences.into_iter().max_by_key(|(_, times)| *times).map_or(0, |(count, _)| count)
}

pub fn is_number(cell: &str) -> bool {
    let unsigned = cell.trim_start_matches(['-', '+']);
    unsigned.contains(|c: char| c.is_ascii_digit())
        && unsigned.chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | ','))
}

/// A name for each column. A heading that is blank, reserved or repeated gives way to a number.
fn attribute_names(header: Option<&Row>, column_count: usize) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for column in 0..column_count {
        let heading = header.map(|header| text::fold(header.cell(column))).unwrap_or_default();
        let is_usable = !heading.is_empty() && heading != ROW && !names.contains(&heading);
        names.push(if is_usable { heading } else { format!("column{}", column + 1) });
    }
    names
}

fn count_titles(sheet: &Sheet) -> usize {
    let top_rows = 0..sheet.rows.len().min(MAX_TITLE_ROWS);
    top_rows.take_while(|index| is_title(sheet, *index)).count()
}

/// Whether a row is a lone cell that has several words or has a blank line under it.
fn is_title(sheet: &Sheet, index: usize) -> bool {
    let row = &sheet.rows[index];
    let next_row = sheet.rows.get(index + 1);
    let stands_apart = next_row.is_some_and(|next| next.place.line() > row.place.line() + 1);
    row.filled().count() == 1 && (stands_apart || row.filled().any(|cell| cell.contains(' ')))
}

/// Which row is the header, if there is one.
fn header_index(sheet: &Sheet, layout: &SheetLayout, title_count: usize) -> Option<usize> {
    match layout.header {
        Header::Absent => return None,
        Header::Row(line) => return sheet.rows.iter().position(|row| row.place.line() >= line),
        Header::Auto | Header::Present => {}
    }
    if let Some(index) = row_with_known_heading(sheet, layout) {
        return Some(index);
    }
    let has_header = layout.header == Header::Present || heads_numbers(&sheet.rows[title_count..]);
    if has_header { Some(title_count) } else { None }
}

/// The first row with a usual heading or one that the layout names, if only titles and shorter
/// rows are above it.
fn row_with_known_heading(sheet: &Sheet, layout: &SheetLayout) -> Option<usize> {
    let is_named = |cell: &str| {
        layout.columns.iter().any(|column| match column {
            Column::Headed(heading) => text::same(heading, cell),
            Column::Numbered(_) => false,
        })
    };
    let filled_cells = |index: usize| sheet.rows[index].filled();
    let mut top_rows = 0..sheet.rows.len().min(MAX_TITLE_ROWS + 1);
    top_rows.find(|&index| {
        let is_known = filled_cells(index).any(|cell| is_named(cell) || headings::is_usual(cell));
        let is_shorter = |above| filled_cells(above).count() < filled_cells(index).count();
        is_known && (0..index).all(|above| is_title(sheet, above) || is_shorter(above))
    })
}

/// Whether the first row has a word over a column of numbers.
fn heads_numbers(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let is_word_over_numbers = |column| {
        first.cell(column).contains(char::is_alphabetic)
            && rest.iter().all(|row| is_number(row.cell(column)))
    };
    rest.len() >= MIN_NUMBERS_UNDER_HEADING && (0..first.cells.len()).any(is_word_over_numbers)
}
