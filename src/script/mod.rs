//! House rules in Rhai: the sandbox, the API, the hooks and the lint.

mod api;
mod data;
mod error;
mod hooks;
mod host;
mod interpreter;
mod lint;
mod program;
mod sandbox;
mod syntax;
mod transcript;

pub use data::store::data_as_param;
#[cfg(test)]
pub use hooks::memo::without_memo;
pub use hooks::play::ScriptHooks;
pub use hooks::setup as setup_hooks;
pub use interpreter::Interpreter;
pub use lint::lint;
pub use sandbox::coverage::Coverage;
pub use sandbox::memory::set_memory_probe;
pub use sandbox::stack::{STACK_BYTES, is_running, with_stack};
pub use syntax::attributes_read::attributes_read;
pub use syntax::lexer::text_literals;
pub use syntax::used_names::UsedNames;
pub use transcript::{Remark, RemarkKind, Transcript};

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
