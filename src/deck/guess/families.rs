//! The ways in which a table may hold families.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use indexmap::IndexMap;

use super::game::{Game, name_column};
use super::header::is_capitalized;
use super::roles::{Role, Table};
use super::vocabulary::Heading;
use crate::deck::families::{in_column, members};
use crate::deck::sheet::Row;
use crate::rules::FamilyLayout;
use crate::text::{self, quote};

pub const USUAL_SIZES: RangeInclusive<usize> = 3..=8;

/// Where a column says that it holds families, a short last one or a whole suit will do too.
pub const DECLARED_SIZES: RangeInclusive<usize> = 2..=13;

/// For a user who has asked for families.
pub const ANY_SIZE: RangeInclusive<usize> = 2..=usize::MAX;

/// Fewer columns than this are more likely a word and its forms.
const MIN_SIDE_BY_SIDE: usize = 3;

/// Columns are counted from 0.
pub enum Families {
    /// Each row is a card.
    Named {
        name: usize,
        family: usize,
        layout: FamilyLayout,
    },
    /// Each of these columns is a family, whose name is in the first row.
    InColumns(Vec<usize>),
    InRows,
}

/// The game for a table of words alone, whose rows or columns belong together.
pub fn side_by_side(table: &Table) -> Option<Game> {
    let rows = all_rows(table);
    let mut columns = filled_columns(table);
    let has_full_rows =
        table.listing.rows.iter().all(|row| USUAL_SIZES.contains(&members(row).len()));
    if columns.len() == 2 && are_mostly_full(&table.listing.rows) {
        return Some(Game::Families(Families::InRows));
    }
    columns.retain(|column| table.headings[*column] != Some(Heading::Supplement));
    if columns.len() < MIN_SIDE_BY_SIDE || !is_plain_grid(table, &rows, &columns) {
        return None;
    }

    // A family's name tends to have a capital letter where its members don't.
    let cells: Vec<&str> = rows.iter().flat_map(|row| row.filled()).collect();
    let is_mostly_lower =
        2 * cells.iter().filter(|cell| is_capitalized(cell)).count() < cells.len();
    let is_top_named = is_mostly_lower && rows[0].filled().all(is_capitalized);
    let is_name = |cell: &str| cell.contains(':') || is_mostly_lower && is_capitalized(cell);
    let is_left_named = table.listing.cells(columns[0]).all(is_name) && !is_top_named
        || matches!(table.headings[columns[0]], Some(Heading::Family | Heading::Category));
    let has_full_columns = columns.iter().all(|column| {
        USUAL_SIZES.contains(&rows[1..].iter().filter(|row| !row.cell(*column).is_empty()).count())
    });
    let is_wide = columns.len() > MIN_SIDE_BY_SIDE;
    // Nobody types a family downwards, with commas between it and the next.
    let is_typed = rows.iter().all(|row| row.place.text().contains(", "));
    if has_full_rows && is_left_named {
        Some(Game::Families(Families::InRows))
    } else if has_full_columns && (is_top_named || is_wide && !is_typed) {
        Some(Game::Families(Families::InColumns(columns)))
    } else if has_full_rows && is_typed && cells.len() == rows.len() * columns.len() {
        Some(Game::Matches(columns))
    } else {
        None
    }
}

/// Whether most rows list a family of a usual size, and the others a short or a long one.
fn are_mostly_full(rows: &[&Row]) -> bool {
    let sizes = || rows.iter().map(|row| members(row).len());
    let usual = sizes().filter(|size| USUAL_SIZES.contains(size)).count();
    2 * usual > rows.len() && sizes().all(|size| DECLARED_SIZES.contains(&size))
}

/// Whether its cells are all different words, and few of its headings are those of a vocabulary list.
fn is_plain_grid(table: &Table, rows: &[&Row], columns: &[usize]) -> bool {
    let is_telling = |column: &&usize| match table.headings[**column] {
        None | Some(Heading::Color | Heading::Family | Heading::Category | Heading::Aside) => false,
        // `Verbs` names a family, and `Verb` a column.
        Some(_) => !rows[0].cell(**column).ends_with('s'),
    };
    let cells = rows.iter().flat_map(|row| columns.iter().map(|column| row.cell(*column)));
    let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
    let distinct: HashSet<&&str> = cells.iter().collect();
    cells.iter().all(|cell| cell.contains(char::is_alphabetic))
        && 10 * distinct.len() >= 9 * cells.len()
        && 3 * columns.iter().filter(is_telling).count() < columns.len()
}

/// With the header, which may only have been taken for one.
fn all_rows<'a>(table: &Table<'a>) -> Vec<&'a Row> {
    table.listing.header.into_iter().chain(table.listing.rows.iter().copied()).collect()
}

pub fn filled_columns(table: &Table) -> Vec<usize> {
    (0..table.roles.len()).filter(|column| table.roles[*column] != Role::Empty).collect()
}

pub fn declared(table: &Table) -> Option<Families> {
    let is_declared = |column: &usize| {
        table.headings[*column] == Some(Heading::Family) || table.roles[*column] == Role::Code
    };
    let mut columns = filled_columns(table).into_iter().filter(is_declared);
    columns
        .find_map(|family| of_column(table, name_beside(table, family)?, family, &DECLARED_SIZES))
}

pub fn likeliest(table: &Table, sizes: RangeInclusive<usize>) -> Option<Families> {
    let may_be_family = |column: &usize| {
        let is_answer = table.headings[*column] == Some(Heading::Meaning);
        let is_tags = table.headings[*column] == Some(Heading::Aside);
        matches!(table.roles[*column], Role::Category | Role::Color | Role::Sparse | Role::Code)
            && !is_answer
            && !is_tags
    };
    let mut columns: Vec<usize> = filled_columns(table).into_iter().filter(may_be_family).collect();
    if sizes == ANY_SIZE {
        columns = filled_columns(table);
    }
    // Members may recur as families do, but a family's rows tend to be together.
    columns.sort_by_key(|column| changes_of_value(table, *column));
    columns
        .into_iter()
        .find_map(|family| of_column(table, name_beside(table, family)?, family, &sizes))
}

fn name_beside(table: &Table, family: usize) -> Option<usize> {
    let mut candidates = [name_column(table)].into_iter().chain(filled_columns(table));
    candidates.find(|name| *name != family)
}

/// How often a cell of the column differs from the one above it.
fn changes_of_value(table: &Table, column: usize) -> usize {
    let neighbors = table.filled(column).zip(table.filled(column).skip(1));
    neighbors.filter(|(above, below)| above != below).count()
}

/// The families, if this column sorts the names into some that are all of these sizes.
pub fn of_column(
    table: &Table,
    name: usize,
    family: usize,
    sizes: &RangeInclusive<usize>,
) -> Option<Families> {
    let layout = layout_of(table, family);
    let groups = groups(table, name, family, layout);
    let fits = groups.len() > 1 && groups.iter().all(|group| group.is_family(sizes));
    fits.then_some(Families::Named { name, family, layout })
}

fn layout_of(table: &Table, family: usize) -> FamilyLayout {
    match table.roles[family] {
        Role::Sparse => FamilyLayout::First,
        Role::Code => FamilyLayout::Code,
        _ => FamilyLayout::Each,
    }
}

/// The rows that have the same family.
struct Group<'a> {
    family: &'a str,
    first_row: &'a Row,
    names: HashSet<String>,
}

impl Group<'_> {
    fn is_family(&self, sizes: &RangeInclusive<usize>) -> bool {
        !self.family.is_empty() && sizes.contains(&self.names.len())
    }
}

fn groups<'a>(
    table: &Table<'a>,
    name: usize,
    family: usize,
    layout: FamilyLayout,
) -> Vec<Group<'a>> {
    let mut groups: IndexMap<String, Group> = IndexMap::new();
    for (row, family) in table.listing.rows.iter().zip(in_column(&table.listing, family, layout)) {
        if !row.cell(name).is_empty() {
            let new_group = Group { family, first_row: row, names: HashSet::new() };
            let group = groups.entry(text::fold(family)).or_insert(new_group);
            group.names.insert(text::fold(row.cell(name)));
        }
    }
    groups.into_values().collect()
}

/// Why a column doesn't make families: "row 4 has `Sea`, a family of 1".
pub fn misfit(table: &Table, family: usize, sizes: &RangeInclusive<usize>) -> Option<String> {
    let groups = groups(table, name_beside(table, family)?, family, layout_of(table, family));
    let misfit = groups.iter().find(|group| !group.is_family(sizes))?;
    let fault = match misfit.family {
        "" => "has none".to_owned(),
        family => format!("has {}, a family of {}", quote(family), misfit.names.len()),
    };
    Some(format!("row {} {fault}", misfit.first_row.place.line()))
}
