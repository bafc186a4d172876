//! A game as a state machine: it awaits a decision, takes or refuses it, and emits events.
//!
//! A [`Setup`] is what never changes, a [`State`] is where the cards are, and `turn` is the loop
//! that moves them. `hooks` are the points at which a script has a say.

mod awaited_seat;
mod binding;
mod deal;
mod decision;
mod event;
mod hooks;
mod imagine;
mod mode;
mod play;
mod player;
mod quiz;
mod rng;
mod runtime;
mod secrecy;
mod setup;
mod state;
#[cfg(test)]
mod test_access;
mod turn;
mod view;

pub use awaited_seat::AwaitedSeat;
pub use binding::Binding;
pub use deal::{Deal, Layout};
pub use decision::{Ask, Choice, Decision, DecisionError, Illegal, Outcome, Picks, Question};
pub use event::{DrawReason, Event, EventIndex, Hidden, Transfer, TransferReason};
pub use hooks::{
    AskResult, CardError, Hook, HookEvent, Hooks, Interruption, MoveAdvice, Parameter, RuntimeMut,
    ScriptAsk, StepResult, Work,
};
pub use imagine::{Knowledge, Placement};
pub use mode::Mode;
pub use play::Game;
pub use player::{Player, PlayerSet};
pub use quiz::Reply;
pub use rng::{DecisionRng, Rng, Seed, Stream};
pub use runtime::{MAX_CHOICES, PrintSink, Runtime, Unanswered};
pub use setup::{Goal, HandSize, Phase, PhaseId, Setup};
pub use state::{
    Book, BookId, Counts, End, FewCards, Location, Luck, MAX_LABELS, MAX_SHOWN, Menu, PileId, Roll,
    ScriptState, State, Swap,
};
pub use view::View;
