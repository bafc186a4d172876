//! The walk over a script's statements and expressions, with the variables in scope.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use rhai::{ASTNode, Dynamic, Expr, FlowControl, Position, ScriptFuncDef, Stmt};

use super::kind::Kind;
use super::scope::{Origin, Scope};
use super::vocabulary::Vocabulary;
use crate::diagnostic::{Code, Problems, Severity};
use crate::game::Hook;
use crate::script::explain;
use crate::script::mistake::Mistake;
use crate::script::program::Program;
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

/// What becomes of a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    /// Nothing, for all that is known.
    Dropped,
    /// A rule hook returns it.
    Answer,
    Used,
}

pub struct Walker<'a> {
    pub program: &'a Program,
    pub vocabulary: &'a Vocabulary<'a>,
    pub functions: Vec<&'a ScriptFuncDef>,
    by_signature: BTreeMap<(&'a str, usize), &'a Rc<ScriptFuncDef>>,
    pub hook: Option<Hook>,
    /// The script's functions that something in it uses.
    pub used: BTreeSet<String>,
    /// Where those start that have been found to hide a built-in one.
    pub shadowing: BTreeSet<Position>,
    pub problems: Problems,
    pub scope: Scope,
    /// That of what the function in hand returns.
    returned: Fate,
    constants: HashMap<&'a str, Kind>,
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
            .map(|it| ((it.name.as_str(), it.params.len()), it))
            .collect(),
        hook: None,
        used: BTreeSet::new(),
        shadowing: BTreeSet::new(),
        problems: Problems::default(),
        scope: Scope::default(),
        returned: Fate::Dropped,
        constants: program
            .constants
            .iter()
            .map(|(name, it)| (name.as_str(), kind_of(it)))
            .collect(),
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
        self.block(self.program.compiled.ast.statements(), Fate::Dropped);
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
        self.by_signature.get(&(name, arity)).copied()
    }

    fn defines(&self, name: &str) -> bool {
        self.by_signature.range((name, 0)..=(name, usize::MAX)).next().is_some()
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
            let is_rule_hook =
                hook.is_some_and(|hook| hook.name() == name && hook.refines_an_answer());
            self.returned = if is_rule_hook { Fate::Answer } else { Fate::Dropped };
            for ((parameter, kind), number) in function.params.iter().zip(arguments).zip(1..) {
                let origin = if name.contains('$') {
                    Origin::Shared
                } else if is_rule_hook && number == function.params.len() {
                    Origin::Answer
                } else {
                    Origin::Argument
                };
                self.declare(parameter, kind, origin, None);
            }
            self.block(&syntax::body(function), self.returned);
            self.close_scope(0);
        }
    }

    pub fn report(&mut self, at: Position, mistake: Mistake) {
        let place = explain::place(&self.program.source, at);
        let place = place.unwrap_or_else(|| self.program.place_of_hook(self.hook));
        self.problems.push_if_new_place(mistake.at(&place));
    }

    pub fn warn(
        &mut self,
        at: Position,
        code: Code,
        message: impl Into<String>,
        help: impl Into<String>,
    ) {
        if self.may_warn() {
            self.report(at, Mistake::new(message).coded(code).help(help));
        }
    }

    /// Finding a place or a near name is dear, and nobody would see more.
    pub fn may_warn(&self) -> bool {
        !self.problems.is_full(Severity::Warning)
    }

    fn declare(&mut self, name: &str, kind: Kind, origin: Origin, attribute: Option<String>) {
        if self.reassigned.contains(name) {
            self.scope.declare(name, Kind::Unknown, origin, None);
        } else {
            self.scope.declare(name, kind, origin, attribute);
        }
    }

    fn close_scope(&mut self, depth: usize) {
        for variable in self.scope.close(depth) {
            self.check_last_edit(&variable);
        }
    }

    /// `fate` is that of the last statement's value.
    fn block(&mut self, statements: &[Stmt], fate: Fate) {
        let depth = self.scope.depth();
        for (statement, number) in statements.iter().zip(1..) {
            // Advice is dear, and nobody would see more.
            if self.problems.is_full(Severity::Error) {
                break;
            }
            self.statement(
                statement,
                if number == statements.len() { fate } else { Fate::Dropped },
            );
        }
        self.close_scope(depth);
    }

    fn flow(&mut self, flow: &FlowControl, fate: Fate) {
        self.expr(&flow.expr);
        self.block(flow.body.statements(), fate);
        self.block(flow.branch.statements(), fate);
    }

    fn statement(&mut self, statement: &Stmt, fate: Fate) {
        match statement {
            Stmt::If(flow, _) => self.flow(flow, fate),
            Stmt::While(flow, _) | Stmt::Do(flow, ..) => {
                self.scope.begin_loop();
                self.flow(flow, Fate::Dropped);
                self.scope.end_loop();
            }
            Stmt::Block(block) => self.block(block.statements(), fate),
            Stmt::For(parts, _) => self.for_loop(&parts.0.name, parts.1.as_ref(), &parts.2),
            Stmt::Switch(parts, at) => {
                let kind = self.expr(&parts.0);
                self.check_cases(&parts.0, &kind, &parts.1, *at);
                for arm in &parts.1.expressions {
                    self.expr(&arm.lhs);
                    self.value(&arm.rhs, fate);
                }
            }
            Stmt::Var(parts, ..) => {
                let (kind, attribute) = (self.expr(&parts.1), self.attribute_read_by(&parts.1));
                let origin = if is_copy(&parts.1) { Origin::Copied } else { Origin::Fresh };
                self.declare(&parts.0.name, kind, origin, attribute);
            }
            Stmt::Assignment(parts) => {
                self.expr(&parts.1.rhs);
                self.assignment(&parts.1.lhs);
            }
            Stmt::FnCall(call, at) => drop(self.call(call, *at)),
            Stmt::Expr(expr) => drop(self.value(expr, fate)),
            Stmt::Return(Some(expr), ..) => drop(self.value(expr, self.returned)),
            Stmt::BreakLoop(Some(expr), ..) => drop(self.value(expr, Fate::Dropped)),
            _ => {}
        }
    }

    fn for_loop(&mut self, name: &str, counter: Option<&rhai::Ident>, flow: &FlowControl) {
        let (kind, depth) = (self.expr(&flow.expr).item(), self.scope.depth());
        self.scope.begin_loop();
        self.declare(name, kind, Origin::LoopItem, None);
        if let Some(counter) = counter {
            self.declare(&counter.name, Kind::Number, Origin::Fresh, None);
        }
        self.block(flow.body.statements(), Fate::Dropped);
        self.close_scope(depth);
        self.scope.end_loop();
    }

    fn assignment(&mut self, target: &Expr) {
        let chain = Chain::of(target);
        let mut kind = self.edited_root(&chain);
        for (depth, link) in chain.links.iter().enumerate() {
            if let Link::Property(name, at) = *link {
                self.check_writable(&kind, name, at, depth + 1 == chain.links.len());
            }
            kind = self.link(&kind, *link);
        }
        self.note_assignment(&chain);
    }

    /// To edit a variable is not to read it.
    fn edited_root(&mut self, chain: &Chain) -> Kind {
        let variable = chain.root_variable().and_then(|(name, _)| self.scope.get(name));
        match variable {
            Some(variable) => variable.kind.clone(),
            None => self.expr(chain.root),
        }
    }

    fn chain(&mut self, chain: &Chain, fate: Fate) -> Kind {
        let edit = self.first_edit(chain);
        let root = match edit {
            Some(_) if fate == Fate::Dropped => self.edited_root(chain),
            _ => self.expr(chain.root),
        };
        if let Some(Link::Method(call, _)) = chain.links.first()
            && let ("contains" | "index_of", [item]) = (call.name.as_str(), &call.args[..])
            && root != Kind::Text
        {
            self.check_match(chain.root, item);
        }
        let kind = chain.links.iter().fold(root, |kind, link| self.link(&kind, *link));
        if let Some(index) = edit {
            self.check_edit(chain, index, fate);
        }
        kind
    }

    pub fn expr(&mut self, expr: &Expr) -> Kind {
        self.value(expr, Fate::Used)
    }

    fn value(&mut self, expr: &Expr, fate: Fate) -> Kind {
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
                self.each(parts.iter().filter(|part| !matches!(part, Expr::StringConstant(..))));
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
                self.block(block.statements(), fate);
                Kind::Unknown
            }
            Expr::Variable(variable, _, at) => self.read(&variable.1, *at),
            Expr::FnCall(call, at) => self.call(call, *at),
            Expr::Dot(..) | Expr::Index(..) => self.chain(&Chain::of(expr), fate),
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
            Link::Index(Expr::StringConstant(name, at))
                if matches!(owner, Kind::Card | Kind::Data) =>
            {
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
        for (name, _) in captured.iter().filter_map(|it| Chain::of(it).root_variable()) {
            if let Some(variable) = self.scope.read(name) {
                variable.origin = Origin::Shared;
            }
        }
        let defined = |arity: &usize| self.function(&name, *arity).is_some();
        if let Some(arity) = (captured.len()..captured.len() + 16).find(defined) {
            arguments.resize(arity, Kind::Unknown);
            self.enqueue(&name, arguments);
        }
        Kind::Unknown
    }

    fn read(&mut self, name: &str, at: Position) -> Kind {
        if let Some(variable) = self.scope.read(name) {
            return variable.kind.clone();
        }
        match self.constants.get(name) {
            Some(_) if name == "params" => return Kind::Params,
            Some(kind) => return kind.clone(),
            None if self.defines(name) => {
                self.used.insert(name.to_owned());
            }
            None => self.unknown_variable(name, at),
        }
        Kind::Unknown
    }

    fn unknown_variable(&mut self, name: &str, at: Position) {
        let is_top_level = |it: &Stmt| matches!(it, Stmt::Var(parts, ..) if parts.0.name == name);
        let constants = self.program.constants.keys().map(rhai::ImmutableString::as_str);
        let help = if self.program.compiled.ast.statements().iter().any(is_top_level) {
            "functions see a top-level `const`, but not a `let`; keep what changes in `game.data`"
                .to_owned()
        } else {
            text::suggest(name, "variables here", self.scope.names().chain(constants))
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

fn is_copy(expr: &Expr) -> bool {
    match expr {
        Expr::Coalesce(parts, _) => parts.iter().any(is_copy),
        _ => Chain::of(expr).root_variable().is_some(),
    }
}

fn kind_of(value: &Dynamic) -> Kind {
    match value.read_lock::<rhai::Array>() {
        Some(items) => Kind::common(items.iter().map(kind_of)).list(),
        None if value.is_int() => Kind::Number,
        None if value.is_string() => Kind::Text,
        None => Kind::Loose,
    }
}
