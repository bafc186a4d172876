//! Where results go: standard output, and the file of `--log`.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};

use super::failure::{Failure, Result};
use crate::file::{self, Lines};
use crate::language::Language;
use crate::ruleset::FileKind;
use crate::wording::Theme;
use crate::{record, terminal, text};

pub fn set_color(choice: clap::ColorChoice) {
    let choice = match choice {
        clap::ColorChoice::Auto => ColorChoice::Auto,
        clap::ColorChoice::Always => ColorChoice::Always,
        clap::ColorChoice::Never => ColorChoice::Never,
    };
    choice.write_global();
}

/// The theme that suits standard output.
pub fn theme(language: Language) -> Theme {
    let color = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    let symbols = terminal::has_symbols()
        // The suits' letters are English, and a pipe gets UTF-8 in any case.
        || language != Language::ENGLISH && !io::stdout().is_terminal();
    let pictures = symbols || !io::stdout().is_terminal();
    Theme { color, symbols, pictures, ..Theme::plain(language) }
}

/// Writes the lines, with a line break after the last.
pub fn print(lines: &str) -> Result {
    written(writeln!(anstream::stdout(), "{}", lines.trim_end_matches('\n')))
}

/// The outcome of writing to standard output, where a closed pipe is not an error.
pub fn written(result: io::Result<()>) -> Result {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::file(format!("can't write the output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Refuses a regular file that is neither empty nor a log, since it may be named by mistake.
pub fn open_log(path: &Path) -> Result<Lines> {
    let failure = |error| log_failure(path, &error);
    let refuse = |why: &str| {
        let path = text::path(path);
        Err(Failure::usage(format!(
            "a log can't go in {path}, which {why}; try `--log games.jsonl`"
        )))
    };
    let target = file::target(path).map_err(failure)?;
    if [path, &target].iter().any(|name| FileKind::of(&name.to_string_lossy()).is_some()) {
        return refuse("names a ruleset or a script");
    }
    let has_contents =
        target.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0);
    if has_contents && !record::is_log(&target).map_err(failure)? {
        return refuse("holds something other than a log");
    }
    Lines::open(path).map_err(failure)
}

pub fn log_failure(path: &Path, error: &io::Error) -> Failure {
    if error.kind() == io::ErrorKind::BrokenPipe {
        return Failure::NobodyReading;
    }
    Failure::file(format!("can't write the log {}: {error}", text::path(path)))
}
