//! Carrying out the commands that look at the game or change its course.

use std::io;

use super::command::{self, Command};
use super::{Table, screen};
use crate::bot::{Bot, Level};
use crate::game::Bookmark;
use crate::game::Options;
use crate::phrase;
use crate::record::ReplayError;

/// How many of the last moves a hint recalls, where the table keeps history back.
const MOVES_RECALLED: usize = 10;

impl Table {
    pub(super) fn obey(&mut self, command: Command) -> io::Result<()> {
        self.position.half_ask = None;
        match command {
            Command::Hand | Command::Hint if self.awaits_hand_over() => {
                self.confirm_hand_over(if command == Command::Hand { "hand" } else { "hint" })
            }
            Command::Hand if self.viewer.is_none() => self.console.say("It is nobody's turn."),
            Command::Hand => self.show_cards().and_then(|()| self.show_offers()),
            Command::Table => self.show_standings(),
            Command::History => self.history(),
            Command::Hint => self.hint(),
            Command::Undo => self.undo(),
            Command::Rules => {
                let (ruleset, width) = (&self.recorded.ruleset, self.console.width());
                let setup = self.view().setup();
                self.console.show(&phrase::manual(ruleset, setup, self.console.look(), width))
            }
            Command::Save(path) | Command::SaveAndQuit(path) => self.save(path).map(drop),
            Command::Load(path) => self.load(path),
            Command::Reload => self.reload(),
            Command::Deal => self.deal(),
            Command::Help => {
                let legal = self.legal();
                self.console.say(&screen::how_to_ask(self.voice(), &legal))?;
                command::summaries().try_for_each(|line| self.console.tell(&line))
            }
            Command::Quit => Ok(()),
        }
    }

    fn history(&self) -> io::Result<()> {
        let is_hidden = self.hides_history();
        let since =
            if is_hidden { self.view().last_move_of(self.viewer) } else { Bookmark::default() };
        let story = self.voice().story(since);
        story.iter().try_for_each(|paragraph| self.console.tell(paragraph))?;
        if is_hidden {
            self.console.say("This is a test of memory: only a `hint` recalls earlier turns.")?;
        } else if story.is_empty() {
            self.console.say("Nothing has happened yet.")?;
        }
        Ok(())
    }

    fn hint(&mut self) -> io::Result<()> {
        let (seed, person) = (self.recorded.save().seed, self.person_awaited());
        let Some(mut options) = person.and(Options::of(&mut self.recorded.game)) else {
            return self.console.say("There is no move for you to make.");
        };
        let (decision, reason) =
            match Bot::new(Level::Expert, seed, options.player()).advise(&mut options) {
                Ok(advice) => advice,
                Err(fault) => return self.stumble(fault, Some("hint")),
            };
        if self.hides_history() {
            let story = self.voice().story(Bookmark::default());
            let recent = &story[story.len().saturating_sub(MOVES_RECALLED)..];
            let books = screen::books_laid(self.voice());
            books.iter().chain(recent).try_for_each(|line| self.console.tell(line))?;
        }
        self.console.say(&self.voice().hint(decision, reason))
    }

    /// Takes back the last decision that a person made, and whatever the bots did after it.
    fn undo(&mut self) -> io::Result<()> {
        let people = self.recorded.people();
        let last = self.recorded.deciders().enumerate().rfind(|(_, seat)| people.contains(*seat));
        let Some((moves, person)) = last else {
            return self.console.say("There is no move to take back.");
        };
        let earlier = match self.recorded.rewound(moves) {
            Ok(earlier) => earlier,
            Err(ReplayError::Fault(fault)) => return self.stumble(fault, Some("undo")),
            Err(ReplayError::Misfit) => {
                return self.console.say("The game can't be played back so far.");
            }
        };
        if self.recorded.game.outcome().is_some() {
            self.game_log.retract();
        }
        self.adopt(earlier)?;
        let whose = if self.voice().is_you(person) {
            "Your".to_owned()
        } else {
            format!("{}'s", self.view().name(person))
        };
        self.console.say(&format!("{whose} last move is taken back."))
    }

    fn deal(&mut self) -> io::Result<()> {
        let is_over = self.recorded.game.outcome().is_some();
        if !is_over && !self.agrees("This hand isn't over. Set it aside and deal the next?")? {
            return self.console.say("Play goes on.");
        }
        match self.recorded.next_hand() {
            Ok(next) => self.start(next, None),
            Err(fault) => self.stumble(fault, Some("deal")),
        }
    }
}
