//! One script, compiled and ready to call.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use enumset::EnumSet;
use rhai::{ASTNode, Caches, Engine, GlobalRuntimeState, Position, Scope, ScriptFuncDef};

use super::host::Constants;
use super::syntax::compile::Compiled;
use super::syntax::parse::word_at;
use super::syntax::tree;
use crate::diagnostic::{Place, Source};
use crate::game::Hook;

pub struct Program {
    pub source: Arc<Source>,
    pub compiled: Rc<Compiled>,
    pub hooks: EnumSet<Hook>,
    pub constants: Rc<Constants>,
    /// It is kept from call to call, so that Rhai looks each function up only once.
    pub rhai_state: RefCell<Option<RhaiState>>,
}

/// What Rhai needs in order to call a script's functions.
pub struct RhaiState {
    pub global: GlobalRuntimeState,
    pub caches: Caches,
    pub scope: Scope<'static>,
}

impl RhaiState {
    pub fn new(engine: &Engine, program: &Program) -> Self {
        let mut global = engine.new_global_runtime_state();
        global.lib.push(Rc::clone(program.compiled.runnable.shared_lib()));
        global.source = Some(program.source.name.as_str().into());
        Self { global, caches: Caches::new(), scope: Scope::new() }
    }
}

impl Program {
    /// The word at a position of the author's tree.
    pub fn place(&self, position: Position) -> Option<Place> {
        Some(word_at(&self.source, self.compiled.offset(position)?))
    }

    /// The line on which a function starts, marked at its name.
    pub fn place_of(&self, function: &ScriptFuncDef) -> Place {
        let start = function.body.start_position();
        let body = self.place(start).map_or(0, |place| place.bytes.start);
        let before = &self.source.text[..body];
        // Rhai keeps only the body's position, so the name is sought in the text before that.
        for (offset, name) in before.rmatch_indices(function.name.as_str()) {
            if before[..offset].trim_end().ends_with("fn") {
                return self.source.place(offset..offset + name.len());
            }
        }
        self.source.place(body..body)
    }

    /// Where a hook is defined. With None, the top of the script.
    pub fn place_of_hook(&self, hook: Option<Hook>) -> Place {
        match hook.and_then(|hook| self.compiled.definition_of(hook)) {
            Some(function) => self.place_of(function),
            None => self.source.word_at(1, 1),
        }
    }

    /// Calls `visit` on every node of the script.
    pub fn walk(&self, mut visit: impl FnMut(ASTNode)) {
        tree::walk(&self.compiled.ast, &mut visit);
    }
}
