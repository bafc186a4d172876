//! Loading a ruleset.

use super::error::{Error, Problem};
use crate::check::{self, Ready, Sizes};
use crate::diagnostic::Problems;
use crate::ruleset::{self, FileSource, Selection};

/// A game's rules and scripts, read and checked. It can be shared between threads.
#[derive(Debug, Clone)]
pub struct Ruleset(pub(super) ruleset::Ruleset);

impl Ruleset {
    /// Loads a ruleset by a name that `gofish list` shows, or a `.toml` or `.rhai` file by path.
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
        let ready = load_and_check(ruleset, with, set).map_err(Error::faulty)?;
        Ok(Self(ready.ruleset))
    }

    /// The errors and warnings that [`Self::load_with`] meets, each with its code and place.
    #[must_use]
    pub fn problems(ruleset: &str, with: &[&str], set: &[&str]) -> Vec<Problem> {
        let problems = match load_and_check(ruleset, with, set) {
            Ok(ready) => ready.warnings,
            Err(problems) => problems,
        };
        problems.iter().map(Problem::of).collect()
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

fn load_and_check(ruleset: &str, with: &[&str], set: &[&str]) -> Result<Ready, Problems> {
    let selection = Selection { with: owned(with), set: owned(set), ..Selection::of(ruleset) };
    check::ready(&selection, FileSource::current_folder(), Sizes::Default { people: 0 })
}

pub fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| (*word).to_owned()).collect()
}
