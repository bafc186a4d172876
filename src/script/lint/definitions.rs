//! Checks on the functions that a script defines.

use rhai::ScriptFuncDef;

use super::context::Context;
use super::findings::Findings;
use super::functions::Functions;
use super::kind::Kind;
use crate::diagnostic::{Code, Diagnostic};
use crate::game::Hook;
use crate::text::{self, quote};

/// Names that start so are kept for hooks to come.
const RESERVED_PREFIXES: [&str; 3] = ["on_", "rule_", "bot_"];

/// Scripts had these names for their own functions before the game had calls of the same names.
const LATER_CALLS: &str = "add_to_book chance choose_cards offer pile put put_under retire show show_to shuffle take tally teammates";

fn signature(hook: Hook) -> String {
    format!("`fn {}`", hook.signature())
}

pub fn check(cx: &mut Context, functions: &mut Functions) {
    let program = cx.findings.program;
    for function in functions.all.clone() {
        let hook = Hook::named(&function.name);
        let is_used = functions.used.contains(function.name.as_str());
        let problem = match hook {
            // A helper may share a hook's name, if the hook is defined too.
            Some(hook) if is_used && program.hooks.contains(hook) => None,
            // The bot hooks came later than the scripts that may use their names.
            Some(hook) if hook.advises_bot() && !program.hooks.contains(hook) => {
                check_unused(&function.name).filter(|_| !is_used && cx.findings.may_warn())
            }
            Some(hook) if hook.advises_bot() => None,
            Some(hook) => check_hook(function, hook),
            None if is_used || function.name.contains('$') => None,
            None => check_unused(&function.name).filter(|_| cx.findings.may_warn()),
        };
        cx.findings.problems.extend(problem.map(|it| it.at(&program.place_of(function))));
        if hook.is_none() && replaces_game_method(cx, function) {
            report_shadowing(&mut cx.findings, functions, function);
        }
    }
}

fn check_hook(function: &ScriptFuncDef, hook: Hook) -> Option<Diagnostic> {
    let (given, wanted) = (function.params.len(), hook.parameters().len());
    (given != wanted).then(|| {
        let wanted = text::count(wanted, "argument");
        let message = format!("the hook `{}` takes {wanted}, not {given}", hook.name());
        Diagnostic::new(Code::HookArguments, message).help(format!("write {}", signature(hook)))
    })
}

fn check_unused(name: &str) -> Option<Diagnostic> {
    let names = Hook::all().iter().map(Hook::name);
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

fn replaces_game_method(cx: &Context, function: &ScriptFuncDef) -> bool {
    let game = Kind::Game.native().map(|(id, _)| id);
    let overloads = cx.vocabulary.overloads(&function.name);
    overloads.iter().any(|native| native.receiver == game && native.arity == function.params.len())
}

pub fn report_shadowing(findings: &mut Findings, own: &mut Functions, function: &ScriptFuncDef) {
    let is_later_call = LATER_CALLS.split(' ').any(|name| name == function.name);
    if is_later_call
        || !findings.may_warn()
        || !own.shadowing.insert(function.body.start_position())
    {
        return;
    }
    let message = format!("{} hides the built-in function of that name", quote(&function.name));
    let problem = Diagnostic::new(Code::ShadowedFunction, message).help("give it another name");
    findings.problems.push(problem.at(&findings.program.place_of(function)));
}
