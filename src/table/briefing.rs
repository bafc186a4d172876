//! What the table shows unasked, and the hand-over of the keyboard from one person to the next.

use std::io;

use super::{Table, screen};
use crate::check;
use crate::diagnostic::Code;
use crate::game::{Bookmark, Decision, Player};
use crate::rules::History;
use crate::text;

/// What must be shown before the next prompt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Due {
    Nothing,
    /// The same person decides again.
    Hand,
    Table,
}

impl Table {
    pub(super) fn introduce(&self) -> io::Result<()> {
        let (recorded, players) = (&self.recorded, self.view().setup().players);
        self.console.say(&screen::introduction(recorded, self.voice()))?;
        if recorded.save().hand == 1
            && recorded.ruleset.allows(Code::StarterCannotLose)
            && check::starter_cannot_lose(&recorded.ruleset, players)
        {
            self.console.say(&format!(
                "With {players} players, whoever starts can't lose. Take turns to deal, or seat \
                 another player."
            ))?;
        }
        self.console.show("")
    }

    /// Tells what has happened since the screen last did.
    pub(super) fn narrate(&mut self) -> io::Result<()> {
        let story = self.voice().story(self.told);
        self.told = self.view().bookmark();
        story.iter().try_for_each(|paragraph| self.console.tell(paragraph))
    }

    /// Shows whoever has the keyboard what they need in order to go on.
    pub(super) fn brief(&mut self) -> io::Result<()> {
        let due = std::mem::replace(&mut self.due, Due::Nothing);
        if due == Due::Nothing {
            return Ok(());
        }
        if self.is_shared() && self.viewer.is_some() && self.viewer != self.person_awaited() {
            // They get a moment to see what their move brought.
            if self.console.is_paced() {
                self.console.say(&self.console.look().dim("Hiding your cards..."))?;
                self.console.pause(2.5);
            }
            self.turn_screen(None, self.view().last_move_of(self.viewer))?;
        }
        if self.recorded.game.outcome().is_some() {
            return self.show_result();
        }
        match self.person_awaited() {
            Some(person) if self.awaits_hand_over() => self.invite(person)?,
            Some(person) => self.show_turn(person, due)?,
            None => {}
        }
        self.report_fault()
    }

    fn show_turn(&mut self, person: Player, due: Due) -> io::Result<()> {
        if due == Due::Table && self.hides_history() && self.console.start_page()? {
            self.told = self.view().last_move_of(Some(person));
            self.narrate()?;
        }
        self.console.show("")?;
        let is_question = self.view().question().is_some();
        if due == Due::Table && !is_question {
            self.show_standings()?;
        }
        // In a run of questions, the hand needn't come between each.
        if due == Due::Table || !is_question || self.shown_hand != self.view().hand() {
            self.show_cards()?;
        }
        self.show_offers()?;
        let legal = self.legal();
        if matches!(legal.first(), Some(Decision::Ask(_))) && !self.taught.contains(person) {
            self.taught = self.taught.with(person);
            self.console.say(&screen::first_steps(self.voice(), &legal))?;
        }
        Ok(())
    }

    pub(super) fn hides_history(&self) -> bool {
        self.view().phase().rules.history == History::OnHint
            && self.recorded.game.outcome().is_none()
    }

    pub(super) fn show_standings(&self) -> io::Result<()> {
        self.console.show(&screen::standings(self.voice(), self.console.width()))
    }

    pub(super) fn show_cards(&mut self) -> io::Result<()> {
        self.shown_hand = self.view().hand();
        self.console.show(&super::hand::lay_out(self.voice(), self.console.width()))
    }

    pub(super) fn show_offers(&mut self) -> io::Result<()> {
        let legal = self.legal();
        screen::offers(self.voice(), &legal).iter().try_for_each(|line| self.console.tell(line))
    }

    fn show_result(&self) -> io::Result<()> {
        self.console.show("")?;
        self.show_standings()?;
        self.console.tell(&screen::tally(&self.recorded, self.voice()))?;
        if self.is_shared() && self.recorded.save().hand == 1 {
            self.console
                .say(&format!("This hand was dealt from seed {}.", self.recorded.save().seed))?;
        }
        self.console.say("Type `deal` for the next hand, or `quit`.")
    }

    pub(super) fn invite(&self, person: Player) -> io::Result<()> {
        let name = self.console.look().bold(self.view().name(person));
        self.console.say(&format!("\nPass to {name}. {name}, press Enter when only you can see."))
    }

    pub(super) fn confirm_hand_over(&mut self, line: &str) -> io::Result<()> {
        let Some(person) = self.person_awaited() else { return Ok(()) };
        let is_ready = line.trim().is_empty()
            || text::yes_or_no(line) == Some(true)
            || text::same(line, self.view().name(person));
        if !is_ready && self.console.is_live() {
            return self.invite(person);
        }
        // A pipe has no screen to hide, so the next person may as well begin with their move.
        self.held_line = (!is_ready).then(|| line.to_owned());
        self.due = Due::Table;
        self.turn_screen(Some(person), self.view().last_move_of(Some(person)))?;
        if self.recorded.take_undo_notice(person) {
            self.console.say("A move has been taken back since you last looked.")?;
        }
        Ok(())
    }

    /// Wipes the screen, and tells the game from `since` as this viewer knows it.
    fn turn_screen(&mut self, viewer: Option<Player>, since: Bookmark) -> io::Result<()> {
        self.console.hand_to(viewer)?;
        (self.viewer, self.told) = (viewer, since);
        self.narrate()
    }

    pub(super) fn part(&mut self) -> io::Result<()> {
        if self.is_shared() && self.viewer.is_some() {
            self.console.hand_to(None)?;
        }
        self.console.say(match self.autosave.path() {
            Some(_) => "The game is kept. To go on with it: gofish play --resume",
            None => "Goodbye!",
        })
    }
}
