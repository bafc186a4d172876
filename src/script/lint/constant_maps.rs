//! The check on keys that a constant map lacks.

use rhai::{Dynamic, Expr, Map};

use super::context::Context;
use crate::diagnostic::Code;
use crate::script::syntax::chain::{Chain, Link};
use crate::script::syntax::tree;
use crate::text::{self, quote};

/// A map literal's keys, and those of the maps inside it. Other values are left as `()`.
pub fn outline(value: &Expr) -> Option<Dynamic> {
    if !matches!(value, Expr::Map(..)) {
        return None;
    }
    let entries =
        tree::map_entries(value).map(|(key, item)| (key.into(), outline(item).unwrap_or_default()));
    Some(Dynamic::from_map(entries.collect()))
}

/// Notes the keys in a value that the script expects may be `()`.
pub fn note_test(cx: &mut Context, tested: &Expr) {
    let keys = Chain::of(tested).links.into_iter().filter_map(Link::key);
    cx.tested_for_missing.extend(keys.map(|(_, at)| at));
}

/// Follows a chain such as `WORTH.king` for as long as its keys are written out.
pub fn check_keys(cx: &mut Context, chain: &Chain) {
    let Some(name) = chain.root_name() else { return };
    if name == "params" {
        return;
    }
    let constant = match cx.scope.get(name) {
        Some(variable) => variable.constant.clone(),
        None => cx.findings.program.constants.get(name).filter(|value| value.is_map()).cloned(),
    };
    let Some(constant) = constant else { return };
    check_links(cx, &constant, chain, 0);
}

fn check_links(cx: &mut Context, value: &Dynamic, chain: &Chain, depth: usize) {
    let Some(map) = value.read_lock::<Map>() else { return };
    let Some((key, at)) = chain.links.get(depth).and_then(|link| link.key()) else { return };
    match map.get(key) {
        Some(inner) => check_links(cx, inner, chain, depth + 1),
        None if cx.tested_for_missing.contains(&at) || !cx.findings.may_warn() => {}
        None => {
            let message = format!("this constant map has no key {}, so this is `()`", quote(key));
            let help = text::suggest(key, "keys", map.keys());
            cx.findings.warn(at, Code::UnknownMapKey, &message, &help);
        }
    }
}
