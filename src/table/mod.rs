//! The interactive game: people at one keyboard, and bots in the other seats.

mod autosave;
mod briefing;
mod command;
mod completion;
mod console;
mod editor;
mod files;
mod game_log;
mod hand;
mod keyboard;
mod moves;
mod orders;
mod screen;
mod seats;
mod signals;

use std::io;
use std::path::PathBuf;

pub use autosave::Autosave;
pub use console::Console;
pub use game_log::GameLog;
pub use screen::{introduction, standings};
pub use seats::{check_name, seats};

use crate::bot::Bot;
use crate::card::CardSet;
use crate::diagnostic::Diagnostic;
use crate::game::{Bookmark, Decision, Player, PlayerSet, View};
use crate::phrase::{HalfAsk, Voice};
use crate::record::RecordedGame;
use crate::text;
use briefing::Due;
use command::Command;
use completion::Completions;
use console::Input;

/// How a session at the table ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Parting {
    Clean,
    /// A script's fault or a lost log was reported, and still stands.
    Troubled,
}

/// What is known of the game as it stands, until the next decision changes it.
#[derive(Default)]
struct Position {
    /// What the person who must decide may do, once that has been worked out.
    legal: Option<Vec<Decision>>,
    half_ask: Option<HalfAsk>,
    /// A script failed here. No bot moves until the game is changed.
    fault: Option<Diagnostic>,
}

pub struct Table {
    recorded: RecordedGame,
    /// By seat. A person's has none.
    bots: Vec<Option<Bot>>,
    console: Console,
    autosave: Autosave,
    game_log: GameLog,
    /// Where `save` writes when it is given no file.
    save_path: PathBuf,
    /// Whose cards the screen may show. None while a shared keyboard is between two people.
    viewer: Option<Player>,
    /// How much of the game the screen has told.
    told: Bookmark,
    due: Due,
    shown_hand: CardSet,
    /// Those who have been shown how to ask.
    taught: PlayerSet,
    position: Position,
    /// A line that was typed in place of an answer, and is still to be obeyed.
    held_line: Option<String>,
}

impl Table {
    /// `file` is the user's own save that the game came from, if it did.
    pub fn new(
        recorded: RecordedGame,
        console: Console,
        autosave: Autosave,
        game_log: GameLog,
        file: Option<PathBuf>,
    ) -> Self {
        let mut table = Self {
            recorded,
            bots: Vec::new(),
            console,
            autosave,
            game_log,
            save_path: file.unwrap_or_else(|| files::DEFAULT_SAVE.into()),
            viewer: None,
            told: Bookmark::default(),
            due: Due::Table,
            shown_hand: CardSet::default(),
            taught: PlayerSet::default(),
            position: Position::default(),
            held_line: None,
        };
        table.take_seats();
        table
    }

    /// Plays until someone quits. The error is that of a screen that can't be written.
    pub fn run(mut self) -> io::Result<Parting> {
        self.keep();
        self.introduce()?;
        loop {
            self.let_bots_move()?;
            self.brief()?;
            let Some(line) = self.next_line()? else { break };
            match Command::parse(&line).filter(|_| !self.is_move(&line)) {
                Some(Command::Quit) => break,
                Some(Command::SaveAndQuit(path)) => {
                    if self.save(path)? {
                        break;
                    }
                }
                Some(command) => self.obey(command)?,
                None if self.awaits_hand_over() => self.confirm_hand_over(&line)?,
                None => self.take_move(&line)?,
            }
        }
        self.part()?;
        let is_troubled = self.position.fault.is_some() || self.game_log.is_lost();
        Ok(if is_troubled { Parting::Troubled } else { Parting::Clean })
    }

    /// None at the end of input.
    fn next_line(&mut self) -> io::Result<Option<String>> {
        if let Some(line) = self.held_line.take() {
            return Ok(Some(line));
        }
        let prompt = match self.viewer.filter(|_| self.is_shared()) {
            Some(viewer) => format!("{}> ", self.view().name(viewer)),
            None => "> ".to_owned(),
        };
        loop {
            let legal = self.legal();
            let completions = Completions::new(self.view(), &legal);
            match self.console.read(&prompt, completions)? {
                Input::Line(line) => return Ok(Some(line)),
                Input::Unreadable(why) => self.console.say(why)?,
                Input::End => return Ok(None),
            }
        }
    }

    /// Asks a question of yes or no. Any other line is a no, and is then obeyed in its own right.
    fn agrees(&mut self, question: &str) -> io::Result<bool> {
        self.console.say(question)?;
        let Input::Line(line) = self.console.read("(yes/no) ", Completions::default())? else {
            return Ok(false);
        };
        let answer = text::yes_or_no(&line);
        self.held_line = answer.is_none().then_some(line);
        Ok(answer == Some(true))
    }

    /// Puts another game on the table: an earlier state of this one, a saved one, or the next hand.
    fn adopt(&mut self, mut recorded: RecordedGame) -> io::Result<()> {
        recorded.succeed(self.recorded.save());
        if self.is_shared() {
            self.console.hand_to(None)?;
        }
        self.recorded = recorded;
        self.take_seats();
        self.keep();
        Ok(())
    }

    fn take_seats(&mut self) {
        let save = self.recorded.save();
        let seats = save.seats.iter().zip(Player::all(save.seats.len()));
        let bots = seats.map(|(seat, player)| Some(Bot::new(seat.bot?, save.seed, player)));
        self.bots = bots.collect();
        self.viewer = self.recorded.sole_person();
        self.told = self.view().last_move_of(self.viewer);
        self.due = Due::Table;
        self.position = Position::default();
    }

    fn is_shared(&self) -> bool {
        self.recorded.is_shared()
    }

    /// The person who must decide, unless a bot must or the game is over.
    fn person_awaited(&self) -> Option<Player> {
        self.recorded.game.awaited().filter(|player| self.recorded.people().contains(*player))
    }

    fn awaits_hand_over(&self) -> bool {
        self.person_awaited().is_some_and(|person| Some(person) != self.viewer)
    }

    /// Everything that reaches the screen comes through this.
    fn view(&self) -> View<'_> {
        self.recorded.game.view(self.viewer)
    }

    fn voice(&self) -> Voice<'_> {
        Voice { view: self.view(), look: self.console.look() }
    }
}
