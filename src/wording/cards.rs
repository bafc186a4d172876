//! Cards in words.

use anstyle::Style;

use super::theme::{self, Theme};
use crate::card::Value;
use crate::seat::{CardFace, Cards, Term, Wanted};
use crate::text;

impl Theme {
    pub fn card(self, card: &CardFace) -> String {
        let label = match card.french {
            Some((rank, suit)) if self.is_spoken() => format!("{} of {}", rank.word, suit.word),
            Some((rank, suit)) if self.symbols => format!("{}{}", rank.index, suit.symbol),
            _ => card.name.clone(),
        };
        self.paint(Self::style_of(card.color.as_ref()), &label)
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

    /// The cards as a sentence names them.
    pub fn cards(self, cards: &[CardFace]) -> String {
        if self.are_short(cards) {
            self.card_items(cards).join(" ")
        } else {
            text::and(cards.iter().map(|card| self.card_in_sentence(card)))
        }
    }

    /// The same, or their number if they weren't seen.
    pub fn cards_or_count(self, cards: &Cards) -> String {
        match cards {
            Cards::Seen(cards) => self.cards(cards),
            Cards::Unseen(1) => "a card".to_owned(),
            Cards::Unseen(count) => text::count(count, "card"),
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
        let named = match cards {
            [first, rest @ ..] if rest.iter().all(|card| card.name == first.name) => &cards[..1],
            _ => cards,
        };
        self.card_items(named).join(" ")
    }

    /// What an ask names: "sevens", "red sevens", "K♥", "Be a Friend".
    pub fn wanted(self, wanted: &Wanted) -> String {
        if wanted.terms.is_empty() {
            return self.card_in_sentence(&wanted.sample);
        }
        let word = |term: &Term| match term {
            Term::Rank(rank) => rank.plural(),
            Term::Other(word) => word.clone(),
        };
        wanted.terms.iter().map(word).collect::<Vec<_>>().join(" ")
    }

    fn are_short(self, cards: &[CardFace]) -> bool {
        !self.is_spoken() && cards.iter().all(|card| card.french.is_some())
    }

    /// A card that reads as plain words needs quotes.
    fn card_in_sentence(self, card: &CardFace) -> String {
        let is_plain_words = card.name.split(' ').any(|word| word.starts_with(char::is_lowercase));
        if is_plain_words { format!("\"{}\"", self.card(card)) } else { self.card(card) }
    }
}
