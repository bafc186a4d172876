//! Building the deck that the `[deck]` keys describe.

use std::collections::BTreeSet;

use super::keys::{Key, Rules};
use super::sections::{DeckRules, Removal};
use crate::card::{Attribute, CardSet, Deck, Face, NAME, Value, french};
use crate::diagnostic::{Code, Diagnostic, Problems};
use crate::text::{self, quote};

/// The cards as the keys have them, before any `deck` hook.
pub fn build_faces(rules: &Rules) -> Result<Vec<Face>, Problems> {
    let DeckRules { cards, copies, jokers, remove, .. } = &rules.deck;
    let size_key = if *copies > 1 { Key::DeckCopies } else { Key::DeckJokers };
    Deck::check_size(cards.len() * copies + jokers).map_err(|problem| {
        problem.at(rules.place(size_key)).and(rules.place(Key::DeckCards), "the cards")
    })?;
    let mut faces: Vec<Face> = std::iter::repeat_n(cards, *copies).flatten().cloned().collect();
    faces.extend(std::iter::repeat_n(french::joker(), *jokers));
    if faces.is_empty() && remove.is_empty() {
        // A `deck` hook may yet supply them all.
        return Ok(faces);
    }

    let deck = Deck::new(faces).map_err(|problem| problem.at(rules.place(Key::DeckCards)))?;
    let mut problems = Problems::default();
    let mut removed: Vec<CardSet> = Vec::new();
    for removal in remove {
        match matching_cards(removal, &deck) {
            Ok(cards) => removed.push(cards),
            Err(problem) => problems.push(blame_changed_deck(problem, rules)),
        }
    }
    let kept = deck.cards().filter(|card| !removed.iter().any(|set| set.contains(*card)));
    problems.into_result(kept.map(|card| deck.face(card).clone()).collect())
}

/// If a later layer has changed the cards that a removal was written for, the problem points at that
/// layer. The exit code stays that of a bad file, even if the layer is a `--set`.
fn blame_changed_deck(problem: Diagnostic, rules: &Rules) -> Diagnostic {
    let Some(key) = rules.changed_after_remove else { return problem };
    Diagnostic::new(problem.code, "the inherited `deck.remove` doesn't fit these cards")
        .note(&problem.message)
        .at(rules.place(key))
        .and(&problem.place, "inherited from here")
        .help("write `remove = []` under `[deck]`, or a list of your own")
        .blaming(problem.blame)
}

/// The cards that a removal takes out. It is a mistake if there are none.
fn matching_cards(removal: &Removal, deck: &Deck) -> Result<CardSet, Diagnostic> {
    let removes_nothing = |why: &str, help: &str| {
        Diagnostic::new(Code::RemovesNothing, format!("this removes nothing: {why}"))
            .at(&removal.place)
            .help(help)
    };
    let mut cards: Vec<_> = deck.cards().collect();
    for (name, values) in &removal.pattern {
        let Some(attribute) = deck.attribute(name) else {
            let why = format!("no card has a {}", quote(name));
            return Err(removes_nothing(&why, &deck.suggest_attribute(name)));
        };
        let mut wanted = BTreeSet::new();
        for value in values {
            let Some(index) = attribute.find(value) else {
                let why = format!("no card's {name} is {}", quote(value));
                let kind = if text::same(name, NAME) { "cards" } else { "values" };
                return Err(removes_nothing(&why, &suggest_value(value, kind, attribute, deck)));
            };
            wanted.insert(index);
        }
        cards.retain(|card| attribute.index_of(*card).is_some_and(|index| wanted.contains(&index)));
    }
    if cards.is_empty() {
        let help = "a card must match every attribute of a table: use one table for each kind";
        return Err(removes_nothing("no card has all of these", help));
    }
    Ok(cards.into_iter().collect())
}

/// Advice for a value that `attribute` never has. `kind` is what to call the values that it has.
fn suggest_value(value: &Value, kind: &str, attribute: &Attribute, deck: &Deck) -> String {
    if let Some(other) = deck.attributes().find(|other| other.find(value).is_some()) {
        return format!("to remove every such card, write `{{ {} = \"{value}\" }}`", other.name);
    }
    text::suggest(&value.to_string(), kind, attribute.values().map(Value::to_string))
}
