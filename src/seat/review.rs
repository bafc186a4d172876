//! What a review of a finished hand tells one person.

use super::card::{CardFace, Wanted};
use super::describer::Describer;
use super::message::BookNoun;
use crate::game::{Event, EventIndex, Player};

#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    /// In some games the person makes no ask.
    pub has_asked: bool,
    pub points: Vec<TurningPoint>,
    pub slips: Vec<Slip>,
    pub missed: Vec<MissedQuiz>,
}

/// A script's move, or an answer, that was clearly worse than another. Each is as it is typed.
#[derive(Debug, Clone, PartialEq)]
pub struct Slip {
    /// None for a move.
    pub question: Option<String>,
    pub made: String,
    pub better: String,
}

/// A quiz that a person got wrong.
#[derive(Debug, Clone, PartialEq)]
pub struct MissedQuiz {
    pub player: Player,
    pub question: String,
    /// It is empty if they gave no answer.
    pub reply: String,
    pub solution: String,
}

impl Describer<'_> {
    /// All that the viewer knows of. A solution may be a secret, so no player gets these in play.
    pub fn missed_quizzes(self) -> Vec<MissedQuiz> {
        let missed = |event: &Event| match event {
            Event::Quizzed { player, question, reply: Some(reply), is_right: false, solution } => {
                Some(MissedQuiz {
                    player: *player,
                    question: self.line(question),
                    reply: reply.as_str().to_owned(),
                    solution: self.line(solution),
                })
            }
            _ => None,
        };
        self.view.events_since(EventIndex::default()).filter_map(missed).collect()
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct TurningPoint {
    /// Among that person's asks, from 1.
    pub number: usize,
    pub made: AskMade,
    pub judgment: Judgment,
    /// What the ruleset called a book at the time.
    pub book: BookNoun,
}

#[derive(Debug, Clone, PartialEq)]
pub struct AskMade {
    pub target: Option<Player>,
    pub wanted: Wanted,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Judgment {
    WellRemembered {
        clue: Option<Clue>,
    },
    /// The target had denied holding any, and had got no card since.
    Hopeless {
        target: Player,
    },
    MissedHit {
        better: AskMade,
        clue: Option<Clue>,
    },
    MissedBook {
        better: AskMade,
        clue: Option<Clue>,
    },
}

/// How one could have known that a player held a card.
#[derive(Debug, Clone, PartialEq)]
pub struct Clue {
    pub holder: Player,
    pub evidence: Evidence,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Evidence {
    /// They had asked for it, which they could do only by holding one.
    AskedFor(Wanted),
    /// They had asked for one of its family, and the family's other cards were ruled out.
    AskedInFamily(Wanted),
    Given {
        by: Player,
        cards: Vec<CardFace>,
    },
    Taken(Vec<CardFace>),
    Shown(Vec<CardFace>),
    LaidAndTakenBack(Vec<CardFace>),
}
