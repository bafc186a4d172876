//! Validated rules, free of any file format.

mod deck;
mod key;
mod param;
mod play;

use indexmap::IndexMap;

pub use deck::{DealRule, DeckRules, Removal};
pub use key::Key;
pub use param::{Param, RetypedParam};
pub use play::{
    AfterHit, AfterMiss, BookSize, Draw, Ending, Facing, History, Lucky, MustHold, PlayRules,
    RefillTo, RefillWhen, TieBreak, Who, Words,
};

use crate::diagnostic::Place;

pub const MIN_PLAYERS: usize = 2;
pub const MAX_PLAYERS: usize = 16;

/// The phase in which play starts.
pub const MAIN_PHASE: &str = "main";

/// Everything that a ruleset's keys say, once its layers are merged.
#[derive(Debug, Clone, Default)]
pub struct Rules {
    pub players: PlayerRange,
    pub deck: DeckRules,
    pub deal: DealRule,
    pub main: PlayRules,
    /// The phases that a script may start, besides the main one.
    pub phases: IndexMap<String, PlayRules>,
    pub params: IndexMap<String, Param>,
    pub retyped_params: Vec<RetypedParam>,
}

impl Rules {
    pub fn place(&self, key: Key) -> Option<&Place> {
        self.main.place(key)
    }

    /// Every phase by name, the main one first.
    pub fn all_phases(&self) -> impl Iterator<Item = (&str, &PlayRules)> {
        let others = self.phases.iter().map(|(name, rules)| (name.as_str(), rules));
        std::iter::once((MAIN_PHASE, &self.main)).chain(others)
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub struct PlayerRange {
    pub min: usize,
    pub max: usize,
    pub default: usize,
}
