//! An expression such as `root.property[index].method()`, as a flat list of links.

use rhai::{ASTFlags, Expr, FnCallExpr, Position};

use super::{methods, tree};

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

    /// The link that `step` makes, where `joint` is the dot or the bracket before it.
    fn new(joint: &Expr, step: &'a Expr) -> Self {
        match (joint, step) {
            (Expr::Dot(..), _) if let Some((name, at)) = tree::property(step) => {
                Self::Property(name, at)
            }
            (Expr::Dot(..), Expr::MethodCall(call, at)) => Self::Method(call, *at),
            (Expr::Index(.., bracket), _) => Self::Index(step, *bracket),
            _ => Self::Index(step, step.start_position()),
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
        matches!(self, Self::Method(call, _) if methods::returns_nothing(&call.name))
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
        let (Expr::Dot(sides, ..) | Expr::Index(sides, ..)) = expr else {
            return Self { root: expr, links: Vec::new() };
        };
        let mut chain = Self { root: &sides.lhs, links: Vec::new() };
        // Rhai nests a chain to the right: `a.b.c` is `a.(b.c)`.
        let mut joint = expr;
        let mut rest = &sides.rhs;
        loop {
            // In `a[b.c]` the index ends the chain, though it has the shape of `a[b].c`.
            let is_last =
                matches!(joint, Expr::Index(_, flags, _) if flags.contains(ASTFlags::BREAK));
            let (step, next) = match rest {
                Expr::Dot(sides, ..) | Expr::Index(sides, ..) if !is_last => {
                    (&sides.lhs, Some(&sides.rhs))
                }
                _ => (rest, None),
            };
            chain.links.push(Link::new(joint, step));
            let Some(next) = next else { return chain };
            joint = rest;
            rest = next;
        }
    }

    pub fn root_variable(&self) -> Option<(&'a str, Position)> {
        tree::variable(self.root)
    }

    /// The name of the variable that the chain starts from.
    pub fn root_name(&self) -> Option<&'a str> {
        self.root_variable().map(|(name, _)| name)
    }
}
