//! Single keys, for a table that is played without typing.

use console::Term;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    Enter,
    /// In lower case.
    Char(char),
    Leave,
    Other,
}

/// Waits for a key. A terminal that is gone has left.
pub fn read() -> Key {
    use console::Key as Raw;
    match Term::stdout().read_key_raw() {
        Ok(Raw::ArrowLeft | Raw::BackTab) => Key::Left,
        Ok(Raw::ArrowRight | Raw::Tab) => Key::Right,
        Ok(Raw::ArrowUp) => Key::Up,
        Ok(Raw::ArrowDown) => Key::Down,
        Ok(Raw::Enter | Raw::Char(' ')) => Key::Enter,
        Ok(Raw::CtrlC | Raw::Char('q' | 'Q' | '\u{4}')) | Err(_) => Key::Leave,
        Ok(Raw::Char(letter)) => Key::Char(letter.to_ascii_lowercase()),
        Ok(_) => Key::Other,
    }
}
