//! House rules in Rhai: the sandbox, the API, the hooks and the lint.

mod advice;
mod api;
mod blocks;
mod builtins;
mod compile;
mod coverage;
mod data;
mod entries;
mod explain;
mod fact;
mod hooks;
mod host;
mod instrument;
mod interpreter;
mod limits;
mod lint;
mod memo;
mod meter;
mod mistake;
mod plain_value;
mod program;
mod runtime_checks;
mod sandbox;
pub mod setup_hooks;
mod syntax;
mod tokens;
mod transcript;
mod weight;

pub use coverage::Coverage;
pub use entries::data_as_param;
pub use hooks::ScriptHooks;
pub use interpreter::Interpreter;
pub use lint::{UsedNames, lint, params_read, phases_started};
pub use meter::set_memory_probe;
pub use sandbox::{STACK_BYTES, is_running, with_stack};
pub use transcript::{Remark, RemarkKind, Transcript};

/// How each call of the API is written, and what the reference says of it.
#[cfg(test)]
pub fn described_calls() -> impl Iterator<Item = (String, &'static str)> {
    api::calls().map(|call| (call.usage(), call.description))
}
