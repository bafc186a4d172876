//! Checks on properties, params and the keys of `game.data`.

use rhai::{Expr, Position};

use super::context::Context;
use super::kind::Kind;
use super::vocabulary::Vocabulary;
use super::{api, attributes, builtins, undefined};
use crate::diagnostic::Code;
use crate::script::syntax::{Chain, Link};
use crate::text::{self, quote};

/// A near name is looked for among so many keys, which is more than any real script has.
const MOST_CANDIDATES: usize = 256;

pub fn read(cx: &mut Context, owner: &Kind, name: &str, at: Position) -> Kind {
    let vocabulary = cx.vocabulary;
    match owner {
        Kind::Untyped => Kind::Untyped,
        Kind::Params => param(cx, name, at),
        Kind::Data => data_key(cx, name, at),
        Kind::Card => attributes::named(cx, name, at, Code::UnknownProperty),
        _ if owner.native().is_some() => {
            if !vocabulary.has_getter(owner, name) {
                undefined::property(cx, owner, name, at);
            }
            api::property(cx, owner, name).unwrap_or_else(|| builtins::property(name))
        }
        _ if vocabulary.assigned.contains(name) => Kind::Unknown,
        _ => {
            let attribute = vocabulary.attribute(name);
            let is_known = attribute.is_some()
                || vocabulary.attributes.is_empty()
                || vocabulary.mentioned.contains(name)
                || vocabulary.has_getter(owner, name);
            if !is_known {
                undefined::property(cx, owner, name, at);
            }
            // Something that has a `rank` is a card, whatever list it came from.
            let is_card = *owner == Kind::CardMap || !vocabulary.has_getter(owner, name);
            attribute.filter(|_| is_card).cloned().unwrap_or_default()
        }
    }
}

fn param(cx: &mut Context, name: &str, at: Position) -> Kind {
    let params = &cx.vocabulary.rules.params;
    if !params.contains_key(name)
        && !cx.vocabulary.mentioned.contains(name)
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
    let Vocabulary { assigned, mentioned, .. } = cx.vocabulary;
    let has_computed_keys = cx.vocabulary.has_computed_keys(api::DATA);
    let may_be_set = assigned.contains(name) || has_computed_keys && mentioned.contains(name);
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

/// `is_set` is false when the assignment goes on to something inside the property.
pub fn check_write(cx: &mut Context, owner: &Kind, name: &str, at: Position, is_set: bool) {
    match owner {
        Kind::Data if is_set => check_data_is_read(cx, name, at),
        _ => api::check_write(cx, owner, name, at, is_set),
    }
}

/// A key that is set and never read does no harm, unless it is a typo for one that is read.
fn check_data_is_read(cx: &mut Context, name: &str, at: Position) {
    let vocabulary = cx.vocabulary;
    if vocabulary.is_read(name) || !cx.findings.may_warn() {
        return;
    }
    let keys = vocabulary.assigned.iter().take(MOST_CANDIDATES);
    let is_typo = |key: &&String| {
        let stem = |word: &str| word.trim_end_matches(|c: char| c.is_ascii_digit()).len();
        let is_series = key[..stem(key)] == name[..stem(name)];
        name.len() > 3 && !is_series && strsim::osa_distance(name, key) == 1
    };
    if let Some(near) = keys.filter(|key| vocabulary.is_read(key)).find(is_typo) {
        let message = format!("nothing reads {} in `game.data`", quote(name));
        cx.findings.warn(at, Code::UnreadData, &message, &format!("did you mean {}?", quote(near)));
    }
}

/// Whether this is `params.NAME`. Where it is tested for being missing, it needn't exist.
pub fn is_param(expr: &Expr) -> bool {
    let chain = Chain::of(expr);
    matches!((chain.root_variable(), &chain.links[..]), (Some(("params", _)), [Link::Property(..)]))
}

/// Rhai takes `number[i]` for one of its bits, which is never what a house rule means.
pub fn check_index(cx: &mut Context, owner: &Kind, at: Position) {
    if owner.is_number() {
        let message = "this indexes a number, which gives one of its bits";
        let help = "index a list instead: a player is a number, and their cards are `game.hand(p)`";
        cx.findings.warn(at, Code::IndexedNumber, message, help);
    }
}
