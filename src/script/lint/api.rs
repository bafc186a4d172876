//! Checks on uses of the game's API, which follow from how each call is declared.

use rhai::{Expr, Position};

use super::context::Context;
use super::findings::Findings;
use super::{attributes, decimals};
use crate::diagnostic::Code;
use crate::game::Hook;
use crate::rules::Facing;
use crate::script::api::{self, Effect, Form, Kind, Type, unknown_phase, unknown_pile};
use crate::script::host::forbidden_change;
use crate::script::syntax::chain::Chain;
use crate::text::{self, quote};

pub const DATA: &str = "data";

/// The declaration of one of the API's properties or methods.
fn declared(owner: &Kind, name: &str, form: Form) -> Option<&'static api::Call> {
    api::calls().find(|call| {
        let is_owner = match call.receiver() {
            // Only the API has these names for lists, so nearly any value is taken to be one.
            Type::CardsOrMaps => *owner != Kind::Game && owner.item() != Kind::Untyped,
            receiver => receiver.kind() == *owner,
        };
        call.name == name && call.form == form && is_owner
    })
}

/// The kind of one of the API's properties.
pub fn property(cx: &Context, owner: &Kind, name: &str) -> Option<Kind> {
    match (owner, name) {
        (Kind::Game, DATA) => Some(Kind::Data),
        (Kind::Ask, "value") => Some(cx.vocabulary.asked()),
        _ => declared(owner, name, Form::Property).map(|call| call.returns.kind()),
    }
}

/// The attribute that this is the value of, if it may be one.
pub fn attribute_read_by(cx: &Context, expr: &Expr) -> Option<String> {
    let chain = Chain::of(expr);
    let root = cx.scope.root_of(&chain);
    let Some(last) = chain.links.last() else { return root?.attribute.clone() };
    let (key, _) = last.key()?;
    let is_of_ask = root.is_some_and(|variable| variable.kind == Kind::Ask);
    if is_of_ask && key == "value" && chain.links.len() == 1 {
        return cx.vocabulary.asked_attribute().map(str::to_owned);
    }
    Some(key.to_owned())
}

/// Whether a script may assign to this property of the game.
pub fn is_writable(name: &str) -> bool {
    name == DATA || declared(&Kind::Game, name, Form::Setter).is_some()
}

/// Checks an assignment to a property or, if `is_set` is false, to something inside it.
pub fn check_write(cx: &mut Context, owner: &Kind, name: &str, at: Position, is_set: bool) {
    let exists = || *owner == Kind::Card || cx.vocabulary.has_getter(owner, name);
    if *owner == Kind::Game && is_writable(name) {
        check_change(&mut cx.findings, name, at);
    } else if is_set && owner.is_handle() && exists() {
        let help = "of all that a hook is given, only `game.next` and `game.data` can be set";
        let message = format!("{} can be read, but not set", quote(name));
        cx.findings.error(at, Code::ForbiddenChange, message, help);
    }
}

/// A call of a function that the script doesn't define.
pub struct NativeCall<'a> {
    pub receiver: &'a Kind,
    pub name: &'a str,
    /// The arguments after the receiver, and their kinds.
    pub arguments: &'a [Expr],
    pub kinds: &'a [Kind],
    pub at: Position,
}

/// Checks a call, and gives the kind that it returns if it is one of the API's.
pub fn call(cx: &mut Context, call: &NativeCall) -> Option<Kind> {
    let NativeCall { receiver, name, arguments, kinds, at } = *call;
    let declared = declared(receiver, name, Form::Method)?;
    let mut attribute = Kind::Unknown;
    for ((_, parameter), argument) in declared.parameters[1..].iter().zip(arguments) {
        match parameter {
            Type::Attribute => attribute = attributes::argument(cx, argument),
            Type::Value => attributes::check_query(cx, arguments),
            Type::Pile => check_pile(cx, argument),
            Type::Phase => check_phase(cx, argument),
            _ => {}
        }
    }
    let is_only_counted = matches!(name, "hand" | "pile") && cx.counted.contains(&at);
    if let Some(hook) = cx.findings.hook
        && let Err(error) = declared.effect.check(name, hook)
    {
        cx.findings.report(at, error);
    } else if declared.effect == Effect::Peeks && !is_only_counted {
        check_peek(cx, declared, call);
    }
    if name == "total" {
        decimals::check_use(&mut cx.findings, &attribute, at);
    }
    let is_list = matches!(receiver, Kind::List(_));
    match &declared.returns {
        Type::Chosen => kinds.last().map(Kind::item),
        Type::Values if !arguments.is_empty() => Some(attribute.list()),
        Type::Sublist if is_list => Some(receiver.clone()),
        Type::Sublists if is_list => Some(receiver.clone().list()),
        Type::Values | Type::Sublist | Type::Sublists => None,
        other => Some(other.kind()),
    }
}

fn check_phase(cx: &mut Context, name: &Expr) {
    let phases = || cx.vocabulary.rules.all_phases().map(|(name, _)| name);
    if let Expr::StringConstant(phase, at) = name
        && !phases().any(|known| text::same(known, phase))
    {
        cx.findings.report(*at, unknown_phase(phase, phases()));
    }
}

/// Reports a pile whose name is written out, but unknown.
fn check_pile(cx: &mut Context, name: &Expr) {
    if let Expr::StringConstant(pile, at) = name
        && facing_of_pile(cx, name).is_none()
    {
        let known = cx.vocabulary.rules.all_piles().map(|(known, _)| known);
        cx.findings.report(*at, unknown_pile(pile, known));
    }
}

/// How a pile lies, if its name is written out and known.
fn facing_of_pile(cx: &Context, name: &Expr) -> Option<Facing> {
    let Expr::StringConstant(name, _) = name else { return None };
    let (_, facing) = cx.vocabulary.rules.all_piles().find(|(known, _)| text::same(known, name))?;
    Some(facing)
}

/// The hidden cards that a call reads, as a message would name them.
fn hidden_cards_read(
    cx: &Context,
    declared: &api::Call,
    call: &NativeCall,
) -> Option<&'static str> {
    const HAND: &str = "another player's hand";
    let first_parameter = declared.parameters.get(1).map(|(_, parameter)| parameter);
    match (first_parameter, call.arguments.first()) {
        (Some(Type::Is(Kind::OtherPlayer)), _) => match call.kinds.first() {
            Some(Kind::OtherPlayer | Kind::Number) => Some(HAND),
            _ => None,
        },
        (Some(Type::Pile), Some(name)) => match facing_of_pile(cx, name) {
            Some(Facing::Down) => Some("a face-down pile"),
            _ => None,
        },
        _ => Some(HAND),
    }
}

fn check_peek(cx: &mut Context, declared: &api::Call, call: &NativeCall) {
    if let Some(hook @ (Hook::CanAsk | Hook::Moves)) = cx.findings.hook
        && let Some(hidden) = hidden_cards_read(cx, declared, call)
    {
        let message = format!("`{}` looks at {hidden}", hook.name());
        let help = "what is allowed or offered would give those cards away: go by the player's \
                    own hand, or act on it afterward in `on_ask` or `on_move`";
        cx.findings.warn(call.at, Code::ReadsOtherHand, &message, help);
    }
}

fn check_change(findings: &mut Findings, what: &str, at: Position) {
    if let Some(hook) = findings.hook
        && !hook.may_change_game()
    {
        findings.report(at, forbidden_change(what, hook));
    }
}
