//! The keyboard and the screen, or the pipes that stand for them.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::time::Duration;

use anstream::AutoStream;

use super::completion::Completions;
use super::editor::Editor;
use super::{keyboard, signals};
use crate::game::Player;
use crate::phrase::Look;
use crate::terminal;
use crate::text;

const MAX_LINE_BYTES: usize = 4096;
const TOO_LONG: &str = "That line is too long to be a move.";
pub const NOT_TEXT: &str = "That line isn't UTF-8 text. Try again.";

const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";
const CLEAR_SCROLLBACK: &str = "\x1b[3J";

pub enum Input {
    Line(String),
    Unreadable(&'static str),
    End,
}

impl Input {
    pub(super) fn of(line: &str) -> Self {
        if line.len() > MAX_LINE_BYTES {
            return Self::Unreadable(TOO_LONG);
        }
        Self::Line(text::printable(line.trim_start_matches('\u{feff}').trim()))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Output {
    Terminal,
    /// A terminal that obeys no control codes.
    Teletype,
    Pipe,
}

pub struct Console {
    look: Look,
    output: Output,
    /// None where lines come from a pipe, or the terminal is too plain for editing.
    editor: Option<Editor>,
    is_typed: bool,
    pace: Duration,
}

impl Console {
    /// `pace` is the pause before a bot's move, which only a person at a terminal gets.
    pub fn new(look: Look, pace: Duration) -> Self {
        let output = match io::stdout().is_terminal() {
            true if terminal::is_dumb() => Output::Teletype,
            true => Output::Terminal,
            false => Output::Pipe,
        };
        let is_typed = io::stdin().is_terminal();
        signals::watch();
        let editor = (is_typed && output == Output::Terminal).then(|| Editor::new(look)).flatten();
        let pace = if is_typed && output != Output::Pipe { pace } else { Duration::ZERO };
        Self { look, output, editor, is_typed, pace }
    }

    pub fn look(&self) -> Look {
        self.look
    }

    pub fn width(&self) -> usize {
        if self.output == Output::Pipe { terminal::USUAL_WIDTH } else { terminal::width() }
    }

    /// Whether people are typing, rather than a program.
    pub fn is_live(&self) -> bool {
        self.is_typed
    }

    pub fn is_paced(&self) -> bool {
        !self.pace.is_zero()
    }

    /// Waits as long as for so many bots' moves, unless a key is pressed.
    pub fn pause(&self, moves: f32) {
        if self.is_paced() {
            keyboard::wait(self.pace.mul_f32(moves));
        }
    }

    /// Colour is for the [`Look`] to leave out: the codes that clear a screen must always pass.
    fn write(text: &str) -> io::Result<()> {
        let mut out = AutoStream::always(io::stdout().lock());
        out.write_all(text.as_bytes())?;
        out.flush()
    }

    /// Lines that are already laid out.
    #[expect(clippy::unused_self, reason = "all output goes through the console")]
    pub fn show(&self, lines: &str) -> io::Result<()> {
        Self::write(&format!("{lines}\n"))
    }

    pub fn say(&self, words: &str) -> io::Result<()> {
        self.show(&text::wrap(words, self.width(), ""))
    }

    /// One of a run of paragraphs, set off by indenting all but its first line.
    pub fn tell(&self, paragraph: &str) -> io::Result<()> {
        self.show(&text::wrap(paragraph, self.width(), "  "))
    }

    pub fn warn(&self, warning: &str) {
        self.complain(&format!("warning: {warning}"));
    }

    #[expect(clippy::unused_self, reason = "all output goes through the console")]
    pub fn complain(&self, problems: &str) {
        terminal::complain(problems);
    }

    /// Clears the screen, if there is one that can be, and says whether it did.
    pub fn start_page(&self) -> io::Result<bool> {
        let is_able = self.output == Output::Terminal;
        Self::write(if is_able { CLEAR_SCREEN } else { "" }).map(|()| is_able)
    }

    /// Leaves nothing of what the last person saw or typed.
    pub fn hand_to(&mut self, person: Option<Player>) -> io::Result<()> {
        self.editor.iter_mut().for_each(|editor| editor.hand_to(person));
        if self.is_typed && person.is_none() {
            // An impatient Enter must not confirm for the next person.
            keyboard::discard_pending();
        }
        Self::write(&match self.output {
            Output::Terminal => [CLEAR_SCREEN, CLEAR_SCROLLBACK].concat(),
            Output::Teletype => "\n".repeat(100),
            Output::Pipe => format!("{}\n", "-".repeat(self.width() / 2)),
        })
    }

    pub fn read(&mut self, prompt: &str, completions: Completions) -> io::Result<Input> {
        if let Some(editor) = &mut self.editor {
            return Ok(signals::while_editing(|| editor.read(prompt, completions)));
        }
        Self::write(prompt)?;
        let input = read_plain_line().unwrap_or(Input::End);
        // Nothing has echoed a piped line, and a transcript needs it.
        match &input {
            Input::Line(_) if self.is_typed => {}
            Input::Line(line) => self.show(&text::shorten(line, 70))?,
            Input::Unreadable(_) | Input::End => self.show("")?,
        }
        Ok(input)
    }
}

fn read_plain_line() -> io::Result<Input> {
    let (mut stdin, mut bytes) = (io::stdin().lock(), Vec::new());
    stdin.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut bytes)?;
    if bytes.len() == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        stdin.skip_until(b'\n')?;
        return Ok(Input::Unreadable(TOO_LONG));
    }
    Ok(match str::from_utf8(&bytes) {
        Ok("") => Input::End,
        Ok(line) => Input::of(line),
        Err(_) => Input::Unreadable(NOT_TEXT),
    })
}
