//! An engine that reaches no file, process, network or clock, and can't run away.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMapPackage, BasicMathPackage,
    BasicStringPackage, LogicPackage, MoreStringPackage, Package,
};
use rhai::{Dynamic, Engine, Module};

use super::data::GameData;
use super::error::{RhaiResult, ScriptError};
use super::host::Host;
use super::limits::{MAX_CALL_DEPTH, MAX_ITEMS, MAX_TEXT_BYTES};
use super::{api, builtins, runtime_checks};

/// The stack that a thread needs to run scripts without borrowing another. Only the pages that are
/// touched take memory.
pub const STACK_BYTES: usize = 32 << 20;

thread_local! {
    /// Not the core package, which brings `sleep`.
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

    static IS_RUNNING: Cell<bool> = const { Cell::new(false) };
}

pub fn engine(host: &Rc<Host>, data: &Rc<GameData>) -> Engine {
    let mut engine = Engine::new_raw();
    engine.register_global_module(STANDARD.with(Rc::clone));
    // Rhai's defaults differ between debug and release builds, so each limit is set. The way in
    // and the hook itself take two levels.
    engine
        .set_max_call_levels(MAX_CALL_DEPTH + 2)
        .set_max_string_size(MAX_TEXT_BYTES)
        .set_max_array_size(MAX_ITEMS)
        .set_max_map_size(MAX_ITEMS);

    let [counter, printer, debugger] = [host; 3].map(Rc::clone);
    engine
        .on_progress(move |_| counter.meter.count_operation().then_some(Dynamic::UNIT))
        .on_print(move |line| printer.print(line))
        .on_debug(move |line, source, position| {
            let file = source.unwrap_or("script");
            let number = debugger.script().line_of_runnable(position).unwrap_or(0);
            debugger.print(&format!("{file}:{number}: {line}"));
        });
    builtins::register(&mut engine, host);
    runtime_checks::register(&mut engine, host);
    api::register(&mut engine, host, data);
    engine
}

/// Runs `work` on a stack that is large enough for any script: this thread's own, if it will do.
#[inline]
pub fn with_stack<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(STACK_BYTES / 4 * 3, STACK_BYTES, work)
}

/// Runs a script, so that a panic inside Rhai is the script's error and not the program's end.
#[inline]
pub fn contain<T>(script: impl FnOnce() -> RhaiResult<T>) -> RhaiResult<T> {
    IS_RUNNING.set(true);
    let result = catch_unwind(AssertUnwindSafe(script));
    IS_RUNNING.set(false);
    result.unwrap_or_else(|_| {
        Err(ScriptError::new("Rhai could not run this").help("write it in a simpler way").into())
    })
}

/// Whether a panic on this thread now would be caught and reported as a script's error.
pub fn is_running() -> bool {
    IS_RUNNING.get()
}
