//! A game as a state machine: it awaits a decision, takes or refuses it, and emits events.

mod board;
mod changes;
mod checkpoint;
mod counts;
mod deal;
mod decision;
mod dice;
mod engine;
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
mod player_options;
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

pub use board::{Board, Echo, MAX_CHOICES, Unanswered};
pub use changes::{BoardMut, CardError};
pub use counts::{Counts, MAX_LABELS};
pub use deal::{Deal, Layout};
pub use decision::{Ask, Choice, Decision, DecisionError, Outcome, Picks, Question, Refusal};
pub use dice::{DecisionDice, Dice, Seed, Stream};
pub use engine::Engine;
pub use event::{Bookmark, DrawReason, Event, Hidden};
pub use hook::{Hook, Parameter};
pub use hooks::{
    AskResult, HookEvent, Hooks, Interruption, MoveAdvice, ScriptAsk, Secrets, StepResult,
};
pub use imagine::{Knowledge, Placement};
pub use location::{Book, BookId, End, FewCards, Location, PileId};
pub use menu::Menu;
pub use mode::Mode;
pub use play::{Game, Watch};
pub use player::{Player, PlayerSet};
pub use player_options::PlayerOptions;
pub use setup::{HandSize, Phase, PhaseId, Setup};
pub use shown::MAX_SHOWN;
pub use state::{ScriptState, State};
pub use view::View;
pub use work::Work;
