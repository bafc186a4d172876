//! The keys that say how a deck's file is laid out.

use std::ops::RangeInclusive;

use strum::{EnumIter, IntoStaticStr};

use super::node::{Data, Node, gather};
use super::shape::{Parser, Shape};
use crate::card::NAME;
use crate::diagnostic::{Diagnostic, Problems};
use crate::text::{self, quote};

const ALL: &str = "all";
const AUTO: &str = "auto";
const MAX_ENTRIES: usize = 256;

#[derive(Debug, Clone, Default)]
pub struct Layout {
    /// None leaves it to the look of the first row.
    pub header: Option<bool>,
    /// Each attribute with its column. Only the name may come twice. Empty is every column.
    pub columns: Vec<(String, Column)>,
    /// Empty is every row.
    pub rows: Vec<RangeInclusive<usize>>,
    pub repeats: Repeats,
}

#[derive(Debug, Clone)]
pub enum Column {
    Headed(String),
    /// From 1.
    Numbered(usize),
}

/// What a row is that repeats an earlier row's name.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Repeats {
    #[default]
    Copies,
    Once,
}

pub fn header() -> Parser<Option<bool>> {
    Parser::new(Shape::AnyOf(vec![Shape::Flag, Shape::Word(vec![AUTO])]), |node| {
        node.flag().map(Some).or_else(|_| node.word(&[(AUTO, None)], Some("`true`, `false`")))
    })
}

pub fn columns() -> Parser<Vec<(String, Column)>> {
    let table = Shape::table(Shape::Text, Shape::Text.list(false));
    Parser::new(Shape::AnyOf(vec![Shape::Word(vec![ALL]), table]), |node| {
        let Data::Table(entries) = &node.data else {
            let other = Some("a table such as `{ name = \"Word\" }`");
            return node.word(&[(ALL, Vec::new())], other).map_err(Problems::from);
        };
        let count = entries.iter().map(|entry| entry.value.items().len()).sum();
        node.at_most(count, MAX_ENTRIES, "columns")?;
        let attributes = gather(entries.iter().map(|entry| {
            let attribute = text::fold(&entry.key);
            if attribute != NAME && entry.value.items().len() > 1 {
                return Err(entry.value.wrong_type("one heading or number").into());
            }
            entry.value.at_least_one(|node| column(node).map(|it| (attribute.clone(), it)))
        }))?;
        Ok(attributes.concat())
    })
}

fn column(node: &Node) -> Result<Column, Diagnostic> {
    match node.data {
        Data::Integer(_) => node.count(1..=MAX_ENTRIES).map(Column::Numbered),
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

fn range(written: &str) -> Option<RangeInclusive<usize>> {
    let (first, last) = written.split_once(['-', '–']).unwrap_or((written, written));
    let first = first.trim().parse().ok()?;
    let last = if last.trim().is_empty() { usize::MAX } else { last.trim().parse().ok()? };
    (1..=last).contains(&first).then_some(first..=last)
}
