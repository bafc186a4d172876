//! A script's own functions, and the calls of them that are still to be checked.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use rhai::{AST, Position, ScriptFuncDef};

use crate::game::Hook;
use crate::script::api::Kind;

/// A function is checked again for each new way that it is called, but only so often.
const MOST_INVOCATIONS: usize = 24;

/// A function as it is reached from some hook, with the kinds of its arguments.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Invocation {
    pub name: String,
    pub arguments: Vec<Kind>,
    pub hook: Option<Hook>,
}

#[derive(Default)]
pub struct Functions<'a> {
    /// They are in the order of the source.
    pub all: Vec<&'a ScriptFuncDef>,
    by_signature: BTreeMap<(&'a str, usize), &'a Rc<ScriptFuncDef>>,
    /// The names of those that something in the script uses.
    pub used: BTreeSet<String>,
    /// The starts of the functions that have been reported for hiding a built-in one.
    pub shadowing: BTreeSet<Position>,
    pub queue: Vec<Invocation>,
    /// All that has ever been queued, by the function's name and arity.
    seen: HashMap<(String, usize), HashSet<Invocation>>,
}

impl<'a> Functions<'a> {
    pub fn of(ast: &'a AST) -> Self {
        let mut functions = Self::default();
        for function in ast.iter_fn_def() {
            functions.all.push(function);
            functions.by_signature.insert((&function.name, function.params.len()), function);
        }
        functions.all.sort_by_key(|function| function.body.start_position());
        functions
    }

    pub fn get(&self, name: &str, arity: usize) -> Option<&'a Rc<ScriptFuncDef>> {
        self.by_signature.get(&(name, arity)).copied()
    }

    pub fn defines(&self, name: &str) -> bool {
        self.by_signature.range((name, 0)..=(name, usize::MAX)).next().is_some()
    }

    pub fn is_reached(&self, function: &ScriptFuncDef) -> bool {
        self.seen.contains_key(&(function.name.to_string(), function.params.len()))
    }

    pub fn enqueue(&mut self, name: &str, arguments: Vec<Kind>, hook: Option<Hook>) {
        let seen = self.seen.entry((name.to_owned(), arguments.len())).or_default();
        let invocation = Invocation { name: name.to_owned(), arguments, hook };
        if seen.len() < MOST_INVOCATIONS && seen.insert(invocation.clone()) {
            self.queue.push(invocation);
        }
    }
}
