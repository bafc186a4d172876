//! Plain values: numbers, text, flags and cards, and lists and maps of them.

use rhai::{Array, Dynamic, FnPtr, Identifier, Map};

use super::error::ScriptError;
use crate::card::{Card, Deck, Value};
use crate::rules::Param;

const MAX_DEPTH: usize = 32;

fn is_scalar(value: &Dynamic) -> bool {
    value.is_unit() || value.is_int() || value.is_bool() || value.is_char() || value.is::<Card>()
}

/// Checks that a value, which lies so deep already, is plain or made of what `also` allows.
pub fn check(value: &Dynamic, depth: usize, also: fn(&Dynamic) -> bool) -> Result<(), ScriptError> {
    if depth > MAX_DEPTH {
        Err(ScriptError::new(format!("lists and maps are nested over {MAX_DEPTH} deep")))
    } else if let Some(list) = value.read_lock::<Array>() {
        list.iter().try_for_each(|item| check(item, depth + 1, also))
    } else if let Some(map) = value.read_lock::<Map>() {
        map.values().try_for_each(|item| check(item, depth + 1, also))
    } else if is_scalar(value) || value.is_string() || also(value) {
        Ok(())
    } else {
        Err(ScriptError::expected(
            "numbers, text, flags and cards, or lists and maps of them",
            value,
        ))
    }
}

/// Whether this is a range, or a closure that has captured nothing: neither can hide a change.
pub fn is_inert(value: &Dynamic) -> bool {
    value.read_lock::<FnPtr>().is_some_and(|closure| !closure.is_curried())
        || value.is::<std::ops::Range<i64>>()
        || value.is::<std::ops::RangeInclusive<i64>>()
}

/// Whether `new` is the same as the plain value `old`.
pub fn is_same(old: &Dynamic, new: &Dynamic) -> bool {
    fn both<T: Clone + 'static>(a: &Dynamic, b: &Dynamic, same: impl Fn(&T, &T) -> bool) -> bool {
        a.read_lock::<T>().zip(b.read_lock::<T>()).is_some_and(|(a, b)| same(&a, &b))
    }
    old.is_unit() && new.is_unit()
        || both(old, new, i64::eq)
        || both(old, new, bool::eq)
        || both(old, new, char::eq)
        || both(old, new, Card::eq)
        || both(old, new, rhai::ImmutableString::eq)
        || both::<Array>(old, new, |a, b| {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b))
        })
        || both::<Map>(old, new, |a, b| {
            a.keys().eq(b.keys()) && a.values().zip(b.values()).all(|(a, b)| is_same(a, b))
        })
}

pub fn from_value(value: &Value) -> Dynamic {
    match value {
        Value::Number(number) => Dynamic::from_int(*number),
        Value::Text(words) => Dynamic::from(rhai::ImmutableString::from(&**words)),
    }
}

pub fn to_value(value: &Dynamic) -> Result<Value, ScriptError> {
    if let Ok(number) = value.as_int() {
        Ok(Value::Number(number))
    } else if let Ok(words) = value.as_immutable_string_ref() {
        Ok(Value::Text(words.as_str().into()))
    } else if let Ok(letter) = value.as_char() {
        Ok(Value::Text(letter.to_string().into()))
    } else {
        Err(ScriptError::expected("an attribute's value, which is text or a whole number", value))
    }
}

pub fn from_params<'a>(params: impl IntoIterator<Item = (&'a String, &'a Param)>) -> Dynamic {
    let entries = params.into_iter().map(|(name, param)| (name.into(), from_param(param)));
    Dynamic::from_map(entries.collect())
}

pub fn from_param(param: &Param) -> Dynamic {
    match param {
        Param::Flag(flag) => Dynamic::from_bool(*flag),
        Param::Number(number) => Dynamic::from_int(*number),
        Param::Text(words) => words.into(),
        Param::List(items) => Dynamic::from_array(items.iter().map(from_param).collect()),
        Param::Table(entries) => from_params(entries.iter().map(|(name, param)| (name, param))),
    }
}

/// A plain value as a ruleset would write it, with cards by name. `()` has no such form.
pub fn to_param(value: &Dynamic, deck: &Deck) -> Option<Param> {
    if let Some(list) = value.read_lock::<Array>() {
        let item = |item| to_param(item, deck).unwrap_or_else(|| Param::Text("()".to_owned()));
        Some(Param::List(list.iter().map(item).collect()))
    } else if let Some(map) = value.read_lock::<Map>() {
        let entry = |(key, item): (&Identifier, _)| Some((key.to_string(), to_param(item, deck)?));
        Some(Param::Table(map.iter().filter_map(entry).collect()))
    } else if let Some(card) = value.read_lock::<Card>() {
        Some(Param::Text(deck.name(*card).to_string()))
    } else {
        let scalar =
            value.as_bool().map(Param::Flag).or_else(|_| value.as_int().map(Param::Number));
        (!value.is_unit()).then(|| scalar.unwrap_or_else(|_| Param::Text(value.to_string())))
    }
}
