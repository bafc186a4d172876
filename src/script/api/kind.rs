//! The types of scripts' values, as the API declares them and the lint infers them.

use std::any::TypeId;

use rhai::Dynamic;

use super::handles::{AskHandle, BookHandle};
use crate::card::Card;
use crate::game::Parameter;
use crate::script::host::GameHandle;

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

impl From<Parameter> for Kind {
    fn from(parameter: Parameter) -> Self {
        match parameter {
            Parameter::Game => Self::Game,
            Parameter::Ask => Self::Ask,
            Parameter::Book => Self::Book,
            Parameter::Player => Self::Decider,
            Parameter::Players => Self::OtherPlayer.list(),
            Parameter::Cards => Self::Card.list(),
            Parameter::Faces => Self::CardMap.list(),
            Parameter::Books => Self::Card.list().list(),
            Parameter::Label => Self::Text,
            Parameter::Labels => Self::Text.list(),
            Parameter::Choices => Self::Unknown.list(),
            Parameter::Number => Self::Number,
            Parameter::Flag => Self::Flag,
        }
    }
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

    /// The kind of a list of these.
    pub fn list(self) -> Self {
        // Nothing is gained past a list of lists, and a recursive function would nest forever.
        match &self {
            Self::List(item) if matches!(**item, Self::List(_)) => Self::Unknown,
            _ => Self::List(Box::new(self)),
        }
    }

    /// The kind of what indexing this gives.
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

    /// The Rust type behind it, if all its properties and methods are known.
    pub fn rust_type(&self) -> Option<TypeId> {
        Some(match self {
            Self::Game => TypeId::of::<GameHandle>(),
            Self::Ask => TypeId::of::<AskHandle>(),
            Self::Book => TypeId::of::<BookHandle>(),
            Self::Card => TypeId::of::<Card>(),
            Self::List(_) => TypeId::of::<rhai::Array>(),
            _ if self.is_number() => TypeId::of::<i64>(),
            _ => return None,
        })
    }

    /// Whether all its properties and methods are known, so that any other is a mistake.
    pub fn has_fixed_members(&self) -> bool {
        self.rust_type().is_some()
    }

    /// What it is in a message. Values with different nouns never compare as equal.
    pub fn noun(&self) -> Option<&'static str> {
        Some(match self {
            Self::Game => "the game",
            Self::Ask => "an ask",
            Self::Book => "a book",
            Self::Card => "a card",
            Self::List(_) => "a list",
            Self::Text => "text",
            Self::Flag => "`true` or `false`",
            _ if self.is_number() => "a number",
            _ => return None,
        })
    }

    /// Whether it belongs to the game, and hands out only copies of what is in it.
    pub fn is_handle(&self) -> bool {
        matches!(self, Self::Game | Self::Ask | Self::Book | Self::Card)
    }
}
