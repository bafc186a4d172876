//! A game as a state machine: it awaits a decision, takes or refuses it, and emits events.

mod awaited_seat;
mod binding;
mod changes;
mod checkpoint;
mod counts;
mod deal;
mod decision;
mod event;
mod hand_tables;
mod hook;
mod hooks;
mod imagine;
mod location;
mod menu;
mod mode;
mod play;
mod player;
mod rng;
mod runtime;
mod seats;
mod secrecy;
mod setup;
mod shown;
mod state;
mod step;
#[cfg(test)]
mod test_access;
mod view;
mod work;

pub use awaited_seat::AwaitedSeat;
pub use binding::Binding;
pub use changes::{CardError, RuntimeMut};
pub use counts::{Counts, MAX_LABELS};
pub use deal::{Deal, Layout};
pub use decision::Refusal as Illegal;
pub use decision::{Ask, Choice, Decision, DecisionError, Outcome, Picks, Question, Refusal};
pub use event::{DrawReason, Event, EventIndex, Hidden, Transfer, TransferReason};
pub use hook::{Hook, Parameter};
pub use hooks::{
    AskResult, HookEvent, Hooks, Interruption, MoveAdvice, ScriptAsk, Secrets, StepResult,
};
pub use imagine::{Knowledge, Placement};
pub use location::{Book, BookId, End, FewCards, Location, PileId};
pub use menu::Menu;
pub use mode::Mode;
pub use play::Game;
pub use player::{Player, PlayerSet};
pub use rng::{DecisionRng, Rng, Seed, Stream};
pub use runtime::{MAX_CHOICES, PrintSink, Runtime, Unanswered};
pub use setup::{HandSize, Phase, PhaseId, Setup};
pub use shown::MAX_SHOWN;
pub use state::{ScriptState, State};
pub use view::View;
pub use work::Work;
