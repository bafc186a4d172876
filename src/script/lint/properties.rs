//! Checks on properties, params and the keys of `game.data`.

use rhai::{Expr, Position};

use super::context::Context;
use super::keys::Keys;
use super::{api, attributes, builtins, undefined};
use crate::diagnostic::Code;
use crate::script::api::Kind;
use crate::script::syntax::chain::{Chain, Link};
use crate::text::{self, quote};

/// A near name is looked for among so many keys, which is more than any real script has.
const MOST_CANDIDATES: usize = 256;

/// A key shorter than this is only one slip away from too many other words to be called a typo.
const SHORTEST_TYPO: usize = 4;

/// Checks that a property exists, and gives its kind.
pub fn read(cx: &mut Context, owner: &Kind, name: &str, at: Position) -> Kind {
    let vocabulary = cx.vocabulary;
    match owner {
        Kind::Untyped => Kind::Untyped,
        Kind::Params => param(cx, name, at),
        Kind::Data => data_key(cx, name, at),
        Kind::Card => attributes::named(cx, name, at, Code::UnknownProperty),
        _ if owner.has_fixed_members() => {
            if !vocabulary.has_getter(owner, name) {
                undefined::property(cx, owner, name, at);
            }
            api::property(cx, owner, name).unwrap_or_else(|| builtins::property(name))
        }
        _ if vocabulary.keys.assigned.contains(name) => Kind::Unknown,
        _ => {
            let attribute = vocabulary.attribute(name);
            let is_known = attribute.is_some()
                || vocabulary.attributes.is_empty()
                || vocabulary.keys.mentioned.contains(name)
                || vocabulary.has_getter(owner, name);
            if !is_known {
                undefined::property(cx, owner, name, at);
            }
            // Something that has a `rank` is a card, whatever list it came from.
            let is_card = *owner == Kind::CardMap || !vocabulary.has_getter(owner, name);
            match attribute {
                Some(kind) if is_card => kind.clone(),
                _ => Kind::Unknown,
            }
        }
    }
}

fn param(cx: &mut Context, name: &str, at: Position) -> Kind {
    let params = &cx.vocabulary.rules.params;
    if !params.contains_key(name)
        && !cx.vocabulary.keys.mentioned.contains(name)
        && cx.findings.may_warn()
    {
        let help = match text::nearest(name, params.keys()) {
            Some(near) => format!("did you mean {}?", quote(near)),
            None => format!("add it under `[params]`, or give a default: `params.{name} ?? 1`"),
        };
        let message = format!("the ruleset has no param {}, so this is `()`", quote(name));
        cx.findings.warn(at, Code::UnknownParam, &message, &help);
    }
    // `--set` may give it another kind of value, and scripts test for that.
    Kind::Untyped
}

fn data_key(cx: &mut Context, name: &str, at: Position) -> Kind {
    let Keys { assigned, mentioned, .. } = &cx.vocabulary.keys;
    let has_computed_keys = cx.vocabulary.keys.may_be_computed_in(api::DATA);
    let may_be_set = assigned.contains(name) || (has_computed_keys && mentioned.contains(name));
    if may_be_set || !cx.findings.may_warn() {
        return Kind::Untyped;
    }
    let help = match text::nearest(name, assigned.iter().take(MOST_CANDIDATES)) {
        Some(near) => format!("did you mean {}?", quote(near)),
        None if has_computed_keys => return Kind::Untyped,
        None => "set it first, as in `on_start`".to_owned(),
    };
    let message = format!("nothing sets {} in `game.data`, so this is `()`", quote(name));
    cx.findings.warn(at, Code::UnsetData, &message, &help);
    Kind::Untyped
}

/// Checks an assignment to a property or, if `is_set` is false, to something inside it.
pub fn check_write(cx: &mut Context, owner: &Kind, name: &str, at: Position, is_set: bool) {
    match owner {
        Kind::Data if is_set => check_data_is_read(cx, name, at),
        _ => api::check_write(cx, owner, name, at, is_set),
    }
}

/// A key that is set and never read does no harm, unless it is a typo for one that is read.
fn check_data_is_read(cx: &mut Context, name: &str, at: Position) {
    let vocabulary = cx.vocabulary;
    if vocabulary.keys.is_read(name) || !cx.findings.may_warn() {
        return;
    }
    let mut keys = vocabulary.keys.assigned.iter().take(MOST_CANDIDATES);
    if let Some(near) = keys.find(|key| vocabulary.keys.is_read(key) && is_typo(name, key)) {
        let message = format!("nothing reads {} in `game.data`", quote(name));
        cx.findings.warn(at, Code::UnreadData, &message, &format!("did you mean {}?", quote(near)));
    }
}

/// Whether a name is one slip away from a key. `round1` and `round2` are a series, and no slip.
fn is_typo(name: &str, key: &str) -> bool {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let is_series = key.trim_end_matches(is_digit) == name.trim_end_matches(is_digit);
    name.len() >= SHORTEST_TYPO && !is_series && strsim::osa_distance(name, key) == 1
}

/// Whether this is `params.NAME`. Where it is tested for being missing, it needn't exist.
pub fn is_param(expr: &Expr) -> bool {
    let chain = Chain::of(expr);
    chain.root_name() == Some("params") && matches!(chain.links[..], [Link::Property(..)])
}

/// Rhai takes `number[i]` for one of its bits, which is never what a house rule means.
pub fn check_index(cx: &mut Context, owner: &Kind, at: Position) {
    if owner.is_number() {
        let message = "this indexes a number, which gives one of its bits";
        let help = "index a list instead: a player is a number, and their cards are `game.hand(p)`";
        cx.findings.warn(at, Code::IndexedNumber, message, help);
    }
}
