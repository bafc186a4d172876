//! Which of a ruleset's params and phases a script uses.

use std::collections::BTreeSet;

use rhai::{AST, ASTNode, Expr, Stmt};

use super::chain::Chain;
use super::tree;

/// The names that scripts use for something.
#[derive(Debug)]
pub enum UsedNames {
    Only(BTreeSet<String>),
    /// Some are worked out as the script runs.
    Any,
}

impl UsedNames {
    pub fn includes(&self, name: &str) -> bool {
        match self {
            Self::Only(names) => names.contains(name),
            Self::Any => true,
        }
    }

    /// The names are known only if each use has one written out.
    fn find<'a>(
        scripts: impl IntoIterator<Item = &'a AST>,
        is_use: fn(ASTNode) -> bool,
        name: fn(ASTNode<'_>) -> Option<&str>,
    ) -> Self {
        let mut uses = 0;
        let mut names = Vec::new();
        for script in scripts {
            tree::walk(script, &mut |node| {
                if is_use(node) {
                    uses += 1;
                }
                if let Some(name) = name(node) {
                    names.push(name.to_owned());
                }
            });
        }
        if names.len() == uses { Self::Only(names.into_iter().collect()) } else { Self::Any }
    }

    pub(in crate::script) fn of_params<'a>(scripts: impl IntoIterator<Item = &'a AST>) -> Self {
        Self::find(scripts, is_params, key_of_params)
    }

    pub(in crate::script) fn of_phases<'a>(scripts: impl IntoIterator<Item = &'a AST>) -> Self {
        Self::find(scripts, |node| phase_started(node).is_some(), name_of_phase_started)
    }
}

fn is_params(node: ASTNode) -> bool {
    matches!(node, ASTNode::Expr(expr) if tree::is_variable(expr, "params"))
}

fn key_of_params(node: ASTNode<'_>) -> Option<&str> {
    let ASTNode::Expr(expr) = node else { return None };
    let chain = Chain::of(expr);
    if chain.root_name() != Some("params") {
        return None;
    }
    let (key, _) = chain.links.first()?.key()?;
    Some(key)
}

/// The argument that names the phase, if this is a call of `start_phase`.
fn phase_started(node: ASTNode<'_>) -> Option<&Expr> {
    let (ASTNode::Expr(Expr::MethodCall(call, _) | Expr::FnCall(call, _))
    | ASTNode::Stmt(Stmt::FnCall(call, _))) = node
    else {
        return None;
    };
    if call.name == "start_phase" { call.args.last() } else { None }
}

fn name_of_phase_started(node: ASTNode<'_>) -> Option<&str> {
    match phase_started(node)? {
        Expr::StringConstant(name, _) => Some(name),
        _ => None,
    }
}
