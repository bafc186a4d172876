//! The turn loop. A step runs from one move, or from the deal, until the next move is needed.

mod ask;
mod legal;
mod settle;

use std::marker::PhantomData;

use super::{
    Ask, Catch, Deal, Decision, DrawReason, Event, Flow, Hidden, Hook, Hooks, Notice, Outcome,
    Phase, Player, PlayerSet, Rulebook, Stage,
};
use crate::card::Card;
use crate::diagnostic::{Code, Diagnostic};
use crate::rules::MAX_PLAYERS;
use crate::text;

pub(super) use legal::refusal;
use settle::Moment;

/// The most turns, books or phase starts between two moves.
const MAX_BETWEEN_MOVES: usize = 10_000;

/// A player who is skipped for so many rounds of passes is taken to be out of the game.
const MAX_ROUNDS_SKIPPED: usize = 100;

/// Lists that are reused, so that the loop doesn't allocate.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    catch: Catch,
    cards: Vec<Card>,
    /// By player, an ask that `can_ask` has allowed in this game.
    allowed: [Option<Ask>; MAX_PLAYERS],
}

/// Whether a game has scripts. The loop is compiled once for each answer, so that a game without
/// them doesn't even look for hooks.
pub(super) trait Hooked {
    const HAS_SCRIPTS: bool;
}

pub(super) struct KeysOnly;
pub(super) struct Scripted;

impl Hooked for KeysOnly {
    const HAS_SCRIPTS: bool = false;
}

impl Hooked for Scripted {
    const HAS_SCRIPTS: bool = true;
}

pub(super) struct Step<'a, H> {
    rulebook: &'a Rulebook,
    /// The phase in which the step began. Only a script can start another.
    first_phase: &'a Phase,
    stage: &'a mut Stage,
    scratch: &'a mut Scratch,
    turns: usize,
    books: usize,
    hooked: PhantomData<H>,
}

/// A step ends with the game's outcome, or else with the next move awaited.
pub(super) type Ending = Flow<Option<Outcome>>;

impl<'a, H: Hooked> Step<'a, H> {
    #[inline]
    pub fn new(rulebook: &'a Rulebook, stage: &'a mut Stage, scratch: &'a mut Scratch) -> Self {
        let first_phase = rulebook.setup.phase(stage.state.phase);
        Self { rulebook, first_phase, stage, scratch, turns: 0, books: 0, hooked: PhantomData }
    }

    pub fn open(mut self, deal: &Deal) -> Ending {
        self.scratch.allowed.fill(None);
        self.deal(deal);
        self.call(Notice::Start)?;
        self.settle_everyone()?;
        self.play_on()
    }

    /// The decision must be a legal ask or move.
    #[inline(always)]
    pub fn take(mut self, decision: Decision) -> Ending {
        let player = self.stage.state.turn;
        (self.stage.state.passes, self.stage.state.phase_starts) = (0, 0);
        self.expect_next(self.stage.state.left(player));
        match decision {
            Decision::Ask(ask) => self.ask(player, ask)?,
            Decision::Move(index) | Decision::Choice(index) => {
                let label = self.stage.state.menu.moves[index].clone();
                self.stage.emit(|| Event::Moved { player, label: label.clone() });
                self.notify(Notice::Move(player, &label))?;
            }
        }
        self.play_on()
    }

    /// Goes from turn to turn until someone has a move to make, or the game is over.
    #[inline(always)]
    fn play_on(&mut self) -> Ending {
        loop {
            let player = self.hand_on_the_turn()?;
            let is_over = if self.is_over()? {
                true
            } else if self.is_skipped(player)? {
                false
            } else if self.settle_for_turn(player)? && self.is_over()? {
                true
            } else if self.has_a_move(player)? {
                return Ok(None);
            } else {
                self.pass(player)?;
                self.is_played_out()
            };
            if is_over && let Some(outcome) = self.end()? {
                return Ok(Some(outcome));
            }
        }
    }

    /// One card at a time, from the dealer's left.
    fn deal(&mut self, deal: &Deal) {
        let state = &mut self.stage.state;
        if let Some(hands) = &deal.hands {
            for (player, hand) in Player::all(state.players()).zip(hands) {
                for card in hand {
                    state.receive(player, *card);
                }
            }
        } else {
            let mut player = deal.dealer;
            for _ in 0..self.rulebook.setup.cards_dealt() {
                player = state.left(player);
                state.draw(player);
            }
        }
        if self.stage.events.is_some() {
            for player in self.stage.state.in_order() {
                let hand: Vec<Card> = self.stage.state.hand(player).iter().collect();
                self.stage.emit(|| Event::Dealt { player, cards: Hidden::new(&hand, [player]) });
            }
        }
    }

    #[inline]
    fn hand_on_the_turn(&mut self) -> Flow<Player> {
        self.turns += 1;
        self.check_limit(self.stage.state.phase_starts, "phase starts")?;
        self.check_limit(self.turns, "turns")?;
        let state = &mut self.stage.state;
        state.is_new_turn |= state.turn != state.next;
        state.turn = state.next;
        Ok(state.turn)
    }

    #[inline]
    fn is_over(&mut self) -> Flow<bool> {
        let (phase, state) = (self.phase(), &self.stage.state);
        let over = phase.ends_on_empty_pond && state.pond.is_empty()
            || phase.ends_on_empty_hand && state.holders.len() < state.players();
        match self.hook(Hook::IsOver) {
            Some(hooks) => hooks.is_over(self.stage, over),
            None => Ok(over),
        }
    }

    /// Tells scripts of a new turn, which they may give to someone else.
    #[inline]
    fn is_skipped(&mut self, player: Player) -> Flow<bool> {
        if self.hook(Hook::OnTurn).is_some() && self.stage.state.is_new_turn {
            self.notify(Notice::Turn(player))?;
        }
        self.stage.state.is_new_turn = false;
        Ok(self.stage.state.next != player)
    }

    /// Returns whether anything may have changed since the end was last tested.
    #[inline(always)]
    fn settle_for_turn(&mut self, player: Player) -> Flow<bool> {
        let changed = self.settle(player, Moment::OwnTurn)?;
        self.settle_if_stirred()?;
        Ok(changed || self.hook(Hook::OnTurn).is_some())
    }

    #[inline(never)]
    fn pass(&mut self, player: Player) -> Flow {
        self.expect_next(self.stage.state.left(player));
        self.stage.emit(|| Event::Passed { player });
        let state = &mut self.stage.state;
        state.passers =
            if state.passes == 0 { PlayerSet::default() } else { state.passers }.with(player);
        state.passes += 1;
        if self.stage.state.hand_size(player) > 0 && self.stage.state.has_company(player) {
            self.draw(player, 1, DrawReason::Pass);
            self.settle(player, Moment::InPassing)?;
            self.settle_if_stirred()?;
        }
        self.notify(Notice::Pass(player))?;
        self.stage.state.is_new_turn = true;
        Ok(())
    }

    /// Whether everyone has passed. Someone whom a script has skipped is waited for, unless they
    /// could only pass too, or it seems that they will be skipped for good.
    fn is_played_out(&self) -> bool {
        let state = &self.stage.state;
        let needs_no_cards = self.phase().rules.ask.empty_handed
            || self.hook(Hook::Moves).is_some()
            || !state.pond.is_empty();
        let is_awaited = |player: Player| {
            !state.passers.contains(player) && (needs_no_cards || state.hand_size(player) > 0)
        };
        let rounds = state.passes / state.players();
        rounds >= MAX_ROUNDS_SKIPPED || rounds > 0 && !state.in_order().any(is_awaited)
    }

    /// The outcome, unless a script plays on in a new phase.
    #[inline(never)]
    fn end(&mut self) -> Flow<Option<Outcome>> {
        self.expect_next(self.stage.state.left(self.stage.state.dealer));
        self.stage.state.is_new_turn = false;
        self.notify(Notice::End)?;
        if self.stage.state.is_new_turn {
            return Ok(None);
        }
        let mut winners = self.stage.state.best(&self.phase().rules.end.winner);
        if let Some(hooks) = self.hook(Hook::Winners) {
            winners = hooks.winners(self.stage, winners)?;
        }
        Ok(Some(Outcome::Won(winners)))
    }

    /// Sets who plays next if neither the keys nor a script come to say otherwise.
    #[inline]
    fn expect_next(&mut self, player: Player) {
        self.stage.state.next = player;
        self.stage.state.next_is_fixed = false;
    }

    /// Calls an event hook, and settles everyone if it moved cards.
    #[inline]
    fn notify(&mut self, notice: Notice<'_>) -> Flow {
        if self.hook(notice.hook()).is_some() {
            self.call(notice)?;
            self.settle_if_stirred()?;
        }
        Ok(())
    }

    /// Calls an event hook, and scores any books that it laid.
    fn call(&mut self, notice: Notice<'_>) -> Flow {
        let Some(hooks) = self.hook(notice.hook()) else { return Ok(()) };
        hooks.notify(self.stage, notice)?;
        self.score_scripted_books()
    }

    #[inline]
    fn check_limit(&self, count: usize, what: &str) -> Flow {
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
        match &self.rulebook.hooks {
            Some(hooks) => hooks.blame(fault),
            None => fault,
        }
    }

    #[inline]
    fn phase(&self) -> &'a Phase {
        if H::HAS_SCRIPTS {
            self.rulebook.setup.phase(self.stage.state.phase)
        } else {
            self.first_phase
        }
    }

    #[inline]
    fn hook(&self, hook: Hook) -> Option<&'a dyn Hooks> {
        if H::HAS_SCRIPTS { self.rulebook.hook(hook) } else { None }
    }
}
