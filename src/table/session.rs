//! The game at the table, with its bots, its autosave and its log. It neither reads nor prints.

use std::io;
use std::path::{Path, PathBuf};

use super::autosave::Autosave;
use super::game_log::{GameLog, Origin};
use crate::bot::{Bot, Level, Reason};
use crate::diagnostic::Diagnostic;
use crate::file::{self, Durability};
use crate::game::{AwaitedSeat, Decision, DecisionError, Player, PrintSink, View};
use crate::parse::{self, Line, ParseError, TypedAhead};
use crate::record::{RecordedGame, SaveError};
use crate::text::{self, quote};
use crate::wording::Narrator;

pub const DEFAULT_SAVE: &str = "gofish-save.json";

pub struct Session {
    recorded: RecordedGame,
    /// By seat. A person's has none.
    bots: Vec<Option<Bot>>,
    autosave: Autosave,
    log: GameLog,
    /// Where `save` writes when it is given no file.
    save_path: PathBuf,
    /// The legal decisions, cached until the game changes.
    legal: Option<Vec<Decision>>,
    ahead: TypedAhead,
    /// A script failed here. No bot moves until the game changes.
    fault: Option<Diagnostic>,
    /// Called when the autosave or the log can't be written.
    warn: fn(&str),
}

impl Session {
    /// `file` is the save that the game came from, if it did.
    pub fn new(
        recorded: RecordedGame,
        file: Option<PathBuf>,
        autosave: Autosave,
        log: GameLog,
        warn: fn(&str),
    ) -> Self {
        let own_file = file.filter(|file| !autosave.is_its_folder(file));
        let (bots, save_path) = (bots(&recorded), own_file.unwrap_or_else(|| DEFAULT_SAVE.into()));
        Self {
            recorded,
            bots,
            autosave,
            log,
            save_path,
            legal: None,
            ahead: TypedAhead::default(),
            fault: None,
            warn,
        }
    }

    pub fn recorded(&self) -> &RecordedGame {
        &self.recorded
    }

    pub fn view(&self, viewer: Option<Player>) -> View<'_> {
        self.recorded.game.view(viewer)
    }

    pub fn is_over(&self) -> bool {
        self.recorded.game.outcome().is_some()
    }

    pub fn fault(&self) -> Option<&Diagnostic> {
        self.fault.as_ref()
    }

    /// Whether a script's fault still stands, or the log was lost.
    pub fn has_failed(&self) -> bool {
        self.fault.is_some() || self.log.is_lost()
    }

    /// The person who must decide, unless a bot must or the game is over.
    pub fn person_awaited(&self) -> Option<Player> {
        self.recorded.game.awaited().filter(|player| self.recorded.people().contains(*player))
    }

    pub fn awaits_bot(&self) -> bool {
        self.fault.is_none() && !self.is_over() && self.person_awaited().is_none()
    }

    /// What a viewer may do now. A script's fault is left to be reported when a move meets it.
    pub fn legal(&mut self, viewer: Option<Player>) -> Vec<Decision> {
        if viewer.is_none() || viewer != self.person_awaited() {
            return Vec::new();
        }
        let game = &mut self.recorded.game;
        let list = || {
            game.set_print_sink(PrintSink::Off);
            let legal = AwaitedSeat::of(game).and_then(|mut options| options.legal().ok());
            game.set_print_sink(PrintSink::On);
            Narrator::plain(game.view(viewer)).arranged(legal.unwrap_or_default(), Narrator::typed)
        };
        self.legal.get_or_insert_with(list).clone()
    }

    pub fn understand(&mut self, line: &str) -> Result<Line, ParseError> {
        parse::understand(&mut self.recorded.game, line)
    }

    pub fn allows(&mut self, decision: &Decision) -> bool {
        matches!(self.recorded.game.refusal(decision), Ok(None))
    }

    /// What the expert would do in the awaited person's place, if one is awaited.
    pub fn hint(&mut self) -> Option<Result<(Decision, Reason), Diagnostic>> {
        let mut expert = Bot::new(Level::Expert, self.recorded.save().seed, self.person_awaited()?);
        Some(expert.advise(&mut AwaitedSeat::of(&mut self.recorded.game)?))
    }

    /// Plays a line, and then any answers that were waiting for it.
    pub fn play(&mut self, line: Line) -> Result<(), DecisionError> {
        self.recorded.play_line(&line.decisions)?;
        self.ahead.add(line.ahead);
        while let Some(answers) = self.ahead.take(&self.recorded.game) {
            self.recorded.continue_line(&answers)?;
        }
        (self.legal, self.fault) = (None, None);
        if self.is_over() {
            self.log_finished_hand();
        }
        Ok(())
    }

    /// The hand is kept first, so that after a kill at any point it resumes as finished, and is
    /// logged only if the log lacks it.
    fn log_finished_hand(&mut self) {
        self.autosave.write(&self.recorded).ok();
        if let Err(why) = self.log.record(&self.recorded) {
            (self.warn)(&why);
        }
    }

    /// Makes the awaited bot's decision, or else sets the fault that prevents it.
    pub fn play_bot(&mut self) {
        let Some(mut options) = AwaitedSeat::of(&mut self.recorded.game) else { return };
        let Some(bot) = &mut self.bots[options.player().index()] else { return };
        let decision = bot.decide(&mut options).map_err(DecisionError::Fault);
        if let Err(rejection) = decision.and_then(|decision| self.play(decision.into())) {
            self.set_fault(rejection.into_fault(), None);
        }
    }

    /// Stops the bots, and notes how to repeat the fault. `typed` is the line that led to it.
    pub fn set_fault(&mut self, fault: Diagnostic, typed: Option<&str>) {
        self.autosave();
        let command = match self.autosave.path() {
            Some(path) => format!("gofish play --resume {}", text::shell_word(&text::path(path))),
            None => "`save FILE`, then gofish play --resume FILE".to_owned(),
        };
        let then = typed.map(|typed| format!(", and type {}", quote(typed))).unwrap_or_default();
        self.fault = Some(fault.note(format!("to repeat it: {command}{then}")));
    }

    pub fn take_undo_notice(&mut self, person: Player) -> bool {
        self.recorded.take_undo_notice(person)
    }

    pub fn autosave(&mut self) {
        if let Some(warning) = self.autosave.keep(&self.recorded) {
            (self.warn)(&warning);
        }
    }

    /// Whether the autosave holds a game that is worth going back to.
    pub fn is_autosaved(&self) -> bool {
        self.autosave.path().is_some() && self.recorded.save().has_history()
    }

    /// The file that `save` writes, given the one that was named, if any.
    pub fn save_path(&self, named: Option<&Path>) -> PathBuf {
        file::find(named.unwrap_or(&self.save_path))
    }

    pub fn save_as(&mut self, path: PathBuf) -> io::Result<()> {
        self.recorded.save().write(&path, Durability::PowerCut).map(|()| self.save_path = path)
    }

    pub fn open(&self, path: &Path) -> Result<RecordedGame, SaveError> {
        self.autosave.open(path)
    }

    /// Turns to a new hand, or to one from `file`. Returns the autosave of an unfinished game left.
    pub fn start(&mut self, recorded: RecordedGame, file: Option<&Path>) -> Option<PathBuf> {
        if let Some(file) = file.filter(|file| !self.autosave.is_its_folder(file)) {
            self.save_path = file.into();
        }
        let is_autosave = file.is_some_and(|file| self.autosave.is_its_folder(file));
        self.log.set_origin(if is_autosave { Origin::Autosave } else { Origin::Other });
        let left = self.autosave.move_on(file).filter(|_| self.recorded.save().is_begun());
        self.replace(recorded);
        left.filter(|left| Some(left.as_path()) != self.autosave.path())
    }

    /// Goes back to an earlier state of this game, which is then no longer logged as finished.
    pub fn rewind_to(&mut self, earlier: RecordedGame) {
        if self.is_over() {
            self.log.retract();
        }
        self.replace(earlier);
    }

    /// Puts another game in this one's place, and in its autosave.
    pub fn replace(&mut self, mut recorded: RecordedGame) {
        recorded.note_undo_since(self.recorded.save());
        self.log.move_on();
        (self.bots, self.legal, self.fault) = (bots(&recorded), None, None);
        (self.recorded, self.ahead) = (recorded, TypedAhead::default());
        self.autosave();
    }
}

fn bots(recorded: &RecordedGame) -> Vec<Option<Bot>> {
    let save = recorded.save();
    let seats = save.seats.iter().zip(Player::all(save.seats.len()));
    seats.map(|(seat, player)| Some(Bot::new(seat.bot?, save.seed, player))).collect()
}
