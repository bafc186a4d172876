//! What the lint knows of a value.

use std::any::TypeId;

use crate::card::Card;
use crate::game::Hook;
use crate::script::api::{AskHandle, BookHandle, GameHandle};

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub enum Kind {
    #[default]
    Unknown,
    /// A map, or something in one, which may have any key.
    Loose,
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
    Number,
    Range,
    /// The player who is deciding.
    Decider,
    /// A player who may well be someone else.
    OtherPlayer,
    List(Box<Kind>),
}

impl Kind {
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
            Self::Loose | Self::Params | Self::Data => Self::Loose,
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

    pub fn of_parameters(hook: Hook) -> Vec<Self> {
        let kind = |name: &&str| match (hook, *name) {
            (Hook::Deck, "cards") => Self::CardMap.list(),
            (_, "game") => Self::Game,
            (_, "ask") => Self::Ask,
            (_, "book") => Self::Book,
            (_, "player") => Self::Decider,
            (_, "cards") => Self::Card.list(),
            (_, "books") => Self::Card.list().list(),
            (_, "moves") => Self::Text.list(),
            (_, "winners") => Self::OtherPlayer.list(),
            (_, "label") => Self::Text,
            (_, "players" | "count" | "points") => Self::Number,
            _ => Self::Unknown,
        };
        hook.parameters().iter().map(|it| kind(&it.0)).collect()
    }

    /// The kind of one of the API's properties.
    pub fn property(&self, name: &str) -> Self {
        match (self, name) {
            (Self::Game, "players" | "leaders") => Self::OtherPlayer.list(),
            (Self::Game, "turn") | (Self::Ask, "player") => Self::Decider,
            (Self::Game, "dealer") | (Self::Ask, "target") => Self::OtherPlayer,
            (Self::Game, "phase") => Self::Text,
            (Self::Game, "data") => Self::Data,
            (_, "deck" | "cards" | "got" | "drawn") => Self::Card.list(),
            (_, "next" | "pond_size" | "player" | "points" | "len") => Self::Number,
            _ => Self::Unknown,
        }
    }

    /// The kind that a native method returns.
    pub fn method(&self, name: &str) -> Self {
        match (self, name) {
            (Self::Game, "hand" | "draw") => Self::Card.list(),
            (Self::Game, "books") => Self::Book.list(),
            (Self::Game, "name") | (_, "to_string" | "join") => Self::Text,
            (Self::Game, "left" | "right" | "holder" | "choose_player") => Self::OtherPlayer,
            (Self::Game, "hand_size" | "points" | "count" | "random")
            | (_, "len" | "total" | "index_of" | "parse_int") => Self::Number,
            (Self::List(_), "filter" | "having" | "extract" | "drain" | "retain") => self.clone(),
            (Self::List(_), "groups") => self.clone().list(),
            (Self::List(_), "pop" | "shift" | "get" | "find" | "remove") => self.item(),
            (Self::List(_), "map") => Self::Unknown.list(),
            (Self::Loose | Self::Data, _) => Self::Loose,
            _ => Self::Unknown,
        }
    }
}
