//! Players' decisions, and why one may be illegal.

use super::player::{Player, PlayerSet};
use crate::card::{Card, GroupId};
use crate::diagnostic::{Code, Diagnostic};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ask {
    /// None when the ask goes to everyone.
    pub target: Option<Player>,
    /// One of the phase's `asks`.
    pub value: GroupId,
}

impl Ask {
    /// The players whom it goes to, from the asker's left.
    #[inline]
    pub fn targets(self, asker: Player, players: usize) -> impl Iterator<Item = Player> + Clone {
        let (first, count) =
            self.target.map_or((asker.after(1, players), players - 1), |it| (it, 1));
        (0..count).map(move |steps| first.after(steps, players))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Decision {
    Ask(Ask),
    /// A script's own move, by its position among those on offer.
    Move(usize),
    /// An answer to a script's question, by its position among the choices.
    Choice(usize),
}

/// What a script asks of one player.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question {
    pub player: Player,
    pub text: String,
    pub choices: Vec<Choice>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Choice {
    Text(String),
    Number(i64),
    Card(Card),
    Player(Player),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Won(PlayerSet),
    /// The game reached `end.max_moves`.
    Stalled,
}

impl Outcome {
    pub fn winners(self) -> PlayerSet {
        match self {
            Self::Won(winners) => winners,
            Self::Stalled => PlayerSet::default(),
        }
    }
}

/// Why a decision isn't legal. Each reason rests on what the asker can know.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    /// Not one of the moves or choices on offer, or not the kind of decision awaited.
    NotOffered,
    EmptyHanded,
    NeedsTarget,
    GoesToEveryone,
    OwnSelf,
    TargetHasNoCards(Player),
    NobodyHasCards,
    MustHold(GroupId),
    /// Every card named is in the asker's hand or out of play.
    NoneLeft(GroupId),
    /// A `can_ask` hook said no, perhaps with a reason.
    HouseRule(Option<String>),
}

/// Why a game didn't take a decision.
#[derive(Debug, Clone, PartialEq)]
pub enum DecisionError {
    Refused(Refusal),
    /// A script failed.
    Fault(Diagnostic),
}

impl DecisionError {
    /// For a decision that was found legal a moment ago, which only a script could now refuse.
    pub fn into_fault(self) -> Diagnostic {
        match self {
            Self::Fault(fault) => fault,
            Self::Refused(_) => {
                Diagnostic::new(Code::ScriptError, "`can_ask` allowed an ask and then refused it")
                    .help("make its answer depend only on the game and the ask")
            }
        }
    }
}
