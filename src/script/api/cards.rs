//! A card's attributes, and queries on lists of cards.

use std::rc::Rc;

use indexmap::IndexMap;
use rhai::{Array, Dynamic, Engine, Map};

use super::arguments::{self, Value, find_value};
use super::call::{Argument, RawArgument, Type, calls};
use super::returned::{Sublist, Sublists, Values};
use crate::card::{Attribute, Card};
use crate::script::error::{RhaiResult, ScriptError};
use crate::script::host::Host;
use crate::script::plain_value;
use crate::text::{self, quote};

calls! {
    /// Those with that value
    [Reads, Method]
    fn having(cards: List, attr: Name, value: Value) -> Result<Sublist, ScriptError> {
        cards.by(attr, |sorted| Ok(Sublist(sorted.having(find_value(sorted.attribute, value)?))))
    }

    /// The distinct values
    [Reads, Method]
    fn values(cards: List, attr: Name) -> Result<Values, ScriptError> {
        cards.by(attr, |sorted| Ok(Values(sorted.values())))
    }

    /// A list of cards for each value
    [Reads, Method]
    fn groups(cards: List, attr: Name) -> Result<Sublists, ScriptError> {
        cards.by(attr, |sorted| Ok(Sublists(sorted.groups(1))))
    }

    /// The same for each value that at least `n` have
    [Reads, Method]
    fn groups(cards: List, attr: Name, n: usize) -> Result<Sublists, ScriptError> {
        cards.by(attr, |sorted| Ok(Sublists(sorted.groups(n))))
    }

    /// The sum
    [Reads, Method]
    fn total(cards: List, attr: Name) -> Result<i64, ScriptError> {
        cards.by(attr, sum)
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
        Ok(arguments::attribute(&host, &name)?
            .of(*card)
            .map_or(Dynamic::UNIT, plain_value::from_value))
    });
}

/// Gives each of the deck's attributes a getter, which is far quicker than falling back on the
/// indexer.
pub fn register_attributes(engine: &mut Engine, host: &Rc<Host>) {
    for attribute in host.deck().all_attributes() {
        let value = |card| attribute.of(card).map_or(Dynamic::UNIT, plain_value::from_value);
        let by_card: Vec<Dynamic> = host.deck().cards().map(value).collect();
        engine.register_get(&attribute.name, move |card: &mut Card| by_card[card.index()].clone());
    }
}

/// A list of cards, or of the `deck` hook's maps.
#[derive(Clone, Copy)]
struct List<'a>(RawArgument<'a>);

/// The name of an attribute, which is looked up only once it is known what the list holds.
#[derive(Clone, Copy)]
struct Name<'a>(&'a Dynamic);

impl<'a> Argument<'a> for List<'a> {
    const TYPE: Type = Type::List;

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
    fn by<T>(
        self,
        Name(name): Name,
        query: impl FnOnce(ByAttribute) -> Result<T, ScriptError>,
    ) -> Result<T, ScriptError> {
        let RawArgument { host, value, .. } = self.0;
        let cards = &*value.as_array_ref().map_err(|_| ScriptError::expected("a list", value))?;
        let of_maps;
        let mut valued = Vec::with_capacity(cards.len());
        let attribute = if cards.first().is_none_or(Dynamic::is_map) {
            let name = arguments::words(name, "the name of an attribute")?;
            of_maps = attribute_of_maps(cards, &name)?;
            let indices = (0..cards.len()).map(|at| of_maps.index_at(at));
            valued.extend(indices.zip(cards).filter_map(|(value, card)| Some((value?, card))));
            &of_maps
        } else {
            // Checked first, since there is no deck until there are cards.
            arguments::card(&cards[0])?;
            let attribute = arguments::attribute(host, name)?;
            for card in cards {
                valued.extend(attribute.index_of(arguments::card(card)?).map(|at| (at, card)));
            }
            attribute
        };
        query(ByAttribute { attribute, cards: &valued })
    }
}

/// A list by one attribute.
#[derive(Clone, Copy)]
struct ByAttribute<'a> {
    attribute: &'a Attribute,
    /// Those that have the attribute, each with the position of its value.
    cards: &'a [(usize, &'a Dynamic)],
}

fn attribute_of_maps(cards: &Array, name: &str) -> Result<Attribute, ScriptError> {
    let mut attribute = Attribute::new(name, cards.len());
    for (at, card) in cards.iter().enumerate() {
        let map = card.read_lock::<Map>().ok_or_else(|| ScriptError::expected("a card", card))?;
        let found = map.iter().find(|(key, value)| text::same(key, name) && !value.is_unit());
        if let Some((_, value)) = found {
            attribute.set(at, &plain_value::to_value(value)?);
        }
    }
    Ok(attribute)
}

impl ByAttribute<'_> {
    /// The values of at least so many cards, in first-seen order, each with its count.
    fn counted(self, least: usize) -> impl Iterator<Item = (usize, usize)> {
        let mut counts = vec![0; self.attribute.values().len()];
        self.cards.iter().for_each(|(value, _)| counts[*value] += 1);
        let firsts =
            self.cards.iter().map(move |(value, _)| (*value, std::mem::take(&mut counts[*value])));
        firsts.filter(move |(_, count)| *count >= least.max(1))
    }

    fn values(self) -> Dynamic {
        self.counted(1)
            .map(|(value, _)| plain_value::from_value(self.attribute.value(value)))
            .collect()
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
}

fn sum(list: ByAttribute) -> Result<i64, ScriptError> {
    list.cards.iter().try_fold(0_i64, |total, (value, _)| {
        let value = list.attribute.value(*value);
        let number = value.as_number().ok_or_else(|| {
            ScriptError::new(format!("`total` adds numbers, and {} is not one", quote(value)))
                .help("a French card's number is its \"value\"")
        })?;
        total.checked_add(number).ok_or_else(|| ScriptError::too_large("the total"))
    })
}
