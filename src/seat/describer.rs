//! From a game's ids to what a seat is shown.

use super::card::{CardFace, Cards, Choice, Term, Wanted};
use crate::card::{Card, GroupId, NAME, Value, french};
use crate::game::{self, Ask, Decision, Hidden, Phase, Picks, Question, View};
use crate::rules::{Say, Who};
use crate::text;

/// The words that decline an offer, or pick no cards.
pub const DECLINING: [&str; 6] = ["pass", "none", "decline", "no", "nothing", "skip"];

/// Describes things to the viewer of a [`View`].
#[derive(Clone, Copy)]
pub struct Describer<'a> {
    pub view: View<'a>,
}

impl<'a> Describer<'a> {
    pub fn new(view: View<'a>) -> Self {
        Self { view }
    }

    pub fn has_asks(self) -> bool {
        self.view.phase().rules.ask.who != Who::Nobody
    }

    /// Whether it is for the players to work out which cards match.
    pub fn hides_matches(self) -> bool {
        self.view.phase().rules.ask.say == Say::Name
    }

    /// Sorts by name, where the deck's own order would show which cards match.
    pub fn hide_order<T>(self, items: &mut [T], name: impl Fn(&T) -> String) {
        if self.hides_matches() {
            items.sort_by_cached_key(|item| text::fold(&name(item)));
        }
    }

    pub fn card(self, card: Card) -> CardFace {
        let deck = &self.view.setup().deck;
        CardFace {
            name: deck.name(card).to_string(),
            french: deck.french(card),
            picture: self.picture(card),
            color: self.color(card).cloned(),
            details: self.view.setup().details(card),
        }
    }

    /// In the order given, which for a face-up pile everyone has seen.
    pub fn cards_in_order(self, cards: impl IntoIterator<Item = Card>) -> Vec<CardFace> {
        cards.into_iter().map(|card| self.card(card)).collect()
    }

    pub fn cards(self, cards: impl IntoIterator<Item = Card>) -> Vec<CardFace> {
        let mut faces = self.cards_in_order(cards);
        self.hide_order(&mut faces, |face| face.name.clone());
        faces
    }

    pub fn hidden_cards(self, hidden: &Hidden) -> Cards {
        match self.view.open(hidden) {
            Some(cards) => Cards::Seen(self.cards(cards.iter().copied())),
            None => Cards::Unseen(hidden.len()),
        }
    }

    /// The card's `print`, unless it would give a match away.
    fn picture(self, card: Card) -> Option<String> {
        let deck = &self.view.setup().deck;
        let picture = deck.picture(card)?;
        if self.hides_matches() {
            let matches = &self.view.phase().matches;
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
        let matched_by = &self.view.phase().matches.attributes;
        if self.hides_matches() && matched_by.iter().any(|name| text::same(name, french::COLOR)) {
            return None;
        }
        self.view.setup().deck.face(card).get(french::COLOR)
    }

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
            phase.asks.attributes.iter().zip(&group.values).map(term).collect()
        };
        Wanted {
            typed: typed_value(phase, value),
            terms,
            cards: group.cards.len(),
            picture: if shares_picture { sample.picture.clone() } else { None },
            color: if shares_color { sample.color.clone() } else { None },
            sample,
        }
    }

    pub fn choice(self, choice: &game::Choice) -> Choice {
        match choice {
            game::Choice::Card(card) => Choice::Card(self.card(*card)),
            game::Choice::Player(player) => Choice::Player(*player),
            game::Choice::Text(_) | game::Choice::Number(_) => Choice::Text(self.label(choice)),
        }
    }

    /// A choice as it is typed.
    pub fn label(self, choice: &game::Choice) -> String {
        match choice {
            game::Choice::Text(label) => label.clone(),
            game::Choice::Number(number) => number.to_string(),
            game::Choice::Card(card) => self.view.setup().deck.name(*card).to_string(),
            game::Choice::Player(player) => self.view.name(*player).to_owned(),
        }
    }

    /// The positions of a question's choices, in the order in which they are shown.
    pub fn order_of_choices(self, question: &Question) -> Vec<usize> {
        let mut positions: Vec<usize> = (0..question.choices.len()).collect();
        self.hide_order(&mut positions, |position| match &question.choices[*position] {
            card @ game::Choice::Card(_) => self.label(card),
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
        let words = if question.picks == Picks::Offer { &DECLINING[..] } else { &DECLINING[1..] };
        words.iter().copied().find(|word| !is_a_choice(word)).unwrap_or_default()
    }

    /// A line that the viewer could type to make this decision now.
    pub fn typed(self, decision: &Decision) -> String {
        match (decision, self.view.question()) {
            (Decision::Ask(Ask { target, value }), _) => {
                let target = target.map(|target| self.view.name(target));
                typed_ask(target, &typed_value(self.view.phase(), *value))
            }
            (Decision::Move(index), _) => {
                self.view.moves().get(*index).cloned().unwrap_or_default()
            }
            (Decision::Answer(picked), Some(question)) if picked.is_empty() => {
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

fn term((attribute, value): (&String, &Value)) -> Term {
    match french::Rank::of(value) {
        Some(rank) if text::same(attribute, french::RANK) => Term::Rank(rank),
        _ => Term::Other(value.to_string()),
    }
}

/// With no target, it goes to everyone.
pub(super) fn typed_ask(target: Option<&str>, value: &str) -> String {
    match target {
        Some(target) => format!("ask {target} {value}"),
        None => format!("ask {value}"),
    }
}

pub fn typed_value(phase: &Phase, value: GroupId) -> String {
    phase.asks[value].values.iter().map(Value::to_string).collect::<Vec<_>>().join(" ")
}
