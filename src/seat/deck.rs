//! From a deck's cards to their faces, in a language.

use super::card::{CardFace, Term, Wanted};
use crate::card::{Card, Detail, GroupId, NAME, Value, french};
use crate::game::{Phase, Setup};
use crate::language::Language;
use crate::rules::{Say, Translator};
use crate::text;

/// Describes cards as they are shown in one phase. It needs no game, so the rules can use it too.
#[derive(Clone, Copy)]
pub struct DeckDescriber<'a> {
    setup: &'a Setup,
    phase: &'a Phase,
    pub translator: Translator<'a>,
}

impl<'a> DeckDescriber<'a> {
    pub fn new(setup: &'a Setup, phase: &'a Phase, language: Language) -> Self {
        Self { setup, phase, translator: setup.translations.to(language) }
    }

    /// Whether it is for the players to work out which cards match.
    pub fn hides_matches(self) -> bool {
        self.phase.rules.ask.say == Say::Name
    }

    pub fn value(self, value: &Value) -> String {
        self.translator.value(&self.setup.deck, value)
    }

    /// A group's values, as they are typed.
    pub fn values(self, values: &[Value]) -> String {
        values.iter().map(|value| self.value(value)).collect::<Vec<_>>().join(" ")
    }

    pub fn name(self, card: Card) -> String {
        self.value(self.setup.deck.name(card))
    }

    pub fn card(self, card: Card) -> CardFace {
        CardFace {
            name: self.name(card),
            french: self.setup.deck.french(card),
            picture: self.picture(card),
            color: self.color(card).cloned(),
            details: self.details(card),
        }
    }

    /// What `deck.show` writes on a card.
    pub fn details(self, card: Card) -> Box<[Detail]> {
        let translate = |Detail { label, value }| Detail {
            label: label.map(|label| self.translator.text(&label)),
            value: self.value(&Value::text(&value)),
        };
        self.setup.details(card).into_iter().map(translate).collect()
    }

    /// The card's `print`, unless it would give a match away.
    fn picture(self, card: Card) -> Option<String> {
        let deck = &self.setup.deck;
        let picture = deck.picture(card)?;
        if self.hides_matches() {
            let matches = &self.phase.matches;
            let is_twin =
                |other| deck.picture(other) == Some(picture) && deck.name(other) != deck.name(card);
            if matches.of(card).is_some_and(|group| matches[group].cards.iter().any(is_twin)) {
                return None;
            }
        }
        Some(text::of_steady_width(&picture.to_string()))
    }

    /// The card's `color`, unless it would give a match away.
    fn color(self, card: Card) -> Option<&'a Value> {
        let matched_by = &self.phase.matches.attributes;
        if self.hides_matches() && matched_by.iter().any(|name| text::same(name, french::COLOR)) {
            return None;
        }
        self.setup.deck.face(card).get(french::COLOR)
    }

    /// `phase` is the one in which it was asked for.
    pub fn wanted(self, phase: &Phase, value: GroupId) -> Wanted {
        let group = &phase.asks[value];
        let sample = self.card(group.cards.iter().next().expect("no group is empty"));
        let shares_picture = group.cards.iter().all(|card| self.picture(card) == sample.picture);
        let shares_color = group
            .cards
            .iter()
            .all(|card| self.color(card).map(Value::key) == sample.color.as_ref().map(Value::key));
        let terms = if phase.asks.attributes == [NAME] {
            Vec::new()
        } else {
            let values = phase.asks.attributes.iter().zip(&group.values);
            values.map(|(attribute, value)| self.term(attribute, value)).collect()
        };
        Wanted {
            typed: self.values(&group.values),
            terms,
            spoken_attributes: self.spoken_attributes(phase, value),
            cards: group.cards.len(),
            picture: if shares_picture { sample.picture.clone() } else { None },
            color: if shares_color { sample.color.clone() } else { None },
            sample,
        }
    }

    pub fn spoken_attributes(self, phase: &Phase, value: GroupId) -> Vec<(String, String)> {
        let Some(template) = &phase.rules.words.ask else { return Vec::new() };
        let values = template.values(&self.setup.deck, &phase.asks[value].cards);
        values.into_iter().map(|(name, value)| (name.to_owned(), self.value(value))).collect()
    }

    fn term(self, attribute: &str, value: &Value) -> Term {
        let suit = french::SUITS.into_iter().find(|suit| suit.color == value.key());
        match (french::Rank::of(value), suit) {
            (Some(rank), _) if text::same(attribute, french::RANK) => Term::Rank(rank),
            (_, Some(suit)) if self.setup.deck.has_french_cards() => Term::Color(suit.color),
            _ => Term::Other(self.value(value)),
        }
    }
}
