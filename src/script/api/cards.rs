//! A card's attributes, and queries on lists of cards.

use std::rc::Rc;

use indexmap::IndexMap;
use rhai::{Array, Dynamic, Engine, Map};

use super::{arguments, hosted};
use crate::card::{Card, Value};
use crate::script::fault::{Mistake, Outcome};
use crate::script::host::Host;
use crate::script::plain;
use crate::text::{self, quote};

pub fn register(engine: &mut Engine, host: &Rc<Host>) {
    engine.register_fn("==", |a: Card, b: Card| a == b);
    engine.register_fn("!=", |a: Card, b: Card| a != b);
    for name in ["to_string", "to_debug", "print", "debug"] {
        engine.register_fn(
            name,
            hosted!(host, move |card: &mut Card| host.deck().name(*card).to_string()),
        );
    }
    engine.register_indexer_get(hosted!(host, move |card: &mut Card,
                                                    name: Dynamic|
          -> Outcome<Dynamic> {
        Ok(host.attribute(&name)?.of(*card).map_or(Dynamic::UNIT, plain::from_value))
    }));

    let mut query = |name, query: fn(Vec<Entry>) -> Outcome<Dynamic>| {
        engine.register_fn(
            name,
            hosted!(host, move |cards: &mut Array, attribute: Dynamic| {
                query(entries(&host, cards, &attribute)?)
            }),
        );
    };
    query("values", |entries| {
        Ok(piles(entries).map(|pile| plain::from_value(&pile[0].value)).collect())
    });
    query("groups", |entries| Ok(piles(entries).map(|pile| cards_of(pile.into_iter())).collect()));
    query("total", |entries| total(&entries).map(Dynamic::from_int));
    engine.register_fn(
        "having",
        hosted!(host, move |cards: &mut Array,
                            attribute: Dynamic,
                            value: Dynamic|
              -> Outcome<Dynamic> {
            let (entries, wanted) = (entries(&host, cards, &attribute)?, wanted(&value)?);
            let is_wanted = |entry: &Entry| wanted.as_ref().is_some_and(|it| entry.value.means(it));
            Ok(cards_of(entries.into_iter().filter(is_wanted)))
        }),
    );
}

/// Gives each of the deck's attributes a getter, which is far quicker than falling back on the
/// indexer.
pub fn register_attributes(engine: &mut Engine, host: &Rc<Host>) {
    for attribute in host.deck().attributes() {
        let value = |card| attribute.of(card).map_or(Dynamic::UNIT, plain::from_value);
        let by_card: Vec<Dynamic> = host.deck().cards().map(value).collect();
        engine.register_get(&attribute.name, move |card: &mut Card| by_card[card.index()].clone());
    }
}

/// A value to look for. A missing one, such as a joker's suit, matches no card.
pub fn wanted(value: &Dynamic) -> Result<Option<Value>, Mistake> {
    (!value.is_unit()).then(|| plain::to_value(value)).transpose()
}

/// A card of a list, or a map in the `deck` hook, with its value of some attribute.
struct Entry<'a> {
    card: &'a Dynamic,
    value: Value,
}

/// The cards that have the attribute.
fn entries<'a>(host: &Host, cards: &'a Array, name: &Dynamic) -> Result<Vec<Entry<'a>>, Mistake> {
    if cards.first().is_none_or(Dynamic::is_map) {
        return map_entries(cards, &arguments::words(name, "the name of an attribute")?);
    }
    // Checked first, since only a seated host has a deck.
    arguments::card(&cards[0])?;
    let attribute = host.attribute(name)?;
    let mut entries = Vec::with_capacity(cards.len());
    for card in cards {
        let value = attribute.of(arguments::card(card)?);
        entries.extend(value.map(|value| Entry { card, value: value.clone() }));
    }
    Ok(entries)
}

fn map_entries<'a>(cards: &'a Array, name: &str) -> Result<Vec<Entry<'a>>, Mistake> {
    let mut entries = Vec::with_capacity(cards.len());
    for card in cards {
        let map = card.read_lock::<Map>().ok_or_else(|| Mistake::expected("a card", card))?;
        let found = map.iter().find(|(key, _)| text::same(key, name));
        let value = found.map(|(_, value)| wanted(value)).transpose()?.flatten();
        entries.extend(value.map(|value| Entry { card, value }));
    }
    Ok(entries)
}

fn cards_of<'a>(entries: impl Iterator<Item = Entry<'a>>) -> Dynamic {
    Dynamic::from_array(entries.map(|entry| entry.card.clone()).collect())
}

/// The entries by value, in first-seen order.
fn piles(entries: Vec<Entry<'_>>) -> impl Iterator<Item = Vec<Entry<'_>>> {
    let mut piles: IndexMap<String, Vec<Entry>> = IndexMap::new();
    for entry in entries {
        piles.entry(entry.value.key()).or_default().push(entry);
    }
    piles.into_values()
}

fn total(entries: &[Entry]) -> Outcome<i64> {
    entries.iter().try_fold(0_i64, |total, Entry { value, .. }| {
        let number = value.as_number().ok_or_else(|| {
            Mistake::new(format!("`total` adds numbers, and {} is not one", quote(value)))
                .help("a French card's number is its \"value\"")
        })?;
        Ok(total.checked_add(number).ok_or_else(|| Mistake::too_large("the total"))?)
    })
}
