//! What is printed on a card.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::text;

/// The attribute that every card has.
pub const NAME: &str = "name";

/// A short picture in text, such as an emoji.
pub const PRINT: &str = "print";

/// The path of a picture file, for paper and for hosted pages.
pub const IMAGE: &str = "image";

/// A card's row in its file, counting only the rows of cards.
pub const ROW: &str = "row";

/// Which of its row's cards it is, from 1. Only a deck that needs it has it.
pub const SIDE: &str = "side";

/// How a name is said. It is shown with no label.
pub const READING: &str = "reading";

const PICTURE_WORD: &str = "picture ";

/// The name of a card that has only an image. Its file's name would give its match away.
pub fn picture_name(number: usize) -> String {
    format!("{PICTURE_WORD}{number}")
}

pub fn is_picture_name(name: &str) -> bool {
    name.strip_prefix(PICTURE_WORD).is_some_and(|number| number.parse::<usize>().is_ok())
}

/// The value of an attribute.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    Number(i64),
    Text(Arc<str>),
}

impl Value {
    pub fn text(text: &str) -> Self {
        Self::Text(text::printable(text).trim().into())
    }

    /// A text that is equal for values that mean the same: `8` and `"8"`, `"Red"` and `"red"`.
    pub fn key(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(words) => text::fold(words),
        }
    }

    /// Whether the keys are equal, without building them where that can be avoided.
    pub fn means(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => a == b,
            (Self::Text(a), Self::Text(b)) => text::same(a, b),
            _ => self.key() == other.key(),
        }
    }

    pub fn as_number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(words) => words.parse().ok(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(words) => words.fmt(f),
        }
    }
}

/// A card's name and other attributes. Its copies share it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Face(Arc<[(String, Value)]>);

impl Face {
    pub fn new(name: &str, others: impl IntoIterator<Item = (String, Value)>) -> Self {
        let name = (NAME.to_owned(), Value::text(name));
        Self(std::iter::once(name).chain(others).collect())
    }

    pub fn name(&self) -> &Value {
        let (_, name) = &self.0[0];
        name
    }

    /// The name first, then the rest as declared.
    pub fn attributes(&self) -> &[(String, Value)] {
        &self.0
    }

    pub fn get(&self, attribute: &str) -> Option<&Value> {
        self.0.iter().find(|(name, _)| text::same(name, attribute)).map(|(_, value)| value)
    }
}
