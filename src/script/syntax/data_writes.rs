//! Where each hook may set a key of `game.data`, itself or through the functions that it calls.

use std::collections::HashMap;
use std::ops::Range;

use indexmap::IndexSet;
use rhai::{ImmutableString, Position, Token};

use super::methods;
use super::tokens::{Step, Tokens};
use crate::game::Hook;

/// A place that changes a key whose name is written out.
#[derive(Debug, Clone)]
pub struct DataWrite {
    pub position: Position,
    pub key: ImmutableString,
}

pub fn by_hook(tokens: &Tokens) -> HashMap<Hook, Vec<DataWrite>> {
    let bodies = function_bodies(tokens);
    let writes_of = |hook: Hook| {
        let mut reached = IndexSet::from([hook.name()]);
        let mut writes = Vec::new();
        let mut next = 0;
        while let Some(function) = reached.get_index(next) {
            for index in bodies.get(function).into_iter().flatten().cloned().flatten() {
                reached.extend(tokens.name(index).filter(|name| bodies.contains_key(name)));
                writes.extend(write_at(tokens, index));
            }
            next += 1;
        }
        (hook, writes)
    };
    Hook::all().iter().filter(|hook| hook.may_change_game()).map(writes_of).collect()
}

/// The tokens of each function's body, by its name, which several may share.
fn function_bodies(tokens: &Tokens) -> HashMap<&str, Vec<Range<usize>>> {
    let mut bodies: HashMap<&str, Vec<Range<usize>>> = HashMap::new();
    for keyword in tokens.indices().filter(|index| *tokens.get(*index) == Token::Fn) {
        if let Some(name) = tokens.name(keyword + 1) {
            let body = tokens.end(keyword + 2);
            bodies.entry(name).or_default().push(body..tokens.end(body));
        }
    }
    bodies
}

fn write_at(tokens: &Tokens, index: usize) -> Option<DataWrite> {
    if tokens.name(index) != Some("data") {
        return None;
    }
    let chain = tokens.chain(index);
    let quoted_at = |index| match tokens.get(index) {
        Token::StringConstant(key) => Some(key.as_str()),
        _ => None,
    };
    let key = match chain.steps.first()? {
        Step::Property(key) => key,
        Step::Index => quoted_at(index + 2)?,
        // The first argument, as in `data.remove("key")`.
        Step::Method(_) => quoted_at(index + 4)?,
    };
    let after = tokens.get(chain.end);
    let edits = |step: &Step| matches!(step, Step::Method(name) if methods::changes_receiver(name));
    let is_write = *after == Token::Equals
        || after.get_base_op_from_assignment().is_some()
        || chain.steps.iter().any(edits);
    is_write.then(|| DataWrite { position: tokens.position(index), key: key.into() })
}
