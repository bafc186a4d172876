//! The options that overrule a guess.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::shell_word;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum GameKind {
    /// A book is the cards of one row, such as a word and its translation.
    Matches,
    /// A book is all the members of a family.
    Families,
    /// A book is two cards of one name.
    Pairs,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Corrections {
    /// Headings or numbers.
    pub columns: Vec<String>,
    pub game: Option<GameKind>,
    pub sheet: Option<String>,
    pub separator: Option<String>,
}

impl Corrections {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// The options, each after a space, fit to paste into a shell.
impl fmt::Display for Corrections {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns = Some(self.columns.join(",")).filter(|columns| !columns.is_empty());
        let options = [
            ("columns", columns.as_deref()),
            ("game", self.game.map(<&str>::from)),
            ("sheet", self.sheet.as_deref()),
            ("separator", self.separator.as_deref()),
        ];
        for (option, value) in options {
            if let Some(value) = value {
                write!(f, " --{option} {}", shell_word(value))?;
            }
        }
        Ok(())
    }
}
