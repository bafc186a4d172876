//! Where the walk over a script starts: its top level, its hooks, and then its other functions.

use super::context::Context;
use super::definitions;
use super::functions::{Functions, Invocation};
use super::lost_edits::Usage;
use super::scope::Origin;
use super::vocabulary::Vocabulary;
use super::walk::Walker;
use crate::diagnostic::Problems;
use crate::script::api::Kind;
use crate::script::program::Program;
use crate::script::syntax::tree;

pub fn lint(program: &Program, vocabulary: &Vocabulary) -> Problems {
    let mut walker = Walker {
        cx: Context::new(program, vocabulary),
        functions: Functions::of(&program.compiled.ast),
        returned: Usage::Dropped,
    };
    walker.block(program.compiled.ast.statements(), Usage::Dropped);
    for hook in program.hooks.iter() {
        let kinds = hook.parameters().iter().map(|(_, parameter)| Kind::from(*parameter));
        walker.functions.enqueue(hook.name(), kinds.collect(), Some(hook));
    }
    walk_queued(&mut walker);
    walk_unreached(&mut walker);
    definitions::check(&mut walker.cx, &mut walker.functions);
    walker.cx.findings.problems
}

/// Walks the functions that no hook reaches, going by the names of their parameters.
fn walk_unreached(walker: &mut Walker) {
    for function in walker.functions.all.clone() {
        if walker.functions.is_reached(function) || tree::is_closure_name(&function.name) {
            continue;
        }
        let guess = |name: &str| if name == "game" { Kind::Game } else { Kind::Unknown };
        let arguments = function.params.iter().map(|name| guess(name)).collect();
        walker.functions.enqueue(&function.name, arguments, None);
        walk_queued(walker);
    }
}

/// Walks each function in the queue, and those that they call in turn.
fn walk_queued(walker: &mut Walker) {
    while let Some(Invocation { name, arguments, hook }) = walker.functions.queue.pop() {
        let Some(function) = walker.functions.get(&name, arguments.len()) else { continue };
        let is_rule_hook = hook.is_some_and(|hook| hook.name() == name && hook.refines_an_answer());
        walker.cx.findings.hook = hook;
        walker.returned = if is_rule_hook { Usage::Answer } else { Usage::Dropped };
        for (index, (parameter, kind)) in function.params.iter().zip(arguments).enumerate() {
            let is_last = index + 1 == function.params.len();
            let origin = if tree::is_closure_name(&name) {
                Origin::Shared
            } else if is_rule_hook && is_last {
                Origin::Answer
            } else {
                Origin::Argument
            };
            walker.cx.scope.declare(parameter, kind, origin, None);
        }
        walker.block(&tree::body(function), walker.returned);
        walker.close_scope(0);
    }
}
