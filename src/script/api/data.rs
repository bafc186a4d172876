//! The property `game.data`, and its keys.

use std::rc::Rc;

use rhai::{Dynamic, Engine, FuncRegistration, ImmutableString, NativeCallContext};

use super::arguments;
use crate::script::data::game_data::{GameData, Part, Site};
use crate::script::error::{RhaiResult, ScriptError};
use crate::script::host::GameHandle;
use crate::script::syntax::compile::DataUse;

/// `game.data` on the way to one key, so that the others needn't be copied.
#[derive(Debug, Clone, Copy)]
struct DataHandle {
    site: Site,
    /// Whether the script goes on into the key's value, and so may change it in place.
    goes_inside: bool,
}

impl DataHandle {
    fn get(self, data: &GameData, key: ImmutableString) -> RhaiResult<Dynamic> {
        if self.goes_inside {
            data.lend(Part::Key(key), self.site)
        } else {
            data.get(&Part::Key(key)).map(Rc::unwrap_or_clone)
        }
    }

    fn set(self, data: &GameData, key: ImmutableString, value: Dynamic) -> RhaiResult {
        if self.goes_inside {
            data.give_back(self.site, &value)
        } else {
            data.set(Part::Key(key), value)
        }
    }
}

fn site_of(context: &NativeCallContext) -> Site {
    Site { position: context.call_position(), depth: context.call_level() }
}

/// How `game.data` is used at a site. None means that it is read or set whole.
fn use_at(data: &GameData, site: Site) -> Option<DataUse> {
    data.host.script().data_uses.get(&site.position).copied()
}

fn get(data: &GameData, site: Site) -> RhaiResult<Dynamic> {
    data.collect_loans(site.depth)?;
    data.note_use(site);
    match use_at(data, site) {
        None => data.get(&Part::Whole).map(Rc::unwrap_or_clone),
        Some(DataUse::Method) => data.lend(Part::Whole, site),
        Some(DataUse::Key) => Ok(Dynamic::from(DataHandle { site, goes_inside: false })),
        Some(DataUse::InsideKey) => Ok(Dynamic::from(DataHandle { site, goes_inside: true })),
    }
}

fn set(data: &GameData, site: Site, value: Dynamic) -> RhaiResult {
    match use_at(data, site) {
        None => {
            data.collect_loans(site.depth)?;
            data.set(Part::Whole, value)
        }
        Some(DataUse::Method) => data.give_back(site, &value),
        // Rhai is only handing back the `DataHandle`, whose own setter has made the change.
        Some(DataUse::Key | DataUse::InsideKey) => Ok(()),
    }
}

fn read_key(key: &Dynamic) -> Result<ImmutableString, ScriptError> {
    arguments::words(key, "a key, which is text")
}

pub fn register(engine: &mut Engine, data: &Rc<GameData>) {
    engine.register_get("data", {
        let data = Rc::clone(data);
        move |context: NativeCallContext, _: &mut GameHandle| get(&data, site_of(&context))
    });
    // A closure reads `game` as a constant copy of the handle, which only a pure setter may touch.
    FuncRegistration::new_setter("data").with_purity(true).register_into_engine(engine, {
        let data = Rc::clone(data);
        move |context: NativeCallContext, _: &mut GameHandle, value| {
            set(&data, site_of(&context), value)
        }
    });
    engine.register_indexer_get({
        let data = Rc::clone(data);
        move |handle: &mut DataHandle, key: Dynamic| handle.get(&data, read_key(&key)?)
    });
    engine.register_indexer_set({
        let data = Rc::clone(data);
        move |handle: &mut DataHandle, key: Dynamic, value: Dynamic| {
            handle.set(&data, read_key(&key)?, value)
        }
    });
}

/// Gives a key a getter and a setter, which are far quicker than falling back on the indexer.
pub fn register_data_key(engine: &mut Engine, data: &Rc<GameData>, name: &str) {
    engine.register_get(name, {
        let data = Rc::clone(data);
        let key = ImmutableString::from(name);
        move |handle: &mut DataHandle| handle.get(&data, key.clone())
    });
    engine.register_set(name, {
        let data = Rc::clone(data);
        let key = ImmutableString::from(name);
        move |handle: &mut DataHandle, value: Dynamic| handle.set(&data, key.clone(), value)
    });
}
