//! A saved game, and its file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::moves::Move;
use crate::bot::Level;
use crate::card::Value;
use crate::game::{Player, Seed};
use crate::rules::{MAX_PLAYERS, MIN_PLAYERS};
use crate::ruleset::{Files, Selection};
use crate::text;

const KIND: &str = "gofish-save";
const FORMAT: u64 = 1;

/// More than the largest ruleset with the longest game.
const MAX_BYTES: usize = 512 << 20;

/// A save names its kind within so many bytes.
const OPENING_BYTES: usize = 64;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub name: String,
    /// None for a person.
    pub bot: Option<Level>,
    /// Earlier hands at this table that the player won or shared.
    pub hands_won: u32,
}

/// All that it takes to play a game again, with no other file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    #[serde(flatten)]
    pub selection: Selection,
    /// Where the selection's paths start from, for `reload`.
    pub folder: String,
    pub seats: Vec<Seat>,
    /// Which hand this is at the table, from 1.
    pub hand: u32,
    pub seed: Seed,
    pub dealer: Player,
    /// Shuffled, top first.
    pub deck: Vec<Value>,
    pub moves: Vec<Move>,
    pub files: Files,
}

/// What marks a file as a save, whatever its format.
#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    kind: String,
    format: u64,
    #[serde(flatten)]
    contents: T,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("can't read {}: {source}", text::path(.path))]
    Unreadable { path: PathBuf, source: io::Error },
    #[error("{} is not a saved game of gofish", text::path(.0))]
    Foreign(PathBuf),
    #[error("{} was saved by a newer gofish, in format {format}; upgrade to open it", text::path(.path))]
    Newer { path: PathBuf, format: u64 },
    #[error("the saved game {} is damaged: {}", text::path(.path), text::printable_lines(.why))]
    Damaged { path: PathBuf, why: String },
}

impl Save {
    pub fn read(path: &Path) -> Result<Self, SaveError> {
        let bytes = read_regular(path, MAX_BYTES)
            .map_err(|source| SaveError::Unreadable { path: path.into(), source })?;
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let damaged =
            |why: String| SaveError::Damaged { path: path.into(), why: text::shorten(&why, 200) };
        let envelope = match serde_json::from_slice::<Envelope<serde_json::Value>>(bytes) {
            Ok(envelope) if envelope.kind == KIND => envelope,
            Err(error) if starts_like_a_save(bytes) => {
                return Err(damaged(error.to_string()));
            }
            _ => return Err(SaveError::Foreign(path.into())),
        };
        if envelope.format > FORMAT {
            return Err(SaveError::Newer { path: path.into(), format: envelope.format });
        }
        let mut save: Self = serde_json::from_value(envelope.contents)
            .map_err(|error| damaged(error.to_string()))?;
        let players = save.seats.len();
        if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&players) || save.dealer.index() >= players {
            return Err(damaged("its seats or its dealer are impossible".to_owned()));
        }
        for seat in &mut save.seats {
            seat.name = text::printable(&text::shorten(&seat.name, 100));
        }
        Ok(save)
    }

    /// Whether the file is a save, whole or not. Only its start is read.
    pub fn is_at(path: &Path) -> bool {
        read_regular(path, OPENING_BYTES).is_ok_and(|start| starts_like_a_save(&start))
    }

    /// The file is replaced in one step, so it holds either the old game or the new.
    pub fn write(&self, path: &Path) -> io::Result<()> {
        let mut json = serde_json::to_vec(&Envelope {
            kind: KIND.to_owned(),
            format: FORMAT,
            contents: self,
        })?;
        json.push(b'\n');
        if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
            return Err(io::Error::other("it is not a regular file"));
        }
        let folder =
            path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        // The error would name the temporary file, which means nothing to the player.
        let mut file =
            tempfile::NamedTempFile::new_in(folder).map_err(|error| match error.kind() {
                io::ErrorKind::NotFound => io::Error::other("there is no such folder"),
                kind => kind.into(),
            })?;
        file.write_all(&json)?;
        file.persist(path).map(drop).map_err(|error| error.error)
    }

    /// Whether the two are the same deal at the same table, however far each has got.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let identity = |it: &'_ Self| (it.selection.clone(), it.seats.clone(), it.seed, it.dealer);
        identity(self) == identity(other)
    }

    pub fn names(&self) -> Vec<String> {
        self.seats.iter().map(|seat| seat.name.clone()).collect()
    }
}

fn starts_like_a_save(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(&bytes[..bytes.len().min(OPENING_BYTES)]).contains(KIND)
}

/// Looks before it opens, since opening a pipe would wait for ever.
fn read_regular(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
