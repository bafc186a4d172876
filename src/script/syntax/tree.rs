//! Rhai's syntax tree, in shapes that are easier to read.

use std::collections::BTreeSet;
use std::rc::Rc;

use rhai::{AST, ASTNode, Expr, FlowControl, FnPtr, Module, Position, ScriptFuncDef, Stmt};

/// Rhai walks an arm of a `switch` once for each of its cases, so nested ones could take forever.
/// A script has fewer nodes than bytes, and so far fewer than this.
const MOST_STEPS: usize = 20_000_000;

/// The names of all the functions and methods that a script calls.
pub fn called_names(ast: &AST) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    walk(ast, &mut |node| {
        if let ASTNode::Expr(Expr::FnCall(call, _) | Expr::MethodCall(call, _))
        | ASTNode::Stmt(Stmt::FnCall(call, _)) = node
        {
            names.insert(call.name.to_string());
        }
    });
    names
}

/// The name and the position of an expression that is just a variable.
pub fn variable(expr: &Expr) -> Option<(&str, Position)> {
    let Expr::Variable(parts, _, position) = expr else { return None };
    let (_index, name) = &**parts;
    Some((name, *position))
}

/// Whether an expression is just the variable of this name.
pub fn is_variable(expr: &Expr, wanted: &str) -> bool {
    variable(expr).is_some_and(|(name, _)| name == wanted)
}

/// The name and the position of an expression that is the `name` of `.name`.
pub fn property(expr: &Expr) -> Option<(&str, Position)> {
    let Expr::Property(parts, position) = expr else { return None };
    let (_getter, _setter, name) = &**parts;
    Some((name, *position))
}

/// The keys and the values of a map literal. Any other expression has none.
pub fn map_entries(expr: &Expr) -> impl Iterator<Item = (&str, &Expr)> {
    let entries = match expr {
        Expr::Map(parts, _) => {
            let (entries, _template) = &**parts;
            &entries[..]
        }
        _ => &[],
    };
    entries.iter().map(|(key, value)| (key.name.as_str(), value))
}

/// The name and the value of a `let` or a `const`.
pub fn declaration(statement: &Stmt) -> Option<(&str, &Expr)> {
    let Stmt::Var(parts, ..) = statement else { return None };
    let (variable, value, _index) = &**parts;
    Some((&variable.name, value))
}

/// Whether a function is one that Rhai made of a closure. No script can write such a name.
pub fn is_closure_name(function: &str) -> bool {
    function.contains('$')
}

/// Calls `visit` on every node of a script, in its functions and closures too. Rhai's own walk
/// passes over some, such as the value of a `break`, and meets others twice.
pub fn walk(ast: &AST, visit: &mut dyn FnMut(ASTNode)) {
    visit_outermost(ast, |statement| descend(statement.into(), &mut |node| visit(node)));
}

/// Calls `visit` on a node and on all that is inside it, apart from the bodies of closures.
pub fn descend<'a>(node: ASTNode<'a>, visit: &mut dyn FnMut(ASTNode<'a>)) {
    visit(node);
    for child in children(node) {
        descend(child, visit);
    }
}

fn children(node: ASTNode) -> Vec<ASTNode> {
    match node {
        ASTNode::Stmt(statement) => children_of_statement(statement),
        ASTNode::Expr(expr) => children_of_expr(expr),
        _ => Vec::new(),
    }
}

fn children_of_statement(statement: &Stmt) -> Vec<ASTNode<'_>> {
    match statement {
        Stmt::If(flow, _) | Stmt::While(flow, _) | Stmt::Do(flow, ..) | Stmt::TryCatch(flow, _) => {
            children_of_flow(flow)
        }
        Stmt::For(parts, _) => {
            let (_item, _counter, flow) = &**parts;
            children_of_flow(flow)
        }
        Stmt::Switch(parts, _) => {
            let (subject, cases) = &**parts;
            let arms = cases.expressions.iter().flat_map(|arm| [&arm.lhs, &arm.rhs]);
            nodes(std::iter::once(subject).chain(arms))
        }
        Stmt::Var(parts, ..) => {
            let (_variable, value, _index) = &**parts;
            nodes([value])
        }
        Stmt::Assignment(parts) => {
            let (_operator, sides) = &**parts;
            nodes([&sides.lhs, &sides.rhs])
        }
        Stmt::FnCall(call, _) => nodes(&call.args),
        Stmt::Block(block) => nodes(block.statements()),
        Stmt::Expr(expr) => nodes([&**expr]),
        Stmt::Return(value, ..) | Stmt::BreakLoop(value, ..) => nodes(value.as_deref()),
        _ => Vec::new(),
    }
}

fn children_of_flow(flow: &FlowControl) -> Vec<ASTNode<'_>> {
    [nodes([&flow.expr]), nodes(&flow.body), nodes(&flow.branch)].concat()
}

fn children_of_expr(expr: &Expr) -> Vec<ASTNode<'_>> {
    match expr {
        Expr::Stmt(block) => nodes(block.statements()),
        Expr::InterpolatedString(items, _) | Expr::Array(items, _) => nodes(items),
        Expr::Map(..) => nodes(map_entries(expr).map(|(_, value)| value)),
        Expr::Dot(sides, ..) | Expr::Index(sides, ..) => nodes([&sides.lhs, &sides.rhs]),
        Expr::And(operands, _) | Expr::Or(operands, _) | Expr::Coalesce(operands, _) => {
            nodes(operands.iter())
        }
        Expr::FnCall(call, _) | Expr::MethodCall(call, _) => nodes(&call.args),
        _ => Vec::new(),
    }
}

fn nodes<'a>(all: impl IntoIterator<Item = impl Into<ASTNode<'a>>>) -> Vec<ASTNode<'a>> {
    all.into_iter().map(Into::into).collect()
}

/// Whether [`walk`] reaches all of the script.
pub fn is_walkable(ast: &AST) -> bool {
    visit_outermost(ast, |_| {})
}

/// Visits the statements of the top level and of each function, which Rhai shows only to its own
/// walk. Returns false if that walk took too long to reach them all.
fn visit_outermost(ast: &AST, mut visit: impl FnMut(&Stmt)) -> bool {
    let mut steps = 0;
    ast.walk(&mut |path: &[ASTNode]| {
        if let [ASTNode::Stmt(statement)] = path {
            visit(statement);
        }
        steps += 1;
        steps <= MOST_STEPS
    })
}

/// A copy of a function's statements.
pub fn body(function: &Rc<ScriptFuncDef>) -> Vec<Stmt> {
    let mut alone = Module::new();
    alone.set_script_fn(Rc::clone(function));
    let mut statements = Vec::new();
    visit_outermost(&AST::new_from_module(alone), |statement| statements.push(statement.clone()));
    statements
}

/// Rhai turns a closure into a function, whose first parameters are the captured variables.
pub struct Closure<'a> {
    pub function: String,
    pub captured: &'a [Expr],
}

/// The closure that an expression is, if it is one.
pub fn closure(expr: &Expr) -> Option<Closure<'_>> {
    match expr {
        Expr::DynamicConstant(value, _) => {
            let function = value.read_lock::<FnPtr>()?.fn_name().to_owned();
            Some(Closure { function, captured: &[] })
        }
        Expr::Stmt(block) => {
            let [Stmt::Share(_), Stmt::Expr(curried)] = block.statements() else { return None };
            let Expr::FnCall(call, _) = &**curried else { return None };
            let (pointer, captured) = call.args.split_first()?;
            Some(Closure { captured, ..closure(pointer)? })
        }
        _ => None,
    }
}
