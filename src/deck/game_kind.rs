//! The kinds of game that a list can be played as, and which of them a list's shape suggests.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use indexmap::IndexMap;

use super::headings;
use super::listing::Listing;
use super::sheet::Row;
use crate::card::{FAMILY, french};
use crate::text::{self, quote};

const FAMILY_SIZES: RangeInclusive<usize> = 3..=8;

/// Each holds the columns that it is played from, counted from 0.
#[derive(Clone, Copy)]
pub enum GameKind {
    /// A book is all the members of a family.
    Families { name: usize, family: usize },
    /// A book is the two cards of one row, such as a word and its translation.
    Matches { left: usize, right: usize },
    /// A book is two cards of one name.
    Pairs { name: usize },
}

impl GameKind {
    pub(super) fn of(listing: &Listing) -> Self {
        let columns: Vec<usize> = (0..listing.attributes.len())
            .filter(|column| !headings::is_incidental(&listing.attributes[*column]))
            .collect();
        Self::as_families(listing, &columns)
            .or_else(|| Self::of_two_texts(listing, &columns))
            .unwrap_or_else(|| Self::Pairs { name: listing.name_column(None).unwrap_or(0) })
    }

    /// A game of families, if one of the columns sorts the names into them.
    fn as_families(listing: &Listing, columns: &[usize]) -> Option<Self> {
        let mut candidates = Vec::new();
        for &family in columns {
            if let Some(name) = listing.name_column(Some(family))
                && name != family
                && has_families(listing, name, family)
            {
                candidates.push((name, family));
            }
        }
        // Members may recur as families do, but a family's rows tend to be together.
        let (name, family) = candidates.into_iter().min_by_key(|(_, family)| {
            let has_other_heading = listing.attributes[*family] != FAMILY;
            (has_other_heading, changes_of_value(listing, *family))
        })?;
        Some(Self::Families { name, family })
    }

    /// The game for a list with just two columns of text, if the second is more than an attribute.
    fn of_two_texts(listing: &Listing, columns: &[usize]) -> Option<Self> {
        let mut texts = columns.to_vec();
        texts.retain(|column| listing.has_text(*column));
        if texts.len() > 2 {
            texts.retain(|column| !headings::is_aside(&listing.attributes[*column]));
        }
        let [left, right] = texts[..] else { return None };
        if is_answer(listing, left, right) && is_answer(listing, right, left) {
            return Some(Self::Matches { left, right });
        }
        let are_names_on_the_right = listing.headed_as_name().is_none()
            && listing.attributes[right] != FAMILY
            && distinct_values(listing, right) > distinct_values(listing, left);
        if are_names_on_the_right { Some(Self::Pairs { name: right }) } else { None }
    }
}

/// How often a cell of the column differs from the one above it.
fn changes_of_value(listing: &Listing, column: usize) -> usize {
    let neighbours = listing.cells(column).zip(listing.cells(column).skip(1));
    neighbours.filter(|(above, below)| above != below).count()
}

fn distinct_values(listing: &Listing, column: usize) -> usize {
    listing.cells(column).collect::<HashSet<_>>().len()
}

/// Whether one column answers another. A column of a few values only sorts the cards, so it must
/// have more values than two thirds of the distinct rows.
fn is_answer(listing: &Listing, question: usize, answer: usize) -> bool {
    let distinct_rows: HashSet<_> = listing.cells(question).zip(listing.cells(answer)).collect();
    3 * distinct_values(listing, answer) > 2 * distinct_rows.len()
        && listing.attributes[answer] != french::COLOR
}

/// The rows that have the same value in some column.
struct Group<'a> {
    first_row: &'a Row,
    names: HashSet<String>,
}

/// Groups the rows that have a name by their value in the column `family`.
fn groups<'a>(listing: &Listing<'a>, name: usize, family: usize) -> Vec<Group<'a>> {
    let mut groups: IndexMap<String, Group> = IndexMap::new();
    for row in listing.rows.iter().filter(|row| !row.cell(name).is_empty()) {
        let new_group = Group { first_row: row, names: HashSet::new() };
        let group = groups.entry(text::fold(row.cell(family))).or_insert(new_group);
        group.names.insert(text::fold(row.cell(name)));
    }
    groups.into_values().collect()
}

fn has_families(listing: &Listing, name: usize, family: usize) -> bool {
    let groups = groups(listing, name, family);
    groups.len() > 1 && groups.iter().all(|group| is_family(group, family))
}

fn is_family(group: &Group, column: usize) -> bool {
    !group.first_row.cell(column).is_empty() && FAMILY_SIZES.contains(&group.names.len())
}

/// A remark on why a list that has a column headed `family` isn't played as families.
pub fn why_no_families(listing: &Listing, name: usize) -> Option<String> {
    let column = listing.column_of(FAMILY)?;
    let groups = groups(listing, name, column);
    let misfit = groups.iter().find(|group| !is_family(group, column))?;
    let size = misfit.names.len();
    let fault = match misfit.first_row.cell(column) {
        "" => "has none".to_owned(),
        family => format!("has {}, a family of {size} and not 3 to 8", quote(family)),
    };
    Some(format!("made no families, as row {} {fault}", misfit.first_row.place.line()))
}
