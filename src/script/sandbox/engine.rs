//! An engine that reaches no file, process, network or clock, and can't run away.

use std::rc::Rc;

use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMapPackage, BasicMathPackage,
    BasicStringPackage, LogicPackage, MoreStringPackage, Package,
};
use rhai::{Dynamic, Engine, Module};

use super::limits::{MAX_CALL_DEPTH, MAX_ITEMS, MAX_TEXT_BYTES};
use super::{builtins, runtime_checks};
use crate::script::api;
use crate::script::data::game_data::GameData;
use crate::script::host::Host;

/// The way into a script and the hook itself each take a level of Rhai's calls.
const ENTRY_LEVELS: usize = 2;

thread_local! {
    /// Rhai's own functions. The core package is left out, since it brings `sleep`.
    static STANDARD: Rc<Module> = {
        let mut all = Module::new();
        ArithmeticPackage::init(&mut all);
        LogicPackage::init(&mut all);
        BasicMathPackage::init(&mut all);
        BasicStringPackage::init(&mut all);
        MoreStringPackage::init(&mut all);
        BasicIteratorPackage::init(&mut all);
        BasicArrayPackage::init(&mut all);
        BasicMapPackage::init(&mut all);
        // Left lazy, every function would be searched for anew in each call of a closure.
        all.register_lazy_functions().build_index();
        Rc::new(all)
    };
}

pub fn build(host: &Rc<Host>, data: &Rc<GameData>) -> Engine {
    let mut engine = Engine::new_raw();
    engine.register_global_module(STANDARD.with(Rc::clone));
    // Rhai's defaults differ between debug and release builds, so each limit is set.
    engine
        .set_max_call_levels(MAX_CALL_DEPTH + ENTRY_LEVELS)
        .set_max_string_size(MAX_TEXT_BYTES)
        .set_max_array_size(MAX_ITEMS)
        .set_max_map_size(MAX_ITEMS);

    register_progress(&mut engine, Rc::clone(host));
    register_print(&mut engine, Rc::clone(host));
    register_debug(&mut engine, Rc::clone(host));
    builtins::register(&mut engine, host);
    runtime_checks::register(&mut engine, host);
    api::register(&mut engine, host, data);
    engine
}

fn register_progress(engine: &mut Engine, host: Rc<Host>) {
    engine.on_progress(move |_| {
        let must_stop = host.meter.count_operation();
        if must_stop { Some(Dynamic::UNIT) } else { None }
    });
}

fn register_print(engine: &mut Engine, host: Rc<Host>) {
    engine.on_print(move |line| host.print(line));
}

fn register_debug(engine: &mut Engine, host: Rc<Host>) {
    engine.on_debug(move |line, source, position| {
        let file = source.unwrap_or("script");
        let number = host.script().line_of_runnable(position).unwrap_or(0);
        host.print(&format!("{file}:{number}: {line}"));
    });
}
