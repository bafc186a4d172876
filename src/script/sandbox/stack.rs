//! Running a script on a large stack, and catching any panic inside Rhai.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::script::error::{RhaiResult, ScriptError};

/// The stack that a thread needs to run scripts without borrowing another. Only the pages that are
/// touched take memory.
pub const STACK_BYTES: usize = 32 << 20;

/// A thread that has this much of its stack left runs a script on it.
const ENOUGH_STACK_BYTES: usize = STACK_BYTES / 4 * 3;

thread_local! {
    static IS_RUNNING: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work` on a stack that is large enough for any script: this thread's own, if it will do.
#[inline]
pub fn with_stack<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(ENOUGH_STACK_BYTES, STACK_BYTES, work)
}

/// Runs a script, so that a panic inside Rhai is the script's error and not the program's end.
#[inline]
pub fn catch_panics<T>(script: impl FnOnce() -> RhaiResult<T>) -> RhaiResult<T> {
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
