//! `play --log`: a line for each hand that is finished at the table.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};

use crate::record::{self, Sitting};

#[derive(Default)]
pub struct Journal {
    file: Option<File>,
    /// The last header written. A game under another ruleset or table size needs its own.
    header: Vec<u8>,
    /// Where the line of the game on the table starts, if it has one.
    line_start: Option<u64>,
    is_lost: bool,
}

impl Journal {
    pub fn begin(file: File, sitting: &Sitting) -> io::Result<Self> {
        let mut journal = Self { file: Some(file), ..Self::default() };
        journal.write(sitting).map(|()| journal)
    }

    /// The error is a warning, after which nothing more is written.
    pub fn record(&mut self, sitting: &Sitting) -> Result<(), String> {
        self.write(sitting).map_err(|error| {
            (self.file, self.is_lost) = (None, true);
            format!("can't write the log: {error}. Play goes on without it.")
        })
    }

    fn write(&mut self, sitting: &Sitting) -> io::Result<()> {
        let Some(file) = &mut self.file else { return Ok(()) };
        let mut header = Vec::new();
        record::write_header(&mut header, &sitting.ruleset, &sitting.game.rulebook().setup);
        if header != self.header {
            file.write_all(&header)?;
            self.header = header;
        }
        if sitting.game.outcome().is_some() {
            self.line_start = file.seek(SeekFrom::End(0)).ok();
            let mut line = Vec::new();
            record::write_game(&mut line, &sitting.game);
            file.write_all(&line)?;
        }
        Ok(())
    }

    /// The finished game is unfinished again. A pipe can't take its line back.
    pub fn retract(&mut self) {
        if let Some((file, start)) = self.file.as_mut().zip(self.line_start.take()) {
            file.set_len(start).and_then(|()| file.seek(SeekFrom::End(0))).ok();
        }
    }

    /// Another game is on the table, so the last line stands.
    pub fn move_on(&mut self) {
        self.line_start = None;
    }

    pub fn is_lost(&self) -> bool {
        self.is_lost
    }
}
