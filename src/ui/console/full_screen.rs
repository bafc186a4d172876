//! The whole terminal as one page, played with single keys.

use std::io::{self, Write};
use std::time::Duration;

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use super::signals::{self, TerminalUse};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    Enter,
    Backspace,
    Escape,
    Char(char),
    /// Ctrl-C or Ctrl-D, or a terminal that is gone.
    Interrupt,
    Other,
}

/// What the keys are being used for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KeyUse {
    /// Letters come in lower case, and the space bar is as good as Enter.
    Picking,
    Typing,
}

/// The alternate screen, in raw mode. The terminal is as it was once this is dropped.
pub struct FullScreen(());

impl FullScreen {
    pub fn open() -> io::Result<Self> {
        let screen = Self(());
        enter()?;
        // The first poll starts listening for resizes, and none may be missed once a page is drawn.
        screen.wait(Duration::ZERO);
        Ok(screen)
    }

    /// Draws over the last page, without the flicker of clearing it first.
    #[expect(clippy::unused_self, reason = "a page can be drawn only while the screen is open")]
    pub fn draw(&self, lines: &[String]) -> io::Result<()> {
        let mut page = io::BufWriter::new(io::stdout().lock());
        for (row, line) in (0..).zip(lines) {
            queue!(page, MoveTo(0, row), Clear(ClearType::CurrentLine), Print(line))?;
        }
        queue!(page, Clear(ClearType::FromCursorDown))?;
        page.flush()
    }

    /// Waits for a key. None means that the page must be drawn again, as after a resize.
    #[expect(clippy::unused_self, reason = "keys can be read only while the screen is open")]
    pub fn read_key(&self, key_use: KeyUse) -> io::Result<Option<Key>> {
        loop {
            match event::read() {
                Ok(Event::Key(key)) if key.is_release() => {}
                Ok(Event::Key(KeyEvent {
                    code: KeyCode::Char('z'),
                    modifiers: KeyModifiers::CONTROL,
                    ..
                })) => {
                    leave()?;
                    signals::suspend();
                    enter()?;
                    return Ok(None);
                }
                Ok(Event::Key(key)) => return Ok(Some(meaning(key, key_use))),
                Ok(Event::Resize(..)) => return Ok(None),
                Ok(_) => {}
                Err(_) => return Ok(Some(Key::Interrupt)),
            }
        }
    }

    /// Waits so long, or until there is a key to read. Says whether there is.
    #[expect(clippy::unused_self, reason = "keys can be read only while the screen is open")]
    pub fn wait(&self, time: Duration) -> bool {
        // If the terminal is gone, reading from it will say so.
        event::poll(time).unwrap_or(true)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        // There is nowhere left to report a terminal that is gone.
        leave().ok();
    }
}

fn enter() -> io::Result<()> {
    signals::set_use(TerminalUse::FullScreen);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Hide)
}

fn leave() -> io::Result<()> {
    let left = execute!(io::stdout(), Show, LeaveAlternateScreen);
    terminal::disable_raw_mode()?;
    signals::set_use(TerminalUse::Lines);
    left
}

/// A small hand often holds Shift or Ctrl by accident, so an arrow is an arrow with either.
fn meaning(key: KeyEvent, key_use: KeyUse) -> Key {
    let is_chord = key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT);
    // On Windows, a letter that takes AltGr comes with both Ctrl and Alt.
    let is_typed = !is_chord || key.modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT);
    match key.code {
        KeyCode::Char(letter) if key_use == KeyUse::Typing && is_typed => Key::Char(letter),
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Char('h') if key.modifiers == KeyModifiers::CONTROL => Key::Backspace,
        KeyCode::Esc => Key::Escape,
        KeyCode::Left | KeyCode::BackTab => Key::Left,
        KeyCode::Right | KeyCode::Tab => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter | KeyCode::Char(' ') => Key::Enter,
        // A line feed, which is what Enter sends if it is pressed before the screen is open.
        KeyCode::Char('j') if key.modifiers == KeyModifiers::CONTROL => Key::Enter,
        KeyCode::Char('c' | 'd') if key.modifiers == KeyModifiers::CONTROL => Key::Interrupt,
        KeyCode::Char(letter) if !is_chord => Key::Char(letter.to_ascii_lowercase()),
        _ => Key::Other,
    }
}
