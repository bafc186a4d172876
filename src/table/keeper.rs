//! Keeping unfinished games in the user's state folder.
//!
//! Each game has a file of its own, and a lock that its process holds while it is being played. The
//! system frees a lock however the process ends.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::record::{Save, SaveError, Sitting};
use crate::text;

const EXTENSION: &str = "json";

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

pub struct Keeper {
    folder: Option<PathBuf>,
    slot: Option<Slot>,
    /// What the slot's file holds, once it has been written.
    kept: Option<Save>,
    has_warned: bool,
}

impl Keeper {
    pub fn new() -> Self {
        let stated = std::env::var_os("XDG_STATE_HOME").map(PathBuf::from);
        let usual = || {
            let strategy = etcetera::choose_base_strategy().ok()?;
            Some(strategy.state_dir().unwrap_or_else(|| strategy.data_dir()))
        };
        let base = stated.filter(|folder| !folder.as_os_str().is_empty()).or_else(usual);
        let folder = base.map(|base| base.join("gofish"));
        Self { folder, slot: None, kept: None, has_warned: false }
    }

    /// Where the game is kept, if it is.
    pub fn path(&self) -> Option<&Path> {
        self.kept.as_ref().and(self.slot.as_ref()).map(|slot| slot.path.as_path())
    }

    /// The unfinished games, the most recently played first.
    pub fn games(&self) -> Vec<PathBuf> {
        let entries = self.folder.iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten();
        let dated = entries
            .flatten()
            .filter_map(|it| Some((it.metadata().ok()?.modified().ok()?, it.path())));
        let mut games: Vec<_> =
            dated.filter(|(_, path)| path.extension().is_some_and(|it| it == EXTENSION)).collect();
        games.sort();
        games.into_iter().rev().map(|(_, path)| path).collect()
    }

    /// Opens the latest game that nobody is playing. Those that won't open go to `skip`, unless
    /// none will.
    pub fn resume(&mut self, skip: impl FnMut(SaveError)) -> Result<Sitting, ResumeError> {
        let (games, mut unusable) = (self.games(), Vec::new());
        for path in &games {
            let slot = Slot::claim(path);
            if matches!(slot, Err(TryLockError::WouldBlock)) {
                continue;
            }
            match Sitting::open(path) {
                Ok(sitting) => {
                    self.slot = slot.ok();
                    unusable.into_iter().for_each(skip);
                    return Ok(sitting);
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

    pub fn is_its_folder(&self, file: &Path) -> bool {
        let folder = self.folder.as_ref().and_then(|folder| fs::canonicalize(folder).ok());
        fs::canonicalize(file).is_ok_and(|file| file.parent() == folder.as_deref())
    }

    /// Turns to another game, which came from `file`, and says where the last one stays.
    pub fn move_on(&mut self, file: Option<&Path>) -> Option<PathBuf> {
        let left = self.path().map(Path::to_owned);
        (self.slot, self.kept) = (None, None);
        let own = file.filter(|file| self.is_its_folder(file));
        self.slot = own.and_then(|file| Slot::claim(file).ok());
        left
    }

    /// Writes the game, or removes it once it is over. The first failure gives a warning.
    pub fn keep(&mut self, sitting: &Sitting) -> Option<String> {
        if sitting.game.outcome().is_some() {
            self.kept = None;
            self.slot.take().map(|slot| fs::remove_file(&slot.path));
            return None;
        }
        let error = self.write(sitting).err()?;
        self.kept = None;
        let folder = self.folder.as_deref().map_or("a state folder".to_owned(), text::path);
        (!std::mem::replace(&mut self.has_warned, true)).then(|| {
            format!("can't keep the game in {folder}: {error}. Play goes on; use `save FILE`.")
        })
    }

    fn write(&mut self, sitting: &Sitting) -> io::Result<()> {
        if self.kept.as_ref() == Some(sitting.save()) {
            return Ok(());
        }
        let folder = self.folder.as_ref().ok_or_else(|| io::Error::other("there is no home"))?;
        fs::create_dir_all(folder)?;
        let slot = match &self.slot {
            Some(slot) => slot,
            None => self.slot.insert(Slot::claim(&folder.join(file_name(&sitting.ruleset.name)))?),
        };
        sitting.save().write(&slot.path)?;
        self.kept = Some(sitting.save().clone());
        Ok(())
    }
}

fn file_name(ruleset: &str) -> String {
    let is_safe = |c: &char| c.is_ascii_alphanumeric() || *c == '-';
    let stem: String = ruleset.chars().filter(is_safe).take(24).collect();
    format!("{stem}-{:010x}.{EXTENSION}", rand::random::<u64>() >> 24)
}
