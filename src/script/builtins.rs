//! Replacements for those of Rhai's functions that can hang, use up memory in one operation, or
//! swallow an error, and one that it lacks.

use rhai::{
    Array, Dynamic, Engine, FnPtr, FuncRegistration, ImmutableString, Map, NativeCallContext,
};

use super::fault::{Mistake, Outcome};
use super::plain;
use super::sandbox::{MAX_ITEMS, MAX_TEXT_BYTES};

pub fn register(engine: &mut Engine) {
    let changing = |name: &str| FuncRegistration::new(name).with_purity(false);
    changing("pad").register_into_engine(engine, pad_text);
    changing("pad").register_into_engine(engine, pad_list);
    changing("replace").register_into_engine(engine, replace);
    changing("replace")
        .register_into_engine(engine, |text: &mut ImmutableString, old: char, new: &str| {
            replace(text, &old.to_string(), new)
        });
    changing("dedup").register_into_engine(engine, dedup);
    for name in ["sort", "sort_by"] {
        changing(name).register_into_engine(
            engine,
            |context: NativeCallContext, list: &mut Array, order: FnPtr| -> Outcome {
                *list = sorted(&context, list, &order)?;
                Ok(())
            },
        );
    }
    for name in ["order", "order_by"] {
        engine.register_fn(name, |context: NativeCallContext, list: &mut Array, order: FnPtr| {
            sorted(&context, list, &order)
        });
    }
    engine.register_fn("join", join);
    engine.register_fn("to_json", |map: Map| -> Outcome<String> {
        plain::weigh(&Dynamic::from_map(map.clone()), |_| false)?;
        Ok(rhai::format_map_as_json(&map))
    });
}

/// Rhai has no way to put a list into a sentence.
#[expect(clippy::needless_pass_by_value, reason = "Rhai passes them by value")]
fn join(context: NativeCallContext, list: &mut Array, between: &str) -> Outcome<String> {
    let mut joined = String::new();
    for (index, item) in list.iter().enumerate() {
        joined += if index > 0 { between } else { "" };
        joined += &context.call_native_fn::<ImmutableString>("to_string", (item.clone(),))?;
        if joined.len() > MAX_TEXT_BYTES {
            return Err(Mistake::too_large("the text").into());
        }
    }
    Ok(joined)
}

fn pad_text(text: &mut ImmutableString, length: i64, padding: &str) -> Outcome {
    let missing = usize::try_from(length).unwrap_or(0).saturating_sub(text.chars().count());
    if missing > MAX_TEXT_BYTES {
        return Err(Mistake::too_large("the padded text").into());
    }
    *text += padding.chars().cycle().take(missing).collect::<String>();
    Ok(())
}

fn pad_list(list: &mut Array, length: i64, item: Dynamic) -> Outcome {
    let missing = usize::try_from(length).unwrap_or(0).saturating_sub(list.len());
    let bytes = plain::weigh(&item, plain::is_inert)?.saturating_mul(missing);
    if missing > MAX_ITEMS || bytes > 4 * MAX_TEXT_BYTES {
        return Err(Mistake::too_large("the padded list").into());
    }
    list.resize(list.len() + missing, item);
    Ok(())
}

fn replace(text: &mut ImmutableString, old: &str, new: &str) -> Outcome {
    if text.matches(old).count().saturating_mul(new.len()) > MAX_TEXT_BYTES {
        return Err(Mistake::too_large("the text").into());
    }
    *text = text.replace(old, new).into();
    Ok(())
}

#[expect(clippy::needless_pass_by_value, reason = "Rhai passes them by value")]
fn dedup(context: NativeCallContext, list: &mut Array, same: FnPtr) -> Outcome {
    let mut kept = Array::new();
    for item in list.iter() {
        let is_repeat =
            |last: &Dynamic| same.call_within_context(&context, (last.clone(), item.clone()));
        if !kept.last().map_or(Ok(false), is_repeat)? {
            kept.push(item.clone());
        }
    }
    *list = kept;
    Ok(())
}

/// A stable sort. Unlike the standard library's, it passes errors on, and can't panic on an order
/// that contradicts itself.
fn sorted(context: &NativeCallContext, list: &Array, order: &FnPtr) -> Outcome<Array> {
    let mut sorted = Array::with_capacity(list.len());
    for item in list {
        let (mut low, mut high) = (0, sorted.len());
        while low < high {
            let middle = low.midpoint(high);
            let verdict = order.call_raw(context, None, [item.clone(), sorted[middle].clone()])?;
            let is_before = (verdict.as_int().map(i64::is_negative).or_else(|_| verdict.as_bool()))
                .map_err(|_| Mistake::expected("a number from the comparison", &verdict))?;
            (low, high) = if is_before { (low, middle) } else { (middle + 1, high) };
        }
        sorted.insert(low, item.clone());
    }
    Ok(sorted)
}
