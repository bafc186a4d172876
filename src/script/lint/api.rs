//! Checks on uses of the game's API, which follow from how each call is declared.

use rhai::{Expr, Position};

use super::context::Context;
use super::findings::Findings;
use super::kind::Kind;
use super::{attributes, decimals};
use crate::diagnostic::Code;
use crate::game::{Hook, Parameter};
use crate::rules::Facing;
use crate::script::api::{self, Effect, Form, Type, unknown_phase, unknown_pile};
use crate::script::host::forbidden_change;
use crate::script::syntax::Chain;
use crate::text::{self, quote};

pub const DATA: &str = "data";

pub fn parameters(hook: Hook) -> Vec<Kind> {
    let kind = |(_, parameter): &(&str, Parameter)| match parameter {
        Parameter::Game => Kind::Game,
        Parameter::Ask => Kind::Ask,
        Parameter::Book => Kind::Book,
        Parameter::Player => Kind::Decider,
        Parameter::Players => Kind::OtherPlayer.list(),
        Parameter::Cards => Kind::Card.list(),
        Parameter::Faces => Kind::CardMap.list(),
        Parameter::Books => Kind::Card.list().list(),
        Parameter::Label => Kind::Text,
        Parameter::Labels => Kind::Text.list(),
        Parameter::Choices => Kind::Unknown.list(),
        Parameter::Number => Kind::Number,
        Parameter::Flag => Kind::Flag,
    };
    hook.parameters().iter().map(kind).collect()
}

/// The kind of a value of this type, where that doesn't depend on the call's arguments.
fn kind_of(declared: Type) -> Kind {
    match declared {
        Type::Game => Kind::Game,
        Type::Ask => Kind::Ask,
        Type::Book => Kind::Book,
        Type::Books => Kind::Book.list(),
        Type::Card => Kind::Card,
        Type::Cards => Kind::Card.list(),
        Type::Player => Kind::OtherPlayer,
        Type::Decider => Kind::Decider,
        Type::Players => Kind::OtherPlayer.list(),
        Type::Number => Kind::Number,
        Type::Flag => Kind::Flag,
        Type::Text | Type::Attribute | Type::Phase | Type::Pile => Kind::Text,
        Type::List | Type::Sublist | Type::Sublists | Type::Values => Kind::Unknown.list(),
        Type::Any | Type::Chosen | Type::Value => Kind::Unknown,
    }
}

/// The declaration of a member. Only the API has these names for lists, so any value may be one.
fn declared(owner: &Kind, name: &str, form: Form) -> Option<&'static api::Call> {
    api::calls().find(|call| {
        let is_owner = match call.receiver() {
            Type::List => *owner != Kind::Game && owner.item() != Kind::Untyped,
            receiver => kind_of(receiver) == *owner,
        };
        call.name == name && call.form == form && is_owner
    })
}

/// The kind of one of the API's properties.
pub fn property(cx: &Context, owner: &Kind, name: &str) -> Option<Kind> {
    match (owner, name) {
        (Kind::Game, DATA) => Some(Kind::Data),
        (Kind::Ask, "value") => Some(cx.vocabulary.asked()),
        _ => declared(owner, name, Form::Property).map(|call| kind_of(call.returns)),
    }
}

/// The attribute that this is the value of, if it may be one.
pub fn attribute_read_by(cx: &Context, expr: &Expr) -> Option<String> {
    let chain = Chain::of(expr);
    let root = chain.root_variable().and_then(|(name, _)| cx.scope.get(name));
    let Some(last) = chain.links.last() else { return root?.attribute.clone() };
    match (root.map(|it| &it.kind), last.key()?.0, chain.links.len()) {
        (Some(Kind::Ask), "value", 1) => cx.vocabulary.asked_attribute().map(str::to_owned),
        (_, name, _) => Some(name.to_owned()),
    }
}

/// Whether a script may assign to this property of the game.
pub fn is_writable(name: &str) -> bool {
    name == DATA || declared(&Kind::Game, name, Form::Setter).is_some()
}

/// For an assignment to a property, or, if `is_set` is false, to something inside it.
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
pub struct Call<'a> {
    pub receiver: &'a Kind,
    pub name: &'a str,
    /// Those after the receiver.
    pub arguments: &'a [Expr],
    pub kinds: &'a [Kind],
    pub at: Position,
}

/// Checks a call, and gives the kind that it returns if it is one of the API's.
pub fn call(cx: &mut Context, call: &Call) -> Option<Kind> {
    let Call { receiver, name, arguments, kinds, at } = *call;
    let declared = declared(receiver, name, Form::Method)?;
    let mut attribute = Kind::Unknown;
    for ((_, parameter), argument) in declared.parameters[1..].iter().zip(arguments) {
        match parameter {
            Type::Attribute => attribute = attributes::argument(cx, Some(argument)),
            Type::Value => attributes::check_query(cx, arguments),
            Type::Pile => drop(facing_of_pile(cx, argument)),
            Type::Phase => check_phase(cx, argument),
            _ => {}
        }
    }
    if let Some(Err(error)) = cx.findings.hook.map(|hook| declared.effect.check(name, hook)) {
        cx.findings.report(at, error);
    } else if declared.effect == Effect::Peeks
        && !(matches!(name, "hand" | "pile") && cx.counted.contains(&at))
    {
        check_peek(cx, declared, call);
    }
    if name == "total" {
        decimals::check_use(&mut cx.findings, &attribute, at);
    }
    let is_list = matches!(receiver, Kind::List(_));
    Some(match declared.returns {
        Type::Chosen => kinds.last()?.item(),
        Type::Values => (!arguments.is_empty()).then(|| attribute.list())?,
        Type::Sublist => is_list.then(|| receiver.clone())?,
        Type::Sublists => is_list.then(|| receiver.clone().list())?,
        other => kind_of(other),
    })
}

fn check_phase(cx: &mut Context, name: &Expr) {
    let phases = || cx.vocabulary.rules.all_phases().map(|(name, _)| name);
    if let Expr::StringConstant(phase, at) = name
        && !phases().any(|known| text::same(known, phase))
    {
        cx.findings.report(*at, unknown_phase(phase, phases()));
    }
}

/// How a pile lies, if its name is written out. An unknown one is reported.
fn facing_of_pile(cx: &mut Context, name: &Expr) -> Option<Facing> {
    let Expr::StringConstant(name, at) = name else { return None };
    let piles = || cx.vocabulary.rules.all_piles();
    let found = piles().find(|(known, _)| text::same(known, name));
    if found.is_none() {
        cx.findings.report(*at, unknown_pile(name, piles().map(|(known, _)| known)));
    }
    found.map(|(_, facing)| facing)
}

fn check_peek(cx: &mut Context, declared: &api::Call, call: &Call) {
    const HAND: &str = "another player's hand";
    let hidden = match (declared.parameters.get(1), call.arguments.first()) {
        (Some((_, Type::Player)), _) => {
            matches!(call.kinds.first(), Some(Kind::OtherPlayer | Kind::Number)).then_some(HAND)
        }
        (Some((_, Type::Pile)), Some(name)) => {
            (facing_of_pile(cx, name) == Some(Facing::Down)).then_some("a face-down pile")
        }
        _ => Some(HAND),
    };
    if let (Some(hook @ (Hook::CanAsk | Hook::Moves)), Some(hidden)) = (cx.findings.hook, hidden) {
        let message = format!("`{}` looks at {hidden}", hook.name());
        let help = "what is allowed or offered would give those cards away: go by the player's \
                    own hand, or act on it afterwards in `on_ask` or `on_move`";
        cx.findings.warn(call.at, Code::ReadsOtherHand, &message, help);
    }
}

fn check_change(findings: &mut Findings, what: &str, at: Position) {
    if let Some(hook) = findings.hook.filter(|hook| !hook.may_change_game()) {
        findings.report(at, forbidden_change(what, hook));
    }
}
