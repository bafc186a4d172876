//! A game in play: it takes each decision, and runs the turn loop until the next.

use std::rc::Rc;

use super::binding::Binding;
use super::deal::Deal;
use super::decision::{Ask, Decision, DecisionError, Illegal, Outcome};
use super::event::{Event, EventIndex, Hidden};
use super::hooks::Interruption;
use super::hooks::{Budget, Work};
use super::mode::Mode;
use super::player::{Player, PlayerSet};
use super::quiz::Reply;
use super::rng::Seed;
use super::runtime::{Answer, PrintSink, Runtime, Status};
use super::state::State;
use super::turn::{self, KeysOnly, LoopKind, Scratch, Scripted, Step};
use super::turn::{Checkpoint, Start};
use super::view::View;
use crate::card::Card;
use crate::diagnostic::{Code, Diagnostic};

/// A copy plays on by itself, and shares only the binding.
#[derive(Clone)]
pub struct Game {
    pub(super) binding: Rc<Binding>,
    pub(super) deal: Deal,
    pub(super) runtime: Runtime,
    /// That of the last step, which is still under way only in the middle of a move.
    pub(super) checkpoint: Option<Checkpoint>,
    pub(super) scratch: Scratch,
    pub(super) starter: Player,
}

impl Game {
    /// A game that is dealt, and awaits its first decision.
    pub fn new(
        binding: &Rc<Binding>,
        deal: Deal,
        mode: Mode,
        print_sink: PrintSink,
    ) -> Result<Self, Diagnostic> {
        let mut game = Self::undealt(binding, deal, mode, print_sink);
        game.open()?;
        Ok(game)
    }

    /// A game that must still be dealt with [`Self::open`]. Unlike [`Self::new`], this leaves the
    /// caller a game to look at if a script fails during the deal.
    pub fn undealt(binding: &Rc<Binding>, deal: Deal, mode: Mode, print_sink: PrintSink) -> Self {
        let events = mode.keeps_events().then(Vec::new);
        Self {
            binding: Rc::clone(binding),
            deal,
            runtime: Runtime { events, print_sink, mode, ..Runtime::default() },
            checkpoint: None,
            scratch: Scratch::default(),
            starter: Player::default(),
        }
    }

    /// Starts afresh from a shuffled deck, and reuses the last game's allocations.
    pub fn deal_again(&mut self, seed: Seed, dealer: Player) -> Result<(), Diagnostic> {
        self.deal.shuffle(&self.binding.setup, seed, dealer);
        self.open()
    }

    /// Deals, and plays until the first decision.
    pub fn open(&mut self) -> Result<(), Diagnostic> {
        self.runtime.state.reset(&self.binding.setup, &self.deal);
        self.runtime.forget_events_since(EventIndex::default());
        self.runtime.forget_answers();
        self.runtime.budget = Budget::default();
        self.runtime.decisions = 0;
        self.begin_step(Start::Deal)?;
        self.starter = self.runtime.state.turn;
        self.announce_end();
        Ok(())
    }

    /// The player who must decide, unless the game is over.
    #[inline]
    pub fn awaited(&self) -> Option<Player> {
        match self.runtime.status {
            Status::Move => Some(self.runtime.state.turn),
            Status::Question(player) => Some(player),
            Status::Over(_) => None,
        }
    }

    /// Whether a move has been made that can't finish until a question is answered.
    pub fn is_mid_move(&self) -> bool {
        matches!(self.runtime.status, Status::Question(_))
    }

    pub fn set_print_sink(&mut self, print_sink: PrintSink) {
        self.runtime.print_sink = print_sink;
    }

    /// Looking into what is legal costs the next move nothing, nor the next look.
    #[inline]
    pub(super) fn renew_budget(&mut self) {
        if !self.is_mid_move() {
            self.runtime.renew_budget();
        }
    }

    /// What scripts have run in this game, if only bots play it.
    pub fn work(&self) -> Work {
        self.runtime.budget.spent
    }

    /// What a player sees, or with None an onlooker.
    #[inline]
    pub fn view(&self, viewer: Option<Player>) -> View<'_> {
        let runtime = &self.runtime;
        View { binding: &self.binding, runtime, state: &runtime.state, viewer, is_open: false }
    }

    /// The same with every hand face up, and every private word and answer heard.
    pub fn open_view(&self, viewer: Option<Player>) -> View<'_> {
        View { is_open: true, ..self.view(viewer) }
    }

    /// Takes the decision and plays on until the next, or else leaves the game as it was.
    #[inline(always)]
    pub fn decide(&mut self, decision: &Decision) -> Result<(), DecisionError> {
        if let Decision::Ask(ask) = *decision
            && self.is_plainly_legal(ask)
        {
            // Nearly every decision of a simulation comes this way, so the whole step is inlined.
            self.run_step::<KeysOnly>(Start::Ask(ask)).map_err(DecisionError::Fault)?;
        } else if let Some(why) = self.refusal(decision).map_err(DecisionError::Fault)? {
            return Err(DecisionError::Refused(why));
        } else {
            self.take(decision).map_err(DecisionError::Fault)?;
        }

        self.runtime.decisions += 1;
        let limit = self.binding.setup.phase(self.runtime.state.phase).rules.end.max_moves;
        if self.runtime.decisions >= limit && self.outcome().is_none() {
            self.runtime.status = Status::Over(Outcome::Stalled);
        }
        self.announce_end();
        Ok(())
    }

    /// Whether the ask is on the menu of a game that no script has a say in.
    #[inline]
    fn is_plainly_legal(&self, ask: Ask) -> bool {
        let is_awaited = matches!(self.runtime.status, Status::Move);
        is_awaited && self.binding.hooks.is_none() && self.runtime.state.menu.offers(ask)
    }

    /// Why the decision would be refused, if it would.
    #[inline(never)]
    pub fn refusal(&mut self, decision: &Decision) -> Result<Option<Illegal>, Diagnostic> {
        self.renew_budget();
        let runtime = &mut self.runtime;
        Ok(match (runtime.status, decision, &runtime.question) {
            (Status::Over(_), ..) => Some(Illegal::GameOver),
            (Status::Move, Decision::Ask(ask), _) => turn::refusal(&self.binding, runtime, *ask)?,
            (Status::Move, Decision::Move(index), _) if *index < runtime.state.menu.moves.len() => {
                None
            }
            (Status::Question(_), Decision::Answer(picked), Some(open)) => open.refusal(picked),
            (Status::Question(_), Decision::Reply(reply), Some(open)) if open.is_quiz() => {
                reply.is_too_long().then_some(Illegal::TooLong)
            }
            _ => Some(Illegal::NotOffered),
        })
    }

    fn take(&mut self, decision: &Decision) -> Result<(), Diagnostic> {
        match decision {
            Decision::Ask(ask) => self.begin_step(Start::Ask(*ask)),
            Decision::Move(index) => self.begin_step(Start::Move(*index)),
            Decision::Answer(picked) => self.answer(picked, None),
            Decision::Reply(reply) => self.answer(&[], Some(reply.clone())),
        }
    }

    #[inline(never)]
    pub(super) fn begin_step(&mut self, start: Start) -> Result<(), Diagnostic> {
        if self.binding.hooks.is_none() {
            return self.run_step::<KeysOnly>(start);
        }
        self.runtime.renew_budget();
        let may_go_back = self.binding.may_question || self.runtime.mode.is_table();
        if !may_go_back {
            return self.run_step::<Scripted>(start);
        }
        let state = Rc::new(self.runtime.state.clone());
        let event_index = self.view(None).event_index();
        self.checkpoint = Some(Checkpoint { state: Rc::clone(&state), event_index, start });
        self.run_step_or_restore(start, state)
    }

    /// Runs the step again from its start, with one more answer.
    fn answer(&mut self, picked: &[usize], reply: Option<Reply>) -> Result<(), Diagnostic> {
        let (Some(checkpoint), Some(question)) = (&self.checkpoint, &self.runtime.question) else {
            let problem =
                "a script put a question without naming the call, so it can't be answered";
            let help = "call `game.choose`, or one of its like, by its name";
            return Err(Diagnostic::new(Code::ScriptError, problem).help(help));
        };
        let Checkpoint { state, start, .. } = checkpoint.clone();
        let picked = picked.iter().map(|index| question.choices[*index].clone()).collect();
        let answer = Answer { player: question.player, picked, reply };
        let at_question = std::mem::replace(&mut self.runtime.state, State::clone(&state));
        self.runtime.answers.push(answer);
        self.runtime.answers_used = 0;
        self.run_step_or_restore(start, Rc::new(at_question))
    }

    /// If a script fails, the game goes back to the state `before`.
    fn run_step_or_restore(&mut self, start: Start, before: Rc<State>) -> Result<(), Diagnostic> {
        let event_index = self.runtime.event_index();
        self.runtime.reads_known_by = PlayerSet::EVERYONE;
        let result = self.run_step::<Scripted>(start);
        // What was printed is told among the events that led to the fault, so then those must stay.
        if result.is_err() && !self.runtime.print_sink.is_kept() {
            self.runtime.state = Rc::unwrap_or_clone(before);
            self.runtime.answers.pop();
            self.runtime.answers_used = self.runtime.answers.len();
            self.runtime.forget_events_since(event_index);
        }
        result
    }

    #[inline(always)]
    fn run_step<H: LoopKind>(&mut self, start: Start) -> Result<(), Diagnostic> {
        if H::HAS_SCRIPTS {
            self.runtime.later_start = None;
        }
        let step = Step::<H>::new(&self.binding, &mut self.runtime, &mut self.scratch);
        let ending = step.run(start, &self.deal);
        match ending {
            Ok(outcome) => {
                self.runtime.status = outcome.map_or(Status::Move, Status::Over);
                self.runtime.forget_answers();
            }
            Err(Interruption::Question(question)) => {
                self.runtime.status = Status::Question(question.player);
                self.runtime.question = Some(question);
                if let Some(later) = self.runtime.later_start.take() {
                    self.checkpoint = Some(later.checkpoint);
                    self.runtime.answers.drain(..later.answers_before);
                    self.runtime.answers_used -= later.answers_before;
                }
            }
            Err(Interruption::Fault(fault)) => return Err(fault),
        }
        Ok(())
    }

    #[inline]
    fn announce_end(&mut self) {
        if let Some(outcome) = self.outcome() {
            self.runtime.emit(|| Event::Ended { outcome });
        }
    }

    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.runtime.outcome()
    }

    /// Whose turn it was when play first needed a decision.
    pub fn starter(&self) -> Player {
        self.starter
    }

    pub fn binding(&self) -> &Rc<Binding> {
        &self.binding
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// Everything, secrets included: for logs and tests, never for a player.
    pub fn state(&self) -> &State {
        &self.runtime.state
    }

    /// Every event, private ones included.
    pub fn events(&self) -> &[Event] {
        self.runtime.events()
    }

    /// The cards of an event, whoever saw them. It takes the whole game, which no player has.
    #[expect(clippy::unused_self, reason = "`self` is the permission")]
    pub fn uncover<'a>(&self, hidden: &'a Hidden) -> &'a [Card] {
        &hidden.cards
    }
}
