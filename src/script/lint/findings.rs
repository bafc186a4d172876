//! The problems found so far in one script.

use rhai::Position;

use crate::diagnostic::{Code, Problems, Severity};
use crate::game::Hook;
use crate::script::error::ScriptError;
use crate::script::program::Program;

pub struct Findings<'a> {
    pub program: &'a Program,
    /// The hook from which the code being checked is reached.
    pub hook: Option<Hook>,
    pub problems: Problems,
}

impl Findings<'_> {
    pub fn report(&mut self, at: Position, error: ScriptError) {
        let place = self.program.place(at);
        let place = place.unwrap_or_else(|| self.program.place_of_hook(self.hook));
        self.problems.push_if_new_place(error.at(&place));
    }

    pub fn error(&mut self, at: Position, code: Code, message: String, help: impl Into<String>) {
        self.report(at, ScriptError::new(message).coded(code).help(help));
    }

    pub fn warn(&mut self, at: Position, code: Code, message: &str, help: &str) {
        if self.may_warn() {
            self.report(at, ScriptError::new(message).coded(code).help(help));
        }
    }

    /// False once further warnings would be dropped, so that costly advice can be skipped.
    pub fn may_warn(&self) -> bool {
        !self.problems.is_full(Severity::Warning)
    }
}
