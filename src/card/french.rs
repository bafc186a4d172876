//! The common 52-card deck, and the words for its cards.

use serde::Serialize;

use super::{Face, Value};

pub const RANK: &str = "rank";
pub const SUIT: &str = "suit";
pub const COLOR: &str = "color";
pub const VALUE: &str = "value";

/// A rank as printed, with the English word by which the catalogs know it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Rank {
    pub index: &'static str,
    pub word: &'static str,
}

const RANKS: [(&str, &str); 13] = [
    ("A", "ace"),
    ("2", "two"),
    ("3", "three"),
    ("4", "four"),
    ("5", "five"),
    ("6", "six"),
    ("7", "seven"),
    ("8", "eight"),
    ("9", "nine"),
    ("10", "ten"),
    ("J", "jack"),
    ("Q", "queen"),
    ("K", "king"),
];

impl Rank {
    pub fn of(value: &Value) -> Option<Self> {
        let key = value.key();
        let (index, word) =
            RANKS.into_iter().find(|(index, _)| index.eq_ignore_ascii_case(&key))?;
        Some(Self { index, word })
    }

    pub fn all() -> impl Iterator<Item = Self> {
        RANKS.into_iter().map(|(index, word)| Self { index, word })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Suit {
    pub word: &'static str,
    pub letter: char,
    pub symbol: char,
    pub color: &'static str,
}

pub const SUITS: [Suit; 4] = [
    Suit { word: "clubs", letter: 'C', symbol: '♣', color: "black" },
    Suit { word: "diamonds", letter: 'D', symbol: '♦', color: "red" },
    Suit { word: "hearts", letter: 'H', symbol: '♥', color: "red" },
    Suit { word: "spades", letter: 'S', symbol: '♠', color: "black" },
];

impl Suit {
    pub fn of(value: &Value) -> Option<Self> {
        let key = value.key();
        SUITS.into_iter().find(|suit| suit.word == key)
    }
}

/// The rank and suit of a card that is named after them, as `KH` is.
pub(super) fn identify(face: &Face) -> Option<(Rank, Suit)> {
    let rank = Rank::of(face.get(RANK)?)?;
    let suit = Suit::of(face.get(SUIT)?)?;
    let usual = Value::text(&format!("{}{}", rank.index, suit.letter));
    face.name().means(&usual).then_some((rank, suit))
}

/// The card that a word such as `KH` is the usual name of.
pub fn named(word: &str) -> Option<(Rank, Suit)> {
    let suit = SUITS.into_iter().find(|suit| word.ends_with(suit.letter))?;
    let rank = Rank::all().find(|rank| word.strip_suffix(suit.letter) == Some(rank.index))?;
    Some((rank, suit))
}

/// AC AD AH AS 2C and so on.
pub fn deck() -> Vec<Face> {
    let ranks = RANKS.into_iter().zip(1..);
    let cards = ranks.flat_map(|((rank, _), value)| {
        SUITS.map(|suit| {
            let attributes = [
                (RANK, Value::text(rank)),
                (SUIT, Value::text(suit.word)),
                (COLOR, Value::text(suit.color)),
                (VALUE, Value::Number(value)),
            ];
            let name = format!("{rank}{}", suit.letter);
            Face::new(&name, attributes.map(|(name, value)| (name.to_owned(), value)))
        })
    });
    cards.collect()
}

pub fn joker() -> Face {
    let attributes =
        [(RANK.to_owned(), Value::text("Joker")), (VALUE.to_owned(), Value::Number(0))];
    Face::new("Joker", attributes)
}
