//! Checks on the names and values of the cards' attributes.

use rhai::{Expr, Position};

use super::context::Context;
use crate::diagnostic::Code;
use crate::game::Hook;
use crate::script::api::Kind;
use crate::script::syntax::tree;
use crate::text::{self, quote};

/// So many of a constant list's items are checked, wherever it is used.
const MOST_ITEMS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    Exact,
    AnyCase,
}

/// The kind of an attribute. If no card has it, that is reported under `code`.
pub fn named(cx: &mut Context, name: &str, at: Position, code: Code) -> Kind {
    let vocabulary = cx.vocabulary;
    let kind = vocabulary.attribute(name);
    if kind.is_none() && !vocabulary.attributes.is_empty() {
        let help = text::suggest(name, "cards' attributes", vocabulary.attributes.keys());
        let message = format!("no card has the attribute {}", quote(name));
        cx.findings.error(at, code, message, help);
    }
    kind.cloned().unwrap_or_default()
}

/// Checks an argument that names an attribute, if it is written out.
pub fn argument(cx: &mut Context, argument: &Expr) -> Kind {
    let Expr::StringConstant(name, at) = argument else { return Kind::Unknown };
    // The `deck` hook may work with attributes that don't reach the table.
    let may_be_deck_hook = cx.findings.hook.is_none_or(|hook| hook == Hook::Deck);
    if !(may_be_deck_hook && cx.vocabulary.is_declared(name)) {
        return named(cx, name, *at, Code::UnknownAttribute);
    }
    match cx.vocabulary.attribute(name) {
        Some(Kind::Decimal) => Kind::Decimal,
        _ => Kind::Unknown,
    }
}

/// Checks the arguments of a query such as `having("rank", "Queen")`.
pub fn check_query(cx: &mut Context, arguments: &[Expr]) {
    if let [.., Expr::StringConstant(attribute, _), written] = arguments {
        for (words, at) in texts(cx, written) {
            check_value(cx, attribute, &words, at, Spelling::AnyCase);
        }
    }
}

/// The text that is written out here or in a constant, alone or in a list.
pub fn texts(cx: &Context, expr: &Expr) -> Vec<(String, Position)> {
    match expr {
        Expr::StringConstant(words, at) => vec![(words.to_string(), *at)],
        Expr::Array(items, _) => items.iter().flat_map(|item| texts(cx, item)).collect(),
        _ if let Some((name, at)) = tree::variable(expr)
            && cx.scope.get(name).is_none() =>
        {
            let Some(value) = cx.findings.program.constants.get(name) else {
                return Vec::new();
            };
            let list = value.read_lock::<rhai::Array>();
            let items = list.as_deref().map_or(std::slice::from_ref(value), Vec::as_slice);
            let texts = items.iter().take(MOST_ITEMS).filter(|item| item.is_string());
            texts.map(|item| (item.to_string(), at)).collect()
        }
        _ => Vec::new(),
    }
}

/// Warns of words that are another spelling of one of an attribute's values.
pub fn check_value(cx: &mut Context, attribute: &str, words: &str, at: Position, how: Spelling) {
    let Some(meant) = cx.vocabulary.value_meant(attribute, words) else { return };
    if how == Spelling::Exact || !text::same(&meant, words) {
        let message = format!("no card's {attribute} is spelled {}", quote(words));
        cx.findings.warn(at, Code::MisspelledValue, &message, &format!("write \"{meant}\""));
    }
}
