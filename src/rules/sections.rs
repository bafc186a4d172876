//! The fields that the keys fill, with a struct for each section and an enum for each set of words.
//!
//! A saved game carries its own `standard.toml`, which lacks any key that was added since. So the
//! `Default` of a new field must mean what the game did before there was such a key.

use std::collections::BTreeMap;

use strum::{EnumIter, IntoStaticStr};

use super::ask_template::AskTemplate;
use crate::card::{Face, Value};
use crate::diagnostic::Place;

#[derive(Debug, Clone, Copy, Default)]
pub struct PlayerRange {
    pub min: usize,
    pub max: usize,
    pub default: usize,
    pub teams: Option<usize>,
}

impl PlayerRange {
    /// The table sizes that are allowed. Rival teams must be equal, and of two or more.
    pub fn sizes(self) -> impl Iterator<Item = usize> {
        let fits = move |players: &usize| {
            let rival_teams = self.teams.filter(|teams| *teams > 1);
            rival_teams.is_none_or(|teams| players.is_multiple_of(teams) && *players > teams)
        };
        (self.min..=self.max).filter(fits)
    }

    pub fn allows(self, players: usize) -> bool {
        self.sizes().any(|size| size == players)
    }
}

/// A game is one deal, unless one of these is set.
#[derive(Debug, Clone, Copy, Default)]
pub struct MatchEnd {
    pub points: Option<usize>,
    pub deals: Option<usize>,
}

impl MatchEnd {
    pub fn is_match(self) -> bool {
        self.points.is_some() || self.deals.is_some()
    }
}

#[derive(Debug, Clone, Default)]
pub struct DeckRules {
    pub cards: Vec<Face>,
    pub copies: usize,
    pub jokers: usize,
    pub remove: Vec<Removal>,
    pub show: Vec<String>,
}

/// Cards to take out: those that have, for every attribute here, one of its values.
#[derive(Debug, Clone)]
pub struct Removal {
    pub pattern: Vec<(String, Vec<Value>)>,
    pub place: Place,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum DealRule {
    #[default]
    All,
    #[strum(disabled)]
    Each(usize),
    /// Each entry holds from that many players up.
    #[strum(disabled)]
    ByTableSize(BTreeMap<usize, usize>),
}

#[derive(Debug, Clone, Default)]
pub struct AskRules {
    pub by: Vec<String>,
    pub must_hold: MustHold,
    pub empty_handed: bool,
    pub who: Who,
    /// The most cards that a target hands over.
    pub give: Option<usize>,
    pub bluff: bool,
    pub empty_target: bool,
    pub say: Say,
}

/// What the asker speaks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Say {
    #[default]
    Value,
    /// A card's name, which keeps the value for the players to work out.
    Name,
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

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Who {
    #[default]
    Anyone,
    Everyone,
    Left,
    Right,
    Opponents,
    Nobody,
}

#[derive(Debug, Clone, Default)]
pub struct BookRules {
    pub by: Vec<String>,
    pub size: BookSize,
    pub face: Facing,
    pub points: i64,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BookSize {
    #[strum(disabled)]
    Cards(usize),
    /// Every such card in the deck.
    #[default]
    All,
    /// The keys make no books, though a script may.
    None,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum AfterHit {
    #[default]
    Again,
    Pass,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Draw {
    #[strum(disabled)]
    Cards(usize),
    UntilFound,
}

impl Default for Draw {
    fn default() -> Self {
        Self::Cards(1)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Lucky {
    #[default]
    Asked,
    AnyBook,
    Never,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RefillTo {
    #[strum(disabled)]
    Cards(usize),
    #[default]
    Deal,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    PlayedOut,
    HandEmpty,
    PondEmpty,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum TieBreak {
    MostPoints,
    FewestPoints,
    FewestCards,
}

/// What this game calls things.
#[derive(Debug, Clone)]
pub struct Words {
    pub pond: String,
    pub miss: String,
    pub book: String,
    pub books: String,
    pub point: String,
    pub points: String,
    pub ask: Option<AskTemplate>,
}

impl Default for Words {
    fn default() -> Self {
        Self {
            pond: String::new(),
            miss: String::new(),
            book: String::new(),
            books: String::new(),
            point: "point".to_owned(),
            points: "points".to_owned(),
            ask: None,
        }
    }
}

impl Words {
    /// "1 pair", "3 pairs".
    pub fn count_books(&self, count: usize) -> String {
        let noun = if count == 1 { &self.book } else { &self.books };
        format!("{count} {noun}")
    }
}

/// Who writes each paragraph of the rules.
#[derive(Debug, Clone, Default)]
pub struct Manual {
    pub aim: Paragraph,
    pub setup: Paragraph,
    pub asking: Paragraph,
    pub miss: Paragraph,
    pub scoring: Paragraph,
    pub empty_hand: Paragraph,
    pub end: Paragraph,
}

impl Manual {
    /// The paragraphs that the author has written or left out.
    pub fn own_words(&self) -> impl Iterator<Item = &str> {
        let Self { aim, setup, asking, miss, scoring, empty_hand, end } = self;
        [aim, setup, asking, miss, scoring, empty_hand, end].into_iter().filter_map(Paragraph::own)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Paragraph {
    /// It is made from the keys.
    #[default]
    Auto,
    /// With no words, it is left out.
    Own(String),
}

impl Paragraph {
    pub fn own(&self) -> Option<&str> {
        match self {
            Self::Auto => None,
            Self::Own(words) => Some(words),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum History {
    #[default]
    Shown,
    OnHint,
}
