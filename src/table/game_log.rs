//! `play --log`: a line for each hand that is finished at the table.

use std::io;

use crate::file::Lines;
use crate::record::{self, RecordedGame};

#[derive(Default)]
pub struct GameLog {
    file: Option<Lines>,
    /// The last header written. A game under another ruleset or table size needs its own.
    header: Vec<u8>,
    /// Whether the last line written is the game on the table.
    has_this_game: bool,
    is_lost: bool,
}

impl GameLog {
    pub fn begin(file: Lines, recorded: &RecordedGame) -> io::Result<Self> {
        let mut game_log = Self { file: Some(file), ..Self::default() };
        game_log.write(recorded).map(|()| game_log)
    }

    /// The error is a warning, after which nothing more is written.
    pub fn record(&mut self, recorded: &RecordedGame) -> Result<(), String> {
        self.write(recorded).map_err(|error| {
            (self.file, self.is_lost) = (None, true);
            format!("can't write the log: {error}. Play goes on without it.")
        })
    }

    fn write(&mut self, recorded: &RecordedGame) -> io::Result<()> {
        let Some(file) = &mut self.file else { return Ok(()) };
        let (mut header, mut line) = (Vec::new(), Vec::new());
        record::write_header(&mut header, &recorded.ruleset, &recorded.game.engine().setup);
        if header != self.header {
            file.start_section();
            self.header = header;
        }
        self.has_this_game = recorded.game.outcome().is_some();
        if self.has_this_game {
            record::write_game(&mut line, &recorded.game);
        }
        file.add(&self.header, &line)
    }

    /// Removes the game's line after an undo, if the file allows it.
    pub fn retract(&mut self) {
        if let Some(file) = &mut self.file
            && std::mem::take(&mut self.has_this_game)
        {
            file.take_back().ok();
        }
    }

    /// Turns to another game, so that the last line can no longer be retracted.
    pub fn move_on(&mut self) {
        self.has_this_game = false;
    }

    pub fn is_lost(&self) -> bool {
        self.is_lost
    }
}
