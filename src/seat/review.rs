//! What a review of a finished hand tells one person.

use super::card::{CardFace, Wanted};
use super::message::BookNoun;
use crate::game::Player;

#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    /// A review judges only asks, and the person may have made none.
    pub has_asked: bool,
    pub points: Vec<TurningPoint>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct TurningPoint {
    /// Among that person's asks, from 1.
    pub number: usize,
    pub made: AskMade,
    pub judgement: Judgement,
    /// What the ruleset called a book at the time.
    pub book: BookNoun,
}

#[derive(Debug, Clone, PartialEq)]
pub struct AskMade {
    pub target: Option<Player>,
    pub wanted: Wanted,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Judgement {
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
