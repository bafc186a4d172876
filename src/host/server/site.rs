//! What each link leads to.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use super::guesses::{Guess, Guesses};
use crate::host::address::PublicUrl;
use crate::host::refusal::{Refusal, Result};
use crate::host::room::RoomHandle;
use crate::host::secrets::{Code, Token};
use crate::host::shared::Shared;

pub struct Site {
    pub shared: Arc<Shared>,
    pub url: PublicUrl,
    /// In the order of the tables' codes.
    pub rooms: Vec<RoomHandle>,
    guesses: Guesses,
}

impl Site {
    pub fn new(shared: Arc<Shared>, url: PublicUrl, rooms: Vec<RoomHandle>) -> Self {
        Self { shared, url, rooms, guesses: Guesses::default() }
    }

    pub fn code(&self, table: usize) -> &Code {
        &self.shared.settings.links.tables[table]
    }

    pub fn is_hosts_link(&self, link: &str) -> bool {
        Token::parse(link) == Some(self.shared.settings.links.host)
    }

    /// The position of the table with this code. A seat's token shows that the code is no guess, so
    /// a player is never slowed by someone else behind the same proxy.
    pub async fn find_table(
        &self,
        link: &str,
        from: IpAddr,
        token: Option<Token>,
    ) -> Result<usize> {
        let code = Code::parse(link).ok_or(Refusal::NoSuchTable)?;
        let table = self.shared.settings.links.tables.iter().position(|known| *known == code);
        if let (Some(table), Some(token)) = (table, token)
            && self.rooms[table].knows(token)
        {
            return Ok(table);
        }
        let guess = if table.is_some() { Guess::Right } else { Guess::Wrong };
        let delay = self.guesses.delay(from, guess, Instant::now())?;
        if !delay.is_zero() {
            tokio::time::sleep(delay).await;
        }
        table.ok_or(Refusal::NoSuchTable)
    }
}
