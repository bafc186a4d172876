//! Which of the cards' attributes a script may read, going by its syntax tree.

use std::collections::BTreeSet;
use std::sync::Arc;

use rhai::{ASTNode, Expr};

use super::compile::Compiled;
use super::sandbox::with_stack;
use super::syntax::{self, Chain, Link};
use crate::diagnostic::Source;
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
    let mut keys = BTreeSet::new();
    syntax::walk(&script.ast, &mut |node| match node {
        ASTNode::Expr(Expr::StringConstant(name, at)) => names.push((name.clone(), *at)),
        ASTNode::Expr(Expr::Property(property, at)) => names.push((property.2.clone(), *at)),
        ASTNode::Expr(expr) => keys.extend(key_of_no_card(&Chain::of(expr))),
        _ => {}
    });
    names.retain(|(_, at)| !keys.contains(at));
    names.iter().map(|(name, _)| text::fold(name)).collect()
}

/// Where `KEY` is in `params.KEY` or `game.data.KEY`.
fn key_of_no_card(chain: &Chain) -> Option<rhai::Position> {
    match (chain.root_variable(), &chain.links[..]) {
        (Some(("params", _)), [key, ..]) | (_, [Link::Property("data", _), key, ..]) => {
            key.key().map(|(_, at)| at)
        }
        _ => None,
    }
}
