//! A ruleset as a command line names it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::deck::Corrections;
use crate::text::shell_word;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selection {
    pub ruleset: String,
    pub with: Vec<String>,
    pub set: Vec<String>,
    /// For a list that is played with no ruleset.
    #[serde(default, skip_serializing_if = "Corrections::is_empty")]
    pub list: Corrections,
}

impl Selection {
    pub fn of(ruleset: &str) -> Self {
        Self { ruleset: ruleset.to_owned(), ..Self::default() }
    }
}

/// The arguments, fit to paste into a shell.
impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", shell_word(&self.ruleset), self.list)?;
        for name in &self.with {
            write!(f, " --with {}", shell_word(name))?;
        }
        for setting in &self.set {
            write!(f, " --set {}", shell_word(setting))?;
        }
        Ok(())
    }
}
