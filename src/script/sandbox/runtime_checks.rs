//! The checks made while a script runs: each variable is weighed when it is looked up, and the
//! calls and marks that `instrument.rs` has added weigh values and note which loop is running.

#![expect(deprecated, reason = "Rhai marks this hook as volatile, not as going away")]

use std::rc::Rc;

use rhai::{
    Dynamic, Engine, EvalAltResult, FuncRegistration, ImmutableString, NativeCallContext, Position,
    Scope,
};

use super::inserted::{EMPTY_BODY, Inserted};
use crate::script::error::RhaiResult;
use crate::script::host::{GameHandle, Host};

/// Searching this many variables for a name is one step of work.
const VARIABLES_PER_STEP: usize = 2;

pub fn register(engine: &mut Engine, host: &Rc<Host>) {
    register_variable_hook(engine, Rc::clone(host));
    register_weigh(engine, Rc::clone(host));
    register_check(engine, Rc::clone(host));
    register_grow(engine, Rc::clone(host));
    register_keep(engine, Rc::clone(host));
}

fn register_variable_hook(engine: &mut Engine, host: Rc<Host>) {
    engine.on_var(move |name, _, context| {
        // A loop or a function is marked with a variable, which is far quicker than a call.
        let Some(mark) = name.strip_suffix('$') else {
            return look_up(&host, name, context.scope());
        };
        let (inserted, offset) = match mark.strip_prefix(EMPTY_BODY) {
            Some(offset) => (Inserted::EmptyBodyMark, offset),
            None => (Inserted::BodyMark, mark),
        };
        host.meter.refund(inserted);
        host.meter.enter(context.call_level(), offset.parse().unwrap_or(0));
        Ok(Some(Dynamic::UNIT))
    });
}

fn register_weigh(engine: &mut Engine, host: Rc<Host>) {
    engine.register_fn("weigh$", move |value: Dynamic| -> RhaiResult<Dynamic> {
        host.meter.refund(Inserted::Weigh);
        host.meter.weigh(&value)?;
        // Only a clone stops being a constant.
        Ok(if value.is_read_only() { value.clone() } else { value })
    });
}

fn register_check(engine: &mut Engine, host: Rc<Host>) {
    let check = move |value: &mut Dynamic| -> RhaiResult {
        host.meter.refund(Inserted::Check);
        host.meter.weigh(value)?;
        Ok(())
    };
    FuncRegistration::new("check$").with_purity(true).register_into_engine(engine, check);
}

fn register_grow(engine: &mut Engine, host: Rc<Host>) {
    let grow = move |context: NativeCallContext, value: &mut Dynamic, depth: i64| -> RhaiResult {
        host.meter.refund(Inserted::Grow);
        host.meter.weigh_growing(value, depth.try_into().unwrap_or(0), context.call_position())
    };
    FuncRegistration::new("grow$").with_purity(true).register_into_engine(engine, grow);
}

fn register_keep(engine: &mut Engine, host: Rc<Host>) {
    engine.register_fn("keep$", move |name: ImmutableString, value: Dynamic| {
        host.meter.refund(Inserted::Keep);
        Rc::make_mut(&mut host.constants.borrow_mut()).insert(name, value);
    });
}

/// The value to use for a variable, or None to leave it to Rhai.
fn look_up(host: &Host, name: &str, scope: &Scope) -> RhaiResult<Option<Dynamic>> {
    host.meter.add_steps((scope.len() / VARIABLES_PER_STEP) as u64);
    let Some(variable) = scope.get(name) else {
        let constants = host.constants.borrow();
        let Some(constant) = constants.get(name) else { return Ok(None) };
        host.meter.weigh(constant)?;
        return Ok(Some(constant.clone()));
    };
    if variable.is_shared() {
        host.captured.borrow_mut().push(variable.clone());
        let Some(value) = variable.read_lock::<Dynamic>() else {
            return Err(EvalAltResult::ErrorDataRace(name.to_owned(), Position::NONE).into());
        };
        // A closure gets its own handle on the game, so that calling a method locks nothing.
        if value.is::<GameHandle>() {
            return Ok(Some(Dynamic::from(GameHandle)));
        }
    }
    let is_small = variable.is_int() || variable.is_variant();
    if is_small {
        return Ok(None);
    }
    // A list or a map that is indexed has inserted calls to weigh it where it is used whole.
    if variable.is_string() || !host.script().instrumented.indexed.contains(name) {
        host.meter.weigh(variable)?;
    }
    Ok(None)
}

/// Empties the variables that closures captured. One that holds its own closure would otherwise
/// never be freed, and a long chain of them would be freed recursively.
pub fn release_captured(host: &Host) {
    for mut variable in host.captured.borrow_mut().drain(..) {
        if let Some(mut value) = variable.write_lock::<Dynamic>() {
            *value = Dynamic::UNIT;
        }
    }
}
