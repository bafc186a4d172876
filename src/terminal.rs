//! What the user's terminal can do.

use std::env;
use std::io::{self, IsTerminal, Write};

/// Text is laid out for this many columns where there is no terminal to measure.
pub const USUAL_WIDTH: usize = 80;

/// Lines are kept readable however narrow or wide the window is.
pub fn width() -> usize {
    let size = terminal_size::terminal_size_of(io::stdout());
    size.map_or(USUAL_WIDTH, |(columns, _)| usize::from(columns.0).clamp(20, 100))
}

pub fn height() -> usize {
    terminal_size::terminal_size_of(io::stdout()).map_or(24, |(_, rows)| rows.0.into())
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

/// Writes to standard error, with colour only where it is wanted.
pub fn eprint(problems: &str) {
    if !problems.is_empty() {
        // There is nowhere left to report a closed standard error.
        writeln!(anstream::stderr(), "{problems}").ok();
    }
}
