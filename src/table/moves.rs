//! Making moves: the bots', and those that people type.

use std::io;

use super::{Due, Position, Table};
use crate::diagnostic::Diagnostic;
use crate::game::{Ask, Decision, Echo, Options, Rejection};
use crate::phrase::{self, HalfAsk, ParseError, Voice};
use crate::text::{self, quote};

/// After this many bots' moves in a row, they come faster and faster.
const LEISURELY_MOVES: u16 = 12;

/// After this many there is no pause, and so no need to keep the game in between: bots would make
/// the same moves again.
const PACED_MOVES: u16 = 100;

impl Table {
    /// Tells what has happened, and plays on until a person must decide.
    pub(super) fn let_bots_move(&mut self) -> io::Result<()> {
        let mut streak: u16 = 0;
        loop {
            let awaited = self.recorded.game.awaited().filter(|_| self.position.fault.is_none());
            let Some(seat) = awaited.filter(|seat| self.bots[seat.index()].is_some()) else {
                self.keep();
                return self.narrate();
            };
            // A pause for each question would give away how many were put.
            if !self.recorded.game.is_mid_move() {
                self.narrate()?;
                streak = streak.saturating_add(1);
                if self.console.is_paced() && streak < PACED_MOVES {
                    self.keep();
                    let haste = f32::from(LEISURELY_MOVES) / f32::from(streak);
                    self.console.pause(haste.min(1.0).powi(2));
                }
                self.due = Due::Table;
            }
            let (bot, options) =
                (&mut self.bots[seat.index()], Options::of(&mut self.recorded.game));
            let Some((bot, mut options)) = bot.as_mut().zip(options) else { return Ok(()) };
            let decision = bot.decide(&mut options).map_err(Rejection::Fault);
            if let Err(rejection) = decision.and_then(|decision| self.play(decision)) {
                self.position.fault = Some(self.repeatable(rejection.into_fault(), None));
                self.due = Due::Table;
            }
        }
    }

    fn play(&mut self, decision: Decision) -> Result<(), Rejection> {
        let phase = self.view().phase_id();
        self.recorded.play(decision)?;
        self.position = Position::default();
        let is_same_turn =
            Some(self.view().turn()) == self.viewer && self.view().phase_id() == phase;
        self.due = self.due.max(if is_same_turn { Due::Hand } else { Due::Table });
        if self.recorded.game.outcome().is_some()
            && let Err(why) = self.game_log.record(&self.recorded)
        {
            self.console.warn(&why);
        }
        Ok(())
    }

    pub(super) fn take_move(&mut self, line: &str) -> io::Result<()> {
        if self.recorded.game.outcome().is_some() {
            return self.console.say("This hand is over. Type `deal` for the next, or `quit`.");
        }
        if self.person_awaited().is_none() {
            return self.console.say("The game is stuck. Try `reload`, `undo` or `quit`.");
        }
        let decision = match self.understand(line) {
            Ok(decision) => decision,
            Err(error) => return self.explain_parse_error(line, error),
        };
        let typed = self.voice().typed(decision);
        match self.play(decision) {
            Ok(()) => {
                self.keep();
                Ok(())
            }
            Err(Rejection::Refused(refusal)) => {
                let reason = self.voice().refusal(&refusal);
                let advice = self.advice(Some(decision));
                self.console.say(&format!("{reason} {advice}"))
            }
            Err(Rejection::Fault(fault)) => self.stumble(fault, Some(&typed)),
        }
    }

    fn understand(&mut self, line: &str) -> Result<Decision, ParseError> {
        if let [only @ Decision::Choice(_)] = self.legal()[..]
            && line.trim().is_empty()
        {
            return Ok(only);
        }
        let game = &mut self.recorded.game;
        let whole = self.position.half_ask.take().map(|half| half.completed_by(line));
        match whole.map(|whole| phrase::understand(game, &whole)) {
            Some(Ok(decision)) => Ok(decision),
            _ => phrase::understand(game, line),
        }
    }

    fn explain_parse_error(&mut self, line: &str, error: ParseError) -> io::Result<()> {
        let reply = match error {
            ParseError::Fault(fault) => return self.stumble(fault, Some(line)),
            ParseError::Incomplete(question, half) => {
                self.position.half_ask = Some(half);
                question
            }
            ParseError::NotUnderstood(_) if line.trim().is_empty() => {
                format!("{} Or type `help`.", self.advice(None))
            }
            ParseError::NotUnderstood(why) => match super::command::nearest(line) {
                Some(command) => format!("Do you mean the command {}?", quote(command)),
                None => format!("{why} {}", self.advice(None)),
            },
        };
        self.console.say(&reply)
    }

    /// Something legal to type, as like the refused decision as may be.
    fn advice(&mut self, refused: Option<Decision>) -> String {
        let (legal, voice) = (self.legal(), Voice::plain(self.view()));
        let typed = |decision: &Decision| quote(voice.typed(*decision));
        if self.view().question().is_some() {
            return format!("Answer {}, or `undo`.", text::one_of(legal.iter().map(typed), 8));
        }
        let distance = |decision: &&Decision| match (decision, refused) {
            (Decision::Ask(ask), Some(Decision::Ask(tried))) => {
                (ask.value != tried.value, ask.target != tried.target)
            }
            _ => (true, true),
        };
        let nearest = legal.iter().min_by_key(distance);
        nearest.map(|decision| format!("You could type {}.", typed(decision))).unwrap_or_default()
    }

    /// What the viewer may do now. A script's fault here is met again, and reported, when a move is.
    pub(super) fn legal(&mut self) -> Vec<Decision> {
        if self.person_awaited().is_none() || self.awaits_hand_over() {
            return Vec::new();
        }
        let game = &mut self.recorded.game;
        let list = || {
            game.set_echo(Echo::Off);
            let legal = Options::of(game).and_then(|mut options| options.legal().ok());
            game.set_echo(Echo::On);
            legal.unwrap_or_default()
        };
        self.position.legal.get_or_insert_with(list).clone()
    }

    /// Whether a line that reads as a command is meant as a move: it is the very label of one, or
    /// it asks a player who is named like the command.
    pub(super) fn is_move(&mut self, line: &str) -> bool {
        let is_label = |decision| text::same(&self.voice().typed(decision), line);
        if self.position.legal.iter().flatten().copied().any(is_label) {
            return true;
        }
        let Some(asker) = self.person_awaited().filter(|_| !line.starts_with('/')) else {
            return false;
        };
        let words = |text: &str| -> Vec<String> {
            let words = text.split(|c: char| !c.is_alphanumeric());
            words.filter(|word| !word.is_empty()).map(text::fold).collect()
        };
        let (view, typed) = (self.view(), words(line));
        let others = || view.players().filter(|player| *player != asker);
        if matches!(self.position.half_ask, Some(HalfAsk::Value(_)))
            && others().any(|other| text::same(view.name(other), line))
        {
            return true;
        }
        typed.len() > 1
            && others().any(|other| words(view.name(other)).iter().any(|it| typed.contains(it)))
            && matches!(
                phrase::understand(&mut self.recorded.game, line),
                Ok(Decision::Ask(Ask { target: Some(_), .. }))
                    | Err(ParseError::Incomplete(_, HalfAsk::Start(_)))
            )
    }

    /// Reports a script's fault in what a person has just typed.
    pub(super) fn stumble(&mut self, fault: Diagnostic, typed: Option<&str>) -> io::Result<()> {
        self.position.fault = Some(self.repeatable(fault, typed));
        self.report_fault()
    }

    fn repeatable(&mut self, fault: Diagnostic, typed: Option<&str>) -> Diagnostic {
        self.keep();
        let command = match self.autosave.path() {
            Some(path) => format!("gofish play --resume {}", text::shell_word(&text::path(path))),
            None => "`save FILE`, then gofish play --resume FILE".to_owned(),
        };
        let then = typed.map(|typed| format!(", and type {}", quote(typed))).unwrap_or_default();
        fault.note(format!("to repeat it: {command}{then}"))
    }

    pub(super) fn report_fault(&self) -> io::Result<()> {
        let Some(fault) = &self.position.fault else { return Ok(()) };
        self.console.complain(&fault.styled());
        self.console.say(
            "The game stands as it did before that move. Mend the script and type `reload`, or \
             else `undo`, `save` or `quit`.",
        )
    }
}
