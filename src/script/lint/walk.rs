//! The walk over a script, which works out the kind of each expression and calls the checks.

use rhai::{
    ASTFlags, Expr, FlowControl, FnCallExpr, OpAssignment, Position, ScriptFuncDef, Stmt,
    SwitchCasesCollection,
};

use super::context::Context;
use super::functions::Functions;
use super::lost_edits::{self, Usage};
use super::properties::{self, is_param};
use super::scope::Origin;
use super::undefined::{self, CallStyle};
use super::{api, builtins, comparisons, constant_maps, decimals, definitions, loop_captures};
use crate::diagnostic::Severity;
use crate::script::api::Kind;
use crate::script::syntax::chain::{Chain, Link};
use crate::script::syntax::tree;

/// No closure is expected to have this many parameters.
const MOST_CLOSURE_PARAMETERS: usize = 16;

pub struct Walker<'a> {
    pub cx: Context<'a>,
    pub functions: Functions<'a>,
    /// What becomes of the value that the current function returns.
    pub returned: Usage,
}

impl Walker<'_> {
    /// Ends the variables that were declared since the scope was this deep.
    pub fn close_scope(&mut self, depth: usize) {
        for variable in self.cx.scope.close(depth) {
            lost_edits::check_end_of_scope(&mut self.cx.findings, &variable);
        }
    }

    /// Checks some statements. `usage` is that of the last statement's value.
    pub fn block(&mut self, statements: &[Stmt], usage: Usage) {
        let depth = self.cx.scope.depth();
        for (index, statement) in statements.iter().enumerate() {
            // Further errors would be dropped, and their advice is costly.
            if self.cx.findings.problems.is_full(Severity::Error) {
                break;
            }
            let is_last = index + 1 == statements.len();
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
            Stmt::For(parts, _) => {
                let (item, counter, flow) = &**parts;
                self.for_loop(&item.name, counter.as_ref(), flow);
            }
            Stmt::Switch(parts, at) => {
                let (subject, cases) = &**parts;
                self.switch(subject, cases, *at, usage);
            }
            Stmt::Var(parts, flags, _) => {
                let (variable, value, _index) = &**parts;
                self.declaration(&variable.name, value, *flags);
            }
            Stmt::Assignment(parts) => {
                let (operator, sides) = &**parts;
                self.assignment(operator, &sides.lhs, &sides.rhs);
            }
            Stmt::FnCall(call, at) => _ = self.call(call, *at),
            Stmt::Expr(expr) => _ = self.value(expr, usage),
            Stmt::Return(Some(expr), ..) => _ = self.value(expr, self.returned),
            Stmt::BreakLoop(Some(expr), ..) => _ = self.value(expr, Usage::Dropped),
            _ => {}
        }
    }

    fn switch(
        &mut self,
        subject: &Expr,
        cases: &SwitchCasesCollection,
        at: Position,
        usage: Usage,
    ) {
        let kind = self.expr(subject);
        comparisons::check_cases(&mut self.cx, subject, &kind, cases, at);
        for arm in &cases.expressions {
            self.expr(&arm.lhs);
            self.value(&arm.rhs, usage);
        }
    }

    fn for_loop(&mut self, name: &str, counter: Option<&rhai::Ident>, flow: &FlowControl) {
        let kind = self.expr(&flow.expr).item();
        let depth = self.cx.scope.depth();
        self.cx.scope.begin_loop();
        let item = self.cx.scope.declare(name, kind, Origin::LoopItem, None);
        item.belongs_to_loop = true;
        if let Some(counter) = counter {
            let counter = self.cx.scope.declare(&counter.name, Kind::Number, Origin::Fresh, None);
            counter.belongs_to_loop = true;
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
            let variable = self.cx.scope.root_of(&chain);
            let is_text = variable.is_some_and(|variable| variable.began_as_text);
            let operands = [if is_text { Kind::Text } else { kind }, value_kind];
            decimals::check_operation(&mut self.cx.findings, symbol, &operands, at);
        }
    }

    /// The kind of a chain's root that is only edited, which doesn't count as a read of a variable.
    fn edited_root(&mut self, chain: &Chain) -> Kind {
        match self.cx.scope.root_of(chain) {
            Some(variable) => variable.kind.clone(),
            None => self.expr(chain.root),
        }
    }

    fn chain(&mut self, chain: &Chain, usage: Usage) -> Kind {
        let edit = lost_edits::first_edit(&self.cx, &self.functions, chain);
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
        let kind = self.links(root, &chain.links);
        if let Some(index) = edit {
            lost_edits::check_method(&mut self.cx, chain, index, usage);
        }
        kind
    }

    /// The kind that these links lead to from a value of the given kind.
    fn links(&mut self, mut kind: Kind, links: &[Link]) -> Kind {
        let counted_before = self.cx.counted.len();
        for pair in links.windows(2) {
            if let [Link::Method(_, at), next] = *pair
                && next.only_counts()
            {
                self.cx.counted.push(at);
            }
        }
        for link in links {
            kind = self.link(&kind, *link);
        }
        self.cx.counted.truncate(counted_before);
        kind
    }

    /// Checks an expression whose value is read, and gives its kind.
    fn expr(&mut self, expr: &Expr) -> Kind {
        self.value(expr, Usage::Read)
    }

    fn value(&mut self, expr: &Expr, usage: Usage) -> Kind {
        if tree::closure(expr).is_some() {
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
            Expr::Map(..) => {
                self.each(tree::map_entries(expr).map(|(_, value)| value));
                Kind::Untyped
            }
            Expr::And(parts, _) | Expr::Or(parts, _) => {
                self.each(parts.iter());
                Kind::Unknown
            }
            Expr::Coalesce(parts, _) => {
                for part in parts.iter() {
                    constant_maps::note_test(&mut self.cx, part);
                }
                self.each(parts.iter().filter(|part| !is_param(part)));
                Kind::Unknown
            }
            Expr::Stmt(block) => {
                self.block(block.statements(), usage);
                Kind::Unknown
            }
            _ if let Some((name, at)) = tree::variable(expr) => self.variable(name, at),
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
        let Some(tree::Closure { function, captured }) = tree::closure(expr) else {
            return self.expr(expr);
        };
        let mut arguments = self.each(captured);
        arguments.extend_from_slice(given);
        for name in captured.iter().filter_map(|variable| Chain::of(variable).root_name()) {
            if let Some(variable) = self.cx.scope.read(name) {
                variable.origin = Origin::Shared;
            }
        }
        let mut arities = captured.len()..captured.len() + MOST_CLOSURE_PARAMETERS;
        if let Some(arity) = arities.find(|arity| self.functions.get(&function, *arity).is_some()) {
            arguments.resize(arity, Kind::Unknown);
            self.functions.enqueue(&function, arguments, self.cx.findings.hook);
        }
        Kind::Unknown
    }

    fn variable(&mut self, name: &str, at: Position) -> Kind {
        if let Some(variable) = self.cx.scope.read(name) {
            return variable.kind.clone();
        }
        if let Some(kind) = self.cx.scope.constants.get(name) {
            return kind.clone();
        }
        undefined::variable(&mut self.cx, &mut self.functions, name, at);
        Kind::Unknown
    }

    /// `name(arguments)`, or an operator.
    fn call(&mut self, call: &FnCallExpr, at: Position) -> Kind {
        let name = call.name.as_str();
        let arguments = &call.args[..];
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
        if loop_captures::stores(name)
            && let [target, values @ ..] = arguments
        {
            loop_captures::check_store(&mut self.cx, target, values, at);
        }
        undefined::call(
            &mut self.cx,
            &mut self.functions,
            call,
            CallStyle::Function(&receiver),
            at,
        );
        self.call_native(&receiver, name, arguments.get(1..).unwrap_or_default(), at)
    }

    /// `receiver.name(arguments)`.
    fn method(&mut self, receiver: &Kind, call: &FnCallExpr, at: Position) -> Kind {
        let name = call.name.as_str();
        let arity = call.args.len();
        let vocabulary = self.cx.vocabulary;
        if let Some(function) = self.functions.get(name, arity) {
            let mut natives = vocabulary.overloads(name).iter();
            let hides_native =
                natives.any(|native| native.arity == arity + 1 && native.accepts(receiver));
            return self.call_own(function, &call.args, hides_native);
        }
        // A map may hold a closure under that name.
        if receiver.has_fixed_members() || !vocabulary.keys.assigned.contains(name) {
            undefined::call(
                &mut self.cx,
                &mut self.functions,
                call,
                CallStyle::Method(receiver),
                at,
            );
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
        let kinds: Vec<Kind> =
            rest.iter().map(|argument| self.callback(argument, &given)).collect();
        if let Some(item) = builtins::searched(receiver, name)
            && let [sought] = &kinds[..]
        {
            comparisons::check_kinds(&mut self.cx.findings, &item, sought, at);
        }
        let operands = [std::slice::from_ref(receiver), &kinds].concat();
        decimals::check_operation(&mut self.cx.findings, name, &operands, at);
        let call = api::NativeCall { receiver, name, arguments: rest, kinds: &kinds, at };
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
