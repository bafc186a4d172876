//! House rules in Rhai: the sandbox, the API, the hooks and the lint.

mod advice;
mod api;
mod attributes_read;
mod blocks;
mod builtins;
mod compile;
mod coverage;
mod data;
mod data_store;
mod error;
mod explain;
mod fact;
mod hooks;
mod host;
mod instrument;
mod interpreter;
mod lexer;
mod limits;
mod lint;
mod memo;
mod meter;
mod missing_value;
mod plain_value;
mod program;
mod runtime_checks;
mod sandbox;
pub mod setup_hooks;
mod syntax;
mod tokens;
mod transcript;
mod used_names;
mod weight;

pub use attributes_read::attributes_read;
pub use coverage::Coverage;
pub use data_store::data_as_param;
pub use hooks::ScriptHooks;
pub use interpreter::Interpreter;
pub use lint::lint;
#[cfg(test)]
pub use memo::without_memo;
pub use meter::set_memory_probe;
pub use sandbox::{STACK_BYTES, is_running, with_stack};
pub use transcript::{Remark, RemarkKind, Transcript};
pub use used_names::UsedNames;

/// A call of the API, for the tests that must cover them all.
#[cfg(test)]
pub struct DescribedCall {
    /// How a script writes it.
    pub usage: String,
    /// What the reference says of it.
    pub description: &'static str,
    pub only_reads: bool,
}

#[cfg(test)]
pub fn described_calls() -> impl Iterator<Item = DescribedCall> {
    api::calls().map(|call| DescribedCall {
        usage: call.usage(),
        description: call.description,
        only_reads: matches!(call.effect, api::Effect::Reads | api::Effect::Peeks),
    })
}
