//! The shapes that a key's value may have, and how each is read.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use strum::IntoEnumIterator;

use super::cards;
use super::node::{Data, Node, gather};
use super::sections::{DealRule, MustHold, Removal};
use crate::card::{Face, MAX_CARDS};
use crate::diagnostic::Problems;
use crate::text::fold;

type Bounds = RangeInclusive<usize>;

/// What a key takes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Shape {
    Flag,
    Integer,
    Count(Bounds),
    Word(Vec<&'static str>),
    /// On one line, and not blank.
    Text,
    /// The path of a deck's file.
    DeckFile,
    /// A card's name, or a table of its attributes.
    Card,
    /// A card's name, or a table of the values to match.
    CardPattern,
    /// A lone item counts as a list of one.
    List {
        item: Box<Shape>,
        may_be_empty: bool,
    },
    /// A list that needs its brackets.
    Array(Box<Shape>),
    Table {
        key: Box<Shape>,
        value: Box<Shape>,
    },
    /// Whatever a script can be given.
    Param,
    AnyOf(Vec<Shape>),
}

impl Shape {
    pub fn list(self, may_be_empty: bool) -> Self {
        Self::List { item: Box::new(self), may_be_empty }
    }

    pub fn table(key: Self, value: Self) -> Self {
        Self::Table { key: Box::new(key), value: Box::new(value) }
    }

    pub fn word<T>(words: &[(&'static str, T)]) -> Self {
        Self::Word(words.iter().map(|(word, _)| *word).collect())
    }
}

/// A shape, and the way to read a value of that shape as a `T`.
pub struct Parser<T> {
    pub shape: Shape,
    pub read: Box<Read<T>>,
}

type Read<T> = dyn Fn(&Node) -> Result<T, Problems>;

impl<T: 'static> Parser<T> {
    pub fn new<E: Into<Problems>>(
        shape: Shape,
        read: impl Fn(&Node) -> Result<T, E> + 'static,
    ) -> Self {
        Self { shape, read: Box::new(move |node| read(node).map_err(Into::into)) }
    }

    pub fn list(self) -> Parser<Vec<T>> {
        Parser::new(self.shape.list(true), move |node| node.each(&self.read))
    }

    pub fn at_least_one(self) -> Parser<Vec<T>> {
        Parser::new(self.shape.list(false), move |node| node.at_least_one(&self.read))
    }
}

/// An enum whose variants are written as words.
pub trait Word: IntoEnumIterator + Into<&'static str> + Clone + 'static {
    fn words() -> Vec<(&'static str, Self)> {
        Self::iter().map(|it| (it.clone().into(), it)).collect()
    }
}

impl<T: IntoEnumIterator + Into<&'static str> + Clone + 'static> Word for T {}

pub fn flag() -> Parser<bool> {
    Parser::new(Shape::Flag, Node::flag)
}

pub fn integer() -> Parser<i64> {
    Parser::new(Shape::Integer, Node::integer)
}

pub fn text() -> Parser<String> {
    Parser::new(Shape::Text, Node::name)
}

pub fn count(bounds: Bounds) -> Parser<usize> {
    Parser::new(Shape::Count(bounds.clone()), move |node| node.count(bounds.clone()))
}

pub fn word<T: Word>() -> Parser<T> {
    Parser::new(Shape::word(&T::words()), |node| node.word(&T::words(), None))
}

pub fn count_or_word<T: Word>(bounds: Bounds, counted: fn(usize) -> T) -> Parser<T> {
    count_or(bounds, counted, T::words())
}

/// A count, or the word that stands for having none.
pub fn optional_count(bounds: Bounds, none: &'static str) -> Parser<Option<usize>> {
    count_or(bounds, Some, vec![(none, None)])
}

fn count_or<T: Clone + 'static>(
    bounds: Bounds,
    counted: fn(usize) -> T,
    words: Vec<(&'static str, T)>,
) -> Parser<T> {
    let shape = Shape::AnyOf(vec![Shape::Count(bounds.clone()), Shape::word(&words)]);
    Parser::new(shape, move |node| match node.as_integer() {
        Some(_) => node.count(bounds.clone()).map(counted),
        None => node.word(&words, Some("a number")),
    })
}

/// An attribute that is named twice counts once.
pub fn attributes() -> Parser<Vec<String>> {
    let Parser { shape, read } = text().at_least_one();
    Parser::new(shape, move |node| {
        let mut seen = HashSet::new();
        read(node).map(|names| names.into_iter().filter(|name| seen.insert(fold(name))).collect())
    })
}

pub fn flag_or_attribute() -> Parser<MustHold> {
    let wanted = "`true`, `false` or an attribute";
    Parser::new(Shape::AnyOf(vec![Shape::Flag, Shape::Text]), |node| match &node.data {
        Data::Flag(true) => Ok(MustHold::Named),
        Data::Flag(false) => Ok(MustHold::Nothing),
        Data::Text(word) if ["true", "false", "yes", "no"].contains(&&*fold(word)) => {
            Err(node.wrong_type(wanted).help("write `true` or `false`, without quotes"))
        }
        Data::Text(_) => node.name().map(MustHold::Sharing),
        _ => Err(node.wrong_type(wanted)),
    })
}

pub fn deck() -> Parser<Vec<Face>> {
    let list = Shape::Array(Box::new(Shape::Card));
    let families = Shape::table(Shape::Text, list.clone());
    let shapes = vec![Shape::Word(vec![cards::FRENCH]), list, families, Shape::DeckFile];
    Parser::new(Shape::AnyOf(shapes), cards::faces)
}

pub fn removals() -> Parser<Vec<Removal>> {
    Parser::new(Shape::CardPattern.list(true), |node| {
        node.at_most(node.items().len(), MAX_CARDS, "entries")?;
        node.each(cards::removal)
    })
}

/// One deal for every table size, or a table of them by the number of players.
pub fn deal(cards: Bounds, players: Bounds) -> Parser<DealRule> {
    let by_size = Shape::table(Shape::Count(players.clone()), Shape::Count(cards.clone()));
    let Parser { shape, read } = count_or_word(cards.clone(), DealRule::Each);
    Parser::new(Shape::AnyOf(vec![shape, by_size]), move |node| {
        let Data::Table(entries) = &node.data else { return read(node) };
        if entries.is_empty() {
            let help = "write it as in `{ 2 = 7, 4 = 5 }`";
            return Err(node.bad_value("this table is empty", help).into());
        }
        let sizes = gather(entries.iter().map(|entry| {
            let size = Node { data: Data::Text(entry.key.clone()), place: entry.key_place.clone() };
            let help = "each key here is a number of players, as in `{ 2 = 7, 4 = 5 }`";
            let size = size.count(players.clone()).map_err(|problem| problem.help(help))?;
            entry.value.count(cards.clone()).map(|cards| (size, cards))
        }))?;
        Ok(DealRule::ByTableSize(sizes.into_iter().collect()))
    })
}
