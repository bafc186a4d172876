//! The property `game.data`, and its keys.

use std::rc::Rc;

use rhai::{Dynamic, Engine, FuncRegistration, ImmutableString, NativeCallContext};

use super::{arguments, hosted};
use crate::script::compile::DataUse;
use crate::script::data::Site;
use crate::script::host::{GameHandle, Host};
use crate::script::mistake::RhaiResult;

/// `game.data` on the way to one key, so that the others needn't be copied.
#[derive(Debug, Clone, Copy)]
struct DataHandle {
    site: Site,
    goes_inside: bool,
}

impl DataHandle {
    fn get(self, host: &Host, key: ImmutableString) -> RhaiResult<Dynamic> {
        if self.goes_inside {
            host.lend_data(Some(key), self.site)
        } else {
            host.data(&Some(key)).map(Rc::unwrap_or_clone)
        }
    }

    fn set(self, host: &Host, key: ImmutableString, value: Dynamic) -> RhaiResult {
        if self.goes_inside {
            host.return_data(self.site, &value)
        } else {
            host.set_data(Some(key), value)
        }
    }
}

fn use_at(host: &Host, context: &NativeCallContext) -> (Option<DataUse>, Site) {
    let site = Site { position: context.call_position(), depth: context.call_level() };
    (host.script().data_uses.get(&site.position).copied(), site)
}

fn get(host: &Host, context: &NativeCallContext) -> RhaiResult<Dynamic> {
    let (kind, site) = use_at(host, context);
    host.collect_loans(site.depth)?;
    match kind {
        None => host.data(&None).map(Rc::unwrap_or_clone),
        Some(DataUse::Method) => host.lend_data(None, site),
        Some(kind) => Ok(Dynamic::from(DataHandle { site, goes_inside: kind != DataUse::Key })),
    }
}

fn set(host: &Host, context: &NativeCallContext, value: Dynamic) -> RhaiResult {
    match use_at(host, context) {
        (None, site) => host.collect_loans(site.depth).and_then(|()| host.set_data(None, value)),
        (Some(DataUse::Method), site) => host.return_data(site, &value),
        (Some(DataUse::Key | DataUse::InsideKey), _) => Ok(()),
    }
}

pub fn register(engine: &mut Engine, host: &Rc<Host>) {
    let getter = hosted!(host, move |at: NativeCallContext, _: &mut GameHandle| get(&host, &at));
    engine.register_get("data", getter);
    let setter = hosted!(host, move |at: NativeCallContext, _: &mut GameHandle, value: Dynamic| {
        set(&host, &at, value)
    });
    FuncRegistration::new_setter("data").with_purity(true).register_into_engine(engine, setter);

    let name = |key: &Dynamic| arguments::words(key, "a key, which is text");
    engine.register_indexer_get(hosted!(host, move |data: &mut DataHandle, key: Dynamic| {
        data.get(&host, name(&key)?)
    }));
    engine.register_indexer_set(hosted!(
        host,
        move |data: &mut DataHandle, key: Dynamic, value: Dynamic| {
            data.set(&host, name(&key)?, value)
        }
    ));
}

/// Gives a key a getter and a setter, which are far quicker than falling back on the indexer.
pub fn register_data_key(engine: &mut Engine, host: &Rc<Host>, name: &str) {
    let key = ImmutableString::from(name);
    let get = hosted!(host, move |data: &mut DataHandle| data.get(&host, key.clone()));
    let key = ImmutableString::from(name);
    let set = hosted!(host, move |data: &mut DataHandle, value: Dynamic| {
        data.set(&host, key.clone(), value)
    });
    engine.register_get_set(name, get, set);
}
