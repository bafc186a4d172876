//! A value's inferred type.

use std::any::TypeId;

use rhai::Dynamic;

use crate::card::Card;
use crate::script::api::{AskHandle, BookHandle, GameHandle};

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub enum Kind {
    #[default]
    Unknown,
    /// A map, or something in one, which may have any key.
    Untyped,
    Params,
    /// `game.data`.
    Data,
    Game,
    Ask,
    Book,
    Card,
    /// A card as the `deck` hook has it.
    CardMap,
    Text,
    /// An attribute's value that looks like a number, and is text because it isn't whole.
    Decimal,
    Number,
    Flag,
    Range,
    /// The player who is deciding.
    Decider,
    /// A player who may well be someone else.
    OtherPlayer,
    List(Box<Kind>),
}

impl Kind {
    pub fn of(value: &Dynamic) -> Self {
        match value.read_lock::<rhai::Array>() {
            Some(items) => Self::common(items.iter().map(Self::of)).list(),
            None if value.is_int() => Self::Number,
            None if value.is_string() => Self::Text,
            None if value.is_bool() => Self::Flag,
            None => Self::Untyped,
        }
    }

    pub fn list(self) -> Self {
        // Deeper than books, nothing is gained, and a recursive helper would nest for ever.
        match &self {
            Self::List(item) if matches!(**item, Self::List(_)) => Self::Unknown,
            _ => Self::List(Box::new(self)),
        }
    }

    pub fn item(&self) -> Self {
        match self {
            Self::List(item) => (**item).clone(),
            Self::Untyped | Self::Params | Self::Data => Self::Untyped,
            _ => Self::Unknown,
        }
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Number | Self::Decider | Self::OtherPlayer)
    }

    /// The kind that all of these are, if they agree.
    pub fn common(kinds: impl IntoIterator<Item = Self>) -> Self {
        kinds.into_iter().reduce(|a, b| if a == b { a } else { Self::Unknown }).unwrap_or_default()
    }

    /// The Rust type behind it and its name in messages, where its members are a closed set.
    pub fn native(&self) -> Option<(TypeId, &'static str)> {
        Some(match self {
            Self::Game => (TypeId::of::<GameHandle>(), "the game"),
            Self::Ask => (TypeId::of::<AskHandle>(), "an ask"),
            Self::Book => (TypeId::of::<BookHandle>(), "a book"),
            Self::Card => (TypeId::of::<Card>(), "a card"),
            Self::List(_) => (TypeId::of::<rhai::Array>(), "a list"),
            _ if self.is_number() => (TypeId::of::<i64>(), "a number"),
            _ => return None,
        })
    }

    /// What it is in a message. Values with different nouns never compare as equal.
    pub fn noun(&self) -> Option<&'static str> {
        match self {
            Self::Text => Some("text"),
            Self::Flag => Some("`true` or `false`"),
            _ => self.native().map(|(_, noun)| noun),
        }
    }

    /// Whether it belongs to the game, and hands out only copies of what is in it.
    pub fn is_handle(&self) -> bool {
        matches!(self, Self::Game | Self::Ask | Self::Book | Self::Card)
    }
}
