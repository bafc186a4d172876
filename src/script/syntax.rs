//! Rhai's syntax tree, in shapes that are easier to read.

use std::rc::Rc;

use rhai::{
    AST, ASTFlags, ASTNode, Expr, FnCallExpr, FnPtr, Module, Position, ScriptFuncDef, Stmt,
};

/// The methods of lists, maps and text that are called only to change them.
const EDITING_METHODS: &str = "append chop clear crop dedup fill_with insert make_lower make_upper \
    mixin pad push replace reverse set sort sort_by sort_desc splice trim truncate";

/// Those that change them, but may be called for what they return or for what their closure does.
const TAKING_METHODS: &str = "drain for_each pop remove retain shift split";

pub fn returns_nothing(method: &str) -> bool {
    EDITING_METHODS.split(' ').any(|it| it == method)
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

/// One step along `root.property[index].method()`.
#[derive(Debug, Clone, Copy)]
pub enum Link<'a> {
    Property(&'a str, Position),
    Method(&'a FnCallExpr, Position),
    Index(&'a Expr),
}

impl Link<'_> {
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
                _ => Link::Index(step),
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

    fn methods(&self) -> impl Iterator<Item = &'a FnCallExpr> {
        self.links.iter().filter_map(|link| match link {
            Link::Method(call, _) => Some(*call),
            _ => None,
        })
    }

    pub fn only_edits_root(&self) -> bool {
        self.starts_with(EDITING_METHODS)
    }

    fn starts_with(&self, methods: &str) -> bool {
        self.methods().next().is_some_and(|call| methods.split(' ').any(|name| call.name == name))
    }
}

/// A function's statements. Rhai shows them only to a walk, so they are copied out of one.
pub fn body(function: &Rc<ScriptFuncDef>) -> Vec<Stmt> {
    let mut alone = Module::new();
    alone.set_script_fn(Rc::clone(function));
    let mut statements = Vec::new();
    AST::new_from_module(alone).walk(&mut |path: &[ASTNode]| {
        if let [ASTNode::Stmt(statement)] = path {
            statements.push((*statement).clone());
        }
        true
    });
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

/// Calls `visit` on every node of a script. Rhai's own walk misses some.
pub fn walk(ast: &AST, visit: &mut dyn FnMut(ASTNode)) {
    let bodies: Vec<Vec<Stmt>> = ast.iter_fn_def().map(body).collect();
    for statement in ast.statements().iter().chain(bodies.iter().flatten()) {
        statement.walk(&mut Vec::new(), &mut |path: &[ASTNode]| visit_last(path, visit));
    }
}

fn visit_last(path: &[ASTNode], visit: &mut dyn FnMut(ASTNode)) -> bool {
    let Some(node) = path.last().copied() else { return true };
    visit(node);
    let missed: Vec<&Expr> = match node {
        ASTNode::Expr(Expr::MethodCall(call, _)) => call.args.iter().collect(),
        ASTNode::Stmt(Stmt::BreakLoop(Some(value), ..)) => vec![value],
        _ => Vec::new(),
    };
    for expr in missed {
        expr.walk(&mut Vec::new(), &mut |path: &[ASTNode]| visit_last(path, visit));
    }
    true
}
