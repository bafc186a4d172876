//! Help for a value that turns out to be `()`, going by where it came from.

use rhai::{ASTNode, Expr, Stmt};

use super::compile::Compiled;
use super::syntax::{self, Chain, Link};

const USUAL_HELP: &str = "test it with `!= ()` first, or give a default with `??`";

/// The methods that give `()` when they have nothing to give.
const MAY_FIND_NOTHING: [&str; 8] =
    ["find", "find_map", "get", "holder", "offer", "pop", "reduce", "shift"];

/// A value is followed back through so many variables.
const MOST_VARIABLES: usize = 8;

/// `offset` is that of the call, operator, property or index that failed, and `operand` counts from
/// what stands before it.
pub fn help(script: &Compiled, offset: usize, operand: usize) -> String {
    let bodies = script.ast.iter_fn_def().map(syntax::body);
    let mut bodies = bodies.chain([script.ast.statements().to_vec()]);
    let help = bodies.find_map(|body| {
        let function = Function::new(script, &body);
        function.explain(&function.operand(offset, operand)?, MOST_VARIABLES)
    });
    help.unwrap_or_else(|| USUAL_HELP.to_owned())
}

struct Function<'a> {
    script: &'a Compiled,
    nodes: Vec<ASTNode<'a>>,
}

impl<'a> Function<'a> {
    fn new(script: &'a Compiled, body: &'a [Stmt]) -> Self {
        let mut nodes = Vec::new();
        for statement in body {
            syntax::descend(statement.into(), &mut |node| nodes.push(node));
        }
        Self { script, nodes }
    }

    /// One operand of whatever is at this offset.
    fn operand(&self, offset: usize, operand: usize) -> Option<Chain<'a>> {
        let is_here = |position| self.script.offset(position) == Some(offset);
        self.nodes.iter().find_map(|node| match *node {
            ASTNode::Expr(Expr::FnCall(call, at)) | ASTNode::Stmt(Stmt::FnCall(call, at))
                if is_here(*at) =>
            {
                call.args.get(operand).map(Chain::of)
            }
            ASTNode::Stmt(Stmt::Assignment(assignment)) if is_here(assignment.0.position()) => {
                [&assignment.1.lhs, &assignment.1.rhs].get(operand).copied().map(Chain::of)
            }
            ASTNode::Expr(expr) => {
                let mut chain = Chain::of(expr);
                let failed = chain.links.iter().position(|link| is_here(link.position()))?;
                if let (Link::Method(call, _), 1..) = (chain.links[failed], operand) {
                    return call.args.get(operand - 1).map(Chain::of);
                }
                chain.links.truncate(failed);
                Some(chain)
            }
            _ => None,
        })
    }

    fn explain(&self, value: &Chain<'a>, variables_left: usize) -> Option<String> {
        match value.links[..] {
            [] => {
                let (name, _) = value.root_variable()?;
                self.explain(&Chain::of(self.only_value_of(name)?), variables_left.checked_sub(1)?)
            }
            [.., Link::Property("data", _), Link::Property(..) | Link::Index(..)] => Some(
                "a key of `game.data` is `()` until it is set: set it in `on_start`, or give a \
                 default, as in `game.data.count ?? 0`"
                    .to_owned(),
            ),
            [.., Link::Method(call, _)] if syntax::returns_nothing(&call.name) => Some(format!(
                "`{}` changes its list or text in place, and returns nothing: call it on a \
                 variable, and then use that",
                call.name
            )),
            [.., Link::Method(call, _)] if MAY_FIND_NOTHING.contains(&call.name.as_str()) => Some(
                format!("`{}` gives `()` when it has nothing to give: {USUAL_HELP}", call.name),
            ),
            _ => None,
        }
    }

    /// What a variable holds, if it is declared once and never assigned to.
    fn only_value_of(&self, name: &str) -> Option<&'a Expr> {
        let mut values = Vec::new();
        for node in &self.nodes {
            match *node {
                ASTNode::Stmt(Stmt::Var(parts, ..)) if parts.0.name == name => {
                    values.push(&parts.1);
                }
                ASTNode::Stmt(Stmt::Assignment(parts))
                    if !parts.0.is_op_assignment()
                        && matches!(&parts.1.lhs, Expr::Variable(target, ..) if target.1 == name) =>
                {
                    return None;
                }
                _ => {}
            }
        }
        if let [only] = values[..] { Some(only) } else { None }
    }
}
