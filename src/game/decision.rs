//! Players' decisions, and why one may be illegal.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::player::{Player, PlayerSet};
use super::quiz::Reply;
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
        let (first, count) = match self.target {
            Some(target) => (target, 1),
            None => (asker.after(1, players), players - 1),
        };
        (0..count).map(move |steps| first.after(steps, players))
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Decision {
    Ask(Ask),
    /// A script's own move, by its position among those on offer.
    Move(usize),
    /// An answer to a script's question: the positions of the choices picked, in order.
    Answer(Vec<usize>),
    /// What is typed in answer to a quiz.
    Reply(Reply),
}

impl Decision {
    /// The answer that passes up an offer or a quiz, or picks no cards.
    pub const DECLINE: Self = Self::Answer(Vec::new());
}

/// What a script asks of one player.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question {
    pub player: Player,
    pub text: String,
    pub choices: Vec<Choice>,
    pub picks: Picks,
    /// For a quiz, the answers that will do. No seat is shown them while it is open.
    pub solutions: Vec<String>,
}

/// How many of a question's choices make an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
pub enum Picks {
    One,
    /// One, or none to decline.
    Offer,
    /// A list of cards. `max` is at most the number of choices.
    Cards {
        min: usize,
        max: usize,
    },
    /// A quiz, which has no choices.
    Typed,
}

impl Picks {
    pub fn range(self) -> RangeInclusive<usize> {
        match self {
            Self::One => 1..=1,
            Self::Offer => 0..=1,
            Self::Cards { min, max } => min..=max,
            Self::Typed => 0..=0,
        }
    }

    /// Every answer of one pick or none, among so many choices. Lists of cards are too many to
    /// give, so for them this has a shortest that starts with each card.
    pub fn answers_among(self, choices: usize) -> impl Iterator<Item = Vec<usize>> {
        let (least, most) = self.range().into_inner();
        let firsts = if most > 0 { 0..choices } else { 0..0 };
        let starting_with =
            move |first| (first..first + least.max(1)).map(|pick| pick % choices).collect();
        let empty = (least == 0).then(Vec::new);
        firsts.map(starting_with).chain(empty)
    }
}

impl Question {
    pub fn is_quiz(&self) -> bool {
        self.picks == Picks::Typed
    }

    /// The decision that gets a quiz right.
    pub fn right_reply(&self) -> Decision {
        Decision::Reply(self.solutions.first().map(|words| Reply::new(words)).unwrap_or_default())
    }

    /// Why these positions are no answer, if they aren't.
    pub fn refusal(&self, picked: &[usize]) -> Option<Illegal> {
        let distinct: BTreeSet<&usize> = picked.iter().collect();
        let is_offered = |position: &usize| *position < self.choices.len();
        if distinct.len() < picked.len() || !picked.iter().all(is_offered) {
            Some(Illegal::NotOffered)
        } else if !self.picks.range().contains(&picked.len()) {
            Some(Illegal::WrongCount(self.picks))
        } else {
            None
        }
    }

    /// Where these picks are among the choices, if they are an answer.
    pub fn positions(&self, picked: &[Choice]) -> Option<Vec<usize>> {
        let position = |pick| self.choices.iter().position(|choice| choice == pick);
        let positions: Vec<usize> = picked.iter().map(position).collect::<Option<_>>()?;
        self.refusal(&positions).is_none().then_some(positions)
    }

    pub fn answers(&self) -> impl Iterator<Item = Vec<usize>> + use<> {
        self.picks.answers_among(self.choices.len())
    }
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
    /// The game reached `end.max_moves`, or a match its last possible deal.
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
pub enum Illegal {
    GameOver,
    /// Not one of the moves or choices on offer, or not the kind of decision awaited.
    NotOffered,
    EmptyHanded,
    NeedsTarget,
    GoesToEveryone,
    OwnSelf,
    TargetHasNoCards(Player),
    NobodyHasCards,
    NobodyIsAsked,
    TargetIsRetired(Player),
    Teammate(Player),
    /// Only the nearest player one way may be asked, and that is this one.
    NotNeighbor(Player),
    /// Too few or too many were picked.
    WrongCount(Picks),
    /// A reply to a quiz is past the limit.
    TooLong,
    /// The asker lacks the card that `ask.must_hold` calls for.
    MustHold,
    /// Every card named is in the asker's hand or out of play.
    NoneLeft,
    /// A `can_ask` hook said no, perhaps with a reason.
    HouseRule(Option<String>),
}

impl Illegal {
    /// Whether it is the player asked who is wrong, whatever is asked for.
    pub fn is_about_target(&self) -> bool {
        matches!(
            self,
            Self::TargetHasNoCards(_)
                | Self::TargetIsRetired(_)
                | Self::Teammate(_)
                | Self::NotNeighbor(_)
        )
    }
}

/// Why a game didn't take a decision.
#[derive(Debug, Clone, PartialEq)]
pub enum DecisionError {
    Refused(Illegal),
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
