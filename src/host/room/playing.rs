//! People's moves, and the pacing of the bots'.

use std::time::Duration;

use super::person::{Control, Presence};
use super::{Changed, Room};
use crate::game::{Player, PlayerSet, TransferReason};
use crate::host::refusal::{Refusal, Result};
use crate::host::secrets::Token;
use crate::host::wire::{Act, Status};
use crate::language::Language;
use crate::seat::{self, Message, Place, Prompt};
use crate::table::{Cursor, Origin, Table};
use crate::wording::Narrator;

/// How long the others wait for a child to hand a card over.
pub(super) const REPLY_TIME: Duration = Duration::from_secs(8);

/// After so many bots' moves in a row the pauses get shorter and shorter, so that a game which only
/// bots can play comes to its end.
const FULLY_PAUSED_MOVES: u32 = 30;

impl Room {
    /// Plays a move, and returns the revision before it.
    pub fn act(&mut self, token: Token, act: &Act, language: Language) -> Result<u64> {
        act.check_form()?;
        let seat = self.awaited_seat_of(token)?;
        let table = self.table.as_mut().ok_or(Refusal::StalePrompt)?;
        let prompt = table.prompt_id(seat);
        if !act.answers(prompt) {
            return Err(Refusal::StalePrompt);
        }
        let before = table.now();
        let view = table.view(Some(seat), before, language);
        match table.act(seat, prompt, &act.action(&view.prompt)?, language) {
            // A fault ends the hand, and the new view says so.
            Ok(()) | Err(seat::Refusal::Fault) => {}
            Err(refusal) => {
                return Err(Refusal::NotAllowed(Narrator::plain(&view).refusal(&refusal)));
            }
        }
        let revision = self.revision;
        self.bot_streak = 0;
        self.finish_move(before);
        Ok(revision)
    }

    /// The seat of the token's owner, if the game is waiting for them.
    pub(super) fn awaited_seat_of(&mut self, token: Token) -> Result<Player> {
        let index = self.identify(token)?;
        let awaited = self.table.as_ref().and_then(Table::person_awaited);
        match self.people[index].seat {
            Some(seat) if awaited == Some(seat) && self.status() == Status::Playing => Ok(seat),
            _ => Err(Refusal::StalePrompt),
        }
    }

    pub(super) fn step_bot(&mut self) {
        let Some(table) = &mut self.table else { return };
        let before = table.now();
        table.step_bot();
        self.bot_streak = self.bot_streak.saturating_add(1);
        self.finish_move(before);
    }

    fn finish_move(&mut self, before: Cursor) {
        self.replying = self.children_asked(before);
        self.replies_due = self.now + self.shared.pace() + REPLY_TIME;
        self.bot_due = None;
        self.prepare_next_move();
        self.commit(Changed::Play);
        self.announce_ending();
    }

    /// Stops at a script's fault, or else sets the time of a bot's move if one is awaited.
    pub(super) fn prepare_next_move(&mut self) {
        let Some(table) = &self.table else { return };
        let awaits_bot = table.awaits_bot();
        if !self.has_failed
            && let Some(fault) = table.find_fault()
        {
            self.fail(&fault.styled());
        }
        self.bot_due = if awaits_bot && !self.has_failed && self.replying.is_empty() {
            self.bot_due.or(Some(self.now + self.pause()))
        } else {
            None
        };
    }

    fn pause(&self) -> Duration {
        let haste =
            f64::from(FULLY_PAUSED_MOVES) / f64::from(self.bot_streak.max(FULLY_PAUSED_MOVES));
        self.shared.pace().mul_f64(haste * haste)
    }

    /// The diagnostic may name hidden cards, so it goes to the terminal alone.
    pub(super) fn fail(&mut self, diagnostic: &str) {
        self.has_failed = true;
        self.tell(&format!("A house rule has failed, which ends the hand.\n{diagnostic}"));
    }

    pub(super) fn announce_ending(&self) {
        let Some(table) = self.table.as_ref().filter(|table| table.is_over()) else { return };
        let view = table.view(None, table.now(), self.language());
        if let Prompt::Over(ending) = &view.prompt {
            self.tell(&Narrator::plain(&view).ending(ending));
        }
        self.shared.log(table.recorded(), Origin::Elsewhere);
    }

    /// With `--kids`, those with the page open who have just been asked. The game has answered for
    /// them already: their tap only lets the pages go on with the story.
    fn children_asked(&self, since: Cursor) -> PlayerSet {
        let Some(table) = self.table.as_ref().filter(|_| self.shared.settings.kids) else {
            return PlayerSet::NOBODY;
        };
        let news = table.view(None, since, self.language()).news;
        let after_ask = news.iter().skip_while(|message| !matches!(message, Message::Asked { .. }));
        after_ask.filter_map(replier).filter(|seat| self.can_tap(*seat)).collect()
    }

    fn can_tap(&self, seat: Player) -> bool {
        self.person_in(seat).is_some_and(|person| {
            person.has_page
                && person.presence == Presence::Here
                && person.control == Control::Person
        })
    }

    /// A child has tapped their reply. A late tap does nothing.
    pub fn reply(&mut self, token: Token) -> Result {
        let index = self.identify(token)?;
        if let Some(seat) = self.people[index].seat.filter(|seat| self.replying.contains(*seat)) {
            self.stop_waiting_for(PlayerSet::only(seat));
        }
        Ok(())
    }

    pub(super) fn stop_waiting_for(&mut self, children: PlayerSet) {
        self.replying = self.replying.except(children);
        self.prepare_next_move();
        self.commit(Changed::Play);
    }
}

/// Whose reply to an ask the message is, if it is one.
fn replier(message: &Message) -> Option<Player> {
    match *message {
        Message::Denied { player, .. }
        | Message::Transfer { from: Place::Hand(player), why: TransferReason::Answer, .. } => {
            Some(player)
        }
        _ => None,
    }
}
