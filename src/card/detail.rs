//! An attribute that is written on a card beside its name.

use std::fmt;

use serde::Serialize;

use super::{Attribute, Card, READING};
use crate::text;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Detail {
    /// The attribute's name. A reading needs none.
    pub label: Option<String>,
    pub value: String,
}

impl Detail {
    /// None if the card lacks the attribute.
    pub fn of(attribute: &Attribute, card: Card) -> Option<Self> {
        let label = Some(attribute.name.clone()).filter(|name| !text::same(name, READING));
        Some(Self { label, value: attribute.of(card)?.to_string() })
    }
}

impl fmt::Display for Detail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.label {
            Some(label) => write!(f, "{label}: {}", self.value),
            None => f.write_str(&self.value),
        }
    }
}
