//! What the host may do to a table.

use serde::Deserialize;

use super::person::Control;
use super::{Changed, Room};
use crate::host::refusal::{Refusal, Result};
use crate::host::secrets::Token;
use crate::language::say;

#[derive(Debug, Deserialize)]
#[serde(tag = "order", rename_all = "kebab-case")]
pub enum Order {
    Deal,
    HandToBot {
        name: String,
    },
    HandBack {
        name: String,
    },
    /// The seat gets a new token, and the old one stops working.
    Move {
        name: String,
    },
    Remove {
        name: String,
    },
}

impl Room {
    /// Returns the seat's new token, if it was moved.
    pub fn obey(&mut self, order: &Order) -> Result<Option<Token>> {
        match order {
            Order::Deal => self.deal()?,
            Order::HandToBot { name } => self.set_control(self.member_named(name)?, Control::Bot),
            Order::HandBack { name } => self.set_control(self.member_named(name)?, Control::Person),
            Order::Move { name } => {
                let index = self.member_named(name)?;
                self.people[index].token = Some(Token::random());
                self.commit(Changed::People);
                return Ok(self.people[index].token);
            }
            Order::Remove { name } => self.remove(self.member_named(name)?),
        }
        Ok(None)
    }

    fn member_named(&self, name: &str) -> Result<usize> {
        let position =
            self.people.iter().position(|person| person.token.is_some() && person.name == name);
        position.ok_or(Refusal::NoSuchPerson)
    }

    fn remove(&mut self, index: usize) {
        self.tell(&say!(
            self.language(),
            "host-removed",
            player = &self.people[index].name,
            who = "other"
        ));
        if self.people[index].seat.is_some() {
            self.people[index].token = None;
            self.set_control(index, Control::Bot);
        } else {
            self.people.remove(index);
            self.commit(Changed::People);
        }
    }
}
