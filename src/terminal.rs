//! What the user's terminal can do.

use std::env;
use std::io::{self, IsTerminal, Write};

/// Text is laid out for this many columns where there is no terminal to measure.
pub const USUAL_WIDTH: usize = 80;

const USUAL_HEIGHT: usize = 24;

/// Lines are kept readable however narrow or wide the window is.
const NARROWEST: usize = 20;
const WIDEST: usize = 100;

pub fn width() -> usize {
    size().map_or(USUAL_WIDTH, |(columns, _)| usize::from(columns).clamp(NARROWEST, WIDEST))
}

pub fn height() -> usize {
    size().map_or(USUAL_HEIGHT, |(_, rows)| rows.into())
}

/// Its columns and rows, if standard output is a terminal that knows them.
fn size() -> Option<(u16, u16)> {
    if !io::stdout().is_terminal() {
        return None;
    }
    crossterm::terminal::size().ok().filter(|(columns, rows)| *columns > 0 && *rows > 0)
}

pub fn is_dumb() -> bool {
    env::var("TERM").is_ok_and(|term| ["dumb", "emacs", "cons25"].contains(&term.as_str()))
}

/// Whether standard output is a terminal that can show suit symbols.
pub fn has_symbols() -> bool {
    let settings =
        ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(|name| env::var(name).ok());
    let locale = settings.into_iter().find(|locale| !locale.is_empty()).unwrap_or_default();
    let is_unicode = cfg!(windows) || locale.to_lowercase().replace('-', "").contains("utf8");
    is_unicode && io::stdout().is_terminal()
}

/// Writes to standard error, with color only where it is wanted.
pub fn eprint(problems: &str) {
    if !problems.is_empty() {
        // There is nowhere left to report a closed standard error.
        writeln!(anstream::stderr(), "{problems}").ok();
    }
}
