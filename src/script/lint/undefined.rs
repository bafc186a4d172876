//! Errors for functions, properties and variables that don't exist, with advice.

use std::collections::BTreeSet;

use rhai::{FnCallExpr, Position, Stmt};

use super::builtins::KEYWORDS;
use super::context::Context;
use super::functions::Functions;
use crate::diagnostic::Code;
use crate::script::api::{GETTER, Kind};
use crate::script::syntax::tree;
use crate::text::{self, quote};

/// How a call is written, with the kind of its first argument.
#[derive(Clone, Copy)]
pub enum CallStyle<'a> {
    Function(&'a Kind),
    Method(&'a Kind),
}

/// Reports a call that no function takes.
pub fn call(
    cx: &mut Context,
    own: &mut Functions,
    call: &FnCallExpr,
    style: CallStyle,
    at: Position,
) {
    let (CallStyle::Function(receiver) | CallStyle::Method(receiver)) = style;
    let name = call.name.as_str();
    let given = call.args.len();
    let is_method = matches!(style, CallStyle::Method(_));
    // A native's arity counts the receiver, which a method call has before its dot.
    let before_dot = usize::from(is_method);
    let natives = cx.vocabulary.overloads(name).iter().filter(|native| native.accepts(receiver));
    let mut arities: BTreeSet<usize> = natives.map(|native| native.arity).collect();
    if arities.contains(&(given + before_dot)) || KEYWORDS.contains(&name) {
        return;
    }
    if !is_method {
        let namesakes = own.all.iter().filter(|function| function.name == name);
        arities.extend(namesakes.map(|function| function.params.len()));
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
        describe_unknown(cx, own, name, style)
    };
    own.used.insert(name.to_owned());
    cx.findings.error(at, Code::UnknownFunction, message, help);
}

/// The message and the help for a call of a name that nothing has.
fn describe_unknown(
    cx: &Context,
    own: &Functions,
    name: &str,
    style: CallStyle,
) -> (String, String) {
    let vocabulary = cx.vocabulary;
    let is_method = matches!(style, CallStyle::Method(_));
    let owner = if let CallStyle::Method(receiver) = style { receiver } else { &Kind::Unknown };
    let mut candidates = Vec::new();
    if !is_method {
        candidates.extend(own.all.iter().map(|function| function.name.as_str()));
    }
    candidates.extend(vocabulary.members(owner).filter(|member| rhai::is_valid_identifier(member)));
    let help = match text::nearest(name, candidates) {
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
    let message = match owner.noun() {
        Some(noun) if owner.has_fixed_members() => format!("{noun} has no method {}", quote(name)),
        _ => format!("there is no function {}", quote(name)),
    };
    (message, help)
}

/// Whether this is a method of the game that has been put on something else.
fn is_of_game(cx: &Context, owner: &Kind, name: &str) -> bool {
    *owner != Kind::Game && cx.vocabulary.members(&Kind::Game).any(|method| method == name)
}

fn advise_game(cx: &Context, name: &str) -> String {
    let advice = format!("it is the game's: write `game.{name}(...)`");
    let Some(hook) = cx.findings.hook else { return advice };
    let arguments = &hook.signature()[hook.name().len()..];
    format!("{advice}, and the hook's arguments are `{arguments}`")
}

/// Reports a property that doesn't exist.
pub fn property(cx: &mut Context, owner: &Kind, name: &str, at: Position) {
    let vocabulary = cx.vocabulary;
    let getters = vocabulary.members(owner).filter_map(|member| member.strip_prefix(GETTER));
    let (message, help) = if owner.has_fixed_members()
        && let Some(noun) = owner.noun()
    {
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
        let own = vocabulary.attributes.keys().chain(&vocabulary.keys.assigned).map(String::as_str);
        let help = match text::nearest(name, own.chain(getters)) {
            Some(near) => format!("did you mean {}?", quote(near)),
            None => text::suggest(name, "cards' attributes", vocabulary.attributes.keys()),
        };
        (format!("nothing has a property {}", quote(name)), help)
    };
    cx.findings.error(at, Code::UnknownProperty, message, help);
}

/// Reports a name that is no variable or constant, unless it is a function's.
pub fn variable(cx: &mut Context, own: &mut Functions, name: &str, at: Position) {
    if own.defines(name) {
        own.used.insert(name.to_owned());
        return;
    }
    let declares_name = |statement: &Stmt| {
        tree::declaration(statement).is_some_and(|(declared, _)| declared == name)
    };
    let constants = cx.findings.program.constants.keys().map(rhai::ImmutableString::as_str);
    let help = if cx.findings.program.compiled.ast.statements().iter().any(declares_name) {
        "functions see a top-level `const`, but not a `let`; keep what changes in `game.data`"
            .to_owned()
    } else {
        text::suggest(name, "variables here", cx.scope.names().chain(constants))
    };
    let message = format!("there is no variable {}", quote(name));
    cx.findings.error(at, Code::UnknownVariable, message, help);
}
