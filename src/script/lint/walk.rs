//! The walk over a script's statements and expressions, with the variables in scope.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use rhai::{ASTNode, Dynamic, Expr, FlowControl, Position, ScriptFuncDef, Stmt};

use super::kind::Kind;
use super::vocabulary::Vocabulary;
use crate::diagnostic::{Code, Problems};
use crate::game::Hook;
use crate::script::explain;
use crate::script::interpreter::Program;
use crate::script::mistake::Mistake;
use crate::script::syntax::{self, Chain, Link};
use crate::text::{self, quote};

/// A function is looked at again for each new way that it is called, but only so often.
const MOST_VISITS: usize = 24;

/// A function as it is reached from some hook, with the kinds of its arguments.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Visit {
    pub name: String,
    pub arguments: Vec<Kind>,
    pub hook: Option<Hook>,
}

struct Variable {
    name: String,
    kind: Kind,
    /// Where it was last edited, unless it has been read since.
    edit: Option<Position>,
}

pub struct Walker<'a> {
    pub program: &'a Program,
    pub vocabulary: &'a Vocabulary<'a>,
    pub functions: Vec<&'a ScriptFuncDef>,
    by_signature: HashMap<(String, usize), &'a Rc<ScriptFuncDef>>,
    pub hook: Option<Hook>,
    /// The script's functions that something in it uses.
    pub used: BTreeSet<String>,
    pub problems: Problems,
    scope: Vec<Variable>,
    /// Variables that are assigned to, whose kind may therefore change.
    reassigned: BTreeSet<String>,
    queue: Vec<Visit>,
    visited: HashMap<(String, usize), HashSet<Visit>>,
}

pub fn lint(program: &Program, vocabulary: &Vocabulary) -> Problems {
    let mut functions: Vec<&ScriptFuncDef> =
        program.compiled.ast.iter_fn_def().map(|it| &**it).collect();
    functions.sort_by_key(|function| function.body.start_position());
    let mut walker = Walker {
        program,
        vocabulary,
        functions,
        by_signature: program
            .compiled
            .ast
            .iter_fn_def()
            .map(|it| ((it.name.to_string(), it.params.len()), it))
            .collect(),
        hook: None,
        used: BTreeSet::new(),
        problems: Problems::default(),
        scope: Vec::new(),
        reassigned: BTreeSet::new(),
        queue: Vec::new(),
        visited: HashMap::new(),
    };
    program.walk(|node| {
        if let ASTNode::Stmt(Stmt::Assignment(assignment)) = node
            && let Expr::Variable(variable, ..) = &assignment.1.lhs
        {
            walker.reassigned.insert(variable.1.to_string());
        }
    });
    walker.walk_all();
    walker.check_definitions();
    walker.problems
}

impl<'a> Walker<'a> {
    fn walk_all(&mut self) {
        self.block(self.program.compiled.ast.statements());
        for hook in self.program.hooks.iter() {
            self.hook = Some(hook);
            self.enqueue(hook.name(), Kind::of_parameters(hook));
        }
        self.drain_queue();
        // Then whatever no hook reaches, on the strength of its parameters' names.
        for function in self.functions.clone() {
            let key = (function.name.to_string(), function.params.len());
            if !self.visited.contains_key(&key) && !function.name.contains('$') {
                let guess = |name: &str| if name == "game" { Kind::Game } else { Kind::Unknown };
                self.hook = None;
                self.enqueue(&key.0, function.params.iter().map(|name| guess(name)).collect());
                self.drain_queue();
            }
        }
    }

    pub fn function(&self, name: &str, arity: usize) -> Option<&'a Rc<ScriptFuncDef>> {
        self.by_signature.get(&(name.to_owned(), arity)).copied()
    }

    pub fn enqueue(&mut self, name: &str, arguments: Vec<Kind>) {
        let visits = self.visited.entry((name.to_owned(), arguments.len())).or_default();
        let visit = Visit { name: name.to_owned(), arguments, hook: self.hook };
        if visits.len() < MOST_VISITS && visits.insert(visit.clone()) {
            self.queue.push(visit);
        }
    }

    fn drain_queue(&mut self) {
        while let Some(Visit { name, arguments, hook }) = self.queue.pop() {
            let Some(function) = self.function(&name, arguments.len()) else { continue };
            self.hook = hook;
            self.scope.clear();
            for (parameter, kind) in function.params.iter().zip(arguments) {
                self.declare(parameter, kind);
            }
            self.block(&syntax::body(function));
            let is_rule_hook =
                hook.is_some_and(|hook| hook.name() == name && hook.refines_an_answer());
            if let Some(Variable { name, edit: Some(at), .. }) =
                self.scope.pop().filter(|_| is_rule_hook)
            {
                let help = format!("return it: end the hook with `{name}`, without a `;`");
                self.report_lost_edit(at, &quote(name), &help);
            }
        }
    }

    pub fn report(&mut self, at: Position, mistake: Mistake) {
        let place = explain::place(&self.program.source, at);
        let place = place.unwrap_or_else(|| self.program.place_of_hook(self.hook));
        self.problems.push_if_new_place(mistake.at(&place));
    }

    fn declare(&mut self, name: &str, kind: Kind) {
        let kind = if self.reassigned.contains(name) { Kind::Unknown } else { kind };
        self.scope.push(Variable { name: name.to_owned(), kind, edit: None });
    }

    fn variable(&mut self, name: &str) -> Option<&mut Variable> {
        self.scope.iter_mut().rfind(|variable| variable.name == name)
    }

    fn block(&mut self, statements: &[Stmt]) {
        let depth = self.scope.len();
        for statement in statements {
            // Advice is dear, and nobody would see more.
            if self.problems.is_full() {
                break;
            }
            self.statement(statement);
        }
        self.scope.truncate(depth);
    }

    fn flow(&mut self, flow: &FlowControl) {
        self.expr(&flow.expr);
        self.block(flow.body.statements());
        self.block(flow.branch.statements());
    }

    fn statement(&mut self, statement: &Stmt) {
        match statement {
            Stmt::If(flow, _) | Stmt::While(flow, _) | Stmt::Do(flow, ..) => self.flow(flow),
            Stmt::Block(block) => self.block(block.statements()),
            Stmt::For(parts, _) => self.for_loop(&parts.0.name, parts.1.as_ref(), &parts.2),
            Stmt::Switch(parts, at) => {
                let kind = self.expr(&parts.0);
                self.check_cases(&kind, parts.1.cases.keys().copied(), *at);
                self.each(parts.1.expressions.iter().flat_map(|case| [&case.lhs, &case.rhs]));
            }
            Stmt::Var(parts, ..) => {
                let kind = self.expr(&parts.1);
                self.declare(&parts.0.name, kind);
            }
            Stmt::Assignment(parts) => {
                self.expr(&parts.1.rhs);
                self.assignment(&parts.1.lhs);
            }
            Stmt::FnCall(call, at) => drop(self.call(call, *at)),
            Stmt::Expr(expr) | Stmt::Return(Some(expr), ..) | Stmt::BreakLoop(Some(expr), ..) => {
                self.check_discarded_edit(expr);
                self.expr(expr);
            }
            _ => {}
        }
    }

    fn for_loop(&mut self, name: &str, counter: Option<&rhai::Ident>, flow: &FlowControl) {
        let (kind, depth) = (self.expr(&flow.expr).item(), self.scope.len());
        self.declare(name, kind);
        if let Some(counter) = counter {
            self.declare(&counter.name, Kind::Number);
        }
        self.block(flow.body.statements());
        if let Some(at) = self.scope[depth].edit {
            let help = format!(
                "edit `list[i]`, or build a new list: `list.map(|{name}| {{ ...; {name} }})`"
            );
            self.report_lost_edit(at, &quote(name), &help);
        }
        self.scope.truncate(depth);
    }

    fn assignment(&mut self, target: &Expr) {
        let chain = Chain::of(target);
        let mut kind = self.expr(chain.root);
        for (depth, link) in chain.links.iter().enumerate() {
            if let Link::Property(name, at) = *link {
                self.check_writable(&kind, name, at, depth + 1 == chain.links.len());
            }
            kind = self.link(&kind, *link);
        }
        self.note_edit(&chain);
    }

    fn note_edit(&mut self, chain: &Chain) {
        if let Some((name, at)) = chain.root_variable()
            && let Some(variable) = self.variable(name)
        {
            variable.edit = Some(at);
        }
    }

    pub fn expr(&mut self, expr: &Expr) -> Kind {
        if syntax::closure(expr).is_some() {
            return self.callback(expr, &[]);
        }
        match expr {
            Expr::IntegerConstant(..) => Kind::Number,
            Expr::StringConstant(words, at) => {
                self.check_text(words, *at);
                Kind::Text
            }
            Expr::CharConstant(..) => Kind::Text,
            Expr::InterpolatedString(parts, _) => {
                self.each(parts);
                Kind::Text
            }
            Expr::Array(items, _) => Kind::common(self.each(items)).list(),
            Expr::Map(map, _) => {
                self.each(map.0.iter().map(|(_, value)| value));
                Kind::Loose
            }
            Expr::And(parts, _) | Expr::Or(parts, _) => {
                self.each(parts.iter());
                Kind::Unknown
            }
            Expr::Coalesce(parts, _) => {
                self.each(parts.iter().filter(|part| !is_param(part)));
                Kind::Unknown
            }
            Expr::Stmt(block) => {
                self.block(block.statements());
                Kind::Unknown
            }
            Expr::Variable(variable, _, at) => self.read(&variable.1, *at),
            Expr::FnCall(call, at) => self.call(call, *at),
            Expr::Dot(..) | Expr::Index(..) => {
                let chain = Chain::of(expr);
                let root = self.expr(chain.root);
                let kind = chain.links.iter().fold(root, |kind, link| self.link(&kind, *link));
                if chain.only_edits_root() {
                    self.note_edit(&chain);
                }
                kind
            }
            _ => Kind::Unknown,
        }
    }

    pub fn each<'e>(&mut self, exprs: impl IntoIterator<Item = &'e Expr>) -> Vec<Kind> {
        exprs.into_iter().map(|expr| self.expr(expr)).collect()
    }

    fn link(&mut self, owner: &Kind, link: Link) -> Kind {
        match link {
            Link::Property(name, at) => self.property(owner, name, at),
            Link::Method(call, at) => self.method(owner, call, at),
            Link::Index(Expr::StringConstant(name, at)) if *owner == Kind::Card => {
                self.property(owner, name, *at)
            }
            Link::Index(index) => {
                self.expr(index);
                owner.item()
            }
        }
    }

    /// Looks at an argument, which if it is a closure will be called with values of these kinds.
    pub fn callback(&mut self, expr: &Expr, given: &[Kind]) -> Kind {
        let Some((name, captured)) = syntax::closure(expr) else { return self.expr(expr) };
        let mut arguments = self.each(captured);
        arguments.extend_from_slice(given);
        let defined = |arity: &usize| self.function(&name, *arity).is_some();
        if let Some(arity) = (captured.len()..captured.len() + 16).find(defined) {
            arguments.resize(arity, Kind::Unknown);
            self.enqueue(&name, arguments);
        }
        Kind::Unknown
    }

    fn read(&mut self, name: &str, at: Position) -> Kind {
        if let Some(variable) = self.variable(name) {
            variable.edit = None;
            return variable.kind.clone();
        }
        match self.program.constants.get(name) {
            Some(_) if name == "params" => return Kind::Params,
            Some(value) => return kind_of(value),
            None if self.functions.iter().any(|function| function.name == name) => {
                self.used.insert(name.to_owned());
            }
            None => self.unknown_variable(name, at),
        }
        Kind::Unknown
    }

    fn unknown_variable(&mut self, name: &str, at: Position) {
        let is_top_level = |it: &Stmt| matches!(it, Stmt::Var(parts, ..) if parts.0.name == name);
        let constants = self.program.constants.keys().map(rhai::ImmutableString::as_str);
        let known = self.scope.iter().map(|variable| variable.name.as_str()).chain(constants);
        let help = if self.program.compiled.ast.statements().iter().any(is_top_level) {
            "functions see a top-level `const`, but not a `let`; keep what changes in `game.data`"
                .to_owned()
        } else {
            text::suggest(name, "variables here", known)
        };
        let message = format!("there is no variable {}", quote(name));
        self.report(at, Mistake::new(message).coded(Code::UnknownVariable).help(help));
    }
}

/// Whether this is `params.NAME`. Where it is tested for being missing, it needn't exist.
pub fn is_param(expr: &Expr) -> bool {
    let chain = Chain::of(expr);
    matches!((chain.root_variable(), &chain.links[..]), (Some(("params", _)), [Link::Property(..)]))
}

fn kind_of(value: &Dynamic) -> Kind {
    match value.read_lock::<rhai::Array>() {
        Some(items) => Kind::common(items.iter().map(kind_of)).list(),
        None if value.is_int() => Kind::Number,
        None if value.is_string() => Kind::Text,
        None => Kind::Loose,
    }
}
