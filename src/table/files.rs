//! The table's dealings with files: keeping, saving, loading and reloading.

use std::io;
use std::path::{Path, PathBuf};

use super::Table;
use crate::check::{self, Sizes};
use crate::file::{self, Durability};
use crate::record::{Save, Sitting, Snag};
use crate::ruleset::Shelf;
use crate::text::{self, count};

pub const DEFAULT_SAVE: &str = "gofish-save.json";

impl Table {
    /// Brings the kept copy of the game up to date.
    pub(super) fn keep(&mut self) {
        if let Some(warning) = self.keeper.keep(&self.sitting) {
            self.console.warn(&warning);
        }
    }

    /// Puts a different game on the table. An unfinished one stays where it is kept.
    pub(super) fn start(&mut self, sitting: Sitting, file: Option<&Path>) -> io::Result<()> {
        let left = self.keeper.move_on(file);
        self.journal.move_on();
        self.adopt(sitting)?;
        if let Some(left) = left.filter(|left| Some(left.as_path()) != self.keeper.path()) {
            self.console.say("The unfinished game is kept. To go back to it:")?;
            self.console.show(&format!("  load {}", text::path(&left)))?;
        }
        self.introduce()
    }

    /// Says whether the game was saved.
    pub(super) fn save(&mut self, path: Option<PathBuf>) -> io::Result<bool> {
        let path = file::find(&path.unwrap_or_else(|| self.save_path.clone()));
        let (shown, save) = (text::path(&path), self.sitting.save());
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
        if let Err(error) = self.sitting.save().write(&path, Durability::PowerCut) {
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
        match self.keeper.open(&path) {
            Ok(sitting) => {
                self.start(sitting, Some(&path))?;
                if !self.keeper.is_its_folder(&path) {
                    self.save_path = path;
                }
                Ok(())
            }
            Err(error) => self.console.show(&format!("Nothing was loaded: {error}")),
        }
    }

    pub(super) fn reload(&mut self) -> io::Result<()> {
        let save = self.sitting.save();
        let (shelf, size) =
            (Shelf::Disk(Path::new(&save.folder)), Sizes::Exactly(save.seats.len()));
        let reloaded = check::ready(&save.selection, shelf, size).and_then(|ready| {
            self.console.complain(&ready.warnings.styled());
            self.sitting.under(ready.ruleset)
        });
        let (sitting, snag) = match reloaded {
            Ok(reloaded) => reloaded,
            Err(problems) => {
                self.console.complain(&problems.styled());
                return self.console.say("The game goes on under the rules that it had.");
            }
        };
        let (fitting, all) = (sitting.save().moves.len(), save.moves.len());
        if let Some(snag) = snag {
            if let Snag::Fault(fault) = snag {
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
        self.journal.move_on();
        self.adopt(sitting)?;
        self.console
            .say(&format!("The rules are reloaded, with {} replayed.", count(fitting, "move")))
    }
}
