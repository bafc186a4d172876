//! Help for a value that turns out to be `()`, going by where it came from.

use rhai::{ASTNode, Expr, Stmt};

use crate::script::syntax::chain::{Chain, Link};
use crate::script::syntax::compile::Compiled;
use crate::script::syntax::{methods, tree};

const USUAL_HELP: &str = "test it with `!= ()` first, or give a default with `??`";

/// The methods that give `()` when they have nothing to give.
const MAY_FIND_NOTHING: [&str; 8] =
    ["find", "find_map", "get", "holder", "offer", "pop", "reduce", "shift"];

/// A value is followed back through so many variables.
const MOST_VARIABLES: usize = 8;

/// Says why a value is missing. `offset` is that of the call, operator, property or index that
/// failed, and `operand` is the value's position among its operands, the receiver being the first.
pub fn help(script: &Compiled, offset: usize, operand: usize) -> String {
    let functions = script.ast.iter_fn_def().map(tree::body);
    let top_level = script.ast.statements().to_vec();
    for body in functions.chain([top_level]) {
        let function = Function::new(script, &body);
        if let Some(value) = function.operand(offset, operand)
            && let Some(help) = function.explain(&value, MOST_VARIABLES)
        {
            return help;
        }
    }
    USUAL_HELP.to_owned()
}

/// All the nodes of one function, or of the top level.
struct Function<'a> {
    script: &'a Compiled,
    nodes: Vec<ASTNode<'a>>,
}

impl<'a> Function<'a> {
    fn new(script: &'a Compiled, body: &'a [Stmt]) -> Self {
        let mut nodes = Vec::new();
        for statement in body {
            tree::descend(statement.into(), &mut |node| nodes.push(node));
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
            ASTNode::Stmt(Stmt::Assignment(assignment)) => {
                let (operator, sides) = &**assignment;
                if !is_here(operator.position()) {
                    return None;
                }
                [&sides.lhs, &sides.rhs].get(operand).copied().map(Chain::of)
            }
            ASTNode::Expr(expr) => {
                let mut chain = Chain::of(expr);
                let failed = chain.links.iter().position(|link| is_here(link.position()))?;
                if let Link::Method(call, _) = chain.links[failed]
                    && operand > 0
                {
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
                let declared = self.only_value_of(value.root_name()?)?;
                self.explain(&Chain::of(declared), variables_left.checked_sub(1)?)
            }
            [.., Link::Property("data", _), Link::Property(..) | Link::Index(..)] => Some(
                "a key of `game.data` is `()` until it is set: set it in `on_start`, or give a \
                 default, as in `game.data.count ?? 0`"
                    .to_owned(),
            ),
            [.., Link::Method(call, _)] if methods::returns_nothing(&call.name) => Some(format!(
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
            let ASTNode::Stmt(statement) = *node else { continue };
            if let Some((declared, value)) = tree::declaration(statement)
                && declared == name
            {
                values.push(value);
            }
            if let Stmt::Assignment(assignment) = statement {
                let (operator, sides) = &**assignment;
                if !operator.is_op_assignment() && tree::is_variable(&sides.lhs, name) {
                    return None;
                }
            }
        }
        if let [only] = values[..] { Some(only) } else { None }
    }
}
