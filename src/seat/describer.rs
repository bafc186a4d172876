//! From a game's ids to what a seat is shown.

use super::card::{CardFace, Cards, Choice, Wanted};
use super::deck::DeckDescriber;
use crate::card::{Card, GroupId, Value};
use crate::game::{self, Ask, Decision, Hidden, Phase, Picks, PileId, Question, View};
use crate::language::{Language, SmallWords};
use crate::rules::{PhaseRules, Translator, Who};
use crate::text;

/// Describes things to the viewer of a [`View`], with the ruleset's words in the viewer's language.
#[derive(Clone, Copy)]
pub struct Describer<'a> {
    pub view: View<'a>,
    pub language: Language,
}

impl<'a> Describer<'a> {
    pub fn new(view: View<'a>, language: Language) -> Self {
        Self { view, language }
    }

    pub fn deck(self) -> DeckDescriber<'a> {
        DeckDescriber::new(self.view.setup(), self.view.phase(), self.language)
    }

    pub fn translator(self) -> Translator<'a> {
        self.view.setup().translations.to(self.language)
    }

    pub fn small_words(self) -> &'static SmallWords {
        self.language.small_words()
    }

    /// A script's label, question or line.
    pub fn line(self, written: &str) -> String {
        self.translator().line(&self.view.setup().deck, written)
    }

    pub fn has_asks(self) -> bool {
        self.view.phase().rules.ask.who != Who::Nobody
    }

    pub fn hides_matches(self) -> bool {
        self.deck().hides_matches()
    }

    /// Sorts by name, where the deck's own order would show which cards match. The names must be
    /// as written, so that an option has the same position in every language.
    pub fn hide_order<T>(self, items: &mut [T], name: impl Fn(&T) -> String) {
        if self.hides_matches() {
            items.sort_by_cached_key(|item| text::fold(&name(item)));
        }
    }

    /// In the order given, which for a face-up pile everyone has seen.
    pub fn cards_in_order(self, cards: impl IntoIterator<Item = Card>) -> Vec<CardFace> {
        let deck = self.deck();
        cards.into_iter().map(|card| deck.card(card)).collect()
    }

    pub fn cards(self, cards: impl IntoIterator<Item = Card>) -> Vec<CardFace> {
        let mut cards: Vec<Card> = cards.into_iter().collect();
        self.hide_order(&mut cards, |card| self.view.setup().deck.name(*card).to_string());
        self.cards_in_order(cards)
    }

    pub fn hidden_cards(self, hidden: &Hidden) -> Cards {
        match self.view.open(hidden) {
            Some(cards) => Cards::Seen(self.cards(cards.iter().copied())),
            None => Cards::Unseen(hidden.len()),
        }
    }

    /// What an ask names in the phase that play is in.
    pub fn wanted(self, value: GroupId) -> Wanted {
        self.deck().wanted(self.view.phase(), value)
    }

    /// The same, as it is typed.
    pub fn typed_value(self, value: GroupId) -> String {
        self.deck().values(&self.view.phase().asks[value].values)
    }

    /// `rules` are those of the phase that names the pond.
    pub fn pile_name(self, pile: PileId, rules: &PhaseRules) -> String {
        let setup = self.view.setup();
        let written = if pile == PileId::POND { &rules.words.pond } else { setup.pile_name(pile) };
        self.translator().text(written)
    }

    /// The labels of the scripts' moves.
    pub fn moves(self) -> Vec<String> {
        self.view.moves().iter().map(|label| self.line(label)).collect()
    }

    pub fn choice(self, choice: &game::Choice) -> Choice {
        match choice {
            game::Choice::Card(card) => Choice::Card(self.deck().card(*card)),
            game::Choice::Player(player) => Choice::Player(*player),
            game::Choice::Text(_) | game::Choice::Number(_) => Choice::Text(self.label(choice)),
        }
    }

    /// A choice as it is typed.
    pub fn label(self, choice: &game::Choice) -> String {
        match choice {
            game::Choice::Text(label) => self.line(label),
            game::Choice::Number(number) => number.to_string(),
            game::Choice::Card(card) => self.deck().name(*card),
            game::Choice::Player(player) => self.view.name(*player).to_owned(),
        }
    }

    /// The positions of a question's choices, in the order in which they are shown.
    pub fn order_of_choices(self, question: &Question) -> Vec<usize> {
        let mut positions: Vec<usize> = (0..question.choices.len()).collect();
        self.hide_order(&mut positions, |position| match question.choices[*position] {
            game::Choice::Card(card) => self.view.setup().deck.name(card).to_string(),
            _ => String::new(),
        });
        positions
    }

    /// The first word for declining that is none of the question's own choices.
    pub fn declining_word(self, question: &Question) -> &'static str {
        let is_a_choice = |word: &str| {
            question.choices.iter().any(|choice| text::same(&self.label(choice), word))
        };
        // One passes up an offer, but picks "none" of a list.
        let unsuitable = usize::from(question.picks != Picks::Offer);
        let mut words = self.small_words().declining.iter().skip(unsuitable);
        words.find(|word| !is_a_choice(word)).unwrap_or_default()
    }

    /// A line that the viewer could type to make this decision now.
    pub fn typed(self, decision: &Decision) -> String {
        match (decision, self.view.question()) {
            (Decision::Ask(Ask { target, value }), _) => {
                let target = target.map(|target| self.view.name(target));
                typed_ask(self.language, target, &self.typed_value(*value))
            }
            (Decision::Move(index), _) => {
                self.view.moves().get(*index).map(|label| self.line(label)).unwrap_or_default()
            }
            (Decision::Reply(reply), _) => reply.as_str().to_owned(),
            (Decision::Answer(picked), Some(question))
                if picked.is_empty() && !question.is_quiz() =>
            {
                self.declining_word(question).to_owned()
            }
            (Decision::Answer(picked), Some(question)) => {
                let choices = picked.iter().filter_map(|position| question.choices.get(*position));
                choices.map(|choice| self.label(choice)).collect::<Vec<_>>().join(", ")
            }
            (Decision::Answer(_), None) => String::new(),
        }
    }
}

/// With no target, it goes to everyone.
pub fn typed_ask(language: Language, target: Option<&str>, value: &str) -> String {
    let ask = language.small_words().ask.iter().next();
    ask.into_iter().chain(target).chain([value]).collect::<Vec<_>>().join(" ")
}

/// What an ask names, in the ruleset's own words.
pub fn written_value(phase: &Phase, value: GroupId) -> String {
    phase.asks[value].values.iter().map(Value::to_string).collect::<Vec<_>>().join(" ")
}
