//! Joining a table, being away from it, and having a bot stand in.

use super::person::{Control, Person, Presence};
use super::{Changed, Room};
use crate::game::Player;
use crate::host::refusal::{Refusal, Result};
use crate::host::secrets::Token;
use crate::host::wire::{Join, Status};
use crate::language::say;
use crate::table;
use crate::wording::PICTURES;
use crate::{record, text};

/// Marks that take no room could otherwise make a name of any length.
const MAX_NAME_CHARS: usize = 64;

impl Room {
    pub fn join(&mut self, join: &Join) -> Result<Token> {
        let name = check_name(&join.name)?;
        if self.is_name_taken(&name) {
            return Err(Refusal::NameTaken);
        }
        if !self.has_room() {
            return Err(Refusal::TableFull);
        }
        let token = Token::random();
        let picture = self.free_picture(join.picture);
        self.tell(&say!(self.language(), "host-joined", player = &name, who = "other"));
        self.people.push(Person {
            name,
            picture,
            token: Some(token),
            seat: None,
            control: Control::Person,
            last_seen: self.now,
            presence: Presence::Here,
            has_page: false,
        });
        self.commit(Changed::People);
        Ok(token)
    }

    pub(super) fn has_room(&self) -> bool {
        self.members().count() < self.shared.capacity()
    }

    /// The people who haven't been removed.
    pub(super) fn members(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().filter(|person| person.token.is_some())
    }

    fn is_name_taken(&self, name: &str) -> bool {
        let people = self.members().map(|person| person.name.clone());
        let seats = self.table.iter().flat_map(|table| &table.recorded().save().seats);
        let bots = seats.filter(|seat| seat.bot.is_some()).map(|seat| seat.name.clone());
        let names: Vec<String> = people.chain(bots).chain([name.to_owned()]).collect();
        record::repeated_name(&names).is_some()
    }

    /// The picture that is wanted if nobody has it, or else the first that is free.
    fn free_picture(&self, wanted: Option<usize>) -> usize {
        let is_free = |picture: &usize| {
            *picture < PICTURES.len() && self.members().all(|person| person.picture != *picture)
        };
        wanted.into_iter().chain(0..PICTURES.len()).find(is_free).unwrap_or_default()
    }

    /// Call it for each request of a person's. If a bot was standing in for them, they take over.
    pub(super) fn note_seen(&mut self, index: usize) {
        let person = &mut self.people[index];
        person.last_seen = self.now;
        let was_away = std::mem::take(&mut person.presence) != Presence::Here;
        if person.control == Control::StandIn {
            self.set_control(index, Control::Person);
        } else if was_away {
            self.commit(Changed::Play);
        }
    }

    pub(super) fn note_who_is_away(&mut self) {
        self.polls.retain(|poll| !poll.is_abandoned());
        let mut has_changed = false;
        for person in self.people.iter_mut().filter(|person| person.token.is_some()) {
            if self.polls.iter().any(|poll| poll.request.token == person.token) {
                person.last_seen = self.now;
            }
            let presence = person.presence_at(self.now);
            has_changed |= presence != person.presence;
            person.presence = presence;
        }
        if has_changed {
            self.commit(Changed::Play);
        }
    }

    /// The awaited person, if they have been away for long enough that a bot may stand in.
    pub(super) fn awaited_and_gone(&self) -> Option<Player> {
        let seat = self.table.as_ref()?.person_awaited()?;
        let is_gone = self.person_in(seat)?.presence == Presence::Gone;
        (is_gone && self.status() == Status::Playing).then_some(seat)
    }

    /// Someone at the table lets a bot play for the awaited person.
    pub fn call_stand_in(&mut self, token: Token) -> Result {
        self.identify(token)?;
        let seat = self.awaited_and_gone().ok_or(Refusal::NobodyIsGone)?;
        let gone = self.people.iter().position(|person| person.seat == Some(seat));
        self.set_control(gone.ok_or(Refusal::NobodyIsGone)?, Control::StandIn);
        Ok(())
    }

    pub(super) fn set_control(&mut self, index: usize, control: Control) {
        self.people[index].control = control;
        self.apply_control(index);
        self.prepare_next_move();
        self.commit(Changed::People);
    }

    /// Has the table play a person's seat as their `control` says.
    pub(super) fn apply_control(&mut self, index: usize) {
        let person = &self.people[index];
        if let (Some(table), Some(seat)) = (&mut self.table, person.seat) {
            let level = self.shared.settings.bots.first().copied().unwrap_or_default();
            table.set_stand_in(seat, (person.control != Control::Person).then_some(level));
        }
    }
}

fn check_name(written: &str) -> Result<String> {
    match table::check_name(written) {
        Ok(name) if text::width(name.trim()) > 0 && name.chars().count() <= MAX_NAME_CHARS => {
            Ok(name)
        }
        _ => Err(Refusal::BadName),
    }
}
