//! Which row, if any, names the columns.

use std::collections::HashMap;

use super::vocabulary::{self, Heading};
use crate::deck::listing::commonest;
use crate::deck::sheet::Row;
use crate::text;

/// A header is looked for in so many rows.
const TOP_ROWS: usize = 9;

/// So many rows are enough to tell what a column is like.
const SAMPLE_ROWS: usize = 200;

/// A value that comes so often is a category.
const MIN_CATEGORY_SIZE: usize = 3;

/// The line of the header. `named` are the headings that the user has given.
pub fn find(rows: &[Row], named: &[String]) -> Option<usize> {
    let rows = &rows[..rows.len().min(SAMPLE_ROWS)];
    let width = commonest(rows.iter().map(|row| row.filled().count()));
    let mut last_title = None;
    for (index, row) in rows.iter().enumerate().take(TOP_ROWS) {
        let filled = row.filled().count();
        let is_named = row.filled().any(|cell| {
            cell.parse::<usize>().is_err() && named.iter().any(|name| text::same(name, cell))
        });
        let is_header = match (filled, width) {
            (1, 1) => heads_one_column(row) || is_known(row) && heads_figures(&rows[index..], 0),
            (1, _) => false,
            _ => heads_table(&rows[index..]),
        };
        let next_is_wider = rows.get(index + 1).is_some_and(|next| next.filled().count() > filled);
        let next_is_plainer = !is_known(row)
            && rows
                .get(index + 1)
                .is_some_and(|next| is_known(next) && next.filled().all(is_capitalized));
        let is_overtaken = (next_is_wider || next_is_plainer) && heads_table(&rows[index + 1..]);
        if (is_named || is_header) && !is_overtaken {
            return Some(row.place.line());
        }
        if width == 1 && filled == 1 && is_title_of_one_column(&rows[index..]) {
            last_title = Some(row.place.line());
        } else if filled >= width && !is_overtaken {
            break;
        }
    }
    last_title
}

fn is_known(row: &Row) -> bool {
    row.filled().all(vocabulary::is_heading)
}

fn heads_one_column(row: &Row) -> bool {
    let cell = row.filled().next().unwrap_or_default();
    let says_words =
        matches!(Heading::of(cell), Some(Heading::Word | Heading::Name | Heading::Language));
    says_words && vocabulary::is_heading(cell) && !vocabulary::is_everyday_word(cell)
}

/// Whether the first row stands out from all those below it. Having two words isn't enough, since
/// `good morning` has.
fn is_title_of_one_column(rows: &[Row]) -> bool {
    let [first, below @ ..] = rows else { return false };
    let cell = |row: &Row| row.filled().next().unwrap_or_default().to_owned();
    let word_count = |row: &Row| cell(row).split(' ').count();
    let gaps = rows.windows(2).map(|pair| pair[1].place.line() > pair[0].place.line() + 1);
    let gaps: Vec<bool> = gaps.collect();
    let stands_apart =
        gaps.first() == Some(&true) && 4 * gaps.iter().filter(|gap| **gap).count() <= gaps.len();
    let is_numbered = |row: &Row| {
        row.place.text().trim() != cell(row) && !row.place.text().contains(['"', ',', ';', '<'])
    };
    let is_above_numbering = !is_numbered(first) && below.iter().all(is_numbered);
    let names_list = word_count(first) > 1
        && Heading::of(&cell(first)).is_some_and(|heading| heading != Heading::Other)
        && is_capitalized(&cell(first))
        && below.iter().all(|row| word_count(row) < word_count(first));
    !below.is_empty() && (stands_apart || is_above_numbering || names_list)
}

/// Whether the first of these rows is the header of the rest.
fn heads_table(rows: &[Row]) -> bool {
    let [first, below @ ..] = rows else { return false };
    let cells: Vec<&str> = first.filled().collect();
    if let [left, right] = cells[..]
        && vocabulary::are_translations(left, right)
    {
        return false;
    }
    if cells.iter().any(|cell| cell.matches(", ").count() > 1) {
        return false;
    }
    let columns = || (0..first.cells.len()).filter(|column| !first.cell(*column).is_empty());
    let known: Vec<usize> =
        columns().filter(|column| vocabulary::is_heading(first.cell(*column))).collect();
    let stands_out =
        |column: usize| is_capitalized(first.cell(column)) && is_lower_case(below, column);
    let has_telling_heading = match known[..] {
        [] => false,
        [column] if vocabulary::is_everyday_word(first.cell(column)) => stands_out(column),
        // `name,der Name` is a row of a list.
        [_] => !cells.iter().any(|cell| starts_with_article(cell)),
        _ => true,
    };
    has_telling_heading
        || cells.iter().filter(|cell| vocabulary::is_language_code(cell)).count() > 1
        || columns().any(|column| heads_figures(rows, column))
        || below.len() > 2 && columns().all(stands_out)
        || columns().any(|column| heads_categories(rows, column))
}

/// Whether the first row has a word over a column of numbers, dates or sums.
fn heads_figures(rows: &[Row], column: usize) -> bool {
    let has_digit = |row: &Row| row.cell(column).contains(|c: char| c.is_ascii_digit());
    let is_word = rows[0].cell(column).contains(char::is_alphabetic) && !has_digit(&rows[0]);
    is_word && rows.len() > 3 && rows[1..].iter().all(has_digit)
}

pub fn is_capitalized(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase)
}

/// Whether nearly every cell of a column starts with a small letter.
fn is_lower_case(rows: &[Row], column: usize) -> bool {
    let cells: Vec<&str> =
        rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
    let lower = cells.iter().filter(|cell| cell.starts_with(char::is_lowercase)).count();
    lower > 0 && 10 * lower >= 9 * cells.len()
}

fn starts_with_article(cell: &str) -> bool {
    cell.split_once(' ').is_some_and(|(word, _)| vocabulary::is_article(word))
}

/// Whether the first row's cell is the only one in its column that belongs to no category.
fn heads_categories(rows: &[Row], column: usize) -> bool {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for row in &rows[1..] {
        *counts.entry(row.cell(column)).or_default() += 1;
    }
    let first = rows[0].cell(column);
    counts.len() > 1
        && !counts.contains_key(first)
        && first.contains(char::is_alphabetic)
        && !vocabulary::is_article(first)
        && counts.values().all(|count| *count >= MIN_CATEGORY_SIZE)
}
