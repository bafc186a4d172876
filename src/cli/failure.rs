//! Why a command failed, and the exit code that says so.

use std::fmt::Display;
use std::process::ExitCode;

use anstyle::AnsiColor;

use super::arguments;
use crate::diagnostic::{Blame, Code, Diagnostic, Problems};
use crate::{terminal, text};

pub type Result<T = ()> = std::result::Result<T, Failure>;

const EXIT_BAD_FILE: u8 = 1;
const EXIT_BAD_COMMAND_LINE: u8 = 2;

#[derive(Debug)]
pub enum Failure {
    Problems(Problems),
    /// An error that has no code and no place.
    Other(Blame, String),
    /// The user has been told already.
    Reported(Blame),
    /// A pipe was closed, which ends the command but is no error.
    NobodyReading,
}

impl Failure {
    pub fn usage(message: impl Display) -> Self {
        Self::Other(Blame::CommandLine, message.to_string())
    }

    pub fn file(message: impl Display) -> Self {
        Self::Other(Blame::File, message.to_string())
    }

    /// Tells the user, if that is still to be done, and gives the exit code.
    pub fn report(self) -> ExitCode {
        let blame = match self {
            Self::Problems(problems) => {
                let problems: Problems = problems.into_iter().map(with_comma_tip).collect();
                terminal::eprint(&problems.styled());
                problems.blame()
            }
            Self::Other(blame, message) => {
                let style = AnsiColor::BrightRed.on_default().bold();
                let message = text::printable_lines(&message);
                terminal::eprint(&format!("{style}error{style:#}: {message}"));
                blame
            }
            Self::Reported(blame) => blame,
            Self::NobodyReading => return ExitCode::SUCCESS,
        };
        match blame {
            Blame::File => ExitCode::from(EXIT_BAD_FILE),
            Blame::CommandLine => ExitCode::from(EXIT_BAD_COMMAND_LINE),
        }
    }
}

/// In `--humans Ann Bob`, the second name is taken for a ruleset.
fn with_comma_tip(problem: Diagnostic) -> Diagnostic {
    match arguments::comma_tip() {
        Some(tip) if problem.code == Code::UnknownRuleset => problem.help(tip),
        _ => problem,
    }
}

impl From<Problems> for Failure {
    fn from(problems: Problems) -> Self {
        Self::Problems(problems)
    }
}

impl From<Diagnostic> for Failure {
    fn from(problem: Diagnostic) -> Self {
        Self::Problems(problem.into())
    }
}
