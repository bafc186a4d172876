//! A game as a state machine: it awaits a decision, takes or refuses it, and emits events.

mod board;
mod changes;
mod counts;
mod deal;
mod decision;
mod dice;
mod engine;
mod event;
mod hand_tables;
mod hooks;
mod imagine;
mod location;
mod menu;
mod play;
mod player;
mod player_options;
mod seats;
mod setup;
mod shown;
mod state;
mod step;
#[cfg(test)]
mod test_access;
mod view;
mod work;

pub use board::{Board, Chances, Echo, MAX_CHOICES, Unanswered};
pub use changes::{BoardMut, CardError};
pub use counts::{Counts, MAX_LABELS};
pub use deal::{Deal, Layout};
pub use decision::{Ask, Choice, Decision, DecisionError, Outcome, Picks, Question, Refusal};
pub use dice::{DecisionDice, Dice, Seed, Stream};
pub use engine::Engine;
pub use event::{DrawReason, Event, Hidden};
pub use hooks::{
    AskResult, Hook, HookEvent, Hooks, Interruption, MoveAdvice, Parameter, ScriptAsk, Secrets,
    StepResult,
};
pub use imagine::{Knowledge, Placement};
pub use location::{Book, BookId, End, FewCards, Location, PileId};
pub use menu::Menu;
pub use play::{Game, Watch};
pub use player::{Player, PlayerSet};
pub use player_options::PlayerOptions;
pub use setup::{HandSize, Phase, PhaseId, Setup};
pub use shown::MAX_SHOWN;
pub use state::{ScriptState, State};
pub use view::{Bookmark, View};
pub use work::Work;
