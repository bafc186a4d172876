//! Which of the cards' attributes a script may read, going by its syntax tree.

use std::collections::BTreeSet;
use std::sync::Arc;

use rhai::{ASTNode, Expr};

use super::chain::{Chain, Link};
use super::compile::Compiled;
use super::tree;
use crate::diagnostic::Source;
use crate::script::sandbox::stack::with_stack;
use crate::text;

/// The folded names of the scripts' properties, and all their text, since any of that may name an
/// attribute. A script that doesn't compile reads none.
pub fn attributes_read(scripts: &[Arc<Source>]) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    with_stack(|| {
        for compiled in scripts.iter().filter_map(|source| Compiled::of(source, None).ok()) {
            names.extend(read_by(&compiled));
        }
    });
    names
}

fn read_by(script: &Compiled) -> Vec<String> {
    let mut names = Vec::new();
    let mut other_keys = BTreeSet::new();
    tree::walk(&script.ast, &mut |node| {
        let ASTNode::Expr(expr) = node else { return };
        if let Expr::StringConstant(name, at) = expr {
            names.push((text::fold(name), *at));
        } else if let Some((name, at)) = tree::property(expr) {
            names.push((text::fold(name), at));
        } else if let Some(at) = key_of_params_or_data(&Chain::of(expr)) {
            other_keys.insert(at);
        }
    });
    names.retain(|(_, at)| !other_keys.contains(at));
    names.into_iter().map(|(name, _)| name).collect()
}

/// Where `KEY` is in `params.KEY` or `game.data.KEY`. Such a key names no attribute.
fn key_of_params_or_data(chain: &Chain) -> Option<rhai::Position> {
    match (chain.root_name(), &chain.links[..]) {
        (Some("params"), [key, ..]) | (_, [Link::Property("data", _), key, ..]) => {
            key.key().map(|(_, at)| at)
        }
        _ => None,
    }
}
