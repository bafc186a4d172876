//! Plain values: numbers, text, flags and cards, and lists and maps of them.

use rhai::{Array, Dynamic, FnPtr, Map};

use super::api::{self, AskHandle, BookHandle, GameHandle};
use super::fault::Mistake;
use crate::card::{Card, Value};
use crate::rules::Param;
use crate::text::{self, shorten};

const MAX_DEPTH: usize = 32;

/// A value as a message would name it. It never prints the whole of a list or a map.
pub fn describe(value: &Dynamic) -> String {
    if let Ok(number) = value.as_int() {
        format!("the number {number}")
    } else if let Ok(flag) = value.as_bool() {
        format!("`{flag}`")
    } else if let Ok(words) = value.as_immutable_string_ref() {
        format!("the text \"{}\"", text::printable(&shorten(&words, 40)))
    } else if value.is_unit() {
        "nothing, `()`".to_owned()
    } else if value.is::<Card>() {
        "a card".to_owned()
    } else if value.is::<GameHandle>() {
        "the game".to_owned()
    } else if value.is::<AskHandle>() {
        "an ask".to_owned()
    } else if value.is::<BookHandle>() {
        "a book".to_owned()
    } else {
        format!("a {}", api::plain_types(value.type_name()))
    }
}

fn is_scalar(value: &Dynamic) -> bool {
    value.is_unit() || value.is_int() || value.is_bool() || value.is_char() || value.is::<Card>()
}

/// Roughly the bytes that a copy takes, map keys included. Anything but a plain value must be one
/// that `also` allows.
pub fn weigh(value: &Dynamic, also: fn(&Dynamic) -> bool) -> Result<usize, Mistake> {
    fn go(value: &Dynamic, also: fn(&Dynamic) -> bool, depth: usize) -> Result<usize, Mistake> {
        if depth > MAX_DEPTH {
            return Err(Mistake::new(format!("lists and maps are nested over {MAX_DEPTH} deep")));
        }
        let inside = if let Some(list) = value.read_lock::<Array>() {
            list.iter().map(|item| go(item, also, depth + 1)).sum::<Result<_, _>>()?
        } else if let Some(map) = value.read_lock::<Map>() {
            let entry =
                |(key, item): (&rhai::Identifier, _)| Ok(key.len() + go(item, also, depth + 1)?);
            map.iter().map(entry).sum::<Result<usize, Mistake>>()?
        } else if let Ok(words) = value.as_immutable_string_ref() {
            words.len()
        } else if is_scalar(value) || also(value) {
            0
        } else {
            let wanted = "numbers, text, flags and cards, or lists and maps of them";
            return Err(Mistake::expected(wanted, value));
        };
        Ok(inside + 3 * size_of::<Dynamic>())
    }
    go(value, also, 0)
}

/// Whether this is a range, or a closure that has captured nothing: neither can hide a change.
pub fn is_inert(value: &Dynamic) -> bool {
    value.read_lock::<FnPtr>().is_some_and(|closure| !closure.is_curried())
        || value.is::<std::ops::Range<i64>>()
        || value.is::<std::ops::RangeInclusive<i64>>()
}

/// Whether `new` is the same as the plain value `old`.
pub fn is_unchanged(old: &Dynamic, new: &Dynamic) -> bool {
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
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_unchanged(a, b))
        })
        || both::<Map>(old, new, |a, b| {
            a.keys().eq(b.keys()) && a.values().zip(b.values()).all(|(a, b)| is_unchanged(a, b))
        })
}

pub fn from_value(value: &Value) -> Dynamic {
    match value {
        Value::Number(number) => Dynamic::from_int(*number),
        Value::Text(words) => Dynamic::from(rhai::ImmutableString::from(&**words)),
    }
}

pub fn to_value(value: &Dynamic) -> Result<Value, Mistake> {
    if let Ok(number) = value.as_int() {
        Ok(Value::Number(number))
    } else if let Ok(words) = value.as_immutable_string_ref() {
        Ok(Value::Text(words.as_str().into()))
    } else if let Ok(letter) = value.as_char() {
        Ok(Value::Text(letter.to_string().into()))
    } else {
        Err(Mistake::expected("an attribute's value, which is text or a whole number", value))
    }
}

pub fn from_params<'a>(params: impl IntoIterator<Item = (&'a String, &'a Param)>) -> Dynamic {
    let entries = params.into_iter().map(|(name, param)| (name.into(), from_param(param)));
    Dynamic::from_map(entries.collect())
}

fn from_param(param: &Param) -> Dynamic {
    match param {
        Param::Flag(flag) => Dynamic::from_bool(*flag),
        Param::Number(number) => Dynamic::from_int(*number),
        Param::Text(words) => words.into(),
        Param::List(items) => Dynamic::from_array(items.iter().map(from_param).collect()),
        Param::Table(entries) => from_params(entries.iter().map(|(name, param)| (name, param))),
    }
}
