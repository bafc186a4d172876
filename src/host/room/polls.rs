//! Requests for a view, which may wait for the next revision.

use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::Room;
use crate::host::refusal::{Refusal, Result};
use crate::host::wire::{Client, ViewRequest};

/// This is well within the minute after which proxies cut an idle request.
pub(super) const LONGEST_WAIT: Duration = Duration::from_secs(25);

/// Each seat has a share of its own, so that onlookers can't crowd out a player.
pub(super) const MAX_POLLS_PER_SEAT: usize = 16;
pub(super) const MAX_ONLOOKERS: usize = 64;

/// Where a view goes, as JSON.
pub type ViewSender = oneshot::Sender<Result<Vec<u8>>>;

pub struct Poll {
    pub request: ViewRequest,
    pub deadline: Instant,
    reply: ViewSender,
}

impl Poll {
    /// Whether its connection has been closed.
    pub fn is_abandoned(&self) -> bool {
        self.reply.is_closed()
    }
}

impl Room {
    /// Sends the view once the revision is past `request.after`, or the wait is over.
    pub fn poll(&mut self, request: ViewRequest, reply: ViewSender) {
        match self.admit(request) {
            Ok(()) => self.polls.push(Poll { request, deadline: self.now + LONGEST_WAIT, reply }),
            Err(refusal) => drop(reply.send(Err(refusal))),
        }
    }

    fn admit(&mut self, request: ViewRequest) -> Result {
        if let Some(token) = request.token {
            let index = self.identify(token)?;
            self.people[index].has_page = request.client == Client::Page;
        }
        let most = if request.token.is_some() { MAX_POLLS_PER_SEAT } else { MAX_ONLOOKERS };
        let is_rival = |poll: &&Poll| poll.request.token == request.token && !poll.is_abandoned();
        if !request.is_due(self.revision) && self.polls.iter().filter(is_rival).count() >= most {
            return Err(Refusal::TooManyWaiting);
        }
        Ok(())
    }

    pub(super) fn answer_polls(&mut self) {
        let is_due =
            |poll: &mut Poll| poll.request.is_due(self.revision) || poll.deadline <= self.now;
        let due: Vec<Poll> = self.polls.extract_if(.., is_due).collect();
        for poll in due {
            // Whoever asked may have left, and then needs no answer.
            poll.reply.send(self.view_as_json(poll.request)).ok();
        }
    }
}
