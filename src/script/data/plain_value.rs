//! Plain values: numbers, text, flags and cards, and lists and maps of them.

use rhai::{Array, Dynamic, FnPtr, Map};

use crate::card::{Card, Deck, Value};
use crate::rules::Param;
use crate::script::error::ScriptError;

const MAX_DEPTH: usize = 32;

fn is_scalar(value: &Dynamic) -> bool {
    value.is_unit() || value.is_int() || value.is_bool() || value.is_char() || value.is::<Card>()
}

/// Checks that a value is plain. `depth` counts the lists and maps that it lies in.
pub fn check(value: &Dynamic, depth: usize) -> Result<(), ScriptError> {
    check_allowing(value, depth, |_| false)
}

/// Checks a top-level constant, which is plain but for any parts that can't hide a change.
pub fn check_constant(value: &Dynamic) -> Result<(), ScriptError> {
    check_allowing(value, 0, is_immutable)
}

fn check_allowing(
    value: &Dynamic,
    depth: usize,
    is_allowed: fn(&Dynamic) -> bool,
) -> Result<(), ScriptError> {
    if depth > MAX_DEPTH {
        Err(ScriptError::new(format!("lists and maps are nested over {MAX_DEPTH} deep")))
    } else if let Some(list) = value.read_lock::<Array>() {
        list.iter().try_for_each(|item| check_allowing(item, depth + 1, is_allowed))
    } else if let Some(map) = value.read_lock::<Map>() {
        map.values().try_for_each(|item| check_allowing(item, depth + 1, is_allowed))
    } else if is_scalar(value) || value.is_string() || is_allowed(value) {
        Ok(())
    } else {
        Err(ScriptError::expected(
            "numbers, text, flags and cards, or lists and maps of them",
            value,
        ))
    }
}

/// Whether this is a range, or a closure that has captured nothing.
fn is_immutable(value: &Dynamic) -> bool {
    value.read_lock::<FnPtr>().is_some_and(|closure| !closure.is_curried())
        || value.is::<std::ops::Range<i64>>()
        || value.is::<std::ops::RangeInclusive<i64>>()
}

/// Whether `new` is the same as the plain value `old`.
pub fn is_same(old: &Dynamic, new: &Dynamic) -> bool {
    (old.is_unit() && new.is_unit())
        || is_same_as(old, new, i64::eq)
        || is_same_as(old, new, bool::eq)
        || is_same_as(old, new, char::eq)
        || is_same_as(old, new, Card::eq)
        || is_same_as(old, new, rhai::ImmutableString::eq)
        || is_same_as(old, new, is_same_list)
        || is_same_as(old, new, is_same_map)
}

/// Whether both values are of the type `T`, and are equal as such.
fn is_same_as<T: Clone + 'static>(
    old: &Dynamic,
    new: &Dynamic,
    is_equal: impl Fn(&T, &T) -> bool,
) -> bool {
    match (old.read_lock::<T>(), new.read_lock::<T>()) {
        (Some(old), Some(new)) => is_equal(&old, &new),
        _ => false,
    }
}

fn is_same_list(old: &Array, new: &Array) -> bool {
    old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_same(old, new))
}

fn is_same_map(old: &Map, new: &Map) -> bool {
    old.keys().eq(new.keys()) && old.values().zip(new.values()).all(|(old, new)| is_same(old, new))
}

pub fn from_value(value: &Value) -> Dynamic {
    match value {
        Value::Number(number) => Dynamic::from_int(*number),
        Value::Text(words) => Dynamic::from(rhai::ImmutableString::from(&**words)),
    }
}

/// What an ask is for: one value, or a list if the rules ask by several attributes.
pub fn from_asked(values: &[Value]) -> Dynamic {
    match values {
        [only] => from_value(only),
        several => several.iter().map(from_value).collect(),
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
    if value.is_unit() {
        return None;
    }
    let param = if let Some(list) = value.read_lock::<Array>() {
        let item = |item| to_param(item, deck).unwrap_or_else(|| Param::Text("()".to_owned()));
        Param::List(list.iter().map(item).collect())
    } else if let Some(map) = value.read_lock::<Map>() {
        let entries =
            map.iter().filter_map(|(key, item)| Some((key.to_string(), to_param(item, deck)?)));
        Param::Table(entries.collect())
    } else if let Some(card) = value.read_lock::<Card>() {
        Param::Text(deck.name(*card).to_string())
    } else if let Ok(flag) = value.as_bool() {
        Param::Flag(flag)
    } else if let Ok(number) = value.as_int() {
        Param::Number(number)
    } else {
        Param::Text(value.to_string())
    };
    Some(param)
}
