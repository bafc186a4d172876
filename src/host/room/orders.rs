//! What the host sees of a table, and may do to it. None of it shows a hand.

use std::sync::Arc;

use serde::Deserialize;

use super::person::Control;
use super::views::is_away;
use super::{Changed, Room};
use crate::host::refusal::{Refusal, Result};
use crate::host::secrets::Token;
use crate::host::wire::Status;
use crate::language::say;
use crate::seat::{MissedQuiz, SeatView};

/// Of a table's mistakes, only so many of the latest are kept.
const MOST_MISTAKES: usize = 500;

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

#[derive(Debug, Clone, Default)]
pub struct Overview {
    pub status: Status,
    /// An onlooker's view, once a hand is over, for its ending to be told in any language.
    pub last_view: Option<Arc<SeatView>>,
    pub rows: Vec<OverviewRow>,
    pub mistakes: Vec<Mistake>,
}

/// A quiz that someone at the table got wrong.
#[derive(Debug, Clone)]
pub struct Mistake {
    pub name: String,
    pub quiz: MissedQuiz,
}

#[derive(Debug, Clone)]
pub struct OverviewRow {
    pub name: String,
    /// A person's. A bot has none, and nor has someone who has been removed.
    pub token: Option<Token>,
    pub picture: Option<usize>,
    pub is_played_by_bot: bool,
    pub is_away: bool,
    pub is_awaited: bool,
    /// None for someone who hasn't been dealt in.
    pub points: Option<i64>,
    pub hands_won: u32,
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

    pub(super) fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes = self.earlier_mistakes.clone();
        if let Some(table) = &self.table {
            for quiz in table.missed_quizzes(self.language()) {
                let name = table.recorded().save().seats[quiz.player.index()].name.clone();
                mistakes.push(Mistake { name, quiz });
            }
        }
        mistakes.split_off(mistakes.len().saturating_sub(MOST_MISTAKES))
    }

    pub(super) fn overview(&self) -> Overview {
        let mut overview =
            Overview { status: self.status(), mistakes: self.mistakes(), ..Overview::default() };
        if let Some(table) = &self.table {
            let view = table.view(None, table.now(), self.language());
            for (seat, hands_won) in view.seats().zip(table.summary().hands_won) {
                let person = self.person_in(seat);
                overview.rows.push(OverviewRow {
                    name: view.name(seat).to_owned(),
                    token: person.and_then(|person| person.token),
                    picture: person.map(|person| person.picture),
                    is_played_by_bot: person.is_none_or(|person| person.control != Control::Person),
                    is_away: person.is_some_and(is_away),
                    is_awaited: table.awaited() == Some(seat),
                    points: Some(view.player(seat).points),
                    hands_won,
                });
            }
            overview.last_view = table.is_over().then(|| Arc::new(view));
        }
        for person in self.members().filter(|person| person.seat.is_none()) {
            overview.rows.push(OverviewRow {
                name: person.name.clone(),
                token: person.token,
                picture: Some(person.picture),
                is_played_by_bot: person.control != Control::Person,
                is_away: is_away(person),
                is_awaited: false,
                points: None,
                hands_won: 0,
            });
        }
        overview
    }
}
