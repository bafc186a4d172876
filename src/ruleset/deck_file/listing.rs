//! Finding a sheet's header, its rows of cards, and its columns.

use std::collections::BTreeMap;

use super::headings;
use crate::card::{FAMILY, NAME, ROW};
use crate::diagnostic::{Code, Diagnostic};
use crate::rules::{Column, Layout};
use crate::sheet::{Row, Sheet};
use crate::text::{self, count, quote};

const MAX_TITLE_ROWS: usize = 8;

pub struct Listing<'a> {
    pub sheet: &'a Sheet,
    pub titles: &'a [Row],
    pub header: Option<&'a Row>,
    pub rows: Vec<&'a Row>,
    /// For each column, its heading in lower case, or else one such as `column2`.
    pub attributes: Vec<String>,
    /// How many cells a row should have.
    width: usize,
}

impl<'a> Listing<'a> {
    pub fn new(sheet: &'a Sheet, layout: &Layout) -> Self {
        let usual_cells = commonest(sheet.rows.iter().map(|row| row.filled().count()));
        let titles = (0..sheet.rows.len().min(MAX_TITLE_ROWS))
            .take_while(|at| usual_cells > 1 && is_title(sheet, *at))
            .count();
        let header = match layout.header {
            Some(false) => None,
            Some(true) => find_header(sheet, layout).or(Some(titles)),
            None => find_header(sheet, layout)
                .or_else(|| heads_numbers(&sheet.rows[titles..]).then_some(titles)),
        };
        let (titles, rest) = sheet.rows.split_at(header.unwrap_or(titles));
        let header = header.and(rest.first());
        // Lists that were pasted together each bring their header.
        let is_header =
            |row: &&Row| header.is_some_and(|it| usual_cells > 1 && it.cells == row.cells);
        let rows: Vec<&Row> =
            rest.iter().skip(header.iter().len()).filter(|row| !is_header(row)).collect();

        let mut attributes: Vec<String> = Vec::new();
        for column in 0..rest.iter().map(|row| row.cells.len()).max().unwrap_or(0) {
            let heading = header.map(|header| text::fold(header.cell(column)));
            let heading =
                heading.filter(|it| !it.is_empty() && it != ROW && !attributes.contains(it));
            attributes.push(heading.unwrap_or_else(|| format!("column{}", column + 1)));
        }
        let width = commonest(rows.iter().map(|row| row.cells.len()));
        let width = header.map_or(width, |header| header.cells.len().max(width));
        Self { sheet, titles, header, rows, attributes, width }
    }

    pub fn cells(&self, column: usize) -> impl Iterator<Item = &'a str> {
        self.rows.iter().map(move |row| row.cell(column))
    }

    /// Whether most rows have something here, and not all of it is numbers.
    pub fn has_text(&self, column: usize) -> bool {
        let filled = || self.cells(column).filter(|cell| !cell.is_empty());
        2 * filled().count() > self.rows.len() && !filled().all(is_number)
    }

    pub fn headed_as_name(&self) -> Option<usize> {
        let find = |name| self.attributes.iter().position(|it| it == name);
        headings::NAMES.into_iter().find_map(find)
    }

    /// The column of names, if it isn't `taken`. A list may be of numbers alone.
    pub fn name_column(&self, taken: Option<usize>) -> Option<usize> {
        let free = || {
            (0..self.attributes.len()).filter(|column| {
                let attribute = &self.attributes[*column];
                Some(*column) != taken && attribute != FAMILY && !headings::is_incidental(attribute)
            })
        };
        self.headed_as_name()
            .or_else(|| free().find(|column| self.has_text(*column)))
            .or_else(|| free().find(|column| self.cells(*column).any(|cell| !cell.is_empty())))
    }

    /// Each attribute to read, with its column from 0. There is at least one name.
    pub fn columns(&self, layout: &Layout) -> Result<Vec<(String, usize)>, Diagnostic> {
        let stated =
            layout.columns.iter().map(|(name, column)| Ok((name.clone(), self.find(column)?)));
        let mut columns = stated.collect::<Result<Vec<_>, Diagnostic>>()?;
        if columns.is_empty() {
            columns.extend(self.attributes.iter().cloned().zip(0..));
        }
        if columns.iter().all(|(attribute, _)| attribute != NAME) {
            columns.push((NAME.to_owned(), self.name_column(None).unwrap_or(0)));
        }
        Ok(columns)
    }

    fn find(&self, column: &Column) -> Result<usize, Diagnostic> {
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

    /// Refuses a row that a comma in one of its cells may have shifted, up to the column `last`.
    pub fn check_width(&self, row: &Row, last: usize) -> Result<(), Diagnostic> {
        let Some(mark) = self.sheet.punctuation else { return Ok(()) };
        let is_digits = |cell: &String| cell.parse::<i64>().is_ok();
        let later = row.cells.iter().skip(last + 1).collect::<Vec<_>>();
        let decimals = later.windows(2).filter(|pair| pair.iter().all(|it| is_digits(it))).count();
        if row.cells.iter().skip(self.width + decimals).all(String::is_empty) {
            return Ok(());
        }
        let (line, cells, width) = (row.place.line(), row.cells.len(), self.width);
        let message = format!("row {line} has {cells} cells, but the others have {width}");
        Err(Diagnostic::new(Code::BadDeck, message).at(&row.place).help(format!(
            "put double quotes around a cell that has a `{mark}` in it, or give every column a heading"
        )))
    }
}

fn commonest(counts: impl Iterator<Item = usize>) -> usize {
    let mut times: BTreeMap<usize, usize> = BTreeMap::new();
    counts.for_each(|count| *times.entry(count).or_default() += 1);
    times.into_iter().max_by_key(|(_, times)| *times).map_or(0, |(count, _)| count)
}

fn is_number(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
        && cell
            .trim_start_matches(['-', '+'])
            .chars()
            .all(|c| c.is_ascii_digit() || ".,".contains(c))
}

/// Whether a row is a lone cell that has several words or stands apart.
fn is_title(sheet: &Sheet, at: usize) -> bool {
    let (row, next) = (&sheet.rows[at], sheet.rows.get(at + 1));
    let stands_apart = next.is_some_and(|next| next.place.line() > row.place.line() + 1);
    row.filled().count() == 1 && (stands_apart || row.filled().any(|cell| cell.contains(' ')))
}

/// The first row with a known heading, if only titles are above it.
fn find_header(sheet: &Sheet, layout: &Layout) -> Option<usize> {
    let is_named = |cell: &str| {
        let mut columns = layout.columns.iter();
        columns.any(|(_, column)| matches!(column, Column::Headed(it) if text::same(it, cell)))
    };
    let top = || sheet.rows.iter().enumerate().take(MAX_TITLE_ROWS + 1);
    top().find_map(|(at, row)| {
        let is_above = |(above, title): (usize, &Row)| {
            is_title(sheet, above) || title.filled().count() < row.filled().count()
        };
        let is_known = row.filled().any(|cell| is_named(cell) || headings::is_usual(cell));
        (is_known && top().take(at).all(is_above)).then_some(at)
    })
}

/// Whether the first row has a word over a column of numbers.
fn heads_numbers(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let mut words = first.cells.iter().enumerate().filter(|it| it.1.contains(char::is_alphabetic));
    rest.len() > 2 && words.any(|(column, _)| rest.iter().all(|row| is_number(row.cell(column))))
}
