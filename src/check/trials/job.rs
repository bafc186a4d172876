//! Work on a thread of its own, if the system grants one.

use std::panic::resume_unwind;
use std::thread::{Builder, Scope, ScopedJoinHandle};

use crate::script;

pub enum Job<'scope, T> {
    Running(ScopedJoinHandle<'scope, T>),
    Done(T),
}

impl<'scope, T: Send + 'scope> Job<'scope, T> {
    /// If there is no thread to be had, the work is done at once.
    pub fn start(
        scope: &'scope Scope<'scope, '_>,
        work: impl Fn() -> T + Send + Copy + 'scope,
    ) -> Self {
        match Builder::new().stack_size(script::STACK_BYTES).spawn_scoped(scope, work) {
            Ok(thread) => Self::Running(thread),
            Err(_) => Self::Done(work()),
        }
    }

    /// Waits for the work to be done.
    pub fn result(self) -> T {
        match self {
            Self::Running(thread) => thread.join().unwrap_or_else(|panic| resume_unwind(panic)),
            Self::Done(result) => result,
        }
    }
}
