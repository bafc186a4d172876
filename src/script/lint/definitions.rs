//! Checks on the functions that a script defines.

use rhai::ScriptFuncDef;

use super::kind::Kind;
use super::walk::Walker;
use crate::diagnostic::{Code, Diagnostic};
use crate::game::Hook;
use crate::text::{self, quote};

/// Names that start so are kept for hooks to come.
const RESERVED_PREFIXES: [&str; 3] = ["on_", "rule_", "bot_"];

fn signature(hook: Hook) -> String {
    format!("`fn {}`", hook.signature())
}

impl Walker<'_> {
    pub fn check_definitions(&mut self) {
        for function in self.functions.clone() {
            let problem = match Hook::named(&function.name) {
                Some(hook) => self.check_hook(function, hook),
                None => self.check_helper(function).filter(|_| self.may_warn()),
            };
            self.problems
                .extend(problem.map(|problem| problem.at(&self.program.place_of(function))));
            if Hook::named(&function.name).is_none() && self.replaces_game_method(function) {
                self.shadows(function);
            }
        }
    }

    fn check_hook(&self, function: &ScriptFuncDef, hook: Hook) -> Option<Diagnostic> {
        let (given, wanted) = (function.params.len(), hook.parameters().len());
        let is_overload = self.program.hooks.contains(hook) && self.used.contains(hook.name());
        (given != wanted && !is_overload).then(|| {
            let wanted = text::count(wanted, "argument");
            let message = format!("the hook `{}` takes {wanted}, not {given}", hook.name());
            Diagnostic::new(Code::HookArguments, message).help(format!("write {}", signature(hook)))
        })
    }

    fn check_helper(&self, function: &ScriptFuncDef) -> Option<Diagnostic> {
        let name = function.name.as_str();
        if self.used.contains(name) || name.contains('$') {
            return None;
        }
        let names = Hook::all().iter().map(|hook| hook.name());
        let near = text::nearest(name, names.clone()).and_then(Hook::named);
        let help = match near {
            Some(hook) => format!("did you mean {}?", signature(hook)),
            None if RESERVED_PREFIXES.iter().any(|prefix| name.starts_with(prefix)) => {
                format!("the hooks are {}", text::and(names.map(quote)))
            }
            None => return None,
        };
        let message = format!("{} is not a hook, and nothing calls it", quote(name));
        Some(Diagnostic::new(Code::MisnamedHook, message).help(help))
    }

    fn replaces_game_method(&self, function: &ScriptFuncDef) -> bool {
        let game = Kind::Game.native().map(|(id, _)| id);
        let overloads = self.vocabulary.overloads(&function.name);
        overloads
            .iter()
            .any(|native| native.receiver == game && native.arity == function.params.len())
    }

    pub fn shadows(&mut self, function: &ScriptFuncDef) {
        if !self.may_warn() || !self.shadowing.insert(function.body.start_position()) {
            return;
        }
        let message = format!("{} hides the built-in function of that name", quote(&function.name));
        let problem = Diagnostic::new(Code::ShadowedFunction, message).help("give it another name");
        self.problems.push(problem.at(&self.program.place_of(function)));
    }
}
