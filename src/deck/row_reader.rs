//! From one row of a sheet to its cards.

use std::collections::HashMap;

use super::headings;
use super::listing::Listing;
use super::sheet::Row;
use super::uses::{Use, Uses};
use crate::card::{self, FAMILY, Face, IMAGE, MAX_CARDS, MAX_VALUE_BYTES, NAME, ROW, Value};
use crate::diagnostic::{Code, Diagnostic, Place};
use crate::rules::{CardColumns, Clutter, Columns, PREFIX, SheetLayout};
use crate::text::{self, quote};

/// What play never reads is cut to this many characters, so that it can't be over a limit.
const MAX_UNUSED_LENGTH: usize = 1000;

/// Spreadsheets write these for a formula that failed.
const FORMULA_ERRORS: [&str; 6] = ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!"];

/// A card as a sheet lists it.
#[derive(Clone)]
pub struct ListedCard {
    pub face: Face,
    pub copies: usize,
    /// Its row's number among the rows of cards, counted from 1.
    pub row: usize,
    pub place: Place,
}

/// Knows what each column of a listing is for.
pub struct RowReader<'a> {
    listing: &'a Listing<'a>,
    /// A row gives one card for each of these.
    sides: Vec<Side>,
    /// Whether a row in which a name is blank is left out, rather than refused.
    skips_subheadings: bool,
    copies_column: Option<usize>,
    attribute_columns: Vec<AttributeColumn>,
    /// The last column that the keys depend on.
    last_used_by_keys: usize,
    /// The last column that the keys or a script may depend on.
    last_used: usize,
}

/// The columns of one of a row's cards.
struct Side {
    /// That of its name, or else of its image.
    column: usize,
    /// For a card that is just an image, each path's number.
    picture_numbers: Option<HashMap<String, usize>>,
    prefix: Option<usize>,
    own: Vec<AttributeColumn>,
}

/// A column that holds neither names nor numbers of copies.
struct AttributeColumn {
    attribute: String,
    column: usize,
    usage: Use,
}

impl<'a> RowReader<'a> {
    pub fn new(
        listing: &'a Listing<'a>,
        layout: &SheetLayout,
        uses: &Uses,
    ) -> Result<Self, Diagnostic> {
        let Columns { cards, shared } = &layout.columns;
        let mut sides: Vec<Side> =
            cards.iter().map(|card| Side::new(listing, card)).collect::<Result<_, _>>()?;
        let mut columns = Vec::new();
        for (attribute, column) in shared {
            columns.push((attribute.clone(), listing.find(column)?));
        }
        if sides.is_empty() {
            if columns.is_empty() {
                columns.extend(listing.attributes.iter().cloned().zip(0..));
            }
            sides.push(Side::named(listing.name_column()));
        }
        let name_columns: Vec<usize> = sides.iter().map(|side| side.column).collect();

        let mut copies_column = None;
        let mut attribute_columns = Vec::new();
        for (attribute, column) in columns {
            if headings::is_count(&attribute) {
                copies_column.get_or_insert(column);
            } else if attribute != NAME {
                let usage =
                    if attribute == FAMILY { Use::ByKey } else { uses.of_attribute(&attribute) };
                attribute_columns.push(AttributeColumn { attribute, column, usage });
            }
        }
        // A column of names is an attribute under its own heading too only if play uses that.
        attribute_columns
            .retain(|other| other.usage != Use::None || !name_columns.contains(&other.column));

        let columns_with = |usage| {
            let matching = attribute_columns.iter().filter(move |other| other.usage == usage);
            matching.map(|other| other.column)
        };
        let used_by_keys =
            columns_with(Use::ByKey).chain(name_columns.iter().copied()).chain(copies_column);
        let last_used_by_keys = used_by_keys.max().unwrap_or(0);
        let last_used = columns_with(Use::ByScript).fold(last_used_by_keys, usize::max);
        Ok(Self {
            listing,
            sides,
            skips_subheadings: layout.ignores(Clutter::Subheadings),
            copies_column,
            attribute_columns,
            last_used_by_keys,
            last_used,
        })
    }

    /// What tells a row's cards apart: each one's heading, or else its column's number.
    pub fn side_labels(&self) -> Vec<String> {
        let label = |side: &Side| match self.listing.heading(side.column) {
            Some(heading) => heading.to_owned(),
            None => (side.column + 1).to_string(),
        };
        self.sides.iter().map(label).collect()
    }

    /// A warning, if a script may get the wrong value from this row.
    pub fn warning(&self, row: &Row) -> Option<Diagnostic> {
        let doubtful = |message: &str| Diagnostic::new(Code::DoubtfulCell, message).at(&row.place);
        if let Err(shifted) = self.listing.check_width(row, self.last_used) {
            return Some(doubtful(&shifted.message).help(shifted.help.as_ref()?));
        }
        let mut columns = self.attribute_columns.iter();
        let cut =
            columns.find(|other| other.usage == Use::ByScript && !other.is_kept_whole(row))?;
        let line = row.place.line();
        let attribute = quote(&cut.attribute);
        let message = format!("row {line} has so long a {attribute} that it is cut short");
        Some(doubtful(&message).help("shorten that cell"))
    }

    /// The cards of the row with this number. There are none if it has nothing that play would use.
    pub fn cards(&self, row: &Row, number: usize) -> Result<Vec<ListedCard>, Diagnostic> {
        self.listing.check_width(row, self.last_used_by_keys)?;
        let names: Vec<&str> = self.sides.iter().map(|side| row.cell(side.column)).collect();
        let filled: Vec<&AttributeColumn> = self
            .attribute_columns
            .iter()
            .filter(|other| !row.cell(other.column).is_empty())
            .collect();
        let has_name = names.iter().any(|name| !name.is_empty());
        let is_blank = !has_name && !filled.iter().any(|other| other.usage == Use::ByKey);
        if is_blank || self.skips_subheadings && self.is_subheading(&names) {
            return Ok(Vec::new());
        }
        for side in &self.sides {
            check_name(row, side.column)?;
        }

        let mut attributes: Vec<_> = filled.iter().map(|other| other.read(row)).collect();
        if attributes.iter().all(|(attribute, _)| attribute != ROW) {
            attributes.push((ROW.to_owned(), cell_value(&number.to_string())));
        }
        let copies = match self.copies_column {
            Some(column) => read_copies(row, column)?,
            None => 1,
        };
        let card = |side: &Side| {
            let face = side.face(row, &attributes);
            ListedCard { face, copies, row: number, place: row.place.clone() }
        };
        Ok(self.sides.iter().map(card).collect())
    }

    /// In a list of one column, only its colon shows that `Pets:` is no card.
    fn is_subheading(&self, names: &[&str]) -> bool {
        names.contains(&"") || self.listing.attributes.len() == 1 && names[0].ends_with(':')
    }
}

impl Side {
    fn named(column: usize) -> Self {
        Self { column, picture_numbers: None, prefix: None, own: Vec::new() }
    }

    fn new(listing: &Listing, card: &CardColumns) -> Result<Self, Diagnostic> {
        let is_named = card.0.iter().any(|(attribute, _)| attribute == NAME);
        let mut side = Self::named(0);
        for (attribute, column) in &card.0 {
            let column = listing.find(column)?;
            match attribute.as_str() {
                NAME => side.column = column,
                PREFIX => side.prefix = Some(column),
                _ => {
                    let attribute = attribute.clone();
                    side.own.push(AttributeColumn { attribute, column, usage: Use::None });
                }
            }
            if attribute == IMAGE && !is_named {
                side.column = column;
                side.picture_numbers = Some(picture_numbers(listing.cells(column)));
            }
        }
        Ok(side)
    }

    fn face(&self, row: &Row, shared: &[(String, Value)]) -> Face {
        let cell = row.cell(self.column);
        let prefix = self.prefix.map_or("", |column| row.cell(column));
        let name = match &self.picture_numbers {
            Some(numbers) => card::picture_name(numbers[cell]),
            // An article such as `l'` takes no space.
            None if prefix.ends_with(['\'', '’']) => format!("{prefix}{cell}"),
            None => format!("{prefix} {cell}"),
        };
        let filled = self.own.iter().filter(|other| !row.cell(other.column).is_empty());
        Face::new(&name, filled.map(|other| other.read(row)).chain(shared.iter().cloned()))
    }
}

/// Numbers the paths from 1, in an order that tells nothing of their rows or their names. Saved games
/// depend on it.
fn picture_numbers<'a>(paths: impl Iterator<Item = &'a str>) -> HashMap<String, usize> {
    let mut paths: Vec<&str> = paths.filter(|path| !path.is_empty()).collect();
    paths.sort_by_cached_key(|path| (crc32fast::hash(path.as_bytes()), *path));
    paths.dedup();
    paths.into_iter().map(str::to_owned).zip(1..).collect()
}

impl AttributeColumn {
    fn is_kept_whole(&self, row: &Row) -> bool {
        match self.usage {
            Use::None => false,
            Use::ByScript => row.cell(self.column).len() <= MAX_VALUE_BYTES,
            Use::ByKey => true,
        }
    }

    /// The attribute, with its value in this row.
    fn read(&self, row: &Row) -> (String, Value) {
        let max_length = if self.is_kept_whole(row) { usize::MAX } else { MAX_UNUSED_LENGTH };
        let cell = text::shorten(row.cell(self.column), max_length);
        (self.attribute.clone(), cell_value(&cell))
    }
}

/// `7` is a number, but `007` stays as it is written.
fn cell_value(cell: &str) -> Value {
    match cell.parse::<i64>() {
        Ok(number) if number.to_string() == cell => Value::Number(number),
        _ => Value::text(cell),
    }
}

fn check_name(row: &Row, column: usize) -> Result<(), Diagnostic> {
    let fault = match row.cell(column) {
        "" => "has no name".to_owned(),
        name if FORMULA_ERRORS.contains(&name) => format!("has the formula error {name}"),
        _ => return Ok(()),
    };
    let fault = format!("{fault} in column {}", column + 1);
    Err(bad_row(row, &fault, "fill in that cell, or delete the row"))
}

fn read_copies(row: &Row, column: usize) -> Result<usize, Diagnostic> {
    let cell = row.cell(column);
    if cell.is_empty() {
        return Ok(1);
    }
    // A spreadsheet may write 2 as `2.0` or `2,00`.
    let whole = match cell.split_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => cell,
    };
    match whole.parse() {
        Ok(copies) if copies <= MAX_CARDS => Ok(copies),
        _ => {
            let help = "write a whole number up to 1,024, or leave it blank for one; if the column \
                        isn't the number of copies, give it another heading";
            Err(bad_row(row, &format!("has {} as its number of copies", quote(cell)), help))
        }
    }
}

fn bad_row(row: &Row, fault: &str, help: &str) -> Diagnostic {
    let message = format!("row {} {fault}", row.place.line());
    Diagnostic::new(Code::BadDeck, message).at(&row.place).help(help)
}
