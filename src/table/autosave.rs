//! Keeping unfinished games in the user's state folder.
//!
//! Each game has a file of its own, and a lock that its process holds while it is being played. The
//! system frees a lock however the process ends. Of the games in which no person has moved, only the
//! latest is kept.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;

use crate::file::{self, Durability};
use crate::record::{RecordedGame, Save, SaveError};
use crate::text;

const EXTENSION: &str = "json";

/// A game's file is named for its ruleset, with a random suffix.
const MAX_STEM_CHARS: usize = 24;
const SUFFIX_HEX_DIGITS: usize = 10;

#[derive(Debug, thiserror::Error)]
pub enum ResumeError {
    #[error("there is no unfinished game to resume; start one with `gofish play`")]
    NoneKept,
    #[error("every unfinished game is being played in another terminal")]
    AllInUse,
    #[error(transparent)]
    Unusable(SaveError),
}

/// A file in the state folder that no other process will write.
struct Slot {
    path: PathBuf,
    _lock: File,
}

impl Slot {
    fn claim(path: &Path) -> Result<Self, TryLockError> {
        let lock = File::create(path.with_extension("lock")).map_err(TryLockError::Error)?;
        match lock.try_lock() {
            // Some network drives have no locks, and a game is better kept without one.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self { path: path.into(), _lock: lock }),
            Err(busy) => Err(busy),
        }
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        fs::remove_file(self.path.with_extension("lock")).ok();
    }
}

pub struct Autosave {
    folder: Option<PathBuf>,
    slot: Option<Slot>,
    /// What the slot's file holds, once it has been written.
    kept: Option<Save>,
    has_warned: bool,
}

impl Autosave {
    pub fn new() -> Self {
        Self { folder: state_folder(), slot: None, kept: None, has_warned: false }
    }

    pub fn remove_abandoned_drafts(&self) {
        if let Some(folder) = &self.folder {
            // Every release's temporary files have this prefix, and no other file here does.
            file::sweep(folder, ".tmp");
        }
    }

    /// Where the game is kept, if it is.
    pub fn path(&self) -> Option<&Path> {
        match (&self.slot, &self.kept) {
            (Some(slot), Some(_)) => Some(&slot.path),
            _ => None,
        }
    }

    /// The unfinished games, the most recently played first.
    pub fn games(&self) -> Vec<PathBuf> {
        let paths = self
            .folder
            .iter()
            .flat_map(|folder| file::entries_of(folder))
            .map(|entry| entry.path());
        let mut games: Vec<PathBuf> = paths
            .filter(|path| path.extension().is_some_and(|ending| ending == EXTENSION))
            .collect();
        games.sort_by_cached_key(|path| Reverse((modified(path), path.clone())));
        games
    }

    /// Opens a save. If several people play, and an autosave of this game has later moves, loading
    /// it could be a way to peek. Each person then gets a notice, as for an undo.
    pub fn open(&self, path: &Path) -> Result<RecordedGame, SaveError> {
        let mut recorded = RecordedGame::open(path)?;
        if recorded.is_shared() {
            let saved = modified(&file::find(path));
            let since = self.games().into_iter().take_while(|game| modified(game) >= saved);
            for game in since {
                // An autosave that can't be read can't be resumed either, so it tells nobody anything.
                let Ok(played) = Save::read(&game) else { continue };
                recorded.note_undo_since(&played);
            }
        }
        Ok(recorded)
    }

    /// Opens the latest game that nobody is playing. Games that are only dealt are tried last.
    ///
    /// If one opens, `skip` gets the errors of those that were tried before it. If none does, the
    /// first error is returned.
    pub fn resume(&mut self, skip: impl FnMut(SaveError)) -> Result<RecordedGame, ResumeError> {
        let mut games = self.games();
        games.sort_by_cached_key(|game| is_only_dealt(game));
        let mut unusable = Vec::new();
        for path in &games {
            let slot = Slot::claim(path);
            if matches!(slot, Err(TryLockError::WouldBlock)) {
                continue;
            }
            match RecordedGame::open(path) {
                Ok(recorded) => {
                    self.slot = slot.ok();
                    unusable.into_iter().for_each(skip);
                    return Ok(recorded);
                }
                Err(error) => unusable.push(error),
            }
        }
        Err(match unusable.into_iter().next() {
            Some(error) => ResumeError::Unusable(error),
            None if games.is_empty() => ResumeError::NoneKept,
            None => ResumeError::AllInUse,
        })
    }

    pub fn contains(&self, file: &Path) -> bool {
        self.own_path(file).is_some()
    }

    /// The file's path in the state folder, if that is where it leads.
    fn own_path(&self, file: &Path) -> Option<PathBuf> {
        let folder = self.folder.as_ref()?;
        let file = fs::canonicalize(file::find(file)).ok()?;
        if file.parent()? != fs::canonicalize(folder).ok()? {
            return None;
        }
        Some(folder.join(file.file_name()?))
    }

    /// Turns to another game, which came from `file`, and returns the last one's autosave.
    pub fn switch_game(&mut self, file: Option<&Path>) -> Option<PathBuf> {
        let left = self.path().map(Path::to_owned);
        self.kept = None;
        // The old lock must be gone first, since the file may be the same one.
        self.slot = None;
        self.slot = file.and_then(|file| Slot::claim(&self.own_path(file)?).ok());
        left
    }

    /// Where the last game to be finished is kept.
    pub fn last_finished(&self) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join("finished").join("last.json"))
    }

    /// Whether `--resume` would find a game that someone has begun to play.
    pub fn has_unfinished(&self) -> bool {
        self.games().iter().any(|game| !is_in_use(game) && !is_only_dealt(game))
    }

    /// Removes the games that were dealt and then left, with no move by a person.
    fn remove_unplayed(&self) {
        for game in self.games() {
            if let Ok(_slot) = Slot::claim(&game)
                && is_only_dealt(&game)
            {
                fs::remove_file(&game).ok();
            }
        }
    }

    /// Writes the game, which once it is over replaces the last finished one. The first failure
    /// gives a warning.
    pub fn save_or_archive(&mut self, recorded: &RecordedGame) -> Option<String> {
        if recorded.game.outcome().is_some() {
            // Nothing is left to play, so a failure here needs no warning.
            if let Some(path) = self.last_finished() {
                file::create_private_folder(file::folder_of(&path)).ok();
                recorded.save().write(&path, Durability::Kill).ok();
            }
            self.kept = None;
            if let Some(slot) = self.slot.take() {
                fs::remove_file(&slot.path).ok();
            }
            return None;
        }
        let Err(error) = self.write(recorded) else { return None };
        self.kept = None;
        let folder = self.folder.as_deref().map_or("a state folder".to_owned(), text::path);
        if self.has_warned {
            return None;
        }
        self.has_warned = true;
        Some(format!("can't keep the game in {folder}: {error}. Play goes on; use `save FILE`."))
    }

    /// Writes the game to its own file, even if it is over.
    pub fn write(&mut self, recorded: &RecordedGame) -> io::Result<()> {
        if self.kept.as_ref() == Some(recorded.save()) {
            return Ok(());
        }
        let folder = self.folder.as_ref().ok_or_else(|| io::Error::other("there is no home"))?;
        file::create_private_folder(folder)?;
        if self.slot.is_none() {
            self.remove_unplayed();
        }
        let slot = match &self.slot {
            Some(slot) => slot,
            None => self.slot.insert(Slot::claim(&folder.join(file_name(&recorded.ruleset.name)))?),
        };
        recorded.save().write(&slot.path, Durability::Kill)?;
        self.kept = Some(recorded.save().clone());
        Ok(())
    }
}

/// The program's own folder among the user's state. `XDG_STATE_HOME` counts on every system, though
/// on Windows `etcetera` doesn't read it.
pub fn state_folder() -> Option<PathBuf> {
    let base = match std::env::var_os("XDG_STATE_HOME").map(PathBuf::from) {
        Some(stated) if stated.is_absolute() => stated,
        _ => {
            let strategy = etcetera::choose_base_strategy().ok()?;
            strategy.state_dir().unwrap_or_else(|| strategy.data_dir())
        }
    };
    Some(base.join("gofish"))
}

/// Whether a process holds the game's lock. A game with no lock file is free.
fn is_in_use(game: &Path) -> bool {
    File::open(game.with_extension("lock"))
        .is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
}

fn is_only_dealt(game: &Path) -> bool {
    Save::read(game).is_ok_and(|save| !save.has_history())
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok()?.modified().ok()
}

fn file_name(ruleset: &str) -> String {
    let is_safe = |c: &char| c.is_ascii_alphanumeric() || *c == '-';
    let stem: String = ruleset.chars().filter(is_safe).take(MAX_STEM_CHARS).collect();
    let suffix = rand::random_range(0..16_u64.pow(SUFFIX_HEX_DIGITS as u32));
    format!("{stem}-{suffix:0SUFFIX_HEX_DIGITS$x}.{EXTENSION}")
}
