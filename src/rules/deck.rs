//! Building the deck that the `[deck]` keys describe.

use std::collections::BTreeSet;

use super::keys::{Key, Rules};
use super::sections::{DeckRules, Removal};
use crate::card::{CardSet, Deck, Face, NAME, Value, french};
use crate::diagnostic::{Code, Diagnostic, Problems};
use crate::text::{self, quote};

/// The cards as the keys have them, before any `deck` hook.
pub fn faces(rules: &Rules) -> Result<Vec<Face>, Problems> {
    let DeckRules { cards, copies, jokers, remove } = &rules.deck;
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
    let blame_change = |problem: Diagnostic| {
        let Some(key) = rules.changed_after_remove else { return problem };
        Diagnostic::new(problem.code, "the inherited `deck.remove` doesn't fit these cards")
            .note(&problem.message)
            .at(rules.place(key))
            .and(&problem.place, "inherited from here")
            .help("write `remove = []` under `[deck]`, or a list of your own")
            .blaming(problem.blame)
    };
    let matches = remove
        .iter()
        .filter_map(|removal| problems.keep(matching(removal, &deck).map_err(blame_change)));
    let removed: Vec<CardSet> = matches.collect();
    let kept = deck.cards().filter(|card| !removed.iter().any(|set| set.contains(*card)));
    problems.or_ok(kept.map(|card| deck.face(card).clone()).collect())
}

fn matching(removal: &Removal, deck: &Deck) -> Result<CardSet, Diagnostic> {
    let nothing = |why: String, help: String| {
        Diagnostic::new(Code::RemovesNothing, format!("this removes nothing: {why}"))
            .at(&removal.place)
            .help(help)
    };
    let mut cards: Vec<_> = deck.cards().collect();
    for (name, values) in &removal.pattern {
        let attribute = deck.attribute(name).ok_or_else(|| {
            nothing(format!("no card has a {}", quote(name)), deck.suggest_attribute(name))
        })?;
        let find = |value: &Value| {
            attribute.find(value).ok_or_else(|| {
                let known = attribute.values().map(Value::to_string);
                let kind = if text::same(name, NAME) { "cards" } else { "values" };
                let help = match deck.attributes().find(|other| other.find(value).is_some()) {
                    Some(other) => format!(
                        "to remove every such card, write `{{ {} = \"{value}\" }}`",
                        other.name
                    ),
                    None => text::suggest(&value.to_string(), kind, known),
                };
                nothing(format!("no card's {name} is {}", quote(value)), help)
            })
        };
        let wanted = values.iter().map(find).collect::<Result<BTreeSet<usize>, _>>()?;
        cards.retain(|card| attribute.index_of(*card).is_some_and(|at| wanted.contains(&at)));
    }
    if cards.is_empty() {
        let help = "a card must match every attribute of a table: use one table for each kind";
        return Err(nothing("no card has all of these".to_owned(), help.to_owned()));
    }
    Ok(cards.into_iter().collect())
}
