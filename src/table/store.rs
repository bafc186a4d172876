//! A table's files: its autosave, its log, and the save that `save` writes.

use std::io;
use std::path::{Path, PathBuf};

use super::autosave::Autosave;
use super::game_log::{GameLog, Origin};
use super::model::Table;
use crate::file::{self, Durability};
use crate::record::{RecordedGame, Save, SaveError};
use crate::text;

pub const DEFAULT_SAVE: &str = "gofish-save.json";

pub struct Store {
    autosave: Autosave,
    log: GameLog,
    /// Where `save` writes when it is given no file.
    save_path: PathBuf,
    /// Why the autosave or the log couldn't be written, until someone has been told.
    warnings: Vec<String>,
}

/// What a save would replace, and so needs confirming.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Overwrite {
    /// The same game, with moves that this one doesn't have.
    OtherMoves,
    OtherFile,
}

impl Store {
    /// `file` is the save that the game came from, if it did.
    pub fn new(autosave: Autosave, log: GameLog, file: Option<PathBuf>) -> Self {
        let own_file = file.filter(|file| !autosave.contains(file));
        let save_path = own_file.unwrap_or_else(|| DEFAULT_SAVE.into());
        Self { autosave, log, save_path, warnings: Vec::new() }
    }

    pub(super) fn keep(&mut self, recorded: &RecordedGame) {
        self.warnings.extend(self.autosave.save_or_archive(recorded));
    }

    /// The hand is kept first, so that after a kill at any point it resumes as finished, and is
    /// logged only if the log lacks it.
    pub(super) fn log_finished(&mut self, recorded: &RecordedGame) {
        // A folder that can't be written has had its warning at an earlier move.
        self.autosave.write(recorded).ok();
        self.warnings.extend(self.log.record(recorded).err());
    }

    /// Call it when the end of a hand is taken back.
    pub(super) fn retract_last_hand(&mut self) {
        self.warnings.extend(self.log.retract_last_hand().err());
    }

    /// Call it before any other game takes the place of the one on the table.
    pub(super) fn commit_last_hand(&mut self) {
        self.log.commit_last_hand();
    }

    /// Turns to a new hand, or to one from `file`, and returns the last one's autosave.
    pub(super) fn switch_game(&mut self, file: Option<&Path>) -> Option<PathBuf> {
        let mut origin = Origin::Elsewhere;
        match file {
            Some(file) if self.autosave.contains(file) => origin = Origin::Autosave,
            Some(file) => self.save_path = file.into(),
            None => {}
        }
        self.log.set_origin(origin);
        self.autosave.switch_game(file)
    }

    pub(super) fn open(&self, path: &Path) -> Result<RecordedGame, SaveError> {
        self.autosave.open(path)
    }

    pub(super) fn autosave_path(&self) -> Option<&Path> {
        self.autosave.path()
    }

    pub(super) fn resume_command(&self) -> String {
        match self.autosave.path() {
            Some(path) => format!("gofish play --resume {}", text::shell_word(&text::path(path))),
            None => "`save FILE`, then gofish play --resume FILE".to_owned(),
        }
    }
}

impl Table {
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.store.as_mut().map(|store| std::mem::take(&mut store.warnings)).unwrap_or_default()
    }

    /// Whether a script's fault still stands, or the log was lost.
    pub fn has_failed(&self) -> bool {
        self.fault().is_some() || self.store.as_ref().is_some_and(|store| store.log.is_lost())
    }

    /// Whether the autosave holds a game that is worth going back to.
    pub fn is_kept(&self) -> bool {
        let path = self.store.as_ref().and_then(Store::autosave_path);
        path.is_some() && self.recorded.save().has_history()
    }

    /// The file that `save` writes, given the one that was named, if any.
    pub fn save_path(&self, named: Option<&Path>) -> PathBuf {
        let last_used = self.store.as_ref().map(|store| store.save_path.as_path());
        file::find(named.or(last_used).unwrap_or(Path::new(DEFAULT_SAVE)))
    }

    /// None if there is no file there, or only an earlier point of this game.
    pub fn would_overwrite(&self, path: &Path) -> Option<Overwrite> {
        if !path.is_file() {
            return None;
        }
        let save = self.recorded.save();
        match Save::read(path) {
            Ok(old) if save.continues(&old) => None,
            Ok(old) if save.is_same_game(&old) => Some(Overwrite::OtherMoves),
            _ => Some(Overwrite::OtherFile),
        }
    }

    pub fn save_as(&mut self, path: PathBuf) -> io::Result<()> {
        self.recorded.save().write(&path, Durability::PowerCut)?;
        if let Some(store) = &mut self.store {
            store.save_path = path;
        }
        Ok(())
    }
}
