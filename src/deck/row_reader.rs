//! From one row of a sheet to its cards.

use super::headings;
use super::listing::Listing;
use super::sheet::Row;
use super::uses::{Use, Uses};
use crate::card::{FAMILY, Face, MAX_CARDS, MAX_VALUE_BYTES, NAME, ROW, Value};
use crate::diagnostic::{Code, Diagnostic, Place};
use crate::rules::SheetLayout;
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
    name_columns: Vec<usize>,
    copies_column: Option<usize>,
    attribute_columns: Vec<AttributeColumn>,
    /// The last column that the keys depend on.
    last_used_by_keys: usize,
    /// The last column that the keys or a script may depend on.
    last_used: usize,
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
        let mut name_columns = Vec::new();
        let mut copies_column = None;
        let mut attribute_columns = Vec::new();
        for (attribute, column) in listing.columns(layout)? {
            if attribute == NAME {
                name_columns.push(column);
            } else if headings::is_count(&attribute) {
                copies_column.get_or_insert(column);
            } else {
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
            name_columns,
            copies_column,
            attribute_columns,
            last_used_by_keys,
            last_used,
        })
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
        let names: Vec<&str> = self.name_columns.iter().map(|column| row.cell(*column)).collect();
        let filled: Vec<&AttributeColumn> = self
            .attribute_columns
            .iter()
            .filter(|other| !row.cell(other.column).is_empty())
            .collect();
        let has_name = names.iter().any(|name| !name.is_empty());
        if !has_name && !filled.iter().any(|other| other.usage == Use::ByKey) {
            return Ok(Vec::new());
        }
        for column in &self.name_columns {
            check_name(row, *column)?;
        }

        let mut attributes: Vec<_> = filled.iter().map(|other| other.read(row)).collect();
        if attributes.iter().all(|(attribute, _)| attribute != ROW) {
            attributes.push((ROW.to_owned(), cell_value(&number.to_string())));
        }
        let copies = match self.copies_column {
            Some(column) => read_copies(row, column)?,
            None => 1,
        };
        let card = |name| {
            let face = Face::new(name, attributes.iter().cloned());
            ListedCard { face, copies, row: number, place: row.place.clone() }
        };
        Ok(names.into_iter().map(card).collect())
    }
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
