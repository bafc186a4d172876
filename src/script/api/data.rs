//! `game.data`, where scripts keep things from one hook to the next.

use std::rc::Rc;

use rhai::{Dynamic, Engine, FuncRegistration, Map};

use super::{GameHandle, hosted};
use crate::script::fault::{Mistake, Outcome};
use crate::script::host::Host;
use crate::script::plain;

const MAX_BYTES: usize = 16 << 20;

pub fn register(engine: &mut Engine, host: &Rc<Host>) {
    engine.register_get("data", hosted!(host, move |_: &mut GameHandle| get(&host)));
    let setter = hosted!(host, move |_: &mut GameHandle, data: Dynamic| set(&host, data));
    FuncRegistration::new_setter("data").with_purity(true).register_into_engine(engine, setter);
}

fn get(host: &Host) -> Dynamic {
    let state = host.state();
    let data = state.script.data.as_deref().and_then(<dyn std::any::Any>::downcast_ref::<Dynamic>);
    data.cloned().unwrap_or_else(|| Map::new().into())
}

/// Rhai writes the map back after any method on a part of it, even one that only reads.
fn set(host: &Host, data: Dynamic) -> Outcome {
    if !host.may_change() && plain::is_unchanged(&get(host), &data) {
        return Ok(());
    }
    if !data.is_map() {
        return Err(Mistake::expected("a map for `game.data`", &data).into());
    }
    let bytes = plain::weigh(&data, |_| false).map_err(|mistake| mistake.within("`game.data`"))?;
    if bytes > MAX_BYTES {
        return Err(Mistake::too_large("`game.data`").into());
    }
    host.change("data")?.state.script.data = Some(Rc::new(data));
    Ok(())
}
