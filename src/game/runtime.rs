//! Everything about a game that changes. This is what a script is lent while its hook runs.

use std::rc::Rc;

use super::decision::{Choice, Outcome, Question};
use super::event::{DrawReason, Event, EventIndex, TransferReason};
use super::hooks::Budget;
use super::mode::Mode;
use super::player::{Player, PlayerSet};
use super::quiz::Reply;
use super::state::State;
use super::turn::{Checkpoint, Start};
use crate::card::{Card, Deck};

/// The most questions that scripts may put in one turn.
pub const MAX_CHOICES: usize = 256;

#[derive(Debug, Clone, Default)]
pub struct Runtime {
    /// The part that goes back to the start of a step when the step is run again.
    pub state: State,
    pub(super) status: Status,
    /// The last that was put, which is open only if the status says so.
    pub(super) question: Option<Box<Question>>,
    pub(super) decisions: usize,
    /// None when nobody listens, and then no event is even built.
    pub(super) events: Option<Vec<Event>>,
    /// The answers given so far in this step, and how many of them this run of it has used.
    pub(super) answers: Vec<Answer>,
    pub(super) answers_used: usize,
    pub(super) later_start: Option<LaterStart>,
    pub budget: Budget,
    pub print_sink: PrintSink,
    pub mode: Mode,
    /// The players who know everything that scripts have read in this step.
    pub(super) reads_known_by: PlayerSet,
}

/// A point within a step from which it could be run again, without going over its earlier questions.
#[derive(Debug, Clone)]
pub(super) struct LaterStart {
    pub checkpoint: Checkpoint,
    pub answers_before: usize,
}

/// What a game is waiting for.
#[derive(Debug, Clone, Copy, Default)]
pub(super) enum Status {
    #[default]
    Move,
    Question(Player),
    Over(Outcome),
}

/// Whether a script's `print` and `debug` are heard.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum PrintSink {
    /// On standard error.
    On,
    #[default]
    Off,
    /// They are kept, to be told among the events.
    Kept,
    /// Likewise, and so is each call of a hook.
    Traced,
}

impl PrintSink {
    pub fn is_kept(self) -> bool {
        matches!(self, Self::Kept | Self::Traced)
    }
}

/// What a player said to a question.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Answer {
    pub player: Player,
    pub picked: Vec<Choice>,
    /// What they typed, if it was a quiz.
    pub reply: Option<Reply>,
}

/// Why a question has no answer yet.
#[derive(Debug)]
pub enum Unanswered {
    Awaited(Box<Question>),
    TooMany,
}

impl Runtime {
    /// With no cards, for scripts that run before there is a game.
    pub fn empty(print_sink: PrintSink) -> Self {
        Self { print_sink, ..Self::default() }
    }

    /// Whether any bot or person may be following the game.
    pub fn is_watched(&self) -> bool {
        self.events.is_some()
    }

    /// Notes that a script has read something that only these players know.
    pub fn note_read(&mut self, known_by: PlayerSet) {
        self.reads_known_by = self.reads_known_by.among(known_by);
    }

    /// Starts the count of scripts' work again, if it runs for one move at a time.
    pub(super) fn renew_budget(&mut self) {
        if self.mode.is_table() {
            self.budget = Budget::default();
        }
    }

    /// Whether the step is going over what it did before its latest question.
    pub fn is_repeating(&self) -> bool {
        self.answers_used < self.answers.len()
    }

    #[inline]
    pub(super) fn forget_answers(&mut self) {
        self.answers.clear();
        self.answers_used = 0;
    }

    /// How many questions have been answered since the step could last have started.
    fn answers_this_turn(&self) -> usize {
        self.answers_used - self.later_start.as_ref().map_or(0, |later| later.answers_before)
    }

    pub(super) fn has_answers_this_turn(&self) -> bool {
        self.answers_this_turn() > 0
    }

    /// Lets the step start from here next time.
    pub(super) fn offer_later_start(&mut self, start: Start) {
        if !self.is_repeating() {
            let state = Rc::new(self.state.clone());
            let checkpoint = Checkpoint { state, event_index: self.event_index(), start };
            self.later_start = Some(LaterStart { checkpoint, answers_before: self.answers_used });
        }
    }

    pub fn event_index(&self) -> EventIndex {
        EventIndex(self.events().len())
    }

    pub(super) fn forget_events_since(&mut self, event_index: EventIndex) {
        if let Some(events) = &mut self.events {
            events.truncate(event_index.0);
        }
    }

    pub(super) fn events(&self) -> &[Event] {
        self.events.as_deref().unwrap_or_default()
    }

    #[inline]
    pub(super) fn outcome(&self) -> Option<Outcome> {
        match self.status {
            Status::Over(outcome) => Some(outcome),
            Status::Move | Status::Question(_) => None,
        }
    }

    #[inline]
    pub(super) fn emit(&mut self, event: impl FnOnce() -> Event) {
        if self.events.is_some() {
            std::hint::cold_path();
            self.record(event());
        }
    }

    #[inline(never)]
    fn record(&mut self, event: Event) {
        if !self.is_repeating() {
            self.events.get_or_insert_default().push(event);
        }
    }

    /// Draws up to `count` cards into the empty list `drawn`.
    pub(super) fn draw_into(
        &mut self,
        player: Player,
        count: usize,
        reason: DrawReason,
        drawn: &mut Vec<Card>,
    ) {
        drawn.extend((0..count).map_while(|_| self.state.draw(player)));
        self.emit_draw(player, drawn, reason);
    }

    #[inline]
    pub(super) fn emit_draw(&mut self, player: Player, drawn: &[Card], reason: DrawReason) {
        if self.events.is_some() && !drawn.is_empty() {
            self.emit(move || Event::from_pond(player, drawn, TransferReason::Draw(reason)));
        }
    }

    /// The positions of the choices that were picked, if this question has been answered.
    pub fn choose(&mut self, question: Question) -> Result<Vec<usize>, Unanswered> {
        let earlier = self.earlier_answer(question.player);
        let Some(positions) = earlier.and_then(|answer| question.positions(&answer.picked)) else {
            return Err(self.leave_open(question));
        };
        self.answers_used += 1;
        let Question { player, text, choices, picks, .. } = question;
        let picked = || positions.iter().map(|position| choices[*position].clone()).collect();
        self.emit(|| Event::Chose { player, question: text, picks, picked: picked() });
        Ok(positions)
    }

    /// Whether the reply was right, if this quiz has had one.
    pub fn quiz(&mut self, question: Question, deck: &Deck) -> Result<bool, Unanswered> {
        let Some(Answer { reply, .. }) = self.earlier_answer(question.player).cloned() else {
            return Err(self.leave_open(question));
        };
        self.answers_used += 1;
        let Question { player, text, solutions, .. } = question;
        let names = deck.cards().map(|card| deck.name(card).to_string());
        let is_right = reply.as_ref().is_some_and(|reply| reply.is_among(&solutions, names));
        let solution = solutions.into_iter().next().unwrap_or_default();
        self.emit(|| Event::Quizzed { player, question: text, reply, is_right, solution });
        Ok(is_right)
    }

    /// The next of the answers that were given in this step, if it is this player's.
    fn earlier_answer(&self, player: Player) -> Option<&Answer> {
        self.answers.get(self.answers_used).filter(|answer| answer.player == player)
    }

    fn leave_open(&self, question: Question) -> Unanswered {
        if self.answers_this_turn() >= MAX_CHOICES {
            Unanswered::TooMany
        } else {
            Unanswered::Awaited(Box::new(question))
        }
    }
}
