//! Reading and printing lines, on a terminal or through pipes.

mod editor;
mod full_screen;
mod input;
mod signals;
mod type_ahead;

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anstream::AutoStream;

use crate::game::Player;
use crate::language::say;
use crate::parse::Completions;
use crate::terminal;
use crate::text;
use crate::wording::Theme;
use editor::Editor;
pub use full_screen::{FullScreen, Key, KeyUse};
use input::{Input, read_plain_line};
use signals::TerminalUse;

const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";
const CLEAR_SCROLLBACK: &str = "\x1b[3J";

/// More than any window is tall.
const LINES_TO_SCROLL_AWAY: usize = 100;

/// A line that is echoed is cut to so many characters.
const MOST_ECHOED: usize = 70;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Output {
    Terminal,
    /// A terminal that obeys no control codes.
    DumbTerminal,
    Pipe,
}

pub struct Console {
    theme: Theme,
    output: Output,
    /// None where lines come from a pipe, or the terminal is too plain for editing.
    editor: Option<Editor>,
    is_typed: bool,
    pace: Duration,
    /// A line that was put back, to be read again.
    unread: Option<String>,
    /// The rest of several lines that were pasted at once.
    pasted: VecDeque<String>,
}

impl Console {
    /// `pace` is the pause before a bot's move, which only a person at a terminal gets.
    pub fn new(theme: Theme, pace: Duration) -> Self {
        let output = match io::stdout().is_terminal() {
            true if terminal::is_dumb() => Output::DumbTerminal,
            true => Output::Terminal,
            false => Output::Pipe,
        };
        let is_typed = io::stdin().is_terminal();
        signals::watch();
        // An editor redraws its line, which a screen reader would read out again.
        let is_edited = is_typed && output == Output::Terminal && !theme.is_spoken();
        let editor = if is_edited { Editor::new(theme) } else { None };
        let pace = if is_typed && output != Output::Pipe { pace } else { Duration::ZERO };
        Self { theme, output, editor, is_typed, pace, unread: None, pasted: VecDeque::new() }
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    pub fn width(&self) -> usize {
        if self.output == Output::Pipe { terminal::USUAL_WIDTH } else { terminal::width() }
    }

    /// Whether people are typing, rather than a program.
    pub fn is_live(&self) -> bool {
        self.is_typed
    }

    /// Whether someone is at a terminal that can be drawn on.
    pub fn has_screen(&self) -> bool {
        self.is_typed && self.output == Output::Terminal
    }

    /// Whether Tab completes a line.
    pub fn completes(&self) -> bool {
        self.editor.is_some()
    }

    /// The pause before a bot's move.
    pub fn pace(&self) -> Duration {
        self.pace
    }

    pub fn is_paced(&self) -> bool {
        !self.pace.is_zero()
    }

    /// Waits for this multiple of the pace, unless a key is pressed.
    pub fn pause(&self, moves: f32) {
        if self.is_paced() {
            type_ahead::wait(self.pace.mul_f32(moves));
        }
    }

    /// Strips no codes, since those that clear the screen must pass. [`Theme`] turns color off.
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

    /// Paragraphs, each with a hanging indent.
    pub fn list(&self, paragraphs: impl IntoIterator<Item = String>) -> io::Result<()> {
        let width = self.width();
        paragraphs
            .into_iter()
            .try_for_each(|paragraph| self.show(&text::wrap(&paragraph, width, "  ")))
    }

    #[expect(clippy::unused_self, reason = "all output goes through the console")]
    pub fn eprint(&self, problems: &str) {
        terminal::eprint(problems);
    }

    pub fn warn(warnings: &[String]) {
        for warning in warnings {
            terminal::eprint(&format!("warning: {warning}"));
        }
    }

    /// Clears the screen and its scrollback, if they can be, and says whether it did.
    pub fn start_page(&self) -> io::Result<bool> {
        if self.output != Output::Terminal {
            return Ok(false);
        }
        Self::write(&[CLEAR_SCREEN, CLEAR_SCROLLBACK].concat())?;
        Ok(true)
    }

    /// Wipes all that the last person saw or typed.
    pub fn hand_to(&mut self, person: Option<Player>) -> io::Result<()> {
        if let Some(editor) = &mut self.editor {
            editor.hand_to(person);
        }
        self.pasted.clear();
        if self.is_typed && person.is_none() {
            // An impatient Enter must not confirm for the next person.
            type_ahead::discard_pending();
        }
        Self::write(&match self.output {
            Output::Terminal => [CLEAR_SCREEN, CLEAR_SCROLLBACK].concat(),
            Output::DumbTerminal => "\n".repeat(LINES_TO_SCROLL_AWAY),
            Output::Pipe => format!("{}\n", "-".repeat(self.width() / 2)),
        })
    }

    /// None at the end of input.
    pub fn read_line(&mut self, prompt: &str, tab: &Completions) -> io::Result<Option<String>> {
        if let Some(line) = self.unread.take() {
            return Ok(Some(line));
        }
        loop {
            match self.read(prompt, tab.clone())? {
                Input::Line(line) => return Ok(Some(line)),
                Input::TooLong => self.say(&say!(self.theme, "line-too-long"))?,
                Input::NotText => self.say(&say!(self.theme, "line-not-text"))?,
                Input::Interrupted => self.say(&say!(self.theme, "line-interrupted"))?,
                Input::End => return Ok(None),
            }
        }
    }

    /// Puts a line back, for the next [`Self::read_line`].
    pub fn unread(&mut self, line: String) {
        self.unread = Some(line);
    }

    /// Asks for a yes or a no. Any other line counts as no, and is put back.
    pub fn confirm(&mut self, question: &str) -> io::Result<bool> {
        self.say(question)?;
        let prompt = format!("{} ", say!(self.theme, "yes-or-no"));
        let Input::Line(line) = self.read(&prompt, Completions::default())? else {
            return Ok(false);
        };
        let answer = self.theme.language.small_words().yes_or_no(&line);
        if answer.is_none() {
            self.unread = Some(line);
        }
        Ok(answer == Some(true))
    }

    fn read(&mut self, prompt: &str, completions: Completions) -> io::Result<Input> {
        if let Some(line) = self.pasted.pop_front() {
            self.show(&format!("{prompt}{}", text::printable(&text::shorten(&line, MOST_ECHOED))))?;
            return Ok(Input::of(&line));
        }
        if let Some(editor) = &mut self.editor {
            signals::set_use(TerminalUse::Editing);
            let input = editor.read(prompt, completions, &mut self.pasted);
            signals::set_use(TerminalUse::Lines);
            return Ok(input);
        }
        Self::write(prompt)?;
        let input = read_plain_line().unwrap_or(Input::End);
        // Nothing has echoed a piped line, and a transcript needs it.
        match &input {
            Input::Line(_) if self.is_typed => {}
            Input::Line(line) => self.show(&text::shorten(line, MOST_ECHOED))?,
            _ => self.show("")?,
        }
        Ok(input)
    }
}
