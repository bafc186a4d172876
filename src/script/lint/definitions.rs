//! Checks on the functions that a script defines.

use rhai::ScriptFuncDef;

use super::context::Context;
use super::findings::Findings;
use super::functions::Functions;
use crate::diagnostic::{Code, Diagnostic};
use crate::game::Hook;
use crate::script::api::Kind;
use crate::script::syntax::tree;
use crate::text::{self, quote};

/// Names that start so are kept for hooks to come.
const RESERVED_PREFIXES: [&str; 3] = ["on_", "rule_", "bot_"];

/// Scripts had these names for their own functions before the game had calls of the same names.
const LATER_CALLS: &str = "add_to_book chance choose_cards offer pile put put_under retire show \
    show_to shuffle take tally teammates";

fn signature(hook: Hook) -> String {
    format!("`fn {}`", hook.signature())
}

pub fn check(cx: &mut Context, functions: &mut Functions) {
    let program = cx.findings.program;
    for function in functions.all.clone() {
        let is_used = functions.used.contains(function.name.as_str());
        if let Some(problem) = check_signature(&cx.findings, function, is_used) {
            cx.findings.problems.extend([problem.at(&program.place_of(function))]);
        }
        if Hook::named(&function.name).is_none() && replaces_game_method(cx, function) {
            report_shadowing(&mut cx.findings, functions, function);
        }
    }
}

/// Finds a function that seems meant to be a hook, but has the wrong name or parameters.
fn check_signature(
    findings: &Findings,
    function: &ScriptFuncDef,
    is_used: bool,
) -> Option<Diagnostic> {
    let hooks = findings.program.hooks;
    match Hook::named(&function.name) {
        // A function of the script's own may share a hook's name, if the hook is defined too.
        Some(hook) if hooks.contains(hook) && (is_used || hook.advises_bot()) => None,
        // The bot hooks are left out, since they came later than scripts that may use their names.
        Some(hook) if !hook.advises_bot() => check_arity(function, hook),
        _ if is_used || tree::is_closure_name(&function.name) || !findings.may_warn() => None,
        _ => check_unused(&function.name),
    }
}

fn check_arity(function: &ScriptFuncDef, hook: Hook) -> Option<Diagnostic> {
    let given = function.params.len();
    let wanted = hook.parameters().len();
    if given == wanted {
        return None;
    }
    let wanted = text::count(wanted, "argument");
    let message = format!("the hook `{}` takes {wanted}, not {given}", hook.name());
    Some(Diagnostic::new(Code::HookArguments, message).help(format!("write {}", signature(hook))))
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
    let game = Kind::Game.rust_type();
    let overloads = cx.vocabulary.overloads(&function.name);
    overloads.iter().any(|native| native.receiver == game && native.arity == function.params.len())
}

pub fn report_shadowing(findings: &mut Findings, own: &mut Functions, function: &ScriptFuncDef) {
    let is_later_call = LATER_CALLS.split(' ').any(|name| name == function.name);
    if is_later_call || !findings.may_warn() {
        return;
    }
    let is_first_report = own.shadowing.insert(function.body.start_position());
    if !is_first_report {
        return;
    }
    let message = format!("{} hides the built-in function of that name", quote(&function.name));
    let problem = Diagnostic::new(Code::ShadowedFunction, message).help("give it another name");
    findings.problems.push(problem.at(&findings.program.place_of(function)));
}
