//! Rhai's syntax tree, in shapes that are easier to read.

use std::rc::Rc;

use rhai::{
    AST, ASTFlags, ASTNode, Expr, FlowControl, FnCallExpr, FnPtr, Module, Position, ScriptFuncDef,
    Stmt,
};

/// The methods of lists, maps and text that are called only to change them.
const EDITING_METHODS: &str = "append chop clear crop dedup fill_with insert make_lower make_upper \
    mixin pad push replace reverse set sort sort_by sort_desc splice trim truncate";

/// Those that change them, but may be called for what they return or for what their closure does.
const TAKING_METHODS: &str = "drain for_each pop remove retain shift split";

pub fn returns_nothing(method: &str) -> bool {
    EDITING_METHODS.split(' ').any(|it| it == method)
}

/// Whether the method only adds to its list, without going through what is there.
pub fn only_grows(method: &str) -> bool {
    matches!(method, "push" | "append")
}

pub fn changes_receiver(method: &str) -> bool {
    returns_nothing(method) || TAKING_METHODS.split(' ').any(|it| it == method)
}

/// The function or method that a node calls.
pub fn called_name(node: ASTNode<'_>) -> Option<&rhai::ImmutableString> {
    match node {
        ASTNode::Expr(Expr::FnCall(call, _) | Expr::MethodCall(call, _))
        | ASTNode::Stmt(Stmt::FnCall(call, _)) => Some(&call.name),
        _ => None,
    }
}
/// Rhai walks an arm of a `switch` once for each of its cases, so nested ones could take for ever.
/// A script has fewer nodes than bytes, and so far fewer than this.
const MOST_STEPS: usize = 20_000_000;

/// One step along `root.property[index].method()`.
#[derive(Debug, Clone, Copy)]
pub enum Link<'a> {
    Property(&'a str, Position),
    Method(&'a FnCallExpr, Position),
    Index(&'a Expr, Position),
}

impl<'a> Link<'a> {
    /// The `name` of `.name` or `["name"]`.
    pub fn key(self) -> Option<(&'a str, Position)> {
        match self {
            Self::Property(name, at) => Some((name, at)),
            Self::Index(Expr::StringConstant(name, at), _) => Some((name, *at)),
            _ => None,
        }
    }

    pub fn position(self) -> Position {
        match self {
            Self::Property(_, at) | Self::Method(_, at) | Self::Index(_, at) => at,
        }
    }

    pub fn only_counts(self) -> bool {
        let is_count = |name: &str| matches!(name, "len" | "is_empty");
        match self {
            Self::Property(name, _) => is_count(name),
            Self::Method(call, _) => is_count(&call.name),
            Self::Index(..) => false,
        }
    }

    pub fn only_edits(self) -> bool {
        matches!(self, Self::Method(call, _) if EDITING_METHODS.split(' ').any(|it| call.name == it))
    }
}

/// A value and the steps taken from it.
#[derive(Debug)]
pub struct Chain<'a> {
    pub root: &'a Expr,
    pub links: Vec<Link<'a>>,
}

impl<'a> Chain<'a> {
    /// Anything that isn't a chain is one with no links.
    pub fn of(expr: &'a Expr) -> Self {
        let (Expr::Dot(parts, ..) | Expr::Index(parts, ..)) = expr else {
            return Self { root: expr, links: Vec::new() };
        };
        let mut chain = Self { root: &parts.lhs, links: Vec::new() };
        let (mut joint, mut rest) = (expr, &parts.rhs);
        loop {
            // In `a[b.c]` the index ends the chain, though it has the shape of `a[b].c`.
            let is_last =
                matches!(joint, Expr::Index(_, flags, _) if flags.contains(ASTFlags::BREAK));
            let (step, next) = match rest {
                Expr::Dot(parts, ..) | Expr::Index(parts, ..) if !is_last => {
                    (&parts.lhs, Some(&parts.rhs))
                }
                _ => (rest, None),
            };
            chain.links.push(match (joint, step) {
                (Expr::Dot(..), Expr::Property(names, at)) => Link::Property(&names.2, *at),
                (Expr::Dot(..), Expr::MethodCall(call, at)) => Link::Method(call, *at),
                (Expr::Index(.., bracket), _) => Link::Index(step, *bracket),
                _ => Link::Index(step, step.start_position()),
            });
            let Some(next) = next else { return chain };
            (joint, rest) = (rest, next);
        }
    }

    pub fn root_variable(&self) -> Option<(&'a str, Position)> {
        match self.root {
            Expr::Variable(variable, _, at) => Some((&variable.1, *at)),
            _ => None,
        }
    }
}

/// Calls `visit` on every node of a script, in its functions and closures too. Rhai's own walk
/// passes over some, such as the value of a `break`, and meets others twice.
pub fn walk(ast: &AST, visit: &mut dyn FnMut(ASTNode)) {
    outermost(ast, |statement| descend(statement.into(), &mut |node| visit(node)));
}

/// Calls `visit` on a node and on all that is inside it, apart from the bodies of closures.
pub fn descend<'a>(node: ASTNode<'a>, visit: &mut dyn FnMut(ASTNode<'a>)) {
    visit(node);
    for child in children(node) {
        descend(child, visit);
    }
}

fn children(node: ASTNode) -> Vec<ASTNode> {
    fn nodes<'a>(all: impl IntoIterator<Item = impl Into<ASTNode<'a>>>) -> Vec<ASTNode<'a>> {
        all.into_iter().map(Into::into).collect()
    }
    fn of_flow(flow: &FlowControl) -> Vec<ASTNode<'_>> {
        [nodes([&flow.expr]), nodes(&flow.body), nodes(&flow.branch)].concat()
    }
    match node {
        ASTNode::Stmt(statement) => match statement {
            Stmt::If(flow, _)
            | Stmt::While(flow, _)
            | Stmt::Do(flow, ..)
            | Stmt::TryCatch(flow, _) => of_flow(flow),
            Stmt::For(parts, _) => of_flow(&parts.2),
            Stmt::Switch(parts, _) => {
                let arms = parts.1.expressions.iter().flat_map(|arm| [&arm.lhs, &arm.rhs]);
                nodes(std::iter::once(&parts.0).chain(arms))
            }
            Stmt::Var(parts, ..) => nodes([&parts.1]),
            Stmt::Assignment(parts) => nodes([&parts.1.lhs, &parts.1.rhs]),
            Stmt::FnCall(call, _) => nodes(&call.args),
            Stmt::Block(block) => nodes(block.statements()),
            Stmt::Expr(expr) => nodes([&**expr]),
            Stmt::Return(value, ..) | Stmt::BreakLoop(value, ..) => nodes(value.as_deref()),
            _ => Vec::new(),
        },
        ASTNode::Expr(expr) => match expr {
            Expr::Stmt(block) => nodes(block.statements()),
            Expr::InterpolatedString(items, _) | Expr::Array(items, _) => nodes(items),
            Expr::Map(map, _) => nodes(map.0.iter().map(|(_, value)| value)),
            Expr::Dot(parts, ..) | Expr::Index(parts, ..) => nodes([&parts.lhs, &parts.rhs]),
            Expr::And(parts, _) | Expr::Or(parts, _) | Expr::Coalesce(parts, _) => {
                nodes(parts.iter())
            }
            Expr::FnCall(call, _) | Expr::MethodCall(call, _) => nodes(&call.args),
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}

/// Whether [`walk`] reaches all of the script.
pub fn is_walkable(ast: &AST) -> bool {
    outermost(ast, |_| {})
}

/// The statements of the top level and of each function, which Rhai shows only to its own walk.
fn outermost(ast: &AST, mut visit: impl FnMut(&Stmt)) -> bool {
    let mut steps = 0..MOST_STEPS;
    ast.walk(&mut |path: &[ASTNode]| {
        if let [ASTNode::Stmt(statement)] = path {
            visit(statement);
        }
        steps.next().is_some()
    })
}

/// A copy of a function's statements.
pub fn body(function: &Rc<ScriptFuncDef>) -> Vec<Stmt> {
    let mut alone = Module::new();
    alone.set_script_fn(Rc::clone(function));
    let mut statements = Vec::new();
    outermost(&AST::new_from_module(alone), |statement| statements.push(statement.clone()));
    statements
}

/// A closure, as the function that Rhai made of it and the variables that it captures.
pub fn closure(expr: &Expr) -> Option<(String, &[Expr])> {
    match expr {
        Expr::DynamicConstant(value, _) => {
            Some((value.read_lock::<FnPtr>()?.fn_name().to_owned(), &[]))
        }
        Expr::Stmt(block) => match block.statements() {
            [Stmt::Share(_), Stmt::Expr(curried)] => {
                let Expr::FnCall(call, _) = &**curried else { return None };
                let (function, captured) = call.args.split_first()?;
                Some((closure(function)?.0, captured))
            }
            _ => None,
        },
        _ => None,
    }
}
