//! The keys that say how a deck's file is laid out.

use std::ops::RangeInclusive;

use strum::{EnumIter, IntoStaticStr};

use super::node::{Data, Entry, Node, gather};
use super::shape::{Parser, Shape};
use crate::card::NAME;
use crate::diagnostic::{Diagnostic, Problems};
use crate::text::{self, quote};

const ALL: &str = "all";
const AUTO: &str = "auto";

/// The limit on the columns, and on the ranges of rows, that a key may list.
const MAX_ENTRIES: usize = 256;

const MAX_COLUMN_NUMBER: usize = 256;

#[derive(Debug, Clone, Default)]
pub struct SheetLayout {
    /// Whether the sheet has a header. With `None`, that is guessed from its first rows.
    pub header: Option<bool>,
    /// Each attribute with its column. Only the name may come twice. If there are none, every
    /// column is read.
    pub columns: Vec<(String, Column)>,
    /// If there are none, every row is read.
    pub rows: Vec<RangeInclusive<usize>>,
    pub repeats: Repeats,
}

impl SheetLayout {
    /// Whether the row of cards with this number, counted from 1, is to be read.
    pub fn includes_row(&self, number: usize) -> bool {
        self.rows.is_empty() || self.rows.iter().any(|range| range.contains(&number))
    }
}

#[derive(Debug, Clone)]
pub enum Column {
    Headed(String),
    /// Counted from 1.
    Numbered(usize),
}

/// How to treat a row that has the same name as an earlier one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Repeats {
    #[default]
    Copies,
    Once,
}

pub fn header() -> Parser<Option<bool>> {
    Parser::new(Shape::AnyOf(vec![Shape::Flag, Shape::Word(vec![AUTO])]), |node| match node.data {
        Data::Flag(has_header) => Ok(Some(has_header)),
        _ => node.word(&[(AUTO, None)], Some("`true`, `false`")),
    })
}

pub fn columns() -> Parser<Vec<(String, Column)>> {
    let table = Shape::table(Shape::Text, Shape::Text.at_least_one());
    Parser::new(Shape::AnyOf(vec![Shape::Word(vec![ALL]), table]), |node| {
        let Data::Table(entries) = &node.data else {
            let other = Some("a table such as `{ name = \"Word\" }`");
            return node.word(&[(ALL, Vec::new())], other).map_err(Problems::from);
        };
        let count = entries.iter().map(|entry| entry.value.items().len()).sum();
        node.at_most(count, MAX_ENTRIES, "columns")?;
        Ok(gather(entries.iter().map(columns_of_attribute))?.concat())
    })
}

fn columns_of_attribute(entry: &Entry) -> Result<Vec<(String, Column)>, Problems> {
    let attribute = text::fold(&entry.key);
    if attribute != NAME && entry.value.items().len() > 1 {
        return Err(entry.value.wrong_type("one heading or number").into());
    }
    let columns = entry.value.at_least_one(column)?;
    Ok(columns.into_iter().map(|column| (attribute.clone(), column)).collect())
}

fn column(node: &Node) -> Result<Column, Diagnostic> {
    match node.data {
        Data::Integer(_) => node.count(1..=MAX_COLUMN_NUMBER).map(Column::Numbered),
        _ => node.name().map(Column::Headed),
    }
}

pub fn rows() -> Parser<Vec<RangeInclusive<usize>>> {
    Parser::new(Shape::AnyOf(vec![Shape::Word(vec![ALL]), Shape::Text]), |node| {
        let written = node.name()?;
        if text::same(&written, ALL) {
            return Ok(Vec::new());
        }
        node.at_most(written.split(',').count(), MAX_ENTRIES, "ranges")?;
        written.split(',').map(range).collect::<Option<_>>().ok_or_else(|| {
            let help = "write `\"1-20\"`, `\"1-5, 9, 21-\"` or `\"all\"`";
            node.bad_value(format!("{} is not a range of rows", quote(&written)), help)
        })
    })
}

/// Reads `3`, `3-5` or `3-`.
fn range(written: &str) -> Option<RangeInclusive<usize>> {
    let (first, last) = written.split_once(['-', '–']).unwrap_or((written, written));
    let first = first.trim().parse().ok()?;
    let last = if last.trim().is_empty() { usize::MAX } else { last.trim().parse().ok()? };
    if (1..=last).contains(&first) { Some(first..=last) } else { None }
}
