//! The property `game.data`, and its keys.

use std::rc::Rc;

use rhai::{Dynamic, Engine, FuncRegistration, ImmutableString, NativeCallContext};

use super::arguments;
use crate::script::compile::DataUse;
use crate::script::data::{GameData, Site};
use crate::script::error::RhaiResult;
use crate::script::host::GameHandle;

/// `game.data` on the way to one key, so that the others needn't be copied.
#[derive(Debug, Clone, Copy)]
struct DataHandle {
    site: Site,
    goes_inside: bool,
}

impl DataHandle {
    fn get(self, data: &GameData, key: ImmutableString) -> RhaiResult<Dynamic> {
        if self.goes_inside {
            data.lend(Some(key), self.site)
        } else {
            data.get(&Some(key)).map(Rc::unwrap_or_clone)
        }
    }

    fn set(self, data: &GameData, key: ImmutableString, value: Dynamic) -> RhaiResult {
        if self.goes_inside {
            data.give_back(self.site, &value)
        } else {
            data.set(Some(key), value)
        }
    }
}

fn use_at(data: &GameData, context: &NativeCallContext) -> (Option<DataUse>, Site) {
    let site = Site { position: context.call_position(), depth: context.call_level() };
    (data.host.script().data_uses.get(&site.position).copied(), site)
}

fn get(data: &GameData, context: &NativeCallContext) -> RhaiResult<Dynamic> {
    let (kind, site) = use_at(data, context);
    data.collect_loans(site.depth)?;
    match kind {
        None => data.get(&None).map(Rc::unwrap_or_clone),
        Some(DataUse::Method) => data.lend(None, site),
        Some(kind) => Ok(Dynamic::from(DataHandle { site, goes_inside: kind != DataUse::Key })),
    }
}

fn set(data: &GameData, context: &NativeCallContext, value: Dynamic) -> RhaiResult {
    match use_at(data, context) {
        (None, site) => data.collect_loans(site.depth).and_then(|()| data.set(None, value)),
        (Some(DataUse::Method), site) => data.give_back(site, &value),
        (Some(DataUse::Key | DataUse::InsideKey), _) => Ok(()),
    }
}

pub fn register(engine: &mut Engine, data: &Rc<GameData>) {
    let [a, b, c, d] = [data; 4].map(Rc::clone);
    engine.register_get("data", move |at: NativeCallContext, _: &mut GameHandle| get(&a, &at));
    // A closure reads `game` as a constant copy of the handle, which only a pure setter may touch.
    let setter = move |at: NativeCallContext, _: &mut GameHandle, value| set(&b, &at, value);
    FuncRegistration::new_setter("data").with_purity(true).register_into_engine(engine, setter);

    let name = |key: &Dynamic| arguments::words(key, "a key, which is text");
    engine.register_indexer_get(move |it: &mut DataHandle, key: Dynamic| it.get(&c, name(&key)?));
    engine.register_indexer_set(move |it: &mut DataHandle, key: Dynamic, value: Dynamic| {
        it.set(&d, name(&key)?, value)
    });
}

/// Gives a key a getter and a setter, which are far quicker than falling back on the indexer.
pub fn register_data_key(engine: &mut Engine, data: &Rc<GameData>, name: &str) {
    let [getter, setter] = [(); 2].map(|()| (Rc::clone(data), ImmutableString::from(name)));
    engine.register_get_set(
        name,
        move |it: &mut DataHandle| it.get(&getter.0, getter.1.clone()),
        move |it: &mut DataHandle, value: Dynamic| it.set(&setter.0, setter.1.clone(), value),
    );
}
