//! A card's attributes, and queries on lists of cards.

use std::rc::Rc;

use indexmap::IndexMap;
use rhai::{Array, Dynamic, Engine, Map};

use super::arguments::{self, AttributeValue, find_value};
use super::call::{Argument, RawArgument, Type, calls};
use super::returned::{Sublist, Sublists, Values};
use crate::card::{Attribute, Card};
use crate::script::data::plain_value;
use crate::script::error::{RhaiResult, ScriptError};
use crate::script::host::Host;
use crate::text::{self, quote};

calls! {
    /// Those with that value
    [Reads, Method]
    fn having(cards: List, attr: Name, value: AttributeValue) -> Result<Sublist, ScriptError> {
        cards.query(attr, |list| {
            let wanted = find_value(list.attribute, value)?;
            Ok(Sublist(list.having(wanted)))
        })
    }

    /// The distinct values
    [Reads, Method]
    fn values(cards: List, attr: Name) -> Result<Values, ScriptError> {
        cards.query(attr, |list| Ok(Values(list.values())))
    }

    /// A list of cards for each value
    [Reads, Method]
    fn groups(cards: List, attr: Name) -> Result<Sublists, ScriptError> {
        cards.query(attr, |list| Ok(Sublists(list.groups(1))))
    }

    /// The same for each value that at least `n` have
    [Reads, Method]
    fn groups(cards: List, attr: Name, n: usize) -> Result<Sublists, ScriptError> {
        cards.query(attr, |list| Ok(Sublists(list.groups(n))))
    }

    /// The sum
    [Reads, Method]
    fn total(cards: List, attr: Name) -> Result<i64, ScriptError> {
        cards.query(attr, sum)
    }
}

/// Lets cards be compared, printed and indexed.
pub fn register(engine: &mut Engine, host: &Rc<Host>) {
    engine.register_fn("==", |a: Card, b: Card| a == b);
    engine.register_fn("!=", |a: Card, b: Card| a != b);
    for name in ["to_string", "to_debug", "print", "debug"] {
        let host = Rc::clone(host);
        engine.register_fn(name, move |card: &mut Card| host.deck().name(*card).to_string());
    }
    let host = Rc::clone(host);
    engine.register_indexer_get(move |card: &mut Card, name: Dynamic| -> RhaiResult<Dynamic> {
        let attribute = arguments::attribute(&host, &name)?;
        Ok(value_of(*card, attribute))
    });
}

/// Gives each of the deck's attributes a getter, which is far quicker than falling back on the
/// indexer.
pub fn register_attributes(engine: &mut Engine, host: &Rc<Host>) {
    for attribute in host.deck().all_attributes() {
        let by_card: Vec<Dynamic> =
            host.deck().cards().map(|card| value_of(card, attribute)).collect();
        engine.register_get(&attribute.name, move |card: &mut Card| by_card[card.index()].clone());
    }
}

fn value_of(card: Card, attribute: &Attribute) -> Dynamic {
    attribute.of(card).map_or(Dynamic::UNIT, plain_value::from_value)
}

/// A list of cards, or of the `deck` hook's maps.
#[derive(Clone, Copy)]
struct List<'a>(RawArgument<'a>);

/// The name of an attribute, which is looked up only once it is known what the list holds.
#[derive(Clone, Copy)]
struct Name<'a>(&'a Dynamic);

impl<'a> Argument<'a> for List<'a> {
    const TYPE: Type = Type::CardsOrMaps;

    fn read(given: RawArgument<'a>) -> RhaiResult<Self> {
        Ok(Self(given))
    }
}

impl<'a> Argument<'a> for Name<'a> {
    const TYPE: Type = Type::Attribute;

    fn read(given: RawArgument<'a>) -> RhaiResult<Self> {
        Ok(Self(given.value))
    }
}

impl List<'_> {
    /// Looks up one attribute of each card, and runs a query on the result.
    fn query<T>(
        self,
        Name(name): Name,
        query: impl FnOnce(ByAttribute) -> Result<T, ScriptError>,
    ) -> Result<T, ScriptError> {
        let Self(RawArgument { host, value, .. }) = self;
        let items = &*value.as_array_ref().map_err(|_| ScriptError::expected("a list", value))?;
        let mut cards = Vec::with_capacity(items.len());
        if items.first().is_none_or(Dynamic::is_map) {
            let name = arguments::words(name, "the name of an attribute")?;
            let attribute = attribute_of_maps(items, &name)?;
            for (index, card) in items.iter().enumerate() {
                if let Some(value) = attribute.index_at(index) {
                    cards.push((value, card));
                }
            }
            return query(ByAttribute { attribute: &attribute, cards: &cards });
        }
        // This is checked before the name, since there is no deck until there are cards.
        arguments::card(&items[0])?;
        let attribute = arguments::attribute(host, name)?;
        for card in items {
            if let Some(value) = attribute.index_of(arguments::card(card)?) {
                cards.push((value, card));
            }
        }
        query(ByAttribute { attribute, cards: &cards })
    }
}

/// A list of cards, with the values that they have for one attribute.
#[derive(Clone, Copy)]
struct ByAttribute<'a> {
    attribute: &'a Attribute,
    /// The cards that have the attribute, each with the position of its value.
    cards: &'a [(usize, &'a Dynamic)],
}

fn attribute_of_maps(cards: &Array, name: &str) -> Result<Attribute, ScriptError> {
    let mut attribute = Attribute::new(name, cards.len());
    for (index, card) in cards.iter().enumerate() {
        let map = card.read_lock::<Map>().ok_or_else(|| ScriptError::expected("a card", card))?;
        let found = map.iter().find(|(key, value)| text::same(key, name) && !value.is_unit());
        if let Some((_, value)) = found {
            attribute.set(index, &plain_value::to_value(value)?);
        }
    }
    Ok(attribute)
}

impl ByAttribute<'_> {
    /// The values of at least so many cards, in first-seen order, each with its count.
    fn counted(self, least: usize) -> Vec<(usize, usize)> {
        let mut counts = vec![0; self.attribute.values().len()];
        for (value, _) in self.cards {
            counts[*value] += 1;
        }
        let mut counted = Vec::new();
        for (value, _) in self.cards {
            // Taking the count leaves 0, so that a value is listed only at its first card.
            let count = std::mem::take(&mut counts[*value]);
            if count > 0 && count >= least {
                counted.push((*value, count));
            }
        }
        counted
    }

    fn values(self) -> Dynamic {
        let values = self.counted(1).into_iter().map(|(value, _)| self.attribute.value(value));
        values.map(plain_value::from_value).collect()
    }

    fn groups(self, least: usize) -> Dynamic {
        let mut groups = IndexMap::new();
        for (value, count) in self.counted(least) {
            groups.insert(value, Array::with_capacity(count));
        }
        for (value, card) in self.cards {
            if let Some(group) = groups.get_mut(value) {
                group.push((*card).clone());
            }
        }
        groups.into_values().map(Dynamic::from_array).collect()
    }

    fn having(self, wanted: Option<usize>) -> Dynamic {
        let cards = self.cards.iter().filter(|(value, _)| Some(*value) == wanted);
        Dynamic::from_array(cards.map(|(_, card)| (*card).clone()).collect())
    }
}

fn sum(list: ByAttribute) -> Result<i64, ScriptError> {
    let mut total: i64 = 0;
    for (value, _) in list.cards {
        let value = list.attribute.value(*value);
        let number = value.as_number().ok_or_else(|| {
            ScriptError::new(format!("`total` adds numbers, and {} is not one", quote(value)))
                .help("a French card's number is its \"value\"")
        })?;
        total = total.checked_add(number).ok_or_else(|| ScriptError::too_large("the total"))?;
    }
    Ok(total)
}
