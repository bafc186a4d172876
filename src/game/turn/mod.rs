//! The turn loop. A step runs from one move, or from the deal, until the next move is needed.

mod ask;
mod checkpoint;
mod deal;
mod legal;
mod settle;

use std::marker::PhantomData;
use std::rc::Rc;

use crate::card::Card;
use crate::diagnostic::{Code, Diagnostic};
use crate::game::{
    Ask, AskResult, Binding, Deal, DrawReason, Event, Hook, HookEvent, Hooks, Outcome, Phase,
    Player, PlayerSet, Runtime, StepResult,
};
use crate::rules::{MAX_PLAYERS, RefillWhen, Who};
use crate::text;

pub(super) use checkpoint::{Checkpoint, SinceLastMove, Start};
pub(super) use legal::refusal;

/// The most turns, books or phase starts between two moves.
const MAX_BETWEEN_MOVES: usize = 10_000;

/// A player who is skipped for so many rounds of passes is taken to be out of the game.
const MAX_ROUNDS_SKIPPED: usize = 100;

/// What comes of the start of a turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum TurnStart {
    AwaitsMove,
    Skipped,
    Passed,
    EndsDeal,
}

/// Lists that are reused, so that the loop doesn't allocate.
#[derive(Debug, Clone, Default)]
pub(super) struct Scratch {
    result: AskResult,
    cards: Vec<Card>,
    /// By player, an ask that `can_ask` has allowed in this game.
    allowed: [Option<Ask>; MAX_PLAYERS],
}

/// When a player is settled, which decides whether an `own-turn` refill is due.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Moment {
    OwnTurn,
    InPassing,
}

/// Whether a game has scripts. The loop is compiled once for each answer, so that a game without
/// them doesn't even look for hooks.
pub(super) trait LoopKind {
    const HAS_SCRIPTS: bool;
}

pub(super) struct KeysOnly;
pub(super) struct Scripted;

impl LoopKind for KeysOnly {
    const HAS_SCRIPTS: bool = false;
}

impl LoopKind for Scripted {
    const HAS_SCRIPTS: bool = true;
}

pub(super) struct Step<'a, H> {
    binding: &'a Binding,
    /// The phase in which the step began. Only a script can start another.
    first_phase: &'a Phase,
    runtime: &'a mut Runtime,
    scratch: &'a mut Scratch,
    since_last_move: SinceLastMove,
    kind: PhantomData<H>,
}

/// A step ends with the game's outcome, or else with the next move awaited.
pub(super) type Ending = StepResult<Option<Outcome>>;

impl<'a, H: LoopKind> Step<'a, H> {
    #[inline]
    pub fn new(binding: &'a Binding, runtime: &'a mut Runtime, scratch: &'a mut Scratch) -> Self {
        let first_phase = binding.setup.phase(runtime.state.phase);
        let since_last_move = SinceLastMove::default();
        Self { binding, first_phase, runtime, scratch, since_last_move, kind: PhantomData }
    }

    /// Runs the step. If it starts with a move, the caller has checked that the move is legal.
    #[inline(always)]
    pub fn run(mut self, start: Start, deal: &Deal) -> Ending {
        match start {
            Start::Deal => {
                self.scratch.allowed.fill(None);
                self.deal_cards(deal.layout.as_deref());
                self.start_play(deal.layout.as_deref())?;
            }
            Start::Dealt => self.start_play(None)?,
            Start::Ask(ask) => {
                let player = self.begin_move();
                self.ask(player, ask)?;
            }
            Start::Move(index) => {
                let player = self.begin_move();
                self.make_scripted_move(player, index)?;
            }
            Start::NextTurn(since_last_move) => self.since_last_move = since_last_move,
        }
        self.play_on()
    }

    /// Returns whose move it is.
    #[inline]
    fn begin_move(&mut self) -> Player {
        let player = self.runtime.state.turn;
        self.runtime.state.passes = 0;
        self.runtime.state.phase_starts = 0;
        self.expect_next(self.runtime.state.left(player));
        player
    }

    fn make_scripted_move(&mut self, player: Player, index: usize) -> StepResult {
        let label: Rc<str> = self.runtime.state.menu.moves[index].as_str().into();
        self.runtime.emit(|| Event::Moved { player, label: label.to_string() });
        self.runtime.state.script.current_move = Some(Rc::clone(&label));
        self.notify(HookEvent::Move(player, &label))?;
        self.runtime.state.script.current_move = None;
        Ok(())
    }

    /// Goes from turn to turn until someone has a move to make, or the game is over.
    #[inline(always)]
    fn play_on(&mut self) -> Ending {
        loop {
            let player = self.hand_on_the_turn()?;
            match self.begin_turn(player)? {
                TurnStart::AwaitsMove => return Ok(None),
                TurnStart::Skipped | TurnStart::Passed => {}
                TurnStart::EndsDeal => {
                    if let Some(outcome) = self.end_deal()? {
                        return Ok(Some(outcome));
                    }
                }
            }
            if self.runtime.has_answers_this_turn() {
                self.runtime.offer_later_start(Start::NextTurn(self.since_last_move));
            }
        }
    }

    #[inline(always)]
    fn begin_turn(&mut self, player: Player) -> StepResult<TurnStart> {
        if self.check_for_end()? {
            return Ok(TurnStart::EndsDeal);
        }
        self.announce_turn(player)?;
        if self.runtime.state.next != player {
            return Ok(TurnStart::Skipped);
        }
        let may_have_changed = self.settle_for_turn(player)?;
        if may_have_changed && self.check_for_end()? {
            return Ok(TurnStart::EndsDeal);
        }
        if self.is_retired(player) {
            return Ok(TurnStart::Skipped);
        }
        let has_a_move = self.draw_up_menu(player)?;
        if has_a_move {
            let is_deadlocked = self.check_for_deadlock()?;
            return Ok(if is_deadlocked { TurnStart::EndsDeal } else { TurnStart::AwaitsMove });
        }
        self.pass(player)?;
        Ok(if self.is_played_out() { TurnStart::EndsDeal } else { TurnStart::Passed })
    }

    #[inline]
    fn hand_on_the_turn(&mut self) -> StepResult<Player> {
        self.since_last_move.turns += 1;
        self.check_limit(self.runtime.state.phase_starts, "phase starts")?;
        self.check_limit(self.since_last_move.turns, "turns")?;
        if self.is_retired(self.runtime.state.next) {
            let state = &mut self.runtime.state;
            let is_active = |player: &Player| state.active.contains(*player);
            state.next = state.next.round(state.players()).find(is_active).unwrap_or(state.next);
            state.is_new_turn = true;
        }
        let state = &mut self.runtime.state;
        // At a table of one, a turn that passes left comes back as a new one.
        let has_come_round = H::HAS_SCRIPTS && state.players() == 1 && !state.next_is_fixed;
        state.is_new_turn |= state.turn != state.next || has_come_round;
        state.turn = state.next;
        Ok(state.turn)
    }

    /// Only a script can retire anyone.
    #[inline]
    fn is_retired(&self, player: Player) -> bool {
        H::HAS_SCRIPTS && !self.runtime.state.active.contains(player)
    }

    /// Says whether the deal is over, once the scripts have had their say.
    #[inline]
    fn check_for_end(&mut self) -> StepResult<bool> {
        let phase = self.phase();
        let state = &self.runtime.state;
        if H::HAS_SCRIPTS && state.active.len() < state.players().min(2) {
            return Ok(true);
        }
        let is_a_hand_empty = || !state.active.except(state.holders).is_empty();
        let over = (phase.ends_on_empty_pond && state.pond_size() == 0)
            || (phase.ends_on_empty_hand && is_a_hand_empty());
        match self.hook(Hook::IsOver) {
            Some(hooks) => hooks.is_over(self.runtime, over),
            None => Ok(over),
        }
    }

    /// Tells scripts of a new turn, which they may give to someone else.
    #[inline]
    fn announce_turn(&mut self, player: Player) -> StepResult {
        if self.hook(Hook::OnTurn).is_some() && self.runtime.state.is_new_turn {
            self.notify(HookEvent::Turn(player))?;
        }
        self.runtime.state.is_new_turn = false;
        Ok(())
    }

    /// Returns whether anything may have changed since the end was last tested.
    #[inline(always)]
    fn settle_for_turn(&mut self, player: Player) -> StepResult<bool> {
        // Without scripts, everyone was settled when their cards last changed.
        if !H::HAS_SCRIPTS && self.phase().rules.refill.when == RefillWhen::AtOnce {
            return Ok(false);
        }
        let changed = self.settle(player, Moment::OwnTurn)?;
        self.settle_if_needed()?;
        Ok(changed || self.hook(Hook::OnTurn).is_some())
    }

    #[inline(never)]
    fn pass(&mut self, player: Player) -> StepResult {
        self.expect_next(self.runtime.state.left(player));
        self.runtime.emit(|| Event::Passed { player });
        let state = &mut self.runtime.state;
        if state.passes == 0 {
            state.passers = PlayerSet::NOBODY;
        }
        state.passers = state.passers.with(player);
        state.passes += 1;
        let could_ask = state.hand_size(player) > 0 && state.has_company(player);
        if could_ask && self.phase().rules.ask.who != Who::Nobody {
            self.draw(player, 1, DrawReason::Pass);
            self.settle(player, Moment::InPassing)?;
            self.settle_if_needed()?;
        }
        self.notify(HookEvent::Pass(player))?;
        self.runtime.state.is_new_turn = true;
        Ok(())
    }

    /// Whether everyone has passed. Someone whom a script has skipped is waited for, unless they
    /// could only pass too, or it seems that they will be skipped for good.
    fn is_played_out(&self) -> bool {
        let state = &self.runtime.state;
        let needs_no_cards = self.phase().rules.ask.empty_handed
            || self.hook(Hook::Moves).is_some()
            || state.pond_size() > 0;
        let is_awaited = |player: Player| {
            !state.passers.contains(player) && (needs_no_cards || state.hand_size(player) > 0)
        };
        let rounds = state.passes / state.active.len().max(1);
        rounds >= MAX_ROUNDS_SKIPPED || (rounds > 0 && !state.active.iter().any(is_awaited))
    }

    /// Sets who plays next if neither the keys nor a script come to say otherwise.
    #[inline]
    fn expect_next(&mut self, player: Player) {
        self.runtime.state.next = player;
        self.runtime.state.next_is_fixed = false;
    }

    /// Calls an event hook, and settles everyone if it moved cards.
    #[inline]
    fn notify(&mut self, event: HookEvent<'_>) -> StepResult {
        if self.hook(event.hook()).is_some() {
            self.call(event)?;
            self.settle_if_needed()?;
        }
        Ok(())
    }

    /// Calls an event hook, and scores any books that it laid.
    fn call(&mut self, event: HookEvent<'_>) -> StepResult {
        let Some(hooks) = self.hook(event.hook()) else { return Ok(()) };
        hooks.notify(self.runtime, event)?;
        self.score_books()
    }

    #[inline]
    fn check_limit(&self, count: usize, what: &str) -> StepResult {
        // Without scripts, each turn or book uses up a card or a pass, and those are few.
        if !H::HAS_SCRIPTS || count <= MAX_BETWEEN_MOVES {
            Ok(())
        } else {
            Err(self.runaway(what).into())
        }
    }

    #[cold]
    fn runaway(&self, what: &str) -> Diagnostic {
        let most = text::grouped(MAX_BETWEEN_MOVES);
        let message = format!("more than {most} {what} went by without a move");
        let fault = Diagnostic::new(Code::ScriptRunaway, message)
            .help("make sure that play always comes back to a player with a move, or ends");
        match &self.binding.hooks {
            Some(hooks) => hooks.blame(self.runtime, fault),
            None => fault,
        }
    }

    #[inline]
    fn phase(&self) -> &'a Phase {
        if H::HAS_SCRIPTS {
            self.binding.setup.phase(self.runtime.state.phase)
        } else {
            self.first_phase
        }
    }

    #[inline]
    fn hook(&self, hook: Hook) -> Option<&'a dyn Hooks> {
        if H::HAS_SCRIPTS { self.binding.hook(hook) } else { None }
    }
}
