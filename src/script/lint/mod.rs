//! Finding mistakes in scripts without running them, even on lines that seldom run.
//!
//! The walk starts at each hook, where the kinds of the arguments are known, and follows them into
//! helpers and closures. Where a kind isn't known, nothing is assumed.

mod api;
mod attributes;
mod builtins;
mod comparisons;
mod constant_maps;
mod context;
mod decimals;
mod definitions;
mod entry_points;
mod findings;
mod functions;
mod keys;
mod loop_captures;
mod lost_edits;
mod properties;
mod scope;
mod undefined;
mod vocabulary;
mod walk;

use super::interpreter::Interpreter;
use super::sandbox::stack::with_stack;
use crate::card::Deck;
use crate::diagnostic::Problems;
use crate::rules::Rules;
use vocabulary::Vocabulary;

/// `decks` are those of the table sizes that can be dealt. With none, attributes go unchecked.
pub fn lint(interpreter: &Interpreter, rules: &Rules, decks: &[&Deck]) -> Problems {
    let vocabulary = Vocabulary::new(interpreter, rules, decks);
    let lint_one = |program| with_stack(|| entry_points::lint(program, &vocabulary));
    let mut problems: Problems = interpreter.programs.iter().flat_map(lint_one).collect();
    problems.sort();
    problems
}
