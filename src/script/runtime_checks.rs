//! The checks made while a script runs: each variable is weighed when it is looked up, and the calls
//! and marks that `instrument.rs` has added weigh values and note which loop is running.

#![expect(deprecated, reason = "Rhai marks this hook as volatile, not as going away")]

use std::rc::Rc;

use rhai::{
    Dynamic, Engine, EvalAltResult, FuncRegistration, ImmutableString, NativeCallContext, Position,
    Scope,
};

use super::error::RhaiResult;
use super::host::{GameHandle, Host};
use super::instrument::EMPTY_BODY;

/// Searching this many variables for a name is one step of work.
const VARIABLES_PER_STEP: usize = 2;

pub fn register(engine: &mut Engine, host: &Rc<Host>) {
    let [resolver, weigher, checker, grower, keeper] = [host; 5].map(Rc::clone);
    engine.on_var(move |name, _, context| {
        // A loop or a function is marked with a variable, which is far quicker than a call.
        let Some(mark) = name.strip_suffix('$') else {
            return look_up(&resolver, name, context.scope());
        };
        let offset = mark.strip_prefix(EMPTY_BODY);
        // Each turn of an empty loop must still count.
        resolver.meter.refund(2 - u64::from(offset.is_some()));
        resolver.meter.enter(context.call_level(), offset.unwrap_or(mark).parse().unwrap_or(0));
        Ok(Some(Dynamic::UNIT))
    });

    // Each refunds the operations that its own call took, which aren't the author's.
    engine.register_fn("weigh$", move |value: Dynamic| -> RhaiResult<Dynamic> {
        weigher.meter.refund(2);
        weigher.meter.weigh(&value)?;
        // Only a clone stops being a constant.
        Ok(if value.is_read_only() { value.clone() } else { value })
    });
    let check = move |value: &mut Dynamic| -> RhaiResult {
        checker.meter.refund(4);
        checker.meter.weigh(value).map(drop)
    };
    FuncRegistration::new("check$").with_purity(true).register_into_engine(engine, check);
    let grow = move |context: NativeCallContext, value: &mut Dynamic, depth: i64| -> RhaiResult {
        grower.meter.refund(5);
        grower.meter.weigh_growing(value, depth.try_into().unwrap_or(0), context.call_position())
    };
    FuncRegistration::new("grow$").with_purity(true).register_into_engine(engine, grow);
    engine.register_fn("keep$", move |name: ImmutableString, value: Dynamic| {
        keeper.meter.refund(5);
        Rc::make_mut(&mut keeper.constants.borrow_mut()).insert(name, value);
    });
}

/// The value to use for a variable, or None to leave it to Rhai.
#[inline]
fn look_up(host: &Host, name: &str, scope: &Scope) -> RhaiResult<Option<Dynamic>> {
    host.meter.add_steps((scope.len() / VARIABLES_PER_STEP) as u64);
    let Some(variable) = scope.get(name) else {
        let constants = host.constants.borrow();
        return constants.get(name).map(|it| host.meter.weigh(it).map(|_| it.clone())).transpose();
    };
    if variable.is_shared() {
        host.captured.borrow_mut().push(variable.clone());
        let is_locked = || EvalAltResult::ErrorDataRace(name.to_owned(), Position::NONE);
        // A closure gets its own handle on the game, so that calling a method locks nothing.
        if variable.read_lock::<Dynamic>().ok_or_else(is_locked)?.is::<GameHandle>() {
            return Ok(Some(Dynamic::from(GameHandle)));
        }
    }
    let is_small = variable.is_int() || variable.is_variant();
    if !is_small && (variable.is_string() || !host.script().instrumented.indexed.contains(name)) {
        host.meter.weigh(variable)?;
    }
    Ok(None)
}

/// Empties the variables that closures captured. One that holds its own closure would otherwise
/// never be freed, and a long chain of them would be freed recursively.
#[inline]
pub fn release_captured(host: &Host) {
    for mut variable in host.captured.borrow_mut().drain(..) {
        if let Some(mut value) = variable.write_lock::<Dynamic>() {
            *value = Dynamic::UNIT;
        }
    }
}
