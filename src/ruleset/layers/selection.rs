//! A ruleset as a command line names it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::shell_word;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selection {
    pub ruleset: String,
    pub with: Vec<String>,
    pub set: Vec<String>,
}

impl Selection {
    pub fn of(ruleset: &str) -> Self {
        Self { ruleset: ruleset.to_owned(), with: Vec::new(), set: Vec::new() }
    }
}

/// The arguments, fit to paste into a shell.
impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&shell_word(&self.ruleset))?;
        for name in &self.with {
            write!(f, " --with {}", shell_word(name))?;
        }
        for setting in &self.set {
            write!(f, " --set {}", shell_word(setting))?;
        }
        Ok(())
    }
}
