//! How a move that was imagined differs from the one that the bot saw.

use crate::card::Card;
use crate::game::{Choice, Event, Question};

pub enum Difference {
    /// It showed other cards, which a change to the deal or to a shuffle may mend.
    Cards {
        imagined: Vec<Card>,
        real: Vec<Card>,
    },
    /// It said other words or numbers, which a change to a roll may mend.
    Words(Divergence),
    Other,
}

/// Where two texts part.
#[derive(Clone, Copy)]
pub struct Divergence {
    /// How many events were alike before this, and how many letters and numbers of it.
    pub agreement: (usize, usize),
    /// If they part at a number, how much larger the real one is.
    pub gap: Option<i64>,
}

impl Difference {
    /// `position` is how many events came before these two, which aren't equal.
    pub fn of_events(imagined: &Event, real: &Event, position: usize) -> Self {
        match (words_of(imagined), words_of(real)) {
            (Some(imagined), Some(real)) => Self::of_words(&imagined, &real, position),
            _ => Self::Other,
        }
    }

    pub fn of_questions(imagined: &Question, real: &Question, position: usize) -> Self {
        let words = |question: &Question| format!("{} {:?}", question.text, question.choices);
        match Self::of_choices(&imagined.choices, &real.choices) {
            cards @ Self::Cards { .. } => cards,
            _ => Self::of_words(&words(imagined), &words(real), position),
        }
    }

    pub fn of_choices(imagined: &[Choice], real: &[Choice]) -> Self {
        match (as_cards(imagined), as_cards(real)) {
            (Some(imagined), Some(real)) if imagined.len() == real.len() && imagined != real => {
                Self::Cards { imagined, real }
            }
            _ => Self::Other,
        }
    }

    fn of_words(imagined: &str, real: &str, position: usize) -> Self {
        let pairs = || pieces(imagined).zip(pieces(real));
        let alike = pairs().take_while(|(imagined, real)| imagined == real).count();
        let number = |piece: &[u8]| str::from_utf8(piece).ok()?.parse::<i64>().ok();
        let gap =
            pairs().nth(alike).and_then(|(imagined, real)| Some(number(real)? - number(imagined)?));
        Self::Words(Divergence { agreement: (position, alike), gap })
    }
}

/// What a script has put into an event.
fn words_of(event: &Event) -> Option<String> {
    match event {
        Event::Said { text, .. } => Some(text.clone()),
        Event::Shown { label, value, .. } => Some(format!("{label} {value:?}")),
        Event::Scored { player, points } => Some(format!("{} {points}", player.index())),
        Event::Chose { question, .. } | Event::Quizzed { question, .. } => Some(question.clone()),
        _ => None,
    }
}

/// Each run of digits, and each other byte.
fn pieces(text: &str) -> impl Iterator<Item = &[u8]> {
    text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit())
}

/// None unless every choice is a card.
fn as_cards(choices: &[Choice]) -> Option<Vec<Card>> {
    let as_card = |choice: &Choice| match choice {
        Choice::Card(card) => Some(*card),
        _ => None,
    };
    choices.iter().map(as_card).collect()
}
