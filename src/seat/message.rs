//! The things that a seat may be told have happened.

use serde::Serialize;

use super::card::{CardFace, Cards, Choice, Wanted};
use crate::game::{Outcome, Player, TransferReason};
use crate::language::{Speaker, say};
use crate::rules::{AskTemplate, BookSize, PhaseRules, Translator, Words};

#[derive(Debug, Clone, PartialEq, Serialize)]
pub enum Message {
    Asked {
        player: Player,
        /// None for everyone.
        target: Option<Player>,
        wanted: Box<Wanted>,
        /// The ruleset's own words for an ask.
        #[serde(skip)]
        template: Option<AskTemplate>,
    },
    /// A script has stopped the ask.
    Unanswered,
    /// A player hands over nothing, with the ruleset's words for "Go fish!".
    Denied {
        player: Player,
        words: String,
    },
    Transfer {
        from: Place,
        to: Place,
        cards: Cards,
        why: TransferReason,
    },
    Lucky {
        player: Player,
        cards: Vec<CardFace>,
    },
    Laid {
        player: Player,
        books: Vec<LaidBook>,
        noun: BookNoun,
    },
    /// A player has cards but nothing to ask for, and is about to draw.
    Passed {
        player: Player,
    },
    Moved {
        player: Player,
        label: String,
    },
    Chose {
        player: Player,
        question: String,
        answer: Answer,
    },
    Quizzed {
        player: Player,
        question: String,
        /// It is empty if they gave no answer.
        reply: String,
        is_right: bool,
    },
    Shuffled {
        pile: String,
    },
    BookMoved {
        from: Player,
        to: Player,
        noun: BookNoun,
    },
    Scored {
        player: Player,
        points: i64,
    },
    Revealed {
        holder: Option<Player>,
        cards: Vec<CardFace>,
    },
    /// A script's own words, for one player or with None for all.
    Said {
        to: Option<Player>,
        text: String,
    },
    Retired {
        player: Player,
    },
    /// A deal of a match is over. `points` are each player's so far.
    Redealt {
        finished_deal: usize,
        dealer: Player,
        points: Vec<i64>,
    },
    PhaseStarted {
        name: String,
    },
    Ended(Ending),
    /// Someone has taken a move back since this seat last looked, which could be a way to peek.
    Undone,
}

/// Where cards come from or go to.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub enum Place {
    Hand(Player),
    Pond { name: String },
    Pile { name: String, is_face_up: bool },
    Book { noun: String },
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct LaidBook {
    pub cards: Vec<CardFace>,
    pub points: i64,
    /// What one would ask for to get any of its cards, if that is the same for all.
    pub value: Option<Wanted>,
}

/// What the ruleset calls a book.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct BookNoun {
    pub one: String,
    pub several: String,
    /// "a pair".
    pub with_article: String,
}

impl BookNoun {
    /// The catalogs know the usual nouns, and so can give them their articles.
    pub fn of(rules: &PhaseRules, translator: Translator) -> Self {
        let Words { book, books, .. } = &rules.words;
        let language = translator.language;
        let kind = match (book.as_str(), books.as_str()) {
            _ if translator.own(book).is_some() => "other",
            ("book", "books") if rules.book.size == BookSize::Cards(4) => "four",
            ("book", "books") => "book",
            ("pair", "pairs") => "pair",
            ("family", "families") => "family",
            _ => "other",
        };
        let (one, several) = if kind == "other" {
            (translator.text(book), translator.text(books))
        } else {
            (say!(language, "book-one", kind = kind), say!(language, "book-several", kind = kind))
        };
        Self { with_article: say!(language, "book-a", kind = kind, book = &one), one, several }
    }
}

/// What the ruleset calls a point.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct PointNoun {
    pub one: String,
    pub several: String,
}

impl PointNoun {
    pub fn of(rules: &PhaseRules, translator: Translator) -> Self {
        let Words { point, points, .. } = &rules.words;
        Self { one: translator.text(point), several: translator.text(points) }
    }

    /// "3 points".
    pub fn count(&self, speaker: impl Speaker, points: impl Into<i128>) -> String {
        // Fluent's numbers are floats, which can't hold every score.
        let points = points.into();
        say!(
            speaker,
            "points",
            count = u32::try_from(points.unsigned_abs()).unwrap_or(u32::MAX),
            number = points.to_string(),
            one = &self.one,
            several = &self.several,
        )
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub enum Answer {
    Declined,
    /// One pick for each of a run of questions.
    Picks(Vec<Choice>),
    /// All that were picked in answer to one question.
    List(Vec<Choice>),
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub enum Ending {
    /// There may be no winner at all.
    Won(Vec<Player>),
    Stalled,
}

impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won(winners) => Self::Won(winners.iter().collect()),
            Outcome::Stalled => Self::Stalled,
        }
    }
}
