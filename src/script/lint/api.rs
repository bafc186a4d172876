//! All that the lint knows by name of the game's API.

use rhai::{Expr, Position};

use super::attributes;
use super::context::Context;
use super::findings::Findings;
use super::kind::Kind;
use crate::diagnostic::Code;
use crate::game::Hook;
use crate::script::api::{CHANGES, unknown_phase};
use crate::script::host::forbidden_change;
use crate::script::syntax::Chain;
use crate::text::{self, quote};

pub const DATA: &str = "data";
pub const START_PHASE: &str = "start_phase";

pub fn parameters(hook: Hook) -> Vec<Kind> {
    let kind = |name: &&str| match (hook, *name) {
        (Hook::Deck, "cards") => Kind::CardMap.list(),
        (_, "game") => Kind::Game,
        (_, "ask") => Kind::Ask,
        (_, "book") => Kind::Book,
        (_, "player") => Kind::Decider,
        (_, "cards") => Kind::Card.list(),
        (_, "books") => Kind::Card.list().list(),
        (_, "moves") => Kind::Text.list(),
        (_, "winners") => Kind::OtherPlayer.list(),
        (_, "label") => Kind::Text,
        (_, "players" | "count" | "points") => Kind::Number,
        _ => Kind::Unknown,
    };
    hook.parameters().iter().map(kind).collect()
}

/// The kind of one of the API's properties.
pub fn property(cx: &Context, owner: &Kind, name: &str) -> Option<Kind> {
    Some(match (owner, name) {
        (Kind::Game, "players" | "leaders") => Kind::OtherPlayer.list(),
        (Kind::Game, "turn") | (Kind::Ask, "player") => Kind::Decider,
        (Kind::Game, "dealer") | (Kind::Ask, "target") => Kind::OtherPlayer,
        (Kind::Game, "phase") => Kind::Text,
        (Kind::Game, DATA) => Kind::Data,
        (Kind::Ask, "value") => cx.vocabulary.asked(),
        (_, "deck" | "cards" | "got" | "drawn") => Kind::Card.list(),
        (_, "next" | "pond_size" | "player" | "points") => Kind::Number,
        _ => return None,
    })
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
    matches!(name, "next" | DATA)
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
    let Call { receiver, name, arguments, kinds, .. } = *call;
    let is_query = matches!(name, "having" | "groups" | "total" | "values");
    if *receiver == Kind::Game {
        check_game_call(cx, call);
    } else if is_query && receiver.item() != Kind::Untyped {
        let attribute = attributes::argument(cx, arguments.first());
        attributes::check_query(cx, arguments);
        if name == "values" && !arguments.is_empty() {
            return Some(attribute.list());
        }
    }
    Some(match (receiver, name) {
        (Kind::Game, "hand" | "draw") => Kind::Card.list(),
        (Kind::Game, "books") => Kind::Book.list(),
        (Kind::Game, "name") => Kind::Text,
        (Kind::Game, "left" | "right" | "holder" | "choose_player") => Kind::OtherPlayer,
        (Kind::Game, "hand_size" | "points" | "count" | "random") | (_, "total") => Kind::Number,
        (Kind::Game, "choose") => kinds.get(2)?.item(),
        (Kind::List(_), "having") => receiver.clone(),
        (Kind::List(_), "groups") => receiver.clone().list(),
        _ => return None,
    })
}

fn check_game_call(cx: &mut Context, &Call { name, arguments, kinds, at, .. }: &Call) {
    if CHANGES.contains(&name) {
        check_change(&mut cx.findings, name, at);
    }
    if matches!(name, "count" | "holds") {
        attributes::argument(cx, arguments.get(1));
        attributes::check_query(cx, arguments);
    }
    let phases = || cx.vocabulary.rules.all_phases().map(|(name, _)| name);
    if let (START_PHASE, [Expr::StringConstant(phase, at)]) = (name, arguments)
        && !phases().any(|known| text::same(known, phase))
    {
        cx.findings.report(*at, unknown_phase(phase, phases()));
    }
    let is_others = matches!(kinds.first(), Some(Kind::OtherPlayer | Kind::Number));
    let peeks = name == "holder" || is_others && matches!(name, "hand" | "count" | "holds");
    if let Some(hook @ (Hook::CanAsk | Hook::Moves)) = cx.findings.hook.filter(|_| peeks) {
        let message = format!("`{}` looks at another player's hand", hook.name());
        let help = "what is allowed or offered would give their cards away: go by the player's \
                        own hand, or act on it afterwards in `on_ask` or `on_move`";
        cx.findings.warn(at, Code::ReadsOtherHand, &message, help);
    }
}

fn check_change(findings: &mut Findings, what: &str, at: Position) {
    if let Some(hook) = findings.hook.filter(|hook| !hook.may_change_game()) {
        findings.report(at, forbidden_change(what, hook));
    }
}
