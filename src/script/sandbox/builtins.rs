//! Replacements for those of Rhai's functions that can hang, use up memory in one operation, or
//! swallow an error, and one that it lacks.

use std::rc::Rc;

use rhai::{
    Array, Blob, Dynamic, Engine, FnPtr, FuncRegistration, ImmutableString, Map, NativeCallContext,
};

use super::limits::{MAX_ITEMS, MAX_TEXT_BYTES};
use super::weight::{BOXED_STEPS, MAX_BYTES, Weight};
use crate::script::data::plain_value;
use crate::script::error::{RhaiResult, ScriptError};
use crate::script::host::Host;

/// What `index_of` gives for something that isn't there.
const NOT_FOUND: i64 = -1;

pub fn register(engine: &mut Engine, host: &Rc<Host>) {
    register_for_text::<ImmutableString>(engine, host);
    register_for_text::<char>(engine, host);
    register_callbacks::<FnPtr>(engine, Ok);
    // Rhai also takes a function's name in place of a closure.
    register_callbacks::<ImmutableString>(engine, FnPtr::new);

    // For the same reason, Rhai's `index_of` would take text for a function's name, and not find
    // it.
    engine.register_fn("index_of", |list: &mut Array, text: &str| index_of(list, text, 0));
    engine.register_fn("index_of", index_of);

    register_searches::<Array>(engine, host);
    register_searches::<Map>(engine, host);
    register_searches::<Blob>(engine, host);

    // Rhai names a closure by a hash, which differs from run to run.
    for name in ["to_string", "to_debug", "print", "debug"] {
        engine.register_fn(name, |function: &mut FnPtr| {
            if function.is_anonymous() { "closure".to_owned() } else { function.to_string() }
        });
    }

    changing("pad").register_into_engine(engine, {
        let host = Rc::clone(host);
        move |list: &mut Array, length, item| pad_list(&host, list, length, item)
    });
    engine.register_fn("join", {
        let host = Rc::clone(host);
        move |context: NativeCallContext, list: &mut Array, between: &str| -> RhaiResult<String> {
            let text = join(&context, list, between)?;
            count_new_text(&host, text.len())?;
            Ok(text)
        }
    });
    engine.register_fn("split", {
        let host = Rc::clone(host);
        move |text: &str| pieces(&host, text.split_whitespace())
    });
    engine.register_fn("to_chars", {
        let host = Rc::clone(host);
        move |text: &str| pieces(&host, text.chars())
    });
    engine.register_fn("to_json", |map: Map| -> RhaiResult<String> {
        for value in map.values() {
            plain_value::check(value, 1)?;
        }
        Ok(rhai::format_map_as_json(&map))
    });
}

/// Starts to register a method that changes what it is called on.
fn changing(name: &str) -> FuncRegistration {
    FuncRegistration::new(name).with_purity(false)
}

/// Registers the functions whose argument `T` may be either text or one character.
fn register_for_text<T: ToString + Clone + 'static>(engine: &mut Engine, host: &Rc<Host>) {
    changing("pad").register_into_engine(engine, {
        let host = Rc::clone(host);
        move |text: &mut ImmutableString, length, padding: T| {
            pad_text(&host, text, length, &padding.to_string())
        }
    });
    changing("replace").register_into_engine(engine, {
        let host = Rc::clone(host);
        move |text: &mut ImmutableString, old: T, new: &str| -> RhaiResult {
            let old = old.to_string();
            count_new_text(&host, text.matches(&old).count().saturating_mul(new.len()))?;
            *text = text.replace(&old, new).into();
            Ok(())
        }
    });
    for (name, is_backward) in [("split", false), ("split_rev", true)] {
        let host = Rc::clone(host);
        let split = move |text: &str, between: T, most: i64| {
            let between = between.to_string();
            let most = usize::try_from(most).unwrap_or(0).max(1);
            if is_backward {
                pieces(&host, text.rsplitn(most, &between))
            } else {
                pieces(&host, text.splitn(most, &between))
            }
        };
        engine.register_fn(name, split.clone());
        engine.register_fn(name, move |text: &str, between: T| split(text, between, i64::MAX));
    }
}

/// Registers the searches of a list for a `T`. Rhai's own copy what is sought for each item of the
/// list, and count none of that.
fn register_searches<T: Clone + 'static>(engine: &mut Engine, host: &Rc<Host>) {
    engine.register_fn("index_of", {
        let host = Rc::clone(host);
        move |context: NativeCallContext, list: &mut Array, sought: T, start: i64| {
            search(&host, &context, list, sought, start)
        }
    });
    engine.register_fn("index_of", {
        let host = Rc::clone(host);
        move |context: NativeCallContext, list: &mut Array, sought: T| {
            search(&host, &context, list, sought, 0)
        }
    });
    engine.register_fn("contains", {
        let host = Rc::clone(host);
        move |context: NativeCallContext, list: &mut Array, sought: T| {
            search(&host, &context, list, sought, 0).map(|index| index != NOT_FOUND)
        }
    });
}

fn search<T: Clone + 'static>(
    host: &Host,
    context: &NativeCallContext,
    list: &Array,
    sought: T,
    start: i64,
) -> RhaiResult<i64> {
    let sought = Dynamic::from(sought);
    let start = from_the_front(start, list);
    for (index, item) in (0..).zip(list) {
        if index < start || !item.is::<T>() {
            continue;
        }
        // Copying a value costs far more than going through it.
        let weight = host.meter.weigh(&sought)?;
        host.meter.add_steps(weight.steps * BOXED_STEPS);
        if context.call_native_fn("==", (item.clone(), sought.clone()))? {
            return Ok(index);
        }
    }
    Ok(NOT_FOUND)
}

/// Registers the methods whose callback's error Rhai would swallow. `read` turns a `T` into one.
fn register_callbacks<T: Clone + 'static>(engine: &mut Engine, read: fn(T) -> RhaiResult<FnPtr>) {
    type Edit = fn(&NativeCallContext, &Array, &FnPtr) -> RhaiResult<Array>;
    for (name, edit) in [("sort", sorted as Edit), ("sort_by", sorted), ("dedup", without_repeats)]
    {
        let method =
            move |context: NativeCallContext, list: &mut Array, callback: T| -> RhaiResult {
                *list = edit(&context, list, &read(callback)?)?;
                Ok(())
            };
        changing(name).register_into_engine(engine, method);
    }
    for name in ["order", "order_by"] {
        engine.register_fn(name, move |context: NativeCallContext, list: &mut Array, order: T| {
            sorted(&context, list, &read(order)?)
        });
    }
}

/// Counts the making of so much text, unless it is too much.
fn count_new_text(host: &Host, bytes: usize) -> RhaiResult {
    if bytes > MAX_TEXT_BYTES {
        return Err(ScriptError::too_large("the text").into());
    }
    host.meter.add_steps(Weight::of_text(bytes).steps);
    Ok(())
}

/// Collects the pieces of some text. It stops at one too many, which makes Rhai refuse the list.
fn pieces(host: &Host, pieces: impl Iterator<Item = impl Into<Dynamic>>) -> Array {
    let list: Array = pieces.take(MAX_ITEMS + 1).map(Into::into).collect();
    host.meter.add_steps(list.len() as u64 * BOXED_STEPS);
    list
}

/// A negative position counts from the end.
fn from_the_front(position: i64, list: &Array) -> i64 {
    let length = i64::try_from(list.len()).unwrap_or(i64::MAX);
    if position < 0 { length.saturating_add(position) } else { position }
}

fn index_of(list: &mut Array, text: &str, start: i64) -> i64 {
    let start = from_the_front(start, list);
    let is_match = |item: &Dynamic| match item.as_char() {
        Ok(letter) => text.chars().eq([letter]),
        Err(_) => item.as_immutable_string_ref().is_ok_and(|item| *item == text),
    };
    for (index, item) in (0..).zip(list.iter()) {
        if index >= start && is_match(item) {
            return index;
        }
    }
    NOT_FOUND
}

/// Rhai has no way to put a list into a sentence.
fn join(context: &NativeCallContext, list: &Array, between: &str) -> RhaiResult<String> {
    let mut joined = String::new();
    for (index, item) in list.iter().enumerate() {
        if index > 0 {
            joined += between;
        }
        joined += &context.call_native_fn::<ImmutableString>("to_string", (item.clone(),))?;
        if joined.len() > MAX_TEXT_BYTES {
            break;
        }
    }
    Ok(joined)
}

fn pad_text(host: &Host, text: &mut ImmutableString, length: i64, padding: &str) -> RhaiResult {
    let missing = usize::try_from(length).unwrap_or(0).saturating_sub(text.chars().count());
    count_new_text(host, missing)?;
    *text += padding.chars().cycle().take(missing).collect::<String>();
    Ok(())
}

fn pad_list(host: &Host, list: &mut Array, length: i64, item: Dynamic) -> RhaiResult {
    let missing = usize::try_from(length).unwrap_or(0).saturating_sub(list.len());
    let each = Weight::of(&item)?;
    if missing > MAX_ITEMS || each.bytes * missing > MAX_BYTES {
        return Err(ScriptError::too_large("the padded list").into());
    }
    host.meter.add_steps(each.steps * missing as u64);
    list.resize(list.len() + missing, item);
    Ok(())
}

fn without_repeats(context: &NativeCallContext, list: &Array, same: &FnPtr) -> RhaiResult<Array> {
    let mut kept = Array::new();
    for item in list {
        let is_repeat = match kept.last() {
            Some(previous) => {
                same.call_within_context(context, (previous.clone(), item.clone()))?
            }
            None => false,
        };
        if !is_repeat {
            kept.push(item.clone());
        }
    }
    Ok(kept)
}

/// A stable sort. Unlike the standard library's, it passes errors on, and can't panic on an order
/// that contradicts itself.
fn sorted(context: &NativeCallContext, list: &Array, order: &FnPtr) -> RhaiResult<Array> {
    let mut sorted = Array::with_capacity(list.len());
    for item in list {
        let mut low = 0;
        let mut high = sorted.len();
        while low < high {
            let middle = low.midpoint(high);
            let verdict = order.call_raw(context, None, [item.clone(), sorted[middle].clone()])?;
            if means_before(&verdict)? {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        sorted.insert(low, item.clone());
    }
    Ok(sorted)
}

/// Whether a comparison's result, a negative number or `true`, puts its first argument first.
fn means_before(verdict: &Dynamic) -> Result<bool, ScriptError> {
    if let Ok(number) = verdict.as_int() {
        return Ok(number < 0);
    }
    verdict.as_bool().map_err(|_| ScriptError::expected("a number from the comparison", verdict))
}
