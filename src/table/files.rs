//! The table's dealings with files: keeping, saving, loading and reloading.

use std::io;
use std::path::{Path, PathBuf};

use super::Table;
use crate::check::{self, Sizes};
use crate::file::{self, Durability};
use crate::record::{RecordedGame, ReplayError, Save};
use crate::ruleset::FileSource;
use crate::text::{self, count};

pub const DEFAULT_SAVE: &str = "gofish-save.json";

impl Table {
    /// Brings the kept copy of the game up to date.
    pub(super) fn keep(&mut self) {
        if let Some(warning) = self.autosave.keep(&self.recorded) {
            self.console.warn(&warning);
        }
    }

    /// Puts a different game on the table. An unfinished one stays where it is kept.
    pub(super) fn start(&mut self, recorded: RecordedGame, file: Option<&Path>) -> io::Result<()> {
        let left = self.autosave.move_on(file);
        self.game_log.move_on();
        self.adopt(recorded)?;
        if let Some(left) = left.filter(|left| Some(left.as_path()) != self.autosave.path()) {
            self.console.say("The unfinished game is kept. To go back to it:")?;
            self.console.show(&format!("  load {}", text::path(&left)))?;
        }
        self.introduce()
    }

    /// Says whether the game was saved.
    pub(super) fn save(&mut self, path: Option<PathBuf>) -> io::Result<bool> {
        let path = file::find(&path.unwrap_or_else(|| self.save_path.clone()));
        let (shown, save) = (text::path(&path), self.recorded.save());
        let loss = path.is_file().then(|| match Save::read(&path) {
            Ok(old) if save.continues(&old) => None,
            Ok(old) if save.is_same_game(&old) => Some("has moves that this game doesn't"),
            _ => Some("isn't this game"),
        });
        if let Some(loss) = loss.flatten()
            && !self.agrees(&format!("{shown} exists, and {loss}. Replace it?"))?
        {
            self.console.say("Nothing was saved. Try `save` with another name.")?;
            return Ok(false);
        }
        if let Err(error) = self.recorded.save().write(&path, Durability::PowerCut) {
            self.console.show(&format!("Can't save as {shown}: {error}"))?;
            return Ok(false);
        }
        self.save_path = path;
        self.console.show(&format!("Saved as {shown}")).map(|()| true)
    }

    pub(super) fn load(&mut self, path: Option<PathBuf>) -> io::Result<()> {
        let Some(path) = path else {
            return self.console.say(&format!("Which file? Type it as in `load {DEFAULT_SAVE}`."));
        };
        match self.autosave.open(&path) {
            Ok(recorded) => {
                self.start(recorded, Some(&path))?;
                if !self.autosave.is_its_folder(&path) {
                    self.save_path = path;
                }
                Ok(())
            }
            Err(error) => self.console.show(&format!("Nothing was loaded: {error}")),
        }
    }

    pub(super) fn reload(&mut self) -> io::Result<()> {
        let save = self.recorded.save();
        let (file_source, size) =
            (FileSource::Disk(Path::new(&save.folder)), Sizes::Exactly(save.seats.len()));
        let reloaded = check::ready(&save.selection, file_source, size).and_then(|ready| {
            self.console.complain(&ready.warnings.styled());
            self.recorded.under(ready.ruleset)
        });
        let (recorded, error) = match reloaded {
            Ok(reloaded) => reloaded,
            Err(problems) => {
                self.console.complain(&problems.styled());
                return self.console.say("The game goes on under the rules that it had.");
            }
        };
        let (fitting, all) = (recorded.save().moves.len(), save.moves.len());
        if let Some(error) = error {
            if let ReplayError::Fault(fault) = error {
                self.console.complain(&fault.styled());
            }
            let later = match all - fitting - 1 {
                0 => String::new(),
                later => format!(" and the {} after it", count(later, "move")),
            };
            let (number, mover) = (fitting + 1, self.view().name(save.moves[fitting].player()));
            let question =
                format!("Move {number}, by {mover}, doesn't fit the new rules. Drop it{later}?");
            if !self.agrees(&question)? {
                return self.console.say("The game goes on under the rules that it had.");
            }
        }
        self.game_log.move_on();
        self.adopt(recorded)?;
        self.console
            .say(&format!("The rules are reloaded, with {} replayed.", count(fitting, "move")))
    }
}
