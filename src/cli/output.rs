//! Where results go: standard output, and the file of `--log`.

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};

use super::failure::{Failure, Outcome};
use crate::phrase::Look;
use crate::record::Save;
use crate::ruleset::FileKind;
use crate::{terminal, text};

pub fn set_color(choice: clap::ColorChoice) {
    match choice {
        clap::ColorChoice::Auto => ColorChoice::Auto,
        clap::ColorChoice::Always => ColorChoice::Always,
        clap::ColorChoice::Never => ColorChoice::Never,
    }
    .write_global();
}

pub fn look() -> Look {
    let color = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    Look { color, symbols: terminal::has_symbols() }
}

/// Writes the lines, with a line break after the last.
pub fn print(lines: &str) -> Outcome {
    written(writeln!(anstream::stdout(), "{}", lines.trim_end_matches('\n')))
}

/// A reader that has stopped reading has all that it wants, which is no failure.
pub fn written(result: io::Result<()>) -> Outcome {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::file(format!("can't write the output: {error}")))
        }
        _ => Ok(()),
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LogStart {
    Afresh,
    AtTheEnd,
}

/// Never opens a ruleset, a script or a saved game, which a slip of the arguments could name.
pub fn open_log(path: &Path, start: LogStart) -> Outcome<File> {
    if Save::is_at(path) || FileKind::of(&path.to_string_lossy()).is_some() {
        return Err(Failure::usage(format!(
            "a log can't go in {}, which names a ruleset, a script or a saved game; \
             try `--log games.jsonl`",
            text::path(path)
        )));
    }
    let is_afresh = start == LogStart::Afresh;
    let file = OpenOptions::new()
        .create(true)
        .write(true)
        .truncate(is_afresh)
        .append(!is_afresh)
        .open(path);
    file.map_err(|error| log_failure(path, &error))
}

pub fn log_failure(path: &Path, error: &io::Error) -> Failure {
    if error.kind() == io::ErrorKind::BrokenPipe {
        return Failure::NobodyReading;
    }
    Failure::file(format!("can't write the log {}: {error}", text::path(path)))
}
