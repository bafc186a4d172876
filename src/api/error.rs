//! What can go wrong.

use crate::diagnostic::{Diagnostic, Problems};

/// Why something couldn't be done. It displays as the command line would print it.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A ruleset or a script is faulty, or isn't for this many players. For a ruleset that won't
    /// load, [`Ruleset::problems`](crate::Ruleset::problems) gives the codes and places.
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
    pub(super) fn faulty(problems: impl Into<Problems>) -> Self {
        Self::Ruleset(problems.into().to_string())
    }
}

/// An error or a warning about a ruleset or a script, as in `gofish check --json`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// Its stable name, such as `"unknown-key"`.
    pub code: &'static str,
    /// What is wrong, without an excerpt of the file.
    pub message: String,
    /// Whether it stops play. Otherwise it is a warning.
    pub is_error: bool,
    /// The file, line and column, if it is in a file. Lines and characters count from 1.
    pub place: Option<(String, usize, usize)>,
}

impl Problem {
    pub(super) fn of(problem: &Diagnostic) -> Self {
        let place = problem.place_in_file();
        Self {
            code: problem.code.name(),
            message: problem.message.clone(),
            is_error: problem.is_error(),
            place: place.map(|place| (place.source.name.clone(), place.line(), place.column())),
        }
    }
}
