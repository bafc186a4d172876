//! A saved game, and its file.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::moves::Move;
use crate::bot::Level;
use crate::card::Value;
use crate::file::{self, Durability};
use crate::game::{Player, Seed};
use crate::rules::{MAX_PLAYERS, MIN_PLAYERS};
use crate::ruleset::{Files, Selection};
use crate::text;

const KIND: &str = "gofish-save";
const FORMAT: u64 = 1;

/// More than the largest ruleset with the longest game.
const MAX_BYTES: u64 = 512 << 20;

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
    /// The next hand's seed, if it must not be derivable from this one's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next_seed: Option<Seed>,
    pub dealer: Player,
    /// Shuffled, top first.
    pub deck: Vec<Value>,
    pub moves: Vec<Move>,
    /// The positions of the moves that were typed on the line of an earlier one.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub same_line: BTreeSet<usize>,
    /// The people who have yet to be told of an undo, which could be used to peek.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub unaware_of_undo: BTreeSet<Player>,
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
    /// A script reached a limit, so the file itself may be sound.
    #[error("the saved game {} couldn't be replayed here: {}", text::path(.path), text::printable_lines(.why))]
    Runaway { path: PathBuf, why: String },
}

impl Save {
    pub fn read(path: &Path) -> Result<Self, SaveError> {
        let bytes = file::read(path, MAX_BYTES)
            .map_err(|source| SaveError::Unreadable { path: path.into(), source })?;
        let damaged =
            |why: String| SaveError::Damaged { path: path.into(), why: text::shorten(&why, 200) };
        let envelope = match read_envelope(&bytes) {
            Ok(envelope) if envelope.kind == KIND => envelope,
            Err(why) if names_its_kind(&bytes) => return Err(damaged(why)),
            _ => return Err(SaveError::Foreign(path.into())),
        };
        if envelope.format > FORMAT {
            return Err(SaveError::Newer { path: path.into(), format: envelope.format });
        }
        let save: Self = serde_json::from_value(envelope.contents)
            .map_err(|error| damaged(error.to_string()))?;
        save.checked().map_err(damaged)
    }

    /// The save with its names made safe to show, or else why its table is impossible.
    pub fn checked(mut self) -> Result<Self, String> {
        let players = self.seats.len();
        if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&players) || self.dealer.index() >= players {
            return Err("its seats or its dealer are impossible".to_owned());
        }
        for seat in &mut self.seats {
            seat.name = text::printable(&text::shorten(&seat.name, 100));
        }
        if let Some(name) = repeated_name(&self.names()) {
            return Err(format!("two players are called {}", text::quote(name)));
        }
        self.keep_replaced_direction_marks();
        Ok(self)
    }

    /// An earlier release made each direction mark in a name a `�`, where now it is dropped. A save
    /// with such names gets files that say `�` outright.
    fn keep_replaced_direction_marks(&mut self) {
        const REPLACED: char = char::REPLACEMENT_CHARACTER;
        let names = serde_json::json!([self.deck, self.moves]).to_string();
        if !names.contains(REPLACED)
            || self.files.iter().any(|(_, file)| file.text.contains(REPLACED))
        {
            return;
        }
        let marks = ('\u{2000}'..='\u{206f}').filter(|c| text::is_direction_mark(*c));
        for mark in marks {
            let code = u32::from(mark);
            for spelling in [mark.to_string(), format!("\\u{code:04x}"), format!("\\u{code:04X}")] {
                self.files.replace_in_all(&spelling, &REPLACED.to_string());
            }
        }
    }

    pub fn write(&self, path: &Path, durability: Durability) -> io::Result<()> {
        let mut json = serde_json::to_vec(&Envelope {
            kind: KIND.to_owned(),
            format: FORMAT,
            contents: self,
        })?;
        json.push(b'\n');
        file::replace(path, &json, durability)
    }

    /// Whether the two are the same deal at the same table, however far each has got.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.selection == other.selection
            && self.seats == other.seats
            && self.seed == other.seed
            && self.dealer == other.dealer
    }

    /// Whether this is the other game, at the same point or further on.
    pub fn continues(&self, other: &Self) -> bool {
        self.is_same_game(other) && self.deck == other.deck && self.moves.starts_with(&other.moves)
    }

    /// Whether a person has moved, if only to take the move back in front of the others.
    pub fn is_begun(&self) -> bool {
        let is_person =
            |player: Player| self.seats.get(player.index()).is_some_and(|seat| seat.bot.is_none());
        self.moves.iter().map(Move::player).any(is_person) || !self.unaware_of_undo.is_empty()
    }

    /// Whether it is more than a first deal: it is begun, or carries the tally of earlier hands.
    pub fn has_history(&self) -> bool {
        self.is_begun() || self.seats.iter().any(|seat| seat.hands_won > 0)
    }

    pub fn names(&self) -> Vec<String> {
        self.seats.iter().map(|seat| seat.name.clone()).collect()
    }
}

fn read_envelope(bytes: &[u8]) -> Result<Envelope<serde_json::Value>, String> {
    let json = file::decode(bytes).map_err(|encoding| format!("it is in {encoding}"))?;
    serde_json::from_str(&json).map_err(|error| error.to_string())
}

/// A name that two players have, as far as anyone could tell by typing it.
pub fn repeated_name(names: &[String]) -> Option<&String> {
    let typed =
        |name| text::fold(&text::printable(name)).split_whitespace().map(String::from).collect();
    let mut seen = BTreeSet::<Vec<String>>::new();
    names.iter().find(|name| !seen.insert(typed(name)))
}

/// In any order of keys, and in any encoding that pads ASCII with zeros.
fn names_its_kind(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(bytes).replace('\0', "").contains(&format!("\"{KIND}\""))
}
