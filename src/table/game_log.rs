//! `play --log`: a line for each hand that is finished at the table.

use std::io;

use crate::file::Lines;
use crate::record::{self, RecordedGame};

/// Where the game on the table came from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    /// A new deal, or a save of the user's own.
    Elsewhere,
    /// If the process was killed just after it logged the hand, that mustn't be logged again.
    Autosave,
}

/// What to do with a hand whose very line is in the log already.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Repeat {
    Write,
    Skip,
}

#[derive(Default)]
pub struct GameLog {
    file: Option<Lines>,
    /// The last header written. A game under another ruleset or table size needs its own.
    header: Vec<u8>,
    /// Whether the last line written is the game on the table.
    has_this_game: bool,
    origin: Origin,
    is_lost: bool,
}

impl GameLog {
    /// A log that gets nothing, not even a header, until a hand is finished.
    pub fn to(file: Lines) -> Self {
        Self { file: Some(file), ..Self::default() }
    }

    pub fn begin(file: Lines, recorded: &RecordedGame, origin: Origin) -> io::Result<Self> {
        let mut game_log = Self { origin, ..Self::to(file) };
        game_log.write(recorded, Repeat::Skip)?;
        Ok(game_log)
    }

    /// The error is a warning, after which nothing more is written.
    pub fn record(&mut self, recorded: &RecordedGame) -> Result<(), String> {
        let repeat = if self.origin == Origin::Autosave { Repeat::Skip } else { Repeat::Write };
        self.write(recorded, repeat).map_err(|error| {
            self.file = None;
            self.is_lost = true;
            format!("can't write the log: {error}. Play goes on without it.")
        })
    }

    fn write(&mut self, recorded: &RecordedGame, repeat: Repeat) -> io::Result<()> {
        let Some(file) = &mut self.file else { return Ok(()) };
        let mut header = Vec::new();
        record::write_header(&mut header, &recorded.ruleset, &recorded.game.binding().setup);
        if header != self.header {
            file.start_section();
            self.header = header;
        }
        let mut line = Vec::new();
        if recorded.game.outcome().is_some() {
            record::write_game(&mut line, &recorded.game);
            if repeat == Repeat::Skip && file.contains(&line)? {
                return Ok(());
            }
        }
        self.has_this_game = !line.is_empty();
        file.add(&self.header, &line)
    }

    /// Removes the game's line after an undo, if the file allows it. The error is a warning.
    pub fn retract_last_hand(&mut self) -> Result<(), String> {
        let was_logged = std::mem::take(&mut self.has_this_game);
        match &mut self.file {
            Some(file) if was_logged => file
                .take_back()
                .map_err(|error| format!("the log still has the hand that was undone: {error}")),
            _ => Ok(()),
        }
    }

    /// Lets the last line stand, so that it can no longer be retracted.
    pub fn commit_last_hand(&mut self) {
        self.has_this_game = false;
    }

    pub fn set_origin(&mut self, origin: Origin) {
        self.origin = origin;
    }

    pub fn is_lost(&self) -> bool {
        self.is_lost
    }
}
