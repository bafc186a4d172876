//! A game with its bots: what each seat is shown, and what it may do.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::store::Store;
use crate::bot::{Bot, Level, Reason};
use crate::diagnostic::Diagnostic;
use crate::game::{AwaitedSeat, Decision, DecisionError, EventIndex, Player, PlayerSet};
use crate::language::Language;
use crate::parse::{TypedAhead, TypedMove};
use crate::record::RecordedGame;
use crate::rules::MAX_PLAYERS;
use crate::seat::{Action, Describer, Hint, Prompt, Refusal, SeatView};
use crate::text::quote;

/// A point in a game's news. The default is the start.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cursor(EventIndex);

/// Names one prompt to one seat, so that an action which is sent twice, or late, isn't played.
///
/// Each seat has a count of its own, which tells nothing of the questions put to the others. It
/// follows from the save, so it is the same after a restart.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct PromptId(u64);

impl PromptId {
    /// More than the decisions of any game, so that no two hands share an id.
    const PER_HAND: u64 = 10_000_000;

    fn first_of_hand(hand: u32) -> Self {
        Self(u64::from(hand) * Self::PER_HAND)
    }

    fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// A game in progress, with its bots and its files.
///
/// It stays on the thread that made it, as its scripts must. Tables share nothing, so a process may
/// have any number, and their views may go to any thread.
pub struct Table {
    pub(super) recorded: RecordedGame,
    /// The bot in each seat, or None where a person sits.
    bots: Vec<Option<Bot>>,
    prompts: [PromptId; MAX_PLAYERS],
    /// The awaited person's decisions, worked out once for each prompt.
    legal: OnceCell<Result<Vec<Decision>, Diagnostic>>,
    /// Answers that were typed early, for questions that haven't been put yet.
    ahead: TypedAhead,
    /// A script failed here. No bot moves until the game changes.
    fault: Option<Diagnostic>,
    /// None for a game that is kept nowhere.
    pub(super) store: Option<Store>,
}

impl Table {
    pub fn new(recorded: RecordedGame, store: Option<Store>) -> Self {
        let mut table = Self {
            bots: seat_bots(&recorded),
            prompts: [PromptId::first_of_hand(recorded.save().hand); MAX_PLAYERS],
            recorded,
            legal: OnceCell::new(),
            ahead: TypedAhead::default(),
            fault: None,
            store,
        };
        table.close_prompts_since(0);
        table
    }

    /// Moves on the prompt of each player who has made one of the moves from this position on.
    fn close_prompts_since(&mut self, first_move: usize) {
        for played in &self.recorded.save().moves[first_move..] {
            let prompt = &mut self.prompts[played.player().index()];
            *prompt = prompt.next();
        }
    }

    /// The whole game, secrets and all. It is for saving and dealing, and never for showing.
    pub fn recorded(&self) -> &RecordedGame {
        &self.recorded
    }

    /// Has a bot of this level play in a person's seat, or with None gives the seat back.
    pub fn set_stand_in(&mut self, seat: Player, level: Option<Level>) {
        let seed = self.recorded.save().seed;
        self.bots[seat.index()] = level.map(|level| Bot::new(level, seed, seat));
        self.legal.take();
    }

    /// The same game, which plays on by itself, is kept nowhere, and has met no fault yet.
    pub fn copy(&self) -> Self {
        Self {
            ahead: self.ahead.clone(),
            prompts: self.prompts,
            ..Self::new(self.recorded.clone(), None)
        }
    }

    /// What a seat is shown, or with None an onlooker.
    pub fn view(&self, seat: Option<Player>, since: Cursor, language: Language) -> SeatView {
        self.describe(Describer::new(self.recorded.game.view(seat), language), since)
    }

    /// The same with every hand face up, and every private word and answer heard.
    pub fn open_view(&self, seat: Option<Player>, since: Cursor, language: Language) -> SeatView {
        self.describe(Describer::new(self.recorded.game.open_view(seat), language), since)
    }

    fn describe(&self, describer: Describer, since: Cursor) -> SeatView {
        let view = describer.view;
        let is_bot_stuck = self.fault.is_some() && self.is_bots_turn();
        let prompt = match self.legal(view.viewer()) {
            Err(_) => Prompt::Fault,
            Ok(_) if is_bot_stuck => Prompt::Fault,
            Ok(legal) => describer.prompt(legal),
        };
        SeatView::new(describer, describer.news(since.0, view.event_index()), prompt)
    }

    /// Just after all that has happened.
    pub fn now(&self) -> Cursor {
        Cursor(self.recorded.game.view(None).event_index())
    }

    /// Just before the player's last move, or with None before anyone's.
    pub fn last_move_of(&self, player: Option<Player>) -> Cursor {
        Cursor(self.recorded.game.view(None).last_move_of(player))
    }

    pub fn prompt_id(&self, seat: Player) -> PromptId {
        self.prompts[seat.index()]
    }

    pub fn people(&self) -> PlayerSet {
        self.recorded.people()
    }

    pub fn is_over(&self) -> bool {
        self.recorded.game.outcome().is_some()
    }

    /// The person or the bot who must decide, unless the game is over.
    pub fn awaited(&self) -> Option<Player> {
        self.recorded.game.awaited()
    }

    /// The person who must decide, unless a bot must or the game is over.
    pub fn person_awaited(&self) -> Option<Player> {
        self.recorded.game.awaited().filter(|player| self.bots[player.index()].is_none())
    }

    pub fn awaits_bot(&self) -> bool {
        self.fault.is_none() && self.is_bots_turn()
    }

    fn is_bots_turn(&self) -> bool {
        !self.is_over() && self.person_awaited().is_none()
    }

    /// A script's fault that still stands. It may name hidden cards, so it is in no view. One
    /// that is met in listing the legal moves is here once the awaited person has had a view.
    pub fn fault(&self) -> Option<&Diagnostic> {
        self.fault.as_ref().or_else(|| self.legal.get()?.as_ref().err())
    }

    /// Like [`Self::fault`], but lists the awaited person's moves now, in case that fails.
    pub fn find_fault(&self) -> Option<&Diagnostic> {
        self.fault.as_ref().or_else(|| self.legal(self.person_awaited()).err())
    }

    /// Nothing, unless the seat is the awaited person's.
    pub(super) fn legal(&self, seat: Option<Player>) -> Result<&[Decision], &Diagnostic> {
        if seat.is_none() || seat != self.person_awaited() {
            return Ok(&[]);
        }
        let list =
            || self.recorded.game.legal().map_err(|fault| self.with_repeat_note(fault, None));
        self.legal.get_or_init(list).as_deref()
    }

    fn describer(&self, seat: Player, language: Language) -> Describer<'_> {
        Describer::new(self.recorded.game.view(Some(seat)), language)
    }

    /// Plays a person's action, or else leaves the game as it was and refuses in their language.
    pub fn act(
        &mut self,
        seat: Player,
        prompt: PromptId,
        action: &Action,
        language: Language,
    ) -> Result<(), Refusal> {
        self.check_prompt(seat, prompt)?;
        let legal = self.legal(Some(seat)).map_err(|_| Refusal::Fault)?;
        let decision =
            self.describer(seat, language).decision(action, legal).ok_or(Refusal::NOT_OFFERED)?;
        self.act_as_typed(seat, prompt, decision.into(), language)
    }

    /// The same for a line that [`Self::understand`] has read.
    pub fn act_as_typed(
        &mut self,
        seat: Player,
        prompt: PromptId,
        typed: TypedMove,
        language: Language,
    ) -> Result<(), Refusal> {
        self.check_prompt(seat, prompt)?;
        let first = typed.decisions[0].clone();
        let line = self.describer(seat, language).typed(&first);
        match self.play(typed) {
            Ok(()) => {}
            Err(DecisionError::Refused(why)) => {
                return Err(self.describer(seat, language).refusal(why, &first));
            }
            Err(DecisionError::Fault(fault)) => {
                self.stop_at_fault(fault, Some(&line));
                return Err(Refusal::Fault);
            }
        }
        self.let_bots_answer();
        self.autosave();
        Ok(())
    }

    fn check_prompt(&self, seat: Player, prompt: PromptId) -> Result<(), Refusal> {
        if self.is_over() {
            Err(Refusal::GAME_OVER)
        } else if self.person_awaited() != Some(seat) {
            Err(Refusal::OutOfTurn)
        } else if prompt != self.prompt_id(seat) {
            Err(Refusal::StalePrompt)
        } else {
            Ok(())
        }
    }

    /// Plays the awaited bot's move, and says whether a bot was awaited. It doesn't autosave, since
    /// bots would make the same moves again.
    pub fn step_bot(&mut self) -> bool {
        let is_awaited = self.awaits_bot();
        if is_awaited {
            self.play_bot();
            self.let_bots_answer();
        }
        is_awaited
    }

    /// Lets bots answer a move's questions at once. A pause for each would reveal how many were put.
    fn let_bots_answer(&mut self) {
        while self.awaits_bot() && self.recorded.game.is_mid_move() {
            self.play_bot();
        }
    }

    /// Makes the awaited bot's decision, or else sets the fault that prevents it.
    fn play_bot(&mut self) {
        let Some(mut seat) = AwaitedSeat::of(&mut self.recorded.game) else { return };
        let Some(bot) = &mut self.bots[seat.player().index()] else { return };
        let decision = bot.decide(&mut seat).map_err(DecisionError::Fault);
        if let Err(rejection) = decision.and_then(|decision| self.play(decision.into())) {
            self.stop_at_fault(rejection.into_fault(), None);
        }
    }

    /// Plays a line's decisions, and then any answers that were waiting for them.
    fn play(&mut self, typed: TypedMove) -> Result<(), DecisionError> {
        let moves_before = self.recorded.save().moves.len();
        let result = self.play_with_answers(typed);
        if self.recorded.save().moves.len() > moves_before {
            self.close_prompts_since(moves_before);
            self.legal.take();
            self.fault = None;
        }
        if let Some(store) = &mut self.store
            && self.recorded.game.outcome().is_some()
        {
            store.log_finished(&self.recorded);
        }
        result
    }

    fn play_with_answers(&mut self, typed: TypedMove) -> Result<(), DecisionError> {
        self.recorded.play_line(&typed.decisions)?;
        self.ahead.add(typed.ahead);
        while let Some(answers) = self.ahead.take(&self.recorded.game) {
            self.recorded.continue_line(&answers)?;
        }
        Ok(())
    }

    /// What a bot of this level would do in the seat's place, if the seat is the awaited person's.
    fn consult_bot(
        &mut self,
        seat: Player,
        level: Level,
    ) -> Result<Option<(Decision, Reason)>, Diagnostic> {
        if self.person_awaited() != Some(seat) {
            return Ok(None);
        }
        let mut bot = Bot::new(level, self.recorded.save().seed, seat);
        let awaited = AwaitedSeat::of(&mut self.recorded.game);
        awaited.map(|mut awaited| bot.explain(&mut awaited)).transpose()
    }

    /// The line that such a bot would type, which may be the whole answer to a quiz.
    pub fn bots_line(&mut self, seat: Player, level: Level) -> Result<Option<String>, Diagnostic> {
        let decision = self.consult_bot(seat, level)?.map(|(decision, _)| decision);
        Ok(decision.map(|decision| self.describer(seat, Language::ENGLISH).typed(&decision)))
    }

    /// An expert's help for the awaited person.
    pub fn hint(&mut self, seat: Player, language: Language) -> Result<Option<Hint>, Diagnostic> {
        let Some((decision, reason)) = self.consult_bot(seat, Level::Expert)? else {
            return Ok(None);
        };
        // If a script fails while the other legal moves are listed, the hint is still given.
        let legal = self.legal(Some(seat)).unwrap_or(std::slice::from_ref(&decision));
        Ok(self.describer(seat, language).hint(&decision, reason, legal))
    }

    /// Autosaves, and stops the bots. `typed` is the line that led to the fault.
    pub fn stop_at_fault(&mut self, fault: Diagnostic, typed: Option<&str>) {
        self.autosave();
        self.fault = Some(self.with_repeat_note(fault, typed));
    }

    /// Notes how to meet the fault again, if the game is kept anywhere.
    fn with_repeat_note(&self, fault: Diagnostic, typed: Option<&str>) -> Diagnostic {
        let Some(store) = &self.store else { return fault };
        let then = typed.map(|typed| format!(", and type {}", quote(typed))).unwrap_or_default();
        fault.note(format!("to repeat it: {}{then}", store.resume_command()))
    }

    pub fn autosave(&mut self) {
        if let Some(store) = &mut self.store {
            store.keep(&self.recorded);
        }
    }

    /// Puts another game in this one's place, and in its autosave.
    pub(super) fn replace(&mut self, mut recorded: RecordedGame) {
        recorded.note_undo_since(self.recorded.save());
        let prompts = self.prompts.map(PromptId::next);
        *self = Self { prompts, ..Self::new(recorded, self.store.take()) };
        self.autosave();
    }
}

fn seat_bots(recorded: &RecordedGame) -> Vec<Option<Bot>> {
    let save = recorded.save();
    let seats = save.seats.iter().zip(Player::all(save.seats.len()));
    seats.map(|(seat, player)| seat.bot.map(|level| Bot::new(level, save.seed, player))).collect()
}
