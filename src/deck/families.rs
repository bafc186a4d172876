//! Rearranging a sheet so that each row is one card, which names its family.

use std::collections::HashSet;

use super::listing::Listing;
use super::sheet::{Row, Sheet};
use crate::card::{FAMILY, NAME};
use crate::diagnostic::Diagnostic;
use crate::rules::{Columns, FamilyLayout, Header, SheetLayout};

/// The marks between the members of a family that are listed in one cell.
const COMMAS: [char; 5] = [',', ';', '、', '，', '،'];

/// What may come before the last member, as in "snake, turtle, and lizard".
const ANDS: [&str; 5] = ["and ", "& ", "y ", "und ", "et "];

/// The sheet with the layout that it then has, or None if it is so already.
pub fn rearranged(
    sheet: &Sheet,
    layout: &SheetLayout,
) -> Result<Option<(Sheet, SheetLayout)>, Diagnostic> {
    if layout.families == FamilyLayout::Each {
        return Ok(None);
    }
    let listing = Listing::new(sheet, layout);
    let mut layout = layout.clone();
    let rows = match layout.families {
        FamilyLayout::Columns => {
            one_card_each(&listing, from_columns(&listing, &layout)?, &mut layout)
        }
        FamilyLayout::Rows => one_card_each(&listing, from_rows(&listing), &mut layout),
        _ => with_families_filled_in(&listing, &layout)?,
    };
    let sheet = Sheet {
        rows,
        punctuation: sheet.punctuation,
        place: sheet.place.clone(),
        remarks: sheet.remarks.clone(),
    };
    Ok(Some((sheet, layout)))
}

/// The family of each row of cards, from a column that is laid out in this way.
pub fn in_column<'a>(listing: &Listing<'a>, column: usize, layout: FamilyLayout) -> Vec<&'a str> {
    let mut latest = "";
    let family = |cell: &'a str| match layout {
        FamilyLayout::First => {
            if !cell.is_empty() {
                latest = cell;
            }
            latest
        }
        FamilyLayout::Code => {
            let mut code = cell.chars();
            code.next_back();
            code.as_str()
        }
        _ => cell,
    };
    listing.cells(column).map(family).collect()
}

/// The members in a row that starts with its family's name.
pub fn members(row: &Row) -> Vec<&str> {
    let (_, first_member) = name_in_first_cell(row);
    let cells: Vec<&str> = first_member.into_iter().chain(row.filled().skip(1)).collect();
    let mut members = match cells[..] {
        [list] => list.split(COMMAS).map(str::trim).filter(|name| !name.is_empty()).collect(),
        _ => cells,
    };
    if let [_, _, .., last] = &mut members[..] {
        *last = ANDS.iter().find_map(|and| last.strip_prefix(and)).unwrap_or(last);
    }
    members
}

/// A spreadsheet cuts `Fruit: apple, pear` at its commas, which leaves a member beside the name.
fn name_in_first_cell(row: &Row) -> (&str, Option<&str>) {
    let cell = row.filled().next().unwrap_or_default();
    let (name, member) = cell.split_once(':').unwrap_or((cell, ""));
    (name.trim(), Some(member.trim()).filter(|member| !member.is_empty()))
}

fn with_families_filled_in(
    listing: &Listing,
    layout: &SheetLayout,
) -> Result<Vec<Row>, Diagnostic> {
    let stated = layout.columns.shared.iter().find(|(attribute, _)| attribute == FAMILY);
    let column = match stated {
        Some((_, column)) => listing.find(column)?,
        None => listing.column_of(FAMILY).unwrap_or(0),
    };
    let mut rows: Vec<Row> = listing.titles.iter().chain(listing.header).cloned().collect();
    for (row, family) in listing.rows.iter().zip(in_column(listing, column, layout.families)) {
        let mut row = (*row).clone();
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        family.clone_into(&mut row.cells[column]);
        rows.push(row);
    }
    Ok(rows)
}

/// Only the columns that `deck.columns` gives as names are read, if it names any.
fn from_columns(listing: &Listing, layout: &SheetLayout) -> Result<Vec<Row>, Diagnostic> {
    let named = layout.columns.cards.iter().flat_map(|card| &card.0);
    let chosen: HashSet<usize> =
        named.map(|(_, column)| listing.find(column)).collect::<Result<_, _>>()?;
    let last = listing.attributes.len().saturating_sub(1);
    listing.rows.iter().try_for_each(|row| listing.check_width(row, last))?;

    let mut cards = Vec::new();
    for (column, attribute) in listing.attributes.iter().enumerate() {
        if chosen.is_empty() || chosen.contains(&column) {
            let family = listing.heading(column).unwrap_or(attribute);
            let filled = listing.rows.iter().filter(|row| !row.cell(column).is_empty());
            cards.extend(filled.map(|row| card(family, row.cell(column), row)));
        }
    }
    Ok(cards)
}

fn from_rows(listing: &Listing) -> Vec<Row> {
    let mut cards = Vec::new();
    for row in &listing.rows {
        let (family, _) = name_in_first_cell(row);
        let members = members(row);
        if members.is_empty() {
            // This will be reported as a row with no name.
            cards.push(card(family, "", row));
        }
        cards.extend(members.into_iter().map(|name| card(family, name, row)));
    }
    cards
}

fn card(family: &str, name: &str, from: &Row) -> Row {
    Row { cells: vec![family.to_owned(), name.to_owned()], place: from.place.clone() }
}

/// Puts the cards beneath the sheet's titles and a new header, and makes the layout fit.
fn one_card_each(listing: &Listing, cards: Vec<Row>, layout: &mut SheetLayout) -> Vec<Row> {
    let Some(top) = listing.header.or(listing.rows.first().copied()) else { return Vec::new() };
    layout.header = Header::Row(top.place.line());
    layout.columns = Columns::default();
    listing.titles.iter().cloned().chain([card(FAMILY, NAME, top)]).chain(cards).collect()
}
