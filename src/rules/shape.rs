//! The shapes that a key's value may have, and the pairing of a shape with a way to read it.

use std::ops::RangeInclusive;

use strum::IntoEnumIterator;

use super::node::Node;
use crate::diagnostic::Problems;

/// What a key takes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Shape {
    Flag,
    Integer,
    Count(RangeInclusive<usize>),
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
    OneOrMany {
        item: Box<Shape>,
        may_be_empty: bool,
    },
    /// A list that needs its brackets.
    Array(Box<Shape>),
    /// A table whose keys the author chooses.
    Table {
        key: Box<Shape>,
        value: Box<Shape>,
    },
    /// A table that may have only these keys.
    Keys(Vec<KeyShape>),
    /// Whatever a script can be given.
    Param,
    AnyOf(Vec<Shape>),
}

/// A key as an editor should know it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct KeyShape {
    pub name: &'static str,
    pub description: &'static str,
    pub shape: Shape,
}

impl Shape {
    pub fn list(self) -> Self {
        Self::OneOrMany { item: Box::new(self), may_be_empty: true }
    }

    pub fn at_least_one(self) -> Self {
        Self::OneOrMany { item: Box::new(self), may_be_empty: false }
    }

    pub fn array(self) -> Self {
        Self::Array(Box::new(self))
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
        Parser::new(self.shape.list(), move |node| node.each(&self.read))
    }

    pub fn at_least_one(self) -> Parser<Vec<T>> {
        Parser::new(self.shape.at_least_one(), move |node| node.at_least_one(&self.read))
    }
}

/// An enum whose variants are written as words.
pub trait Word: IntoEnumIterator + Into<&'static str> + Clone + 'static {
    fn words() -> Vec<(&'static str, Self)> {
        Self::iter().map(|variant| (variant.clone().into(), variant)).collect()
    }
}

impl<T: IntoEnumIterator + Into<&'static str> + Clone + 'static> Word for T {}
