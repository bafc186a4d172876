//! Cards, and what may be asked for or chosen, as they are shown.

use serde::Serialize;

use crate::card::french::{Rank, Suit};
use crate::card::{Detail, Value};
use crate::game::Player;

/// What is on a card, less whatever would tell which cards match it.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct CardFace {
    pub name: String,
    /// Present if it is one of the common 52.
    pub french: Option<(Rank, Suit)>,
    pub picture: Option<String>,
    pub color: Option<Value>,
    pub details: Box<[Detail]>,
}

/// Some cards, which the seat may only have been able to count.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub enum Cards {
    Seen(Vec<CardFace>),
    Unseen(usize),
}

impl Cards {
    pub fn len(&self) -> usize {
        match self {
            Self::Seen(cards) => cards.len(),
            Self::Unseen(count) => *count,
        }
    }
}

/// What an ask names: the sevens, the red sevens, or one card.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Wanted {
    /// As it is typed.
    pub typed: String,
    /// One for each attribute that is asked by. It is empty where a card is asked for by name.
    pub terms: Vec<Term>,
    /// The attributes that `text.ask` names, with their values.
    pub spoken_attributes: Vec<(String, String)>,
    /// One of the cards that are named.
    pub sample: CardFace,
    /// How many of the deck's cards are named.
    pub cards: usize,
    /// The picture and the color that all of them share, if they do.
    pub picture: Option<String>,
    pub color: Option<Value>,
}

/// One attribute's value in an ask.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub enum Term {
    Rank(Rank),
    /// That of a French card, in English.
    Color(&'static str),
    Other(String),
}

/// One of a question's choices.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub enum Choice {
    Text(String),
    Card(CardFace),
    Player(Player),
}

impl Choice {
    pub fn card(&self) -> Option<&CardFace> {
        match self {
            Self::Card(card) => Some(card),
            Self::Text(_) | Self::Player(_) => None,
        }
    }
}
