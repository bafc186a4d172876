//! How the scripts use the keys of maps, of which `game.data` is one.

use std::collections::{BTreeMap, BTreeSet};

use rhai::{ASTNode, BinaryExpr, Expr, Stmt};

use super::builtins::KEY_SETTERS;
use crate::rules::Param;
use crate::script::syntax::chain::{Chain, Link};
use crate::script::syntax::tree;

#[derive(Default)]
pub struct Keys {
    /// The keys that scripts give to maps of their own.
    pub assigned: BTreeSet<String>,
    /// Any other word that might be some map's key.
    pub mentioned: BTreeSet<String>,
    /// The properties that may be given a key that isn't written out.
    computed_in: BTreeSet<String>,
    /// Whether any map at all may be given such a key.
    computed_anywhere: bool,
    /// How often each key is written out, other than to be set.
    reads: BTreeMap<String, isize>,
}

impl Keys {
    /// Notes a param's name, and all the names and text inside it.
    pub fn note_param(&mut self, name: &str, param: &Param) {
        self.mentioned.insert(name.to_owned());
        match param {
            Param::List(items) => {
                for item in items {
                    self.note_param(name, item);
                }
            }
            Param::Table(entries) => {
                for (key, item) in entries {
                    self.note_param(key, item);
                }
            }
            Param::Text(words) => {
                self.mentioned.insert(words.to_owned());
            }
            Param::Flag(_) | Param::Number(_) => {}
        }
    }

    pub fn note_node(&mut self, node: ASTNode) {
        match node {
            ASTNode::Expr(Expr::StringConstant(words, _)) => {
                self.mentioned.insert(words.to_string());
                self.count_reads(words, 1);
            }
            ASTNode::Expr(expr) if let Some((name, _)) = tree::property(expr) => {
                self.count_reads(name, 1);
            }
            ASTNode::Expr(Expr::MethodCall(call, _)) if KEY_SETTERS.contains(&&*call.name) => {
                self.computed_anywhere = true;
            }
            ASTNode::Expr(map @ Expr::Map(..)) => {
                self.assigned.extend(tree::map_entries(map).map(|(key, _)| key.to_owned()));
            }
            ASTNode::Stmt(Stmt::Assignment(assignment)) => {
                let (_operator, sides) = &**assignment;
                self.note_assignment(sides);
            }
            _ => {}
        }
    }

    fn note_assignment(&mut self, sides: &BinaryExpr) {
        let links = Chain::of(&sides.lhs).links;
        if let Some((name, _)) = links.last().and_then(|link| link.key()) {
            self.assigned.insert(name.to_owned());
            // The walk will count this mention of the key as a read, which it isn't.
            self.count_reads(name, -1);
        }
        let is_literal = matches!(sides.rhs, Expr::Map(..));
        match links[..] {
            [Link::Property(name, _)] if !is_literal => {
                self.computed_in.insert(name.to_owned());
            }
            [Link::Property(name, _), last] if last.key().is_none() => {
                self.computed_in.insert(name.to_owned());
            }
            [last] if last.key().is_none() => self.computed_anywhere = true,
            _ => {}
        }
    }

    fn count_reads(&mut self, key: &str, more: isize) {
        *self.reads.entry(key.to_owned()).or_default() += more;
    }

    /// Whether the map in this property may have keys that aren't written out where they are set.
    pub fn may_be_computed_in(&self, property: &str) -> bool {
        self.computed_anywhere || self.computed_in.contains(property)
    }

    pub fn is_read(&self, key: &str) -> bool {
        self.reads.get(key).is_some_and(|reads| *reads > 0)
    }
}
