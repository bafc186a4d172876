//! What must be known of a whole script before any of it is instrumented.

use std::collections::{HashMap, HashSet};

use rhai::{AST, ASTNode, Expr, Position, Stmt, Token};

use crate::script::syntax::tokens::{Step, Tokens};
use crate::script::syntax::{methods, tree};

pub struct Survey<'a> {
    /// The positions of the names that are variables, and not functions or properties.
    pub variables: HashSet<Position>,
    /// The positions of text, lists and maps that are written out.
    pub literals: HashSet<Position>,
    /// The opening brace of each loop and function, and the position to blame if it runs away.
    pub bodies: HashMap<Position, Position>,
    /// The variables that are indexed or added to somewhere.
    pub indexed: HashSet<&'a str>,
    pub constants: HashSet<&'a str>,
    /// Names that may be methods of the script's own, which can change `this`.
    pub own_methods: HashSet<&'a str>,
}

impl<'a> Survey<'a> {
    pub fn of(ast: &AST, tokens: &'a Tokens) -> Self {
        let mut survey = Self {
            variables: HashSet::new(),
            literals: HashSet::new(),
            bodies: HashMap::new(),
            indexed: HashSet::from(["this"]),
            constants: HashSet::from(["params"]),
            own_methods: HashSet::from(["call"]),
        };
        tree::walk(ast, &mut |node| survey.note_node(node));
        // Only a function that the script calls can be in a recursion.
        let called = tree::called_names(ast);
        for function in ast.iter_fn_def() {
            if called.contains(function.name.as_str()) {
                let brace = function.body.start_position();
                survey.bodies.insert(brace, brace);
            }
        }
        for index in tokens.indices() {
            survey.note_name(tokens, index);
        }
        survey.indexed.extend(growing_lists(tokens));
        survey
    }

    fn note_node(&mut self, node: ASTNode) {
        match node {
            ASTNode::Expr(Expr::Variable(.., at) | Expr::ThisPtr(at)) => {
                self.variables.insert(*at);
            }
            ASTNode::Expr(
                Expr::StringConstant(_, at)
                | Expr::InterpolatedString(_, at)
                | Expr::Array(_, at)
                | Expr::Map(_, at),
            ) => {
                self.literals.insert(*at);
            }
            ASTNode::Stmt(Stmt::While(flow, at) | Stmt::Do(flow, _, at)) => {
                self.bodies.insert(flow.body.position(), *at);
            }
            ASTNode::Stmt(Stmt::For(parts, at)) => {
                let (_item, _counter, flow) = &**parts;
                self.bodies.insert(flow.body.position(), *at);
            }
            _ => {}
        }
    }

    fn note_name(&mut self, tokens: &'a Tokens, index: usize) {
        let Some(name) = tokens.name(index) else { return };
        match (tokens.before(index, 1), tokens.get(index + 1)) {
            (Token::Const, _) => {
                self.constants.insert(name);
            }
            // A map's key may hold a closure, whether it is given by `name:` or by `.name =`.
            (Token::Fn, _) | (_, Token::Colon) | (Token::Period, Token::Equals) => {
                self.own_methods.insert(name);
            }
            (_, Token::LeftBracket | Token::QuestionBracket) if !tokens.is_member(index) => {
                self.indexed.insert(name);
            }
            _ => {}
        }
    }
}

/// The variables that are pushed onto, or that start as a list and are added to.
fn growing_lists(tokens: &Tokens) -> HashSet<&str> {
    let mut lists = HashSet::new();
    let mut added_to = HashSet::new();
    let mut growing = HashSet::new();
    for index in tokens.indices() {
        let Some(name) = tokens.name(index) else { continue };
        if name == "game" || tokens.is_member(index) {
            continue;
        }
        if method_applied_to(tokens, index).is_some_and(methods::only_grows) {
            growing.insert(name);
        }
        match (tokens.get(index + 1), tokens.get(index + 2)) {
            (Token::Equals, Token::LeftBracket) => {
                lists.insert(name);
            }
            (Token::PlusAssign, _) => {
                added_to.insert(name);
            }
            _ => {}
        }
    }
    growing.extend(lists.intersection(&added_to));
    growing
}

/// The `push` of `list.push(1)` or of `push(list, 1)`, given the index of `list`.
fn method_applied_to(tokens: &Tokens, index: usize) -> Option<&str> {
    match tokens.chain(index).steps.last() {
        Some(Step::Method(method)) => Some(method),
        _ if *tokens.get(index + 1) == Token::Comma => tokens.function_before(index),
        _ => None,
    }
}
