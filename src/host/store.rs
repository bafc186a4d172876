//! A host's folder among the user's state: its settings, and a journal for each table.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::secrets::Code;
use super::settings::Settings;
use crate::file::{self, Durability};
use crate::record::SaveError;
use crate::{table, text};

const KIND: &str = "gofish-host";
const FORMAT: u64 = 1;

const SETTINGS_FILE: &str = "host.json";
const LOCK_FILE: &str = "lock";

/// Older hosts' folders are removed.
const HOSTS_KEPT: usize = 20;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("there is no host to resume; start one with `gofish host`")]
    NoneKept,
    #[error("the last host is still running")]
    InUse,
    #[error("{} was written by a newer gofish; upgrade to resume it", text::path(.0))]
    Newer(PathBuf),
    #[error("can't resume from {}: {}", text::path(.path), text::printable(.why))]
    Damaged { path: PathBuf, why: String },
    #[error("can't start a thread for a table: {0}")]
    NoThread(io::Error),
    #[error(transparent)]
    Game(#[from] SaveError),
}

impl StoreError {
    pub(super) fn damaged(path: &Path, why: &impl ToString) -> Self {
        Self::Damaged { path: path.into(), why: why.to_string() }
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    kind: String,
    format: u64,
    #[serde(flatten)]
    settings: T,
}

/// No other process will use the folder while this lives.
pub struct Store {
    folder: PathBuf,
    _lock: File,
}

impl Store {
    pub fn create(settings: &Settings) -> io::Result<Self> {
        let hosts = hosts_folder().ok_or_else(|| io::Error::other("there is no home folder"))?;
        for old in latest_first(&hosts).into_iter().skip(HOSTS_KEPT - 1) {
            // One that can't be removed does no harm.
            if Self::claim(&old).is_ok() {
                fs::remove_dir_all(old).ok();
            }
        }
        let folder = hosts.join(Code::random().to_string());
        file::create_private_folder(&folder)?;
        let store = Self::claim(&folder)?;
        store.write(settings)?;
        Ok(store)
    }

    /// The host that was last in use.
    pub fn latest() -> Result<(Self, Settings), StoreError> {
        let folders = hosts_folder().map(|hosts| latest_first(&hosts)).unwrap_or_default();
        let folder = folders.first().ok_or(StoreError::NoneKept)?;
        let store = Self::claim(folder).map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::InUse,
            TryLockError::Error(error) => StoreError::damaged(folder, &error),
        })?;
        Ok((store, read_settings(&folder.join(SETTINGS_FILE))?))
    }

    fn claim(folder: &Path) -> Result<Self, TryLockError> {
        let lock = File::create(folder.join(LOCK_FILE)).map_err(TryLockError::Error)?;
        match lock.try_lock() {
            // Some network drives have no locks, and games are better kept without one.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self { folder: folder.into(), _lock: lock }),
            Err(busy) => Err(busy),
        }
    }

    pub fn write(&self, settings: &Settings) -> io::Result<()> {
        let envelope = Envelope { kind: KIND.to_owned(), format: FORMAT, settings };
        let json = serde_json::to_vec(&envelope)?;
        file::replace(&self.folder.join(SETTINGS_FILE), &json, Durability::Kill)
    }

    pub(super) fn journal_path(&self, code: &Code) -> PathBuf {
        self.folder.join(format!("{code}.jsonl"))
    }
}

fn hosts_folder() -> Option<PathBuf> {
    Some(table::state_folder()?.join("hosts"))
}

/// By when their settings or a journal was last written.
fn latest_first(hosts: &Path) -> Vec<PathBuf> {
    let mut folders: Vec<PathBuf> = file::entries_of(hosts).map(|entry| entry.path()).collect();
    folders.retain(|folder| folder.join(SETTINGS_FILE).is_file());
    folders.sort_by_cached_key(|folder| Reverse(last_written(folder)));
    folders
}

fn last_written(folder: &Path) -> Option<SystemTime> {
    let files = file::entries_of(folder).filter(|entry| entry.file_name() != LOCK_FILE);
    files.filter_map(|entry| entry.metadata().ok()?.modified().ok()).max()
}

fn read_settings(path: &Path) -> Result<Settings, StoreError> {
    let bytes = fs::read(path).map_err(|error| StoreError::damaged(path, &error))?;
    let envelope: Envelope<serde_json::Value> =
        serde_json::from_slice(&bytes).map_err(|error| StoreError::damaged(path, &error))?;
    if envelope.format > FORMAT {
        return Err(StoreError::Newer(path.into()));
    }
    let settings: Settings = serde_json::from_value(envelope.settings)
        .map_err(|error| StoreError::damaged(path, &error))?;
    if settings.links.tables.is_empty() {
        return Err(StoreError::damaged(path, &"it has no tables"));
    }
    Ok(settings)
}
