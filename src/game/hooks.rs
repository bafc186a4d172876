//! The points at which a script takes part in the turn loop.

use super::{Ask, Board, PhaseId, Player, PlayerSet, Question, Refusal};
use crate::card::Card;
use crate::diagnostic::Diagnostic;

macro_rules! hooks {
    ($($hook:ident = $name:ident($($parameter:ident),*),)*) => {
        /// A function that a script may define.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum Hook {
            $($hook,)*
        }

        impl Hook {
            pub const ALL: &[Self] = &[$(Self::$hook,)*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$hook => stringify!($name),)*
                }
            }

            pub fn parameters(self) -> &'static [&'static str] {
                match self {
                    $(Self::$hook => &[$(stringify!($parameter)),*],)*
                }
            }
        }
    };
}

hooks! {
    Deck = deck(players, cards),
    DealSize = deal_size(players, count),
    CanAsk = can_ask(game, ask),
    Answer = answer(game, ask, cards),
    Books = books(game, player, books),
    Points = points(game, book, points),
    Moves = moves(game, player, moves),
    IsOver = is_over(game, over),
    Winners = winners(game, winners),
    OnStart = on_start(game),
    OnTurn = on_turn(game, player),
    OnAsk = on_ask(game, ask),
    OnBook = on_book(game, book),
    OnMove = on_move(game, player, label),
    OnPass = on_pass(game, player),
    OnEnd = on_end(game),
}

impl Hook {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|hook| hook.name() == name)
    }

    /// Whether its last argument is the answer so far.
    pub fn refines_an_answer(self) -> bool {
        self != Self::CanAsk && (self as u8) < Self::OnStart as u8
    }

    pub fn may_change_game(self) -> bool {
        self == Self::Answer || self as u8 >= Self::OnStart as u8
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct HookSet(u16);

impl HookSet {
    #[inline]
    pub fn has(self, hook: Hook) -> bool {
        self.0 >> hook as u8 & 1 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Hook> {
        Hook::ALL.iter().copied().filter(move |hook| self.has(*hook))
    }
}

impl FromIterator<Hook> for HookSet {
    fn from_iter<I: IntoIterator<Item = Hook>>(hooks: I) -> Self {
        Self(hooks.into_iter().fold(0, |set, hook| set | 1 << hook as u8))
    }
}

/// Whether a script's `print` and `debug` are heard.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Echo {
    On,
    #[default]
    Off,
}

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
pub struct Request {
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
    Ask(Request, &'a AskResult),
    Book { player: Player, cards: &'a [Card], points: i64 },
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
            Self::Ask(..) => Hook::OnAsk,
            Self::Book { .. } => Hook::OnBook,
            Self::Move(..) => Hook::OnMove,
            Self::Pass(_) => Hook::OnPass,
            Self::End => Hook::OnEnd,
        }
    }
}

/// House rules. The loop calls only the hooks that are [`defined`](Self::defined).
///
/// A rule hook gets the answer so far and may replace it. What it returns has been checked: cards
/// are in the hands that they should be in, and players exist.
pub trait Hooks {
    fn defined(&self) -> HookSet;

    /// Whether a hook could ever halt with a question.
    fn may_question(&self) -> bool;

    fn can_ask(&self, board: &mut Board, request: Request) -> Result<Option<Refusal>, Diagnostic>;

    fn answer(&self, board: &mut Board, request: Request, cards: &mut Vec<Card>) -> StepResult;

    fn books(
        &self,
        board: &mut Board,
        player: Player,
        books: Vec<Vec<Card>>,
    ) -> StepResult<Vec<Vec<Card>>>;

    fn points(
        &self,
        board: &mut Board,
        player: Player,
        book: &[Card],
        points: i64,
    ) -> StepResult<i64>;

    fn moves(&self, board: &mut Board, player: Player) -> StepResult<Vec<String>>;

    fn is_over(&self, board: &mut Board, over: bool) -> StepResult<bool>;

    fn winners(&self, board: &mut Board, winners: PlayerSet) -> StepResult<PlayerSet>;

    fn notify(&self, board: &mut Board, event: HookEvent<'_>) -> StepResult;

    fn set_echo(&self, echo: Echo);

    /// Points a fault of the loop at the hook that last steered it.
    fn blame(&self, fault: Diagnostic) -> Diagnostic;
}
