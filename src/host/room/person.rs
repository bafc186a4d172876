//! Someone who has joined a table.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::game::Player;
use crate::host::secrets::Token;

/// A page asks again as soon as it is answered, so this is ample.
const AWAY_AFTER: Duration = Duration::from_secs(8);
const GONE_AFTER: Duration = Duration::from_mins(1);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Person {
    pub name: String,
    /// A position among the pictures.
    pub picture: usize,
    /// None for someone who has been removed, and whose hand a bot is playing out.
    pub token: Option<Token>,
    /// None for a latecomer, who is dealt in next time.
    pub seat: Option<Player>,
    pub control: Control,
    #[serde(skip, default = "Instant::now")]
    pub last_seen: Instant,
    /// As the others were last told it.
    #[serde(skip)]
    pub presence: Presence,
    /// Whether they last asked for a view from the page, and not from a program.
    #[serde(skip)]
    pub has_page: bool,
}

/// Who makes a person's moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Control {
    Person,
    /// A bot, until the person is back.
    StandIn,
    /// A bot, until the host says otherwise.
    Bot,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Presence {
    #[default]
    Here,
    Away,
    /// Away for so long that the others may let a bot stand in.
    Gone,
}

impl Person {
    pub fn is_away(&self) -> bool {
        self.token.is_some() && self.presence != Presence::Here
    }

    pub fn presence_at(&self, now: Instant) -> Presence {
        match now.saturating_duration_since(self.last_seen) {
            absence if absence >= GONE_AFTER => Presence::Gone,
            absence if absence >= AWAY_AFTER => Presence::Away,
            _ => Presence::Here,
        }
    }
}
