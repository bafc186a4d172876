//! The points at which a script takes part in the turn loop.

mod changes;
mod hook;
mod work;

use enumset::EnumSet;

pub use changes::{CardError, RuntimeMut};
pub use hook::{Hook, Parameter};
pub use work::{Budget, Work};

use super::decision::{Ask, Illegal, Question};
use super::player::{Player, PlayerSet};
use super::runtime::Runtime;
use super::setup::PhaseId;
use super::state::Book;
use super::state::ScriptState;
use crate::card::Card;
use crate::diagnostic::Diagnostic;
use crate::rules::Param;

/// Why a step stopped short.
#[derive(Debug)]
pub enum Interruption {
    /// A script needs an answer. The step will run again from its start.
    Question(Box<Question>),
    Fault(Diagnostic),
}

pub type StepResult<T = ()> = Result<T, Interruption>;

impl From<Diagnostic> for Interruption {
    fn from(fault: Diagnostic) -> Self {
        Self::Fault(fault)
    }
}

/// An ask as a script sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ScriptAsk {
    pub player: Player,
    pub ask: Ask,
    pub phase: PhaseId,
}

/// What an ask brought in.
#[derive(Debug, Clone, Default)]
pub struct AskResult {
    pub got: Vec<Card>,
    pub drawn: Vec<Card>,
    pub lucky: bool,
}

/// What an event hook is told.
#[derive(Debug, Clone, Copy)]
pub enum HookEvent<'a> {
    Start,
    Turn(Player),
    AskStart(ScriptAsk),
    Ask(ScriptAsk, &'a AskResult),
    Book(&'a Book),
    Move(Player, &'a str),
    Pass(Player),
    End,
}

impl HookEvent<'_> {
    #[inline]
    pub fn hook(self) -> Hook {
        match self {
            Self::Start => Hook::OnStart,
            Self::Turn(_) => Hook::OnTurn,
            Self::AskStart(_) => Hook::OnAskStart,
            Self::Ask(..) => Hook::OnAsk,
            Self::Book(_) => Hook::OnBook,
            Self::Move(..) => Hook::OnMove,
            Self::Pass(_) => Hook::OnPass,
            Self::End => Hook::OnEnd,
        }
    }
}

/// What `bot_move` says.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MoveAdvice {
    /// By its position on the menu.
    Make(usize),
    Ask,
}

/// House rules. The loop calls only the hooks that are [`defined`](Self::defined).
///
/// A rule hook gets the answer so far and may replace it. What it returns has been checked: cards
/// are in the hands that they should be in, and players exist.
pub trait Hooks {
    fn defined(&self) -> EnumSet<Hook>;

    /// Whether a hook could ever stop the step with a question.
    fn may_question(&self) -> bool;

    fn can_ask(
        &self,
        runtime: &mut Runtime,
        request: ScriptAsk,
    ) -> Result<Option<Illegal>, Diagnostic>;

    fn answer(
        &self,
        runtime: &mut Runtime,
        request: ScriptAsk,
        cards: &mut Vec<Card>,
    ) -> StepResult;

    fn books(
        &self,
        runtime: &mut Runtime,
        player: Player,
        books: Vec<Vec<Card>>,
    ) -> StepResult<Vec<Vec<Card>>>;

    fn points(&self, runtime: &mut Runtime, book: &Book, points: i64) -> StepResult<i64>;

    fn moves(&self, runtime: &mut Runtime, player: Player) -> StepResult<Vec<String>>;

    fn is_over(&self, runtime: &mut Runtime, over: bool) -> StepResult<bool>;

    fn winners(&self, runtime: &mut Runtime, winners: PlayerSet) -> StepResult<PlayerSet>;

    fn notify(&self, runtime: &mut Runtime, event: HookEvent<'_>) -> StepResult;

    fn bot_move(
        &self,
        runtime: &mut Runtime,
        player: Player,
        moves: &[String],
    ) -> Result<Option<MoveAdvice>, Diagnostic>;

    /// The positions of the choices to pick.
    fn bot_choose(
        &self,
        runtime: &mut Runtime,
        question: &Question,
    ) -> Result<Option<Vec<usize>>, Diagnostic>;

    /// Leaves `game.data` as the seat last knew it.
    fn hide_secrets(&self, script: &mut ScriptState, seat: Player);

    /// Sets keys of `game.data`, for a test.
    fn set_data(&self, runtime: &mut Runtime, entries: &[(String, Param)]);

    /// Points a fault of the loop at the hook that last steered it.
    fn blame(&self, runtime: &Runtime, fault: Diagnostic) -> Diagnostic;
}
