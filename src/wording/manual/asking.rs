//! How to ask, with an example.

use super::Writer;
use crate::card::{Card, GroupId, NAME, french};
use crate::game::Hook;
use crate::language::say;
use crate::rules::{MustHold, Who};
use crate::text;
use crate::wording::advice::SpokenAsk;

/// Of the common deck, the example is about this rank, which no letter stands for.
const EXAMPLE_RANK: &str = "7";

impl Writer<'_> {
    pub(super) fn asking(self) -> Vec<String> {
        let rules = &self.phase.rules;
        if self.is_solitaire() {
            return vec![say!(self, "turn-alone")];
        }
        if !self.has_asks() {
            return vec![say!(self, "turn-of-house-rule")];
        }
        let attribute = self.attributes(&rules.ask.by);
        let mut sentences = vec![
            say!(self, "ask-whom", whom = <&str>::from(rules.ask.who)),
            say!(self, "ask-what", kind = self.kind_of_ask(), attribute = attribute),
        ];
        // A script that vets asks could forbid what these would allow.
        if rules.ask.must_hold != MustHold::Nothing || !self.game.hooks.contains(Hook::CanAsk) {
            sentences.push(self.what_to_hold());
            sentences.extend(self.example());
        }
        sentences.push(self.what_is_given());
        sentences.push(say!(self, "ask-then", next = <&str>::from(rules.turn.after_hit)));
        sentences
    }

    fn kind_of_ask(self) -> &'static str {
        match &self.phase.rules.ask.by[..] {
            _ if self.deck().hides_matches() => "match",
            [only] if text::same(only, NAME) => "card",
            [only] if text::same(only, french::RANK) => "rank",
            _ => "other",
        }
    }

    /// Whether each ask names a card of which there is only one.
    fn asks_for_single_cards(self) -> bool {
        self.phase.matches.iter().all(|(_, group)| group.cards.len() == 1)
    }

    fn what_to_hold(self) -> String {
        let ask = &self.phase.rules.ask;
        match &ask.must_hold {
            MustHold::Named => say!(self, "ask-must-hold", kind = self.kind_of_ask()),
            MustHold::Sharing(shared) => {
                let attribute = self.attributes(std::slice::from_ref(shared));
                say!(self, "ask-must-share", attribute = attribute)
            }
            MustHold::Nothing if self.asks_for_single_cards() && !ask.bluff => {
                say!(self, "ask-any-other")
            }
            MustHold::Nothing => say!(self, "ask-any"),
        }
    }

    fn example(self) -> Option<String> {
        let phase = self.phase;
        let deck = &self.game.setup.deck;
        let is_usual =
            |card: Card| deck.french(card).is_some_and(|(rank, _)| rank.index == EXAMPLE_RANK);
        let values = || phase.asks.iter().map(|(value, _)| value);
        let value = values()
            .find(|value| phase.asks[*value].cards.iter().any(is_usual))
            .or_else(|| values().next())?;

        let template = phase.rules.words.ask.as_ref().map(|ask| ask.translated(self.translator()));
        let name = say!(self, "ask-example-name");
        let spoken = SpokenAsk {
            target: (phase.rules.ask.who != Who::Everyone).then_some(&name),
            wanted: &self.deck().wanted(phase, value),
            template: template.as_ref(),
            is_for_match: self.deck().hides_matches(),
        };
        let sentence = spoken.words(self.theme);
        Some(match self.card_to_hold(value) {
            Some(card) => {
                let card = self.theme.card_in_sentence(&self.deck().card(card));
                say!(self, "ask-example-holding", card = card, sentence = sentence)
            }
            None => say!(self, "ask-example", sentence = sentence),
        })
    }

    /// A card with which one may make this ask, if one must hold any.
    fn card_to_hold(self, value: GroupId) -> Option<Card> {
        let named = &self.phase.asks[value].cards;
        match self.phase.rules.ask.must_hold {
            MustHold::Nothing => None,
            MustHold::Named => named.iter().next(),
            MustHold::Sharing(_) => {
                self.phase.required(value)?.iter().find(|card| !named.contains(*card))
            }
        }
    }

    fn what_is_given(self) -> String {
        let ask = &self.phase.rules.ask;
        // A hand never has more of a kind than one short of a book.
        let is_lone = |(group, _)| self.phase.book_size(group) == 2;
        let holds_one_at_most = self.phase.books.len() > 0
            && self.phase.books.attributes == self.phase.matches.attributes
            && self.phase.books.iter().all(is_lone);
        let give = match (ask.give, self.kind_of_ask()) {
            _ if self.asks_for_single_cards() => "the-card",
            (_, "card" | "match") if holds_one_at_most => "the-card",
            (Some(1), _) => "one",
            (Some(_), _) => "some",
            (None, "match") => "every-match",
            (None, _) => "all",
        };
        say!(self, "ask-give", give = give, count = ask.give.unwrap_or_default())
    }
}
