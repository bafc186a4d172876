//! Why a typed line gave no decision, and what of it the next line may complete.

use crate::diagnostic::Diagnostic;
use crate::language::Language;

#[derive(Debug, Clone, PartialEq)]
pub enum ParseError {
    NotUnderstood(String),
    /// It is half of an ask or could mean several things, and the next line may say the rest.
    Incomplete(String, PartialAsk),
    /// It names a move, and goes on with what is no answer to the move's questions.
    BadAnswer(String),
    /// A script failed while the line was looked into.
    Fault(Diagnostic),
}

/// The part of an ask that has been said, as it would be typed.
#[derive(Debug, Clone, PartialEq)]
pub enum PartialAsk {
    Target(String),
    Value(String),
    /// Words that could mean several things.
    Start(String),
    /// The likely correction of a typo, which a yes accepts.
    Correction(String),
}

impl PartialAsk {
    pub fn completed_by(&self, line: &str, language: Language) -> String {
        let is_yes = language.small_words().yes_or_no(line) == Some(true);
        match self {
            Self::Target(target) => format!("ask {target} {line}"),
            Self::Start(start) => format!("{start} {line}"),
            Self::Correction(meant) if is_yes => meant.clone(),
            Self::Correction(_) => line.to_owned(),
            Self::Value(value) => format!("ask {line} {value}"),
        }
    }
}
