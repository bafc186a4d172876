//! Which of a ruleset's params and phases its scripts use.

use std::collections::BTreeSet;

use rhai::{ASTNode, Expr, Stmt};

use super::api;
use crate::script::Interpreter;
use crate::script::syntax::Chain;

/// The names that scripts use for something.
#[derive(Debug)]
pub enum UsedNames {
    Only(BTreeSet<String>),
    /// Some are worked out as the script runs.
    Any,
}

pub fn params_read(scripts: &Interpreter) -> UsedNames {
    names(
        scripts,
        |node| matches!(node, ASTNode::Expr(Expr::Variable(it, ..)) if it.1 == "params"),
        |node| {
            let ASTNode::Expr(expr) = node else { return None };
            let chain = Chain::of(expr);
            chain.root_variable().filter(|(name, _)| *name == "params")?;
            Some(chain.links.first()?.key()?.0)
        },
    )
}

pub fn phases_started(scripts: &Interpreter) -> UsedNames {
    fn phase(node: ASTNode<'_>) -> Option<&Expr> {
        let (ASTNode::Expr(Expr::MethodCall(call, _) | Expr::FnCall(call, _))
        | ASTNode::Stmt(Stmt::FnCall(call, _))) = node
        else {
            return None;
        };
        call.args.last().filter(|_| call.name == api::START_PHASE)
    }
    names(
        scripts,
        |node| phase(node).is_some(),
        |node| match phase(node)? {
            Expr::StringConstant(name, _) => Some(name),
            _ => None,
        },
    )
}

/// The names are known only if each use has one written out.
fn names(
    scripts: &Interpreter,
    is_use: fn(ASTNode) -> bool,
    name: fn(ASTNode<'_>) -> Option<&str>,
) -> UsedNames {
    let (mut uses, mut names) = (0, Vec::new());
    for program in &scripts.programs {
        program.walk(|node| {
            uses += usize::from(is_use(node));
            names.extend(name(node).map(str::to_owned));
        });
    }
    if names.len() == uses { UsedNames::Only(names.into_iter().collect()) } else { UsedNames::Any }
}
