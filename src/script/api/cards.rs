//! A card's attributes, and queries on lists of cards.

use std::rc::Rc;

use indexmap::IndexMap;
use rhai::{Array, Dynamic, Engine, Map};

use super::{arguments, hosted};
use crate::card::{Attribute, Card};
use crate::script::host::Host;
use crate::script::mistake::{Mistake, RhaiResult};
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
          -> RhaiResult<Dynamic> {
        Ok(host.attribute(&name)?.of(*card).map_or(Dynamic::UNIT, plain::from_value))
    }));

    let mut query = |name, query: fn(Sorted) -> RhaiResult<Dynamic>| {
        engine.register_fn(
            name,
            hosted!(host, move |cards: &mut Array, attribute: Dynamic| {
                sort(&host, cards, &attribute, query)
            }),
        );
    };
    query("values", |sorted| Ok(sorted.values()));
    query("groups", |sorted| Ok(sorted.groups(1)));
    query("total", |sorted| sorted.total().map(Dynamic::from_int));

    let mut query = |name, query: fn(Sorted, &Dynamic) -> RhaiResult<Dynamic>| {
        engine.register_fn(
            name,
            hosted!(host, move |cards: &mut Array, attribute: Dynamic, more: Dynamic| {
                sort(&host, cards, &attribute, |sorted| query(sorted, &more))
            }),
        );
    };
    query("groups", |sorted, least| Ok(sorted.groups(arguments::count(least)?)));
    query("having", |sorted, value| Ok(sorted.having(find_value(sorted.attribute, value)?)));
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

/// The value's position among the attribute's. A missing one, such as a joker's suit, has none.
pub fn find_value(attribute: &Attribute, value: &Dynamic) -> Result<Option<usize>, Mistake> {
    match value.as_immutable_string_ref() {
        Ok(words) => Ok(attribute.find_text(&words)),
        Err(_) if value.is_unit() => Ok(None),
        Err(_) => Ok(attribute.find(&plain::to_value(value)?)),
    }
}

/// A list of cards, or of the `deck` hook's maps, by one attribute.
#[derive(Clone, Copy)]
struct Sorted<'a> {
    attribute: &'a Attribute,
    /// Those that have the attribute, each with the position of its value.
    cards: &'a [(usize, &'a Dynamic)],
}

fn sort(
    host: &Host,
    cards: &Array,
    name: &Dynamic,
    query: impl FnOnce(Sorted) -> RhaiResult<Dynamic>,
) -> RhaiResult<Dynamic> {
    let of_maps;
    let mut valued = Vec::with_capacity(cards.len());
    let attribute = if cards.first().is_none_or(Dynamic::is_map) {
        of_maps = attribute_of_maps(cards, &arguments::words(name, "the name of an attribute")?)?;
        let indices = (0..cards.len()).map(|at| of_maps.index_at(at));
        valued.extend(indices.zip(cards).filter_map(|(value, card)| Some((value?, card))));
        &of_maps
    } else {
        // Checked first, since only a seated host has a deck.
        arguments::card(&cards[0])?;
        let attribute = host.attribute(name)?;
        for card in cards {
            valued.extend(attribute.index_of(arguments::card(card)?).map(|value| (value, card)));
        }
        attribute
    };
    query(Sorted { attribute, cards: &valued })
}

fn attribute_of_maps(cards: &Array, name: &str) -> Result<Attribute, Mistake> {
    let mut attribute = Attribute::new(name, cards.len());
    for (at, card) in cards.iter().enumerate() {
        let map = card.read_lock::<Map>().ok_or_else(|| Mistake::expected("a card", card))?;
        let found = map.iter().find(|(key, value)| text::same(key, name) && !value.is_unit());
        if let Some((_, value)) = found {
            attribute.set(at, &plain::to_value(value)?);
        }
    }
    Ok(attribute)
}

impl Sorted<'_> {
    /// The values of at least so many cards, in first-seen order, each with its count.
    fn counted(self, least: usize) -> impl Iterator<Item = (usize, usize)> {
        let mut counts = vec![0; self.attribute.values().len()];
        self.cards.iter().for_each(|(value, _)| counts[*value] += 1);
        let firsts =
            self.cards.iter().map(move |(value, _)| (*value, std::mem::take(&mut counts[*value])));
        firsts.filter(move |(_, count)| *count >= least.max(1))
    }

    fn values(self) -> Dynamic {
        self.counted(1).map(|(value, _)| plain::from_value(self.attribute.value(value))).collect()
    }

    fn groups(self, least: usize) -> Dynamic {
        let mut groups: IndexMap<usize, Array> = self
            .counted(least)
            .map(|(value, count)| (value, Array::with_capacity(count)))
            .collect();
        for (value, card) in self.cards {
            groups.get_mut(value).into_iter().for_each(|group| group.push((*card).clone()));
        }
        groups.into_values().map(Dynamic::from_array).collect()
    }

    fn having(self, wanted: Option<usize>) -> Dynamic {
        let cards = self.cards.iter().filter(|(value, _)| Some(*value) == wanted);
        Dynamic::from_array(cards.map(|(_, card)| (*card).clone()).collect())
    }

    fn total(self) -> RhaiResult<i64> {
        self.cards.iter().try_fold(0_i64, |total, (value, _)| {
            let value = self.attribute.value(*value);
            let number = value.as_number().ok_or_else(|| {
                Mistake::new(format!("`total` adds numbers, and {} is not one", quote(value)))
                    .help("a French card's number is its \"value\"")
            })?;
            Ok(total.checked_add(number).ok_or_else(|| Mistake::too_large("the total"))?)
        })
    }
}
