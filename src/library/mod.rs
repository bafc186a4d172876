//! The library's public face. All of it is promised for good, so it is kept small.

mod game;
mod simulation;

use std::path::Path;

pub use game::Game;
pub use simulation::{Simulation, Summary};

use crate::check::{self, Sizes};
use crate::diagnostic::Problems;
use crate::ruleset::{self, FileSource, Selection};

/// Why something couldn't be done. It displays as the command line would print it.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A ruleset or a script is faulty, or can't seat so many players.
    #[error("{0}")]
    Ruleset(String),
    /// The words name no decision, or more than one.
    #[error("{0}")]
    NotUnderstood(String),
    /// The decision is against the rules. The game is as it was.
    #[error("{0}")]
    Refused(String),
    /// The system wouldn't start a thread.
    #[error("{0}")]
    System(String),
    /// Two players have the same name, so that no decision could tell them apart.
    #[error("{0}")]
    SameName(String),
}

impl Error {
    fn faulty(problems: impl Into<Problems>) -> Self {
        Self::Ruleset(problems.into().to_string())
    }
}

/// A game's rules and scripts, read and checked. It can be shared between threads.
#[derive(Debug, Clone)]
pub struct Ruleset(ruleset::Ruleset);

impl Ruleset {
    /// Loads a shipped ruleset by name, or a `.toml` or `.rhai` file by path.
    ///
    /// # Errors
    ///
    /// [`Error::Ruleset`] if it can't be read or fails the static checks.
    pub fn load(ruleset: &str) -> Result<Self, Error> {
        Self::load_with(ruleset, &[], &[])
    }

    /// Like [`Self::load`], with what `--with` and `--set` take on the command line.
    ///
    /// # Errors
    ///
    /// [`Error::Ruleset`] if it can't be read or fails the static checks.
    pub fn load_with(ruleset: &str, with: &[&str], set: &[&str]) -> Result<Self, Error> {
        let selection =
            Selection { ruleset: ruleset.to_owned(), with: owned(with), set: owned(set) };
        let ready =
            check::ready(&selection, FileSource::Disk(Path::new("")), Sizes::Default { people: 0 });
        ready.map(|ready| Self(ready.ruleset)).map_err(Error::faulty)
    }

    /// Its name.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The numbers of players that it can be dealt to, smallest first.
    #[must_use]
    pub fn table_sizes(&self) -> Vec<usize> {
        self.0.table_sizes()
    }
}

fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| (*word).to_owned()).collect()
}
