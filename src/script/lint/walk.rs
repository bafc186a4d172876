//! The walk over a script, which works out the kind of each expression and calls the checks.

use std::collections::HashSet;

use rhai::{ASTFlags, Expr, FlowControl, FnCallExpr, OpAssignment, Position, ScriptFuncDef, Stmt};

use super::context::Context;
use super::findings::Findings;
use super::functions::{Functions, Invocation};
use super::kind::Kind;
use super::lost_edits::{self, Usage};
use super::properties::{self, is_param};
use super::scope::{Origin, Scope};
use super::undefined::{self, Form};
use super::vocabulary::Vocabulary;
use super::{api, builtins, comparisons, constant_maps, decimals, definitions, loop_captures};
use crate::diagnostic::{Problems, Severity};
use crate::script::program::Program;
use crate::script::syntax::{self, Chain, Link};

struct Walker<'a> {
    cx: Context<'a>,
    functions: Functions<'a>,
    /// What becomes of the value that the current function returns.
    returned: Usage,
}

pub fn lint(program: &Program, vocabulary: &Vocabulary) -> Problems {
    let findings = Findings { program, hook: None, problems: Problems::default() };
    let mut walker = Walker {
        cx: Context {
            vocabulary,
            scope: Scope::new(program),
            findings,
            counted: Vec::new(),
            tested_for_missing: HashSet::new(),
        },
        functions: Functions::of(&program.compiled.ast),
        returned: Usage::Dropped,
    };
    walker.walk_all(program);
    definitions::check(&mut walker.cx, &mut walker.functions);
    walker.cx.findings.problems
}

impl Walker<'_> {
    fn walk_all(&mut self, program: &Program) {
        self.block(program.compiled.ast.statements(), Usage::Dropped);
        for hook in program.hooks.iter() {
            self.functions.enqueue(hook.name(), api::parameters(hook), Some(hook));
        }
        self.drain_queue();
        // Then whatever no hook reaches, going by the names of its parameters.
        for function in self.functions.all.clone() {
            if !self.functions.is_reached(function) && !function.name.contains('$') {
                let guess = |name: &str| if name == "game" { Kind::Game } else { Kind::Unknown };
                let arguments = function.params.iter().map(|name| guess(name)).collect();
                self.functions.enqueue(&function.name, arguments, None);
                self.drain_queue();
            }
        }
    }

    fn drain_queue(&mut self) {
        while let Some(Invocation { name, arguments, hook }) = self.functions.queue.pop() {
            let Some(function) = self.functions.get(&name, arguments.len()) else { continue };
            self.cx.findings.hook = hook;
            let is_rule_hook =
                hook.is_some_and(|hook| hook.name() == name && hook.refines_an_answer());
            self.returned = if is_rule_hook { Usage::Answer } else { Usage::Dropped };
            for ((parameter, kind), number) in function.params.iter().zip(arguments).zip(1..) {
                let origin = if name.contains('$') {
                    Origin::Shared
                } else if is_rule_hook && number == function.params.len() {
                    Origin::Answer
                } else {
                    Origin::Argument
                };
                self.cx.scope.declare(parameter, kind, origin, None);
            }
            self.block(&syntax::body(function), self.returned);
            self.close_scope(0);
        }
    }

    fn close_scope(&mut self, depth: usize) {
        for variable in self.cx.scope.close(depth) {
            lost_edits::check_last(&mut self.cx.findings, &variable);
        }
    }

    /// `usage` is that of the last statement's value.
    fn block(&mut self, statements: &[Stmt], usage: Usage) {
        let depth = self.cx.scope.depth();
        for (statement, number) in statements.iter().zip(1..) {
            // Further errors would be dropped, and their advice is costly.
            if self.cx.findings.problems.is_full(Severity::Error) {
                break;
            }
            let is_last = number == statements.len();
            self.statement(statement, if is_last { usage } else { Usage::Dropped });
        }
        self.close_scope(depth);
    }

    fn flow(&mut self, flow: &FlowControl, usage: Usage) {
        self.expr(&flow.expr);
        self.block(flow.body.statements(), usage);
        self.block(flow.branch.statements(), usage);
    }

    fn statement(&mut self, statement: &Stmt, usage: Usage) {
        match statement {
            Stmt::If(flow, _) => self.flow(flow, usage),
            Stmt::While(flow, _) | Stmt::Do(flow, ..) => {
                self.cx.scope.begin_loop();
                self.flow(flow, Usage::Dropped);
                self.cx.scope.end_loop();
            }
            Stmt::Block(block) => self.block(block.statements(), usage),
            Stmt::For(parts, _) => self.for_loop(&parts.0.name, parts.1.as_ref(), &parts.2),
            Stmt::Switch(parts, at) => {
                let kind = self.expr(&parts.0);
                comparisons::check_cases(&mut self.cx, &parts.0, &kind, &parts.1, *at);
                for arm in &parts.1.expressions {
                    self.expr(&arm.lhs);
                    self.value(&arm.rhs, usage);
                }
            }
            Stmt::Var(parts, flags, _) => self.declaration(&parts.0.name, &parts.1, *flags),
            Stmt::Assignment(parts) => self.assignment(&parts.0, &parts.1.lhs, &parts.1.rhs),
            Stmt::FnCall(call, at) => drop(self.call(call, *at)),
            Stmt::Expr(expr) => drop(self.value(expr, usage)),
            Stmt::Return(Some(expr), ..) => drop(self.value(expr, self.returned)),
            Stmt::BreakLoop(Some(expr), ..) => drop(self.value(expr, Usage::Dropped)),
            _ => {}
        }
    }

    fn for_loop(&mut self, name: &str, counter: Option<&rhai::Ident>, flow: &FlowControl) {
        let (kind, depth) = (self.expr(&flow.expr).item(), self.cx.scope.depth());
        self.cx.scope.begin_loop();
        self.cx.scope.declare(name, kind, Origin::LoopItem, None).belongs_to_loop = true;
        if let Some(counter) = counter {
            self.cx
                .scope
                .declare(&counter.name, Kind::Number, Origin::Fresh, None)
                .belongs_to_loop = true;
        }
        self.block(flow.body.statements(), Usage::Dropped);
        self.close_scope(depth);
        self.cx.scope.end_loop();
    }

    fn declaration(&mut self, name: &str, value: &Expr, flags: ASTFlags) {
        let kind = self.expr(value);
        let attribute = api::attribute_read_by(&self.cx, value);
        let captures = loop_captures::captured_by(&self.cx.scope, value);
        let variable = self.cx.scope.declare(name, kind, Origin::of(value), attribute);
        variable.captures = captures;
        if flags.contains(ASTFlags::CONSTANT) {
            variable.constant = constant_maps::outline(value);
        }
    }

    fn assignment(&mut self, operator: &OpAssignment, target: &Expr, value: &Expr) {
        let value_kind = self.expr(value);
        let at = operator.position();
        loop_captures::check_store(&mut self.cx, target, std::slice::from_ref(value), at);
        let chain = Chain::of(target);
        let mut kind = self.edited_root(&chain);
        for (depth, link) in chain.links.iter().enumerate() {
            if let Link::Property(name, at) = *link {
                let is_set = depth + 1 == chain.links.len();
                properties::check_write(&mut self.cx, &kind, name, at, is_set);
            }
            kind = self.link(&kind, *link);
        }
        lost_edits::note_assignment(&mut self.cx, &chain);
        if let Some((.., symbol, _, _)) = operator.get_op_assignment_info() {
            let variable = chain.root_variable().and_then(|(name, _)| self.cx.scope.get(name));
            let is_text = variable.is_some_and(|variable| variable.began_as_text);
            let operands = [if is_text { Kind::Text } else { kind }, value_kind];
            decimals::check_operation(&mut self.cx.findings, symbol, &operands, at);
        }
    }

    /// To edit a variable is not to read it.
    fn edited_root(&mut self, chain: &Chain) -> Kind {
        let variable = chain.root_variable().and_then(|(name, _)| self.cx.scope.get(name));
        let kind = variable.map(|it| it.kind.clone());
        kind.unwrap_or_else(|| self.expr(chain.root))
    }

    fn chain(&mut self, chain: &Chain, usage: Usage) -> Kind {
        let edit = lost_edits::first(&self.cx, &self.functions, chain);
        let root = match edit {
            Some(_) if usage == Usage::Dropped => self.edited_root(chain),
            _ => self.expr(chain.root),
        };
        comparisons::check_search(&mut self.cx, chain, &root);
        constant_maps::check_keys(&mut self.cx, chain);
        if let Some(Link::Method(call, at)) = chain.links.last()
            && loop_captures::stores(&call.name)
        {
            loop_captures::check_store(&mut self.cx, chain.root, &call.args, *at);
        }
        let outer = self.cx.counted.len();
        self.cx.counted.extend(chain.links.windows(2).filter_map(|pair| match *pair {
            [Link::Method(_, at), next] if next.only_counts() => Some(at),
            _ => None,
        }));
        let kind = chain.links.iter().fold(root, |kind, link| self.link(&kind, *link));
        self.cx.counted.truncate(outer);
        if let Some(index) = edit {
            lost_edits::check_method(&mut self.cx, chain, index, usage);
        }
        kind
    }

    fn expr(&mut self, expr: &Expr) -> Kind {
        self.value(expr, Usage::Read)
    }

    fn value(&mut self, expr: &Expr, usage: Usage) -> Kind {
        if syntax::closure(expr).is_some() {
            return self.callback(expr, &[]);
        }
        match expr {
            Expr::IntegerConstant(..) => Kind::Number,
            Expr::StringConstant(words, at) => {
                comparisons::check_text(&mut self.cx.findings, words, *at);
                Kind::Text
            }
            Expr::CharConstant(..) => Kind::Text,
            Expr::BoolConstant(..) => Kind::Flag,
            Expr::InterpolatedString(parts, _) => {
                self.each(parts.iter().filter(|part| !matches!(part, Expr::StringConstant(..))));
                Kind::Text
            }
            Expr::Array(items, _) => Kind::common(self.each(items)).list(),
            Expr::Map(map, _) => {
                self.each(map.0.iter().map(|(_, value)| value));
                Kind::Untyped
            }
            Expr::And(parts, _) | Expr::Or(parts, _) => {
                self.each(parts.iter());
                Kind::Unknown
            }
            Expr::Coalesce(parts, _) => {
                parts.iter().for_each(|part| constant_maps::note_test(&mut self.cx, part));
                self.each(parts.iter().filter(|part| !is_param(part)));
                Kind::Unknown
            }
            Expr::Stmt(block) => {
                self.block(block.statements(), usage);
                Kind::Unknown
            }
            Expr::Variable(variable, _, at) => self.variable(&variable.1, *at),
            Expr::FnCall(call, at) => self.call(call, *at),
            Expr::Dot(..) | Expr::Index(..) => self.chain(&Chain::of(expr), usage),
            _ => Kind::Unknown,
        }
    }

    fn each<'e>(&mut self, exprs: impl IntoIterator<Item = &'e Expr>) -> Vec<Kind> {
        exprs.into_iter().map(|expr| self.expr(expr)).collect()
    }

    fn link(&mut self, owner: &Kind, link: Link) -> Kind {
        match link {
            Link::Property(name, at) => properties::read(&mut self.cx, owner, name, at),
            Link::Method(call, at) => self.method(owner, call, at),
            Link::Index(Expr::StringConstant(name, at), _)
                if matches!(owner, Kind::Card | Kind::Data) =>
            {
                properties::read(&mut self.cx, owner, name, *at)
            }
            Link::Index(index, at) => {
                self.expr(index);
                properties::check_index(&mut self.cx, owner, at);
                owner.item()
            }
        }
    }

    /// Looks at an argument, which if it is a closure will be called with values of these kinds.
    fn callback(&mut self, expr: &Expr, given: &[Kind]) -> Kind {
        let Some((name, captured)) = syntax::closure(expr) else { return self.expr(expr) };
        let mut arguments = self.each(captured);
        arguments.extend_from_slice(given);
        for (name, _) in captured.iter().filter_map(|it| Chain::of(it).root_variable()) {
            if let Some(variable) = self.cx.scope.read(name) {
                variable.origin = Origin::Shared;
            }
        }
        let defined = |arity: &usize| self.functions.get(&name, *arity).is_some();
        if let Some(arity) = (captured.len()..captured.len() + 16).find(defined) {
            arguments.resize(arity, Kind::Unknown);
            self.functions.enqueue(&name, arguments, self.cx.findings.hook);
        }
        Kind::Unknown
    }

    fn variable(&mut self, name: &str, at: Position) -> Kind {
        let kind = self.cx.scope.read(name).map(|variable| variable.kind.clone());
        kind.or_else(|| self.cx.scope.constants.get(name).cloned()).unwrap_or_else(|| {
            undefined::variable(&mut self.cx, &mut self.functions, name, at);
            Kind::Unknown
        })
    }

    /// `name(arguments)`, or an operator.
    fn call(&mut self, call: &FnCallExpr, at: Position) -> Kind {
        let (name, arguments) = (call.name.as_str(), &call.args[..]);
        if !rhai::is_valid_identifier(name) {
            return self.operator(call, at);
        }
        if let Some(function) = self.functions.get(name, arguments.len()) {
            // `item in list` is parsed as `contains(list, item)`.
            let is_in = matches!((name, arguments), ("contains", [list, item])
                if item.start_position() < list.start_position());
            return self.call_own(function, arguments, is_in);
        }
        let receiver = arguments.first().map(|first| self.expr(first)).unwrap_or_default();
        if let ("contains", [list, item]) = (name, arguments)
            && receiver != Kind::Text
        {
            comparisons::check_match(&mut self.cx, list, item);
        }
        if let Some((target, values)) =
            arguments.split_first().filter(|_| loop_captures::stores(name))
        {
            loop_captures::check_store(&mut self.cx, target, values, at);
        }
        undefined::call(&mut self.cx, &mut self.functions, call, Form::Function(&receiver), at);
        self.call_native(&receiver, name, arguments.get(1..).unwrap_or_default(), at)
    }

    /// `receiver.name(arguments)`.
    fn method(&mut self, receiver: &Kind, call: &FnCallExpr, at: Position) -> Kind {
        let (name, arity, vocabulary) = (call.name.as_str(), call.args.len(), self.cx.vocabulary);
        if let Some(function) = self.functions.get(name, arity) {
            let mut natives = vocabulary.overloads(name).iter();
            let hides_native = natives.any(|it| it.arity == arity + 1 && it.accepts(receiver));
            return self.call_own(function, &call.args, hides_native);
        }
        // A map may hold a closure under that name.
        if receiver.native().is_some() || !vocabulary.assigned.contains(name) {
            undefined::call(&mut self.cx, &mut self.functions, call, Form::Method(receiver), at);
        }
        self.call_native(receiver, name, &call.args, at)
    }

    fn call_own(&mut self, function: &ScriptFuncDef, arguments: &[Expr], shadows: bool) -> Kind {
        if shadows {
            definitions::report_shadowing(&mut self.cx.findings, &mut self.functions, function);
        }
        let kinds = self.each(arguments);
        self.functions.used.insert(function.name.to_string());
        self.functions.enqueue(&function.name, kinds, self.cx.findings.hook);
        Kind::Unknown
    }

    fn call_native(&mut self, receiver: &Kind, name: &str, rest: &[Expr], at: Position) -> Kind {
        let given = builtins::closure_arguments(receiver, name);
        let kinds: Vec<Kind> = rest.iter().map(|it| self.callback(it, &given)).collect();
        if let (Some(item), [sought]) = (builtins::searched(receiver, name), &kinds[..]) {
            comparisons::check_kinds(&mut self.cx.findings, &item, sought, at);
        }
        let operands = [std::slice::from_ref(receiver), &kinds].concat();
        decimals::check_operation(&mut self.cx.findings, name, &operands, at);
        let call = api::Call { receiver, name, arguments: rest, kinds: &kinds, at };
        api::call(&mut self.cx, &call).unwrap_or_else(|| builtins::method(receiver, name))
    }

    fn operator(&mut self, call: &FnCallExpr, at: Position) -> Kind {
        if matches!(&call.args[..], [param, Expr::Unit(_)] if is_param(param)) {
            return Kind::Unknown;
        }
        if let [tested, Expr::Unit(_)] = &call.args[..] {
            constant_maps::note_test(&mut self.cx, tested);
        }
        let kinds = self.each(&call.args);
        decimals::check_operation(&mut self.cx.findings, &call.name, &kinds, at);
        comparisons::check_operator(&mut self.cx, call, &kinds, at);
        builtins::operator(&call.name, &kinds)
    }
}
