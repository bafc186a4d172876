//! A table's file, to which each revision adds a line. A new hand starts it afresh.
//!
//! Adding a line costs far less than writing the game again, and a kill can cut short only the last
//! line, which nobody has been told of.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Changed;
use super::person::Person;
use crate::file::{self, Durability};
use crate::host::store::StoreError;
use crate::record::{Move, Save};
use crate::rules::MAX_PLAYERS;
use crate::table::Cursor;
use crate::text;

/// How far the news had got at a revision.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Mark {
    pub revision: u64,
    pub cursor: Cursor,
}

/// All that is kept of a room.
pub struct Entry<'a> {
    pub revision: u64,
    pub people: &'a [Person],
    pub save: Option<&'a Save>,
    pub marks: &'a [Mark],
}

/// What has changed since the line before.
#[derive(Default, Serialize, Deserialize)]
struct Line<'a> {
    revision: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    people: Option<Cow<'a, [Person]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<Cow<'a, Save>>,
    moves: Cow<'a, [Move]>,
    marks: Cow<'a, [Mark]>,
}

/// What a journal adds up to.
#[derive(Default)]
pub struct Kept {
    pub revision: u64,
    pub people: Vec<Person>,
    pub game: Option<Save>,
    pub marks: Vec<Mark>,
}

/// How much of the hand the file has.
#[derive(Clone, Copy)]
struct Written {
    moves: usize,
    marks: usize,
}

pub struct Journal {
    /// None where there is no folder to keep it in.
    path: Option<PathBuf>,
    /// None if the file can't be added to, and must be written whole.
    written: Option<Written>,
    has_failed: bool,
}

impl Journal {
    pub fn new(path: Option<PathBuf>) -> Self {
        Self { path, written: None, has_failed: false }
    }

    pub fn path(&self) -> &Path {
        self.path.as_deref().unwrap_or(Path::new(""))
    }

    pub fn read(&self) -> Result<Kept, StoreError> {
        let path = self.path();
        let bytes = match fs::read(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Kept::default()),
            read => read.map_err(|error| StoreError::damaged(path, &error))?,
        };
        let mut kept = Kept::default();
        let lines = bytes.split_inclusive(|byte| *byte == b'\n');
        for line in lines.filter(|line| line.ends_with(b"\n")) {
            kept.add(
                serde_json::from_slice(line).map_err(|error| StoreError::damaged(path, &error))?,
            );
        }
        kept.checked().map_err(|why| StoreError::damaged(path, &why))
    }

    /// Returns the error of the first write that fails. After that it keeps trying, in silence.
    pub fn write(&mut self, entry: &Entry, changed: Changed) -> Option<io::Error> {
        let path = self.path.as_ref()?;
        let moves = entry.save.map(|save| &save.moves[..]).unwrap_or_default();
        let mut line = Line { revision: entry.revision, ..Line::default() };
        let result = match self.written.take() {
            Some(written) if changed != Changed::Everything => {
                line.people = (changed == Changed::People).then_some(entry.people.into());
                line.moves = moves[written.moves..].into();
                line.marks = entry.marks[written.marks..].into();
                append(path, &line)
            }
            _ => {
                line.people = Some(entry.people.into());
                line.game = entry.save.map(Cow::Borrowed);
                line.marks = entry.marks.into();
                line.to_bytes().and_then(|bytes| file::replace(path, &bytes, Durability::Kill))
            }
        };
        match result {
            Ok(()) => {
                self.written = Some(Written { moves: moves.len(), marks: entry.marks.len() });
                None
            }
            Err(_) if self.has_failed => None,
            Err(error) => {
                self.has_failed = true;
                Some(error)
            }
        }
    }
}

/// The file is opened each time, so that many tables don't use up the process's open files.
fn append(path: &Path, line: &Line) -> io::Result<()> {
    File::options().append(true).open(path)?.write_all(&line.to_bytes()?)
}

impl Line<'_> {
    fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let mut bytes = serde_json::to_vec(self)?;
        bytes.push(b'\n');
        Ok(bytes)
    }
}

impl Kept {
    fn add(&mut self, line: Line) {
        self.revision = line.revision;
        if let Some(people) = line.people {
            self.people = people.into_owned();
        }
        if let Some(game) = line.game {
            self.game = Some(game.into_owned());
        }
        if let Some(game) = &mut self.game {
            game.moves.extend_from_slice(&line.moves);
        }
        self.marks.extend_from_slice(&line.marks);
    }

    fn checked(mut self) -> Result<Self, String> {
        self.game = self.game.map(Save::checked).transpose()?;
        let seats = self.game.as_ref().map_or(0, |game| game.seats.len());
        for person in &mut self.people {
            person.name = text::printable(&person.name);
            let is_seated_well = person.seat.is_none_or(|seat| seat.index() < seats);
            if !is_seated_well || person.picture >= MAX_PLAYERS {
                return Err(format!("{} has no such seat or picture", text::quote(&person.name)));
            }
        }
        Ok(self)
    }
}
