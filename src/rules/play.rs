//! The rules that hold during play, which a phase may change.

use std::collections::BTreeMap;

use super::Key;
use crate::diagnostic::Place;

/// The rules of one phase.
///
/// The default is only a blank: the root of every ruleset states every key.
#[derive(Debug, Clone, Default)]
pub struct PlayRules {
    pub ask: AskRules,
    pub book: BookRules,
    pub turn: TurnRules,
    pub refill: RefillRules,
    pub end: EndRules,
    pub words: Words,
    pub history: History,
    /// Where each rule was stated, those of the deck and the deal included.
    pub places: BTreeMap<Key, Place>,
}

impl PlayRules {
    pub fn place(&self, key: Key) -> Option<&Place> {
        self.places.get(&key)
    }
}

#[derive(Debug, Clone, Default)]
pub struct AskRules {
    pub by: Vec<String>,
    pub must_hold: MustHold,
    pub empty_handed: bool,
    pub who: Who,
    /// The most cards that a target hands over.
    pub give: Option<usize>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum MustHold {
    Nothing,
    /// A card that the ask names.
    #[default]
    Named,
    /// A card that shares this attribute with one that the ask names.
    Sharing(String),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Who {
    #[default]
    Anyone,
    Everyone,
}

#[derive(Debug, Clone, Default)]
pub struct BookRules {
    pub by: Vec<String>,
    pub size: BookSize,
    pub face: Facing,
    pub points: i64,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum BookSize {
    Cards(usize),
    /// Every such card in the deck.
    #[default]
    All,
    /// The keys make no books, though a script may.
    None,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Facing {
    #[default]
    Down,
    Up,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct TurnRules {
    pub after_hit: AfterHit,
    pub draw: Draw,
    pub lucky: Lucky,
    pub next: AfterMiss,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum AfterHit {
    #[default]
    Again,
    Pass,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Draw {
    Cards(usize),
    UntilFound,
}

impl Default for Draw {
    fn default() -> Self {
        Self::Cards(1)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Lucky {
    #[default]
    Asked,
    AnyBook,
    Never,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum AfterMiss {
    #[default]
    Left,
    Asked,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct RefillRules {
    pub below: usize,
    pub to: RefillTo,
    pub when: RefillWhen,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum RefillTo {
    Cards(usize),
    #[default]
    Deal,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum RefillWhen {
    #[default]
    AtOnce,
    OwnTurn,
}

#[derive(Debug, Clone, Default)]
pub struct EndRules {
    pub when: Vec<Ending>,
    /// Tie-breaks, in order.
    pub winner: Vec<TieBreak>,
    pub max_moves: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    PlayedOut,
    HandEmpty,
    PondEmpty,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TieBreak {
    MostPoints,
    FewestPoints,
    FewestCards,
}

/// What this game calls things.
#[derive(Debug, Clone, Default)]
pub struct Words {
    pub pond: String,
    pub miss: String,
    pub book: String,
    pub books: String,
}

impl Words {
    /// "1 pair", "3 pairs".
    pub fn count_books(&self, count: usize) -> String {
        format!("{count} {}", if count == 1 { &self.book } else { &self.books })
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum History {
    #[default]
    Shown,
    OnHint,
}
