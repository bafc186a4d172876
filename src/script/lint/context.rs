//! The vocabulary, the scope and the findings, as the checks are given them.

use std::collections::HashSet;

use rhai::Position;

use super::findings::Findings;
use super::scope::Scope;
use super::vocabulary::Vocabulary;
use crate::diagnostic::Problems;
use crate::script::program::Program;

pub struct Context<'a> {
    pub vocabulary: &'a Vocabulary<'a>,
    pub scope: Scope,
    pub findings: Findings<'a>,
    /// The calls whose result is only counted. Everyone can see how many cards are anywhere.
    pub counted: Vec<Position>,
    /// The keys whose value is compared with `()` or given a default, and so may be missing.
    pub tested_for_missing: HashSet<Position>,
}

impl<'a> Context<'a> {
    pub fn new(program: &'a Program, vocabulary: &'a Vocabulary<'a>) -> Self {
        Self {
            vocabulary,
            scope: Scope::new(program),
            findings: Findings { program, hook: None, problems: Problems::default() },
            counted: Vec::new(),
            tested_for_missing: HashSet::new(),
        }
    }
}
