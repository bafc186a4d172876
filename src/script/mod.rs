//! House rules in Rhai: the sandbox, the API, the hooks and the lint.

mod api;
mod builtins;
mod compile;
mod data;
mod explain;
mod guards;
mod hooks;
mod host;
mod instrument;
mod interpreter;
mod limits;
mod lint;
mod memo;
mod meter;
mod mistake;
mod plain;
mod prepare;
mod sandbox;
mod syntax;
mod tokens;
mod weight;

use std::sync::Arc;

pub use interpreter::Interpreter;
pub use lint::{Names, lint, params_read, phases_started};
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

/// Each property and method of the API, as a script would write it.
#[cfg(test)]
pub fn api_names() -> Vec<String> {
    use std::any::TypeId;

    let mut engine = rhai::Engine::new_raw();
    api::register(&mut engine, &std::rc::Rc::default());
    let owners = [
        (TypeId::of::<api::GameHandle>(), "game"),
        (TypeId::of::<api::AskHandle>(), "ask"),
        (TypeId::of::<api::BookHandle>(), "book"),
        (TypeId::of::<rhai::Array>(), "cards"),
    ];
    let name = |function: rhai::FuncInfo| {
        let (name, receiver) = (&function.metadata.name, function.metadata.param_types.first()?);
        let (_, owner) = owners.iter().find(|(id, _)| id == receiver)?;
        Some(format!("`{owner}.{}", name.rsplit('$').next()?))
    };
    engine.collect_fn_metadata(None, name, true)
}
