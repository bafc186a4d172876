//! Replacements for those of Rhai's functions that can hang, use up memory in one operation, or
//! swallow an error, and one that it lacks.

use std::rc::Rc;

use rhai::{
    Array, Blob, Dynamic, Engine, FnPtr, FuncRegistration, ImmutableString, Map, NativeCallContext,
};

use super::error::{RhaiResult, ScriptError};
use super::host::Host;
use super::limits::{MAX_ITEMS, MAX_TEXT_BYTES};
use super::plain_value;
use super::weight::{BOXED_STEPS, MAX_BYTES, Weight};

pub fn register(engine: &mut Engine, host: &Rc<Host>) {
    register_for_text::<ImmutableString>(engine, host);
    register_for_text::<char>(engine, host);
    register_callbacks::<FnPtr>(engine, Ok);
    // Rhai also takes a function's name in place of a closure.
    register_callbacks::<ImmutableString>(engine, FnPtr::new);

    // That would keep `index_of` from finding text.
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

    let [padder, joiner, splitter, speller] = [host; 4].map(Rc::clone);
    changing("pad").register_into_engine(engine, move |list: &mut Array, length, item| {
        pad_list(&padder, list, length, item)
    });
    engine.register_fn(
        "join",
        move |context: NativeCallContext, list: &mut Array, between: &str| {
            join(&context, list, between)
                .and_then(|text| new_text(&joiner, text.len()).map(|()| text))
        },
    );
    engine.register_fn("split", move |text: &str| pieces(&splitter, text.split_whitespace()));
    engine.register_fn("to_chars", move |text: &str| pieces(&speller, text.chars()));
    engine.register_fn("to_json", |map: Map| -> RhaiResult<String> {
        map.values().try_for_each(|value| plain_value::check(value, 1, |_| false))?;
        Ok(rhai::format_map_as_json(&map))
    });
}

fn changing(name: &str) -> FuncRegistration {
    FuncRegistration::new(name).with_purity(false)
}

/// Those that take text or one character alike.
fn register_for_text<T: ToString + Clone + 'static>(engine: &mut Engine, host: &Rc<Host>) {
    let [padder, replacer] = [host; 2].map(Rc::clone);
    changing("pad").register_into_engine(
        engine,
        move |text: &mut ImmutableString, length, with: T| {
            pad_text(&padder, text, length, &with.to_string())
        },
    );
    changing("replace").register_into_engine(
        engine,
        move |text: &mut ImmutableString, old: T, new: &str| -> RhaiResult {
            let old = old.to_string();
            new_text(&replacer, text.matches(&old).count().saturating_mul(new.len()))?;
            *text = text.replace(&old, new).into();
            Ok(())
        },
    );
    for (name, is_backward) in [("split", false), ("split_rev", true)] {
        let host = Rc::clone(host);
        let split = move |text: &str, between: T, most: i64| {
            let (between, most) = (between.to_string(), usize::try_from(most).unwrap_or(0).max(1));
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

/// Rhai copies what is sought for each item of the list, and counts none of that.
fn register_searches<T: Clone + 'static>(engine: &mut Engine, host: &Rc<Host>) {
    let host = Rc::clone(host);
    let find = move |context: NativeCallContext,
                     list: &mut Array,
                     sought: T,
                     start: i64|
          -> RhaiResult<i64> {
        let (sought, start) = (Dynamic::from(sought), from_the_front(start, list));
        for (at, item) in (0..).zip(list.iter()).filter(|(at, item)| *at >= start && item.is::<T>())
        {
            // A copy costs far more than a look.
            host.meter.add_steps(host.meter.weigh(&sought)?.steps * BOXED_STEPS);
            if context.call_native_fn("==", (item.clone(), sought.clone()))? {
                return Ok(at);
            }
        }
        Ok(-1)
    };
    let (first, any) = (find.clone(), find.clone());
    engine.register_fn("index_of", find);
    engine.register_fn(
        "index_of",
        move |context: NativeCallContext, list: &mut Array, sought: T| {
            first(context, list, sought, 0)
        },
    );
    engine.register_fn(
        "contains",
        move |context: NativeCallContext, list: &mut Array, sought: T| {
            any(context, list, sought, 0).map(|at| at >= 0)
        },
    );
}

/// Those whose callback's error Rhai would swallow.
fn register_callbacks<T: Clone + 'static>(engine: &mut Engine, read: fn(T) -> RhaiResult<FnPtr>) {
    type Edit = fn(&NativeCallContext, &Array, &FnPtr) -> RhaiResult<Array>;
    for (name, edit) in [("sort", sorted as Edit), ("sort_by", sorted), ("dedup", without_repeats)]
    {
        let method = move |context: NativeCallContext, list: &mut Array, callback: T| {
            edit(&context, list, &read(callback)?).map(|edited| *list = edited)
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
fn new_text(host: &Host, bytes: usize) -> RhaiResult {
    if bytes > MAX_TEXT_BYTES {
        return Err(ScriptError::too_large("the text").into());
    }
    host.meter.add_steps(Weight::of_text(bytes).steps);
    Ok(())
}

/// One piece too many is enough for Rhai to refuse the list.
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
    let is_it = |item: &Dynamic| match item.as_char() {
        Ok(letter) => text.chars().eq([letter]),
        Err(_) => item.as_immutable_string_ref().is_ok_and(|item| *item == text),
    };
    (0..).zip(list.iter()).find(|(at, item)| *at >= start && is_it(item)).map_or(-1, |(at, _)| at)
}

/// Rhai has no way to put a list into a sentence.
fn join(context: &NativeCallContext, list: &Array, between: &str) -> RhaiResult<String> {
    let mut joined = String::new();
    for (index, item) in list.iter().enumerate() {
        joined += if index > 0 { between } else { "" };
        joined += &context.call_native_fn::<ImmutableString>("to_string", (item.clone(),))?;
        if joined.len() > MAX_TEXT_BYTES {
            break;
        }
    }
    Ok(joined)
}

fn pad_text(host: &Host, text: &mut ImmutableString, length: i64, padding: &str) -> RhaiResult {
    let missing = usize::try_from(length).unwrap_or(0).saturating_sub(text.chars().count());
    new_text(host, missing)?;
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
        let is_repeat =
            |last: &Dynamic| same.call_within_context(context, (last.clone(), item.clone()));
        if !kept.last().map_or(Ok(false), is_repeat)? {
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
        let (mut low, mut high) = (0, sorted.len());
        while low < high {
            let middle = low.midpoint(high);
            let verdict = order.call_raw(context, None, [item.clone(), sorted[middle].clone()])?;
            let is_before = (verdict.as_int().map(i64::is_negative).or_else(|_| verdict.as_bool()))
                .map_err(|_| ScriptError::expected("a number from the comparison", &verdict))?;
            (low, high) = if is_before { (low, middle) } else { (middle + 1, high) };
        }
        sorted.insert(low, item.clone());
    }
    Ok(sorted)
}
