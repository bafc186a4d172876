//! Errors for functions, properties and variables that don't exist, with advice.

use std::collections::BTreeSet;

use rhai::{FnCallExpr, Position, Stmt};

use super::builtins::KEYWORDS;
use super::context::Context;
use super::functions::Functions;
use super::kind::Kind;
use super::vocabulary::GETTER;
use crate::diagnostic::Code;
use crate::text::{self, quote};

/// How a call is written, with the kind of its first argument.
#[derive(Clone, Copy)]
pub enum Form<'a> {
    Function(&'a Kind),
    Method(&'a Kind),
}

/// Reports a call that no function takes.
pub fn call(cx: &mut Context, own: &mut Functions, call: &FnCallExpr, form: Form, at: Position) {
    let (Form::Function(receiver) | Form::Method(receiver)) = form;
    let (name, given) = (call.name.as_str(), call.args.len());
    let before_dot = usize::from(matches!(form, Form::Method(_)));
    let natives = cx.vocabulary.overloads(name).iter().filter(|it| it.accepts(receiver));
    let mut arities: BTreeSet<usize> = natives.map(|native| native.arity).collect();
    if arities.contains(&(given + before_dot)) || KEYWORDS.contains(&name) {
        return;
    }
    if before_dot == 0 {
        arities.extend(own.all.iter().filter(|it| it.name == name).map(|it| it.params.len()));
    }
    let (message, help) = if let Some(most) = arities.pop_last() {
        let fewer = arities.iter().map(|arity| arity.saturating_sub(before_dot).to_string());
        let most = text::count(most.saturating_sub(before_dot), "argument");
        let wanted = text::or(fewer.chain([most]));
        (format!("{} takes {wanted}, not {given}", quote(name)), "add or remove arguments".into())
    } else if own.defines(name) {
        let help = format!("call the script's own function as `{name}(...)`, without a dot");
        (format!("{} is not a method", quote(name)), help)
    } else {
        describe_unknown(cx, own, name, form)
    };
    own.used.insert(name.to_owned());
    cx.findings.error(at, Code::UnknownFunction, message, help);
}

fn describe_unknown(cx: &Context, own: &Functions, name: &str, form: Form) -> (String, String) {
    let (vocabulary, is_method) = (cx.vocabulary, matches!(form, Form::Method(_)));
    let owner = if let Form::Method(receiver) = form { receiver } else { &Kind::Unknown };
    let natives = vocabulary.members(owner).filter(|it| rhai::is_valid_identifier(it));
    let own = own.all.iter().map(|function| function.name.as_str()).filter(|_| !is_method);
    let help = match text::nearest(name, own.chain(natives)) {
        _ if is_method && vocabulary.has_getter(owner, name) => {
            format!("it is a property: write `.{name}` without brackets")
        }
        _ if is_method && is_of_game(cx, owner, name) => advise_game(cx, name),
        Some(near) if near == name => {
            format!("call it on the right thing, as in `game.{name}(...)`")
        }
        Some(near) => format!("did you mean {}?", quote(near)),
        None => "define it with `fn`, or see the list of what scripts can call".to_owned(),
    };
    match owner.native() {
        Some((_, noun)) => (format!("{noun} has no method {}", quote(name)), help),
        None => (format!("there is no function {}", quote(name)), help),
    }
}

/// Whether this is a method of the game that has been put on something else.
fn is_of_game(cx: &Context, owner: &Kind, name: &str) -> bool {
    *owner != Kind::Game && cx.vocabulary.members(&Kind::Game).any(|method| method == name)
}

fn advise_game(cx: &Context, name: &str) -> String {
    let order = cx.findings.hook.map(|hook| {
        format!(", and the hook's arguments are `{}`", &hook.signature()[hook.name().len()..])
    });
    format!("it is the game's: write `game.{name}(...)`{}", order.unwrap_or_default())
}

pub fn property(cx: &mut Context, owner: &Kind, name: &str, at: Position) {
    let vocabulary = cx.vocabulary;
    let getters = vocabulary.members(owner).filter_map(|it| it.strip_prefix(GETTER));
    let (message, help) = if let Some((_, noun)) = owner.native() {
        let help = if vocabulary.members(owner).any(|method| method == name) {
            format!("it is a method: call it, as in `.{name}(...)`")
        } else if is_of_game(cx, owner, name) {
            advise_game(cx, name)
        } else if matches!((owner, name), (Kind::List(_), "length" | "size" | "count")) {
            "write `.len()`".to_owned()
        } else {
            text::suggest(name, "properties", getters)
        };
        (format!("{noun} has no property {}", quote(name)), help)
    } else {
        let own = vocabulary.attributes.keys().chain(&vocabulary.assigned).map(String::as_str);
        let help = match text::nearest(name, own.chain(getters)) {
            Some(near) => format!("did you mean {}?", quote(near)),
            None => text::suggest(name, "cards' attributes", vocabulary.attributes.keys()),
        };
        (format!("nothing has a property {}", quote(name)), help)
    };
    cx.findings.error(at, Code::UnknownProperty, message, help);
}

/// For a name that is no variable or constant, though it may be a function's.
pub fn variable(cx: &mut Context, own: &mut Functions, name: &str, at: Position) {
    if own.defines(name) {
        own.used.insert(name.to_owned());
        return;
    }
    let is_top_level = |it: &Stmt| matches!(it, Stmt::Var(parts, ..) if parts.0.name == name);
    let constants = cx.findings.program.constants.keys().map(rhai::ImmutableString::as_str);
    let help = if cx.findings.program.compiled.ast.statements().iter().any(is_top_level) {
        "functions see a top-level `const`, but not a `let`; keep what changes in `game.data`"
            .to_owned()
    } else {
        text::suggest(name, "variables here", cx.scope.names().chain(constants))
    };
    let message = format!("there is no variable {}", quote(name));
    cx.findings.error(at, Code::UnknownVariable, message, help);
}
