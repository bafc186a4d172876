//! One script, compiled and ready to call.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use enumset::EnumSet;
use rhai::{ASTNode, Caches, GlobalRuntimeState, Position, Scope, ScriptFuncDef};

use super::compile::{self, Compiled};
use super::host::Constants;
use super::syntax;
use crate::diagnostic::{Place, Source};
use crate::game::Hook;

pub struct Program {
    pub source: Arc<Source>,
    pub compiled: Rc<Compiled>,
    pub hooks: EnumSet<Hook>,
    pub constants: Rc<Constants>,
    /// Kept from call to call, so that Rhai looks each function up only once.
    pub runtime: RefCell<Option<(GlobalRuntimeState, Caches, Scope<'static>)>>,
}

impl Program {
    /// The word at a position of the author's tree.
    pub fn place(&self, position: Position) -> Option<Place> {
        Some(compile::word_at(&self.source, self.compiled.offset(position)?))
    }

    /// The line on which a function starts, marked at its name.
    pub fn place_of(&self, function: &ScriptFuncDef) -> Place {
        let start = function.body.start_position();
        let body = self.place(start).map_or(0, |place| place.bytes.start);
        let before = &self.source.text[..body];
        let mut mentions = before.rmatch_indices(function.name.as_str()).map(|(at, _)| at);
        let name = mentions.find(|at| before[..*at].trim_end().ends_with("fn"));
        self.source.place(name.map_or(body..body, |at| at..at + function.name.len()))
    }

    /// Where a hook is defined. With None, the top of the script.
    pub fn place_of_hook(&self, hook: Option<Hook>) -> Place {
        let library = self.compiled.ast.shared_lib();
        let function =
            hook.and_then(|hook| library.get_script_fn(hook.name(), hook.parameters().len()));
        function.map_or_else(|| self.source.word_at(1, 1), |function| self.place_of(function))
    }

    /// Calls `visit` on every node of the script.
    pub fn walk(&self, mut visit: impl FnMut(ASTNode)) {
        syntax::walk(&self.compiled.ast, &mut visit);
    }
}
