//! Checks on comparisons that can never hold, and on text that isn't filled in.

use rhai::{Dynamic, Expr, Position, SwitchCasesCollection as Cases};

use super::api;
use super::attributes::{self, Spelling};
use super::context::Context;
use super::findings::Findings;
use crate::diagnostic::Code;
use crate::script::api::Kind;
use crate::script::syntax::chain::{Chain, Link};

/// Warns if values of these kinds can never be equal.
pub fn check_kinds(findings: &mut Findings, left: &Kind, right: &Kind, at: Position) {
    let (other, help) = match (left, right) {
        (Kind::Text, Kind::Decider | Kind::OtherPlayer)
        | (Kind::Decider | Kind::OtherPlayer, Kind::Text) => {
            ("a player", "a player is a number: compare `game.name(player)`")
        }
        (Kind::Text, Kind::Number) | (Kind::Number, Kind::Text) => (
            "a number",
            "make both text or both numbers: a French card's `rank` is text, as in \"8\", and \
                 its `value` is a number",
        ),
        (Kind::Text, Kind::Card) | (Kind::Card, Kind::Text) => {
            ("a card", "compare one of its attributes, such as `card.name`")
        }
        _ => return check_unlike(findings, left, right, at),
    };
    let message = format!("this compares text with {other}, and they are never equal");
    findings.warn(at, Code::TextVsNumber, &message, help);
}

fn check_unlike(findings: &mut Findings, left: &Kind, right: &Kind, at: Position) {
    let (Some(first), Some(second)) = (left.noun(), right.noun()) else { return };
    if first == second {
        return;
    }
    let help = if matches!(left, Kind::List(_)) || matches!(right, Kind::List(_)) {
        "compare the list's `len()`, or one of its items, or search it with `in`"
    } else if *left == Kind::Card || *right == Kind::Card {
        "compare one of the card's attributes, such as `card.value`"
    } else {
        "compare like with like: `print` both values to see what they are"
    };
    let message =
        format!("this compares {first} with {second}, and they are never equal or in order");
    findings.warn(at, Code::UnlikeKinds, &message, help);
}

/// Checks the cases of a `switch` against its subject, which is of this kind.
pub fn check_cases(cx: &mut Context, subject: &Expr, kind: &Kind, switch: &Cases, at: Position) {
    let literals = switch.cases.keys().filter_map(|hash| cx.vocabulary.cases.get(hash));
    let mut literals: Vec<&Dynamic> = literals.collect();
    literals.sort_by_cached_key(ToString::to_string);
    if !switch.ranges.is_empty() {
        check_kinds(&mut cx.findings, kind, &Kind::Number, at);
    }
    let attribute = api::attribute_read_by(cx, subject);
    for literal in literals {
        check_kinds(&mut cx.findings, kind, &Kind::of(literal), at);
        if let Some(attribute) = &attribute
            && let Ok(words) = literal.as_immutable_string_ref()
        {
            attributes::check_value(cx, attribute, &words, at, Spelling::Exact);
        }
    }
}

/// Checks the spelling in `card.rank == "Queen"` and `card.rank in ["Queen"]`.
pub fn check_match(cx: &mut Context, written: &Expr, read: &Expr) {
    let Some(attribute) = api::attribute_read_by(cx, read) else { return };
    for (words, at) in attributes::texts(cx, written) {
        attributes::check_value(cx, &attribute, &words, at, Spelling::Exact);
    }
}

/// Checks an operator, if it is a comparison. `kinds` are those of the operands.
pub fn check_operator(cx: &mut Context, call: &rhai::FnCallExpr, kinds: &[Kind], at: Position) {
    if let ("==" | "!=" | "<" | ">" | "<=" | ">=", [left, right]) = (call.name.as_str(), kinds) {
        check_kinds(&mut cx.findings, left, right, at);
        check_match(cx, &call.args[0], &call.args[1]);
        check_match(cx, &call.args[1], &call.args[0]);
    }
}

pub fn check_text(findings: &mut Findings, words: &str, at: Position) {
    // Between backticks, it can only have been escaped on purpose.
    let is_quoted = || findings.program.place(at).is_some_and(|place| place.text() != "`");
    if words.split_once("${").is_some_and(|(_, rest)| rest.contains('}'))
        && findings.may_warn()
        && is_quoted()
    {
        let message = "`${...}` is filled in only between backticks, not double quotes";
        findings.warn(at, Code::UnfilledText, message, "put backticks around this text");
    }
}

/// Checks the spelling in `["Queen"].contains(card.rank)`. `root` is the kind of what is searched.
pub fn check_search(cx: &mut Context, chain: &Chain, root: &Kind) {
    if let Some(Link::Method(call, _)) = chain.links.first()
        && let ("contains" | "index_of", [item]) = (call.name.as_str(), &call.args[..])
        && *root != Kind::Text
    {
        check_match(cx, chain.root, item);
    }
}
