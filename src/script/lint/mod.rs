//! Finding mistakes in scripts without running them, even on lines that seldom run.
//!
//! The walk starts at each hook, where the kinds of the arguments are known, and follows them into
//! helpers and closures. Where a kind isn't known, nothing is assumed.

mod calls;
mod comparisons;
mod definitions;
mod edits;
mod kind;
mod properties;
mod scope;
mod uses;
mod vocabulary;
mod walk;

use super::Interpreter;
use crate::card::Deck;
use crate::diagnostic::Problems;
use crate::rules::Rules;
pub use uses::Names;
use vocabulary::Vocabulary;

impl Interpreter {
    /// `decks` are those of the table sizes that can be dealt. With none, attributes go unchecked.
    pub fn lint(&self, rules: &Rules, decks: &[&Deck]) -> Problems {
        let vocabulary = Vocabulary::new(self, rules, decks);
        let mut problems = Problems::default();
        for program in &self.programs {
            problems.extend(super::with_stack(|| walk::lint(program, &vocabulary)));
        }
        problems.sort();
        problems
    }
}
