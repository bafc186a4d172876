//! House rules in Rhai: the sandbox, the API, the hooks and the lint.

mod api;
mod builtins;
mod compile;
mod data;
mod explain;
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
mod weight;

use std::sync::Arc;

pub use hooks::ScriptHooks;
pub use interpreter::Interpreter;
pub use lint::{UsedNames, lint, params_read, phases_started};
pub use meter::set_memory_probe;
pub use sandbox::{STACK_BYTES, is_running, with_stack};

use crate::diagnostic::Source;

/// The comment that a script opens with, as one paragraph.
pub fn leading_comment(source: &Arc<Source>) -> Option<String> {
    let text = source.text.trim_start();
    let lines: Vec<&str> = match text.strip_prefix("/*") {
        Some(block) => block.split("*/").next()?.lines().collect(),
        None => text.lines().map_while(|line| line.trim_start().strip_prefix("//")).collect(),
    };
    let words = lines
        .iter()
        .flat_map(|line| line.trim_start().trim_start_matches(['/', '!', '*']).split_whitespace());
    let comment = crate::text::printable(&words.collect::<Vec<_>>().join(" "));
    (!comment.is_empty()).then_some(comment)
}

/// How each call of the API is written, and what the reference says of it.
#[cfg(test)]
pub fn described_calls() -> impl Iterator<Item = (String, &'static str)> {
    api::calls().map(|call| (call.usage(), call.description))
}
