//! One line of input, made safe to print.

use std::io::{self, BufRead, Read};

use crate::text;

const MAX_LINE_BYTES: usize = 4096;

pub enum Input {
    Line(String),
    TooLong,
    NotText,
    /// Ctrl-C was pressed twice.
    Interrupted,
    End,
}

impl Input {
    pub fn of(line: &str) -> Self {
        if line.len() > MAX_LINE_BYTES {
            return Self::TooLong;
        }
        Self::Line(text::printable(line.trim_start_matches('\u{feff}').trim()))
    }
}

/// Reads standard input without line editing.
pub fn read_plain_line() -> io::Result<Input> {
    let mut stdin = io::stdin().lock();
    let mut bytes = Vec::new();
    stdin.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut bytes)?;
    if bytes.len() == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        stdin.skip_until(b'\n')?;
        return Ok(Input::TooLong);
    }
    Ok(match str::from_utf8(&bytes) {
        Ok("") => Input::End,
        Ok(line) => Input::of(line),
        Err(_) => Input::NotText,
    })
}
