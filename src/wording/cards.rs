//! Cards in words.

use anstyle::Style;

use super::theme::{self, Theme};
use crate::card::Value;
use crate::card::french::{Rank, SUITS, Suit};
use crate::language::{Speaker, say};
use crate::seat::{CardFace, Cards, Term, Wanted};
use crate::text;

impl Theme {
    pub fn card(self, card: &CardFace) -> String {
        let label = match card.french {
            Some((rank, suit)) if self.is_spoken() => self.french_card(rank, suit),
            Some((rank, suit)) if self.symbols => format!("{}{}", rank.index, suit.symbol),
            _ => card.name.clone(),
        };
        self.paint(Self::style_of(card.color.as_ref()), &label)
    }

    /// "seven of clubs".
    pub fn french_card(self, rank: Rank, suit: Suit) -> String {
        say!(self.language, "french-card", rank = rank.word, suit = suit.word)
    }

    /// What is written on a card besides its name: " (māo)", or nothing.
    pub fn details(card: &CardFace) -> String {
        let details: Vec<String> = card.details.iter().map(ToString::to_string).collect();
        if details.is_empty() { String::new() } else { format!(" ({})", details.join(", ")) }
    }

    pub fn style_of(color: Option<&Value>) -> Style {
        Style::new().fg_color(color.and_then(theme::color))
    }

    /// The card's picture, if it has one and pictures can be shown.
    pub fn picture(self, card: &CardFace) -> Option<&str> {
        if self.pictures { card.picture.as_deref() } else { None }
    }

    /// The cards as the object of a verb.
    pub fn cards(self, cards: &[CardFace]) -> String {
        self.in_runs(cards, Self::card_in_sentence)
    }

    /// The same where they stand by themselves.
    pub fn listing(self, cards: &[CardFace]) -> String {
        self.in_runs(cards, Self::card)
    }

    fn in_runs(self, cards: &[CardFace], single: fn(Self, &CardFace) -> String) -> String {
        if self.are_short(cards) {
            return self.card_items(cards).join(" ");
        }
        let runs = cards.chunk_by(|one, other| match (one.french, other.french) {
            (Some((one, _)), Some((other, _))) => self.is_spoken() && one == other,
            _ => one.name == other.name,
        });
        self.and(runs.map(|run| match run {
            [card] => single(self, card),
            _ => self.alike_cards(run),
        }))
    }

    /// Two or more copies of one card, or French cards of one rank.
    fn alike_cards(self, cards: &[CardFace]) -> String {
        let first = &cards[0];
        let count = cards.len();
        let Some((rank, _)) = first.french else {
            let name = self.card(first);
            return say!(self, "copies-of-card", count = count, name = name, shape = shape(first));
        };
        let mut suits: Vec<&str> =
            cards.iter().filter_map(|card| card.french).map(|(_, suit)| suit.word).collect();
        suits.sort_unstable();
        suits.dedup();
        if suits.len() < count {
            self.and(cards.iter().map(|card| self.card_in_sentence(card)))
        } else if count == SUITS.len() {
            say!(self, "all-four", rank = rank.word)
        } else {
            let suits = self.and(suits.into_iter().map(|suit| say!(self, "suit", suit = suit)));
            say!(self, "several-of-a-rank", count = count, rank = rank.word, suits = suits)
        }
    }

    /// The same, or their number if they weren't seen.
    pub fn cards_or_count(self, cards: &Cards) -> String {
        match cards {
            Cards::Seen(cards) => self.cards(cards),
            Cards::Unseen(count) => say!(self, "unseen-cards", count = count),
        }
    }

    /// The cards as the items of a list. Short names need no commas between them.
    pub fn card_items(self, cards: &[CardFace]) -> Vec<String> {
        self.as_list(cards, |card| self.card(card))
    }

    pub fn as_list(self, cards: &[CardFace], item: impl Fn(&CardFace) -> String) -> Vec<String> {
        text::separated(
            cards.iter().map(item).collect(),
            if self.are_short(cards) { "" } else { "," },
        )
    }

    /// A book's cards. Identical ones are named once.
    pub fn book(self, cards: &[CardFace]) -> String {
        match only_kind(cards) {
            Some(card) => self.card(card),
            None if cards.iter().all(|card| card.french.is_some()) => self.listing(cards),
            None => self.card_items(cards).join(" "),
        }
    }

    /// What an ask names, as the object of a verb: "sevens", "red sevens", "K♥", "the Fox".
    pub fn wanted(self, wanted: &Wanted) -> String {
        let word = |term: &Term| match term {
            Term::Rank(rank) => say!(self, "wanted-rank", rank = rank.word),
            Term::Color(color) => say!(self, "card-color", color = *color),
            Term::Other(words) if words.contains(' ') => say!(self, "wanted-phrase", words = words),
            Term::Other(word) => word.clone(),
        };
        match wanted.terms[..] {
            [] => self.card_in_sentence(&wanted.sample),
            [Term::Color(color), Term::Rank(rank)] | [Term::Rank(rank), Term::Color(color)] => {
                say!(self, "wanted-rank-of-color", rank = rank.word, color = color)
            }
            _ => wanted.terms.iter().map(word).collect::<Vec<_>>().join(" "),
        }
    }

    fn are_short(self, cards: &[CardFace]) -> bool {
        !self.is_spoken() && cards.iter().all(|card| card.french.is_some())
    }

    pub fn card_in_sentence(self, card: &CardFace) -> String {
        match card.french {
            Some((rank, suit)) if self.is_spoken() => {
                say!(self, "the-french-card", rank = rank.word, suit = suit.word)
            }
            Some(_) => self.card(card),
            None => say!(self, "named-card", name = self.card(card), shape = shape(card)),
        }
    }
}

/// The card that all of these are copies of, if there is one.
pub fn only_kind(cards: &[CardFace]) -> Option<&CardFace> {
    cards.first().filter(|first| cards.iter().all(|card| card.name == first.name))
}

/// How a card's name reads in a sentence, as the catalogs call it.
pub fn shape(card: &CardFace) -> &'static str {
    let name = &card.name;
    let is_capitalized = name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
    let is_plain = |letter: char| letter.is_alphabetic() && !letter.is_uppercase();
    let is_one_word = is_capitalized && name.chars().all(char::is_alphabetic);
    if is_one_word && card.picture.is_some() {
        "noun"
    } else if is_one_word || name.split(' ').any(|word| word.starts_with(is_plain)) {
        "words"
    } else {
        "title"
    }
}

/// Whether an ask is for any of several cards or for one, as the catalogs call it.
pub fn number(wanted: &Wanted) -> &'static str {
    if wanted.terms.is_empty() { "one" } else { "any" }
}
