//! The keys that say how a deck's file is laid out.

use std::ops::RangeInclusive;

use strum::{EnumIter, IntoStaticStr};

use super::node::{Data, Entry, Node, gather};
use super::shape::{Parser, Shape};
use crate::card::{IMAGE, NAME};
use crate::diagnostic::{Diagnostic, Problems};
use crate::text::{self, quote};

const ALL: &str = "all";
const AUTO: &str = "auto";

/// Among one card's columns, this one's cell goes before the name.
pub const PREFIX: &str = "prefix";

/// The limit on the columns, and on the ranges of rows, that a key may list.
const MAX_ENTRIES: usize = 256;

const MAX_COLUMN_NUMBER: usize = 256;
const MAX_HEADER_ROW: usize = 1 << 20;

/// Each default is how a file was read before there was a key for it.
#[derive(Debug, Clone, Default)]
pub struct SheetLayout {
    pub sheet: SheetChoice,
    pub cells: CellText,
    pub separator: Separator,
    pub ignore: Vec<Clutter>,
    pub header: Header,
    pub columns: Columns,
    pub families: FamilyLayout,
    /// If there are none, every row is read.
    pub rows: Vec<RangeInclusive<usize>>,
    pub repeats: Repeats,
}

impl SheetLayout {
    /// Whether the row of cards with this number, counted from 1, is to be read.
    pub fn includes_row(&self, number: usize) -> bool {
        self.rows.is_empty() || self.rows.iter().any(|range| range.contains(&number))
    }

    pub fn ignores(&self, clutter: Clutter) -> bool {
        self.ignore.contains(&clutter)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum SheetChoice {
    #[default]
    First,
    /// A sheet's name, or else its number among those that are shown.
    Named(String),
    /// The one that was open, or else the first with rows. No key says this: a guess writes its name.
    Likeliest,
}

/// What is read of a workbook's cells.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum CellText {
    /// Their values, such as `0.5`.
    #[default]
    Stored,
    /// What the spreadsheet shows, such as `50%`. Hidden rows are left out.
    Shown,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Separator {
    #[default]
    Auto,
    /// A cell that has it must be in double quotes, as in any CSV file.
    Delimiter(u8),
    /// Tabs, two or more spaces, or a row of dots, as in columns that were lined up by eye.
    Spaces,
    /// Each line is a cell. A row ends at a blank line, or before a line that ends with a colon.
    Lines,
    /// Any other text, such as `-`.
    Mark(String),
}

impl Separator {
    /// That of a list with one column. Text never contains it.
    pub const NONE: Self = Self::Delimiter(0);

    const NAMED: [(&str, Self); 10] = [
        (AUTO, Self::Auto),
        ("none", Self::NONE),
        ("tab", Self::Delimiter(b'\t')),
        ("comma", Self::Delimiter(b',')),
        ("semicolon", Self::Delimiter(b';')),
        ("pipe", Self::Delimiter(b'|')),
        ("colon", Self::Delimiter(b':')),
        ("space", Self::Delimiter(b' ')),
        ("spaces", Self::Spaces),
        ("lines", Self::Lines),
    ];

    /// Reads a separator's name, or the separator itself.
    pub fn parse(written: &str) -> Self {
        if let Some((_, named)) = Self::NAMED.iter().find(|(name, _)| text::same(name, written)) {
            return named.clone();
        }
        match (written, written.trim()) {
            ("", _) => Self::NONE,
            (" ", _) => Self::Delimiter(b' '),
            ("\t" | "\\t", _) => Self::Delimiter(b'\t'),
            (_, "") => Self::Spaces,
            (_, mark @ ("," | ";" | "|")) => Self::Delimiter(mark.as_bytes()[0]),
            (_, mark) => Self::Mark(text::printable(mark)),
        }
    }

    /// What [`Self::parse`] reads as this.
    pub fn name(&self) -> &str {
        match self {
            Self::Mark(mark) => mark,
            _ => Self::NAMED.iter().find(|(_, named)| named == self).map_or(AUTO, |(name, _)| name),
        }
    }
}

/// What a list may have in it besides its cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Clutter {
    /// Lines that start with `#`, and ruled lines.
    Comments,
    /// A number or a bullet at the start of a line.
    Numbering,
    /// HTML tags and entities, and Anki's sounds.
    Markup,
    /// Rows in which a name is blank.
    Subheadings,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Header {
    /// It is found by its headings, if there is one.
    #[default]
    Auto,
    Absent,
    Present,
    /// By its number in the file.
    Row(usize),
}

/// If there are none at all, every column is read.
#[derive(Debug, Clone, Default)]
pub struct Columns {
    /// A row gives one card for each of these.
    pub cards: Vec<CardColumns>,
    /// The attributes that all of a row's cards have.
    pub shared: Vec<(String, Column)>,
}

impl Columns {
    pub fn iter(&self) -> impl Iterator<Item = &Column> {
        let own = self.cards.iter().flat_map(|card| &card.0);
        own.chain(&self.shared).map(|(_, column)| column)
    }
}

/// One card's own attributes, each with its column. A card with no name is just its image.
#[derive(Debug, Clone)]
pub struct CardColumns(pub Vec<(String, Column)>);

impl CardColumns {
    pub fn named(column: Column) -> Self {
        Self(vec![(NAME.to_owned(), column)])
    }
}

#[derive(Debug, Clone)]
pub enum Column {
    Headed(String),
    /// Counted from 1.
    Numbered(usize),
}

/// Where a file names the cards' families.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum FamilyLayout {
    /// In a cell of each card's row.
    #[default]
    Each,
    /// Only in the family's first row, as merged cells leave it.
    First,
    /// As a code such as `3A`, without its last character.
    Code,
    /// Each column is a family, under its name.
    Columns,
    /// Each row is a family, after its name.
    Rows,
}

/// How to treat a row that has the same name as an earlier one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Repeats {
    #[default]
    Copies,
    Once,
    /// Once, and an odd number of copies is rounded up.
    Even,
    /// The rows become one, so that either sum matches either 12.
    Match,
}

pub fn sheet() -> Parser<SheetChoice> {
    Parser::new(Shape::Text, |node| match node.data {
        Data::Integer(1) => Ok(SheetChoice::First),
        _ => node.name().map(SheetChoice::Named),
    })
}

pub fn separator() -> Parser<Separator> {
    Parser::new(Shape::Text, |node| match &node.data {
        Data::Text(written) => Ok(Separator::parse(written)),
        _ => Err(node.wrong_type("text in quotes")),
    })
}

pub fn header() -> Parser<Header> {
    let shapes = vec![Shape::Flag, Shape::Word(vec![AUTO]), Shape::Count(1..=MAX_HEADER_ROW)];
    Parser::new(Shape::AnyOf(shapes), |node| match node.data {
        Data::Flag(true) => Ok(Header::Present),
        Data::Flag(false) => Ok(Header::Absent),
        _ if node.as_integer().is_some() => node.count(1..=MAX_HEADER_ROW).map(Header::Row),
        _ => node.word(&[(AUTO, Header::Auto)], Some("`true`, `false`, a row's number")),
    })
}

pub fn columns() -> Parser<Columns> {
    let card = Shape::AnyOf(vec![Shape::Text, Shape::table(Shape::Text, Shape::Text)]);
    let table = Shape::table(Shape::Text, card.at_least_one());
    Parser::new(Shape::AnyOf(vec![Shape::Word(vec![ALL]), table]), |node| {
        let Data::Table(entries) = &node.data else {
            let other = Some("a table such as `{ name = \"Word\" }`");
            return node.word(&[(ALL, Columns::default())], other).map_err(Problems::from);
        };
        let (names, others): (Vec<&Entry>, _) =
            entries.iter().partition(|entry| text::same(&entry.key, NAME));
        let cards = gather(names.iter().map(|entry| entry.value.at_least_one(card_columns)))?;
        let shared = gather(others.into_iter().map(attribute_column))?;
        let columns = Columns { cards: cards.concat(), shared };
        node.at_most(columns.iter().count(), MAX_ENTRIES, "columns")?;
        Ok(columns)
    })
}

fn card_columns(node: &Node) -> Result<CardColumns, Problems> {
    let Data::Table(entries) = &node.data else { return Ok(CardColumns::named(column(node)?)) };
    let own = gather(entries.iter().map(attribute_column))?;
    if own.iter().all(|(attribute, _)| attribute != NAME && attribute != IMAGE) {
        let help = "write it as in `{ name = \"German\", prefix = \"Article\" }`";
        return Err(node.bad_value("this card has neither a `name` nor an `image`", help).into());
    }
    Ok(CardColumns(own))
}

fn attribute_column(entry: &Entry) -> Result<(String, Column), Diagnostic> {
    match entry.value.items() {
        [only] => Ok((text::fold(&entry.key), column(only)?)),
        _ => Err(entry.value.wrong_type("one heading or number")),
    }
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
