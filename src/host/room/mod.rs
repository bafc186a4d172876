//! One hosted table: its people, its game, and the requests that wait for it to change.
//!
//! A room never reads the clock. It is told the time, and says when it next needs to be.

mod dealing;
mod handle;
mod help;
mod journal;
mod orders;
mod overview;
mod person;
mod playing;
mod polls;
mod seating;
#[cfg(test)]
mod tests;
mod views;

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub use handle::RoomHandle;
pub use orders::Order;
pub use overview::{Mistake, Overview, OverviewRow};

use super::refusal::{Refusal, Result};
use super::secrets::Token;
use super::shared::Shared;
use super::store::StoreError;
use super::wire::Status;
use crate::game::{Player, PlayerSet};
use crate::language::{Language, say};
use crate::record::RecordedGame;
use crate::ruleset::Ruleset;
use crate::table::{Cursor, Origin, Table};
use journal::{Entry, Journal, Mark};
use person::Person;
use polls::Poll;

/// How often a room looks at who is still there.
const TICK: Duration = Duration::from_secs(1);

pub struct Room {
    shared: Arc<Shared>,
    /// The shared one, as this thread's games hold it.
    ruleset: Rc<Ruleset>,
    /// Among the host's tables, from 1.
    number: usize,
    /// In the order in which they joined.
    people: Vec<Person>,
    /// None until the first deal.
    table: Option<Table>,
    /// A script has failed, in play or in dealing, and only a new deal can follow.
    has_failed: bool,
    revision: u64,
    /// How far the news had got at each revision of this hand that added some.
    marks: Vec<Mark>,
    journal: Journal,
    polls: Vec<Poll>,
    now: Instant,
    /// When the awaited bot is to move.
    bot_due: Option<Instant>,
    /// How many moves bots have made since a person's.
    bot_streak: u32,
    /// The children who have been asked for a card and have yet to tap their reply.
    replying: PlayerSet,
    replies_due: Instant,
    /// Those of the hands before this one, since the host was started.
    earlier_mistakes: Vec<Mistake>,
}

/// What a revision has changed, beyond any moves, and so what must be saved.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Changed {
    Play,
    People,
    /// There is a new hand, or the host has been resumed.
    Everything,
}

impl Room {
    /// Goes on from the journal, if there is one at this path.
    fn open(
        shared: Arc<Shared>,
        ruleset: Rc<Ruleset>,
        number: usize,
        journal_path: Option<PathBuf>,
        now: Instant,
    ) -> std::result::Result<Self, StoreError> {
        let journal = Journal::new(journal_path);
        let kept = journal.read()?;
        let table = match &kept.game {
            Some(save) => Some(Table::new(RecordedGame::restore(save, journal.path())?, None)),
            None => None,
        };
        let mut room = Self {
            shared,
            ruleset,
            number,
            people: kept.people,
            table,
            has_failed: false,
            revision: kept.revision,
            marks: kept.marks,
            journal,
            polls: Vec::new(),
            now,
            bot_due: None,
            bot_streak: 0,
            replying: PlayerSet::NOBODY,
            replies_due: now,
            earlier_mistakes: Vec::new(),
        };
        if room.revision > 0 {
            room.resume();
        }
        Ok(room)
    }

    fn resume(&mut self) {
        for index in 0..self.people.len() {
            self.people[index].last_seen = self.now;
            self.apply_control(index);
        }
        self.prepare_next_move();
        self.commit(Changed::Everything);
        if let Some(table) = self.table.as_ref().filter(|table| table.is_over()) {
            // The host may have been killed between saving the hand and logging it.
            self.shared.log(table.recorded(), Origin::Autosave);
        }
    }

    /// Does whatever is due by this time, and returns when something next will be.
    fn advance(&mut self, now: Instant) -> Instant {
        self.now = now;
        self.note_who_is_away();
        if !self.replying.is_empty() && now >= self.replies_due {
            self.stop_waiting_for(self.replying);
        }
        if self.bot_due.is_some_and(|due| due <= now) {
            self.step_bot();
        }
        self.answer_polls();
        self.next_due()
    }

    fn next_due(&self) -> Instant {
        let deadlines = self.polls.iter().map(|poll| poll.deadline);
        deadlines.chain(self.bot_due).fold(self.now + TICK, Instant::min)
    }

    fn status(&self) -> Status {
        match &self.table {
            _ if self.has_failed => Status::Fault,
            None => Status::Lobby,
            Some(table) if table.is_over() => Status::Over,
            Some(_) => Status::Playing,
        }
    }

    /// The position among the people of a token's owner, who is thereby known to be here.
    fn identify(&mut self, token: Token) -> Result<usize> {
        let index = self.owner_of(token).ok_or(Refusal::WrongToken)?;
        self.note_seen(index);
        Ok(index)
    }

    fn owner_of(&self, token: Token) -> Option<usize> {
        self.people.iter().position(|person| person.token == Some(token))
    }

    fn person_in(&self, seat: Player) -> Option<&Person> {
        self.people.iter().find(|person| person.seat == Some(seat))
    }

    /// Makes a new revision of what has changed, and saves it.
    fn commit(&mut self, changed: Changed) {
        self.revision += 1;
        let cursor = self.table.as_ref().map(Table::now).unwrap_or_default();
        if cursor != self.cursor_at(self.revision) {
            self.marks.push(Mark { revision: self.revision, cursor });
        }
        let save = self.table.as_ref().map(|table| table.recorded().save());
        let entry =
            Entry { revision: self.revision, people: &self.people, save, marks: &self.marks };
        if let Some(error) = self.journal.write(&entry, changed) {
            self.shared.warn_unkept(&error);
        }
    }

    /// How far this hand's news had got at a revision.
    fn cursor_at(&self, revision: u64) -> Cursor {
        let latest = self.marks.iter().rfind(|mark| mark.revision <= revision);
        latest.map(|mark| mark.cursor).unwrap_or_default()
    }

    /// That of the host's terminal.
    fn language(&self) -> Language {
        self.shared.settings.language
    }

    /// Prints a line in the host's terminal.
    fn tell(&self, line: &str) {
        let is_only_table = self.shared.settings.links.tables.len() == 1;
        let table = if is_only_table {
            String::new()
        } else {
            format!("{}: ", say!(self.language(), "page-table", number = self.number))
        };
        self.shared.tell(format!("{table}{line}"));
    }
}
