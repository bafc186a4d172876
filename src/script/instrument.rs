//! Adding calls to a script's text, for what Rhai has no hook for.
//!
//! Rhai can't be given an edited syntax tree, so the script that runs is the author's text with
//! these calls inserted. `runtime_checks.rs` has what they do.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

use rhai::{AST, ASTNode, Expr, Position, Stmt, Token};

use super::blocks::{Block, blocks};
use super::syntax;
use super::tokens::{Step, Tokens};

/// The inserted calls start with this, which a script's own names may not.
pub const PREFIX: &str = "gofish__";

pub const EMPTY_BODY: &str = "empty";

/// A literal of more bytes than this is weighed each time that it is used.
const LARGE_LITERAL: usize = 1024;

pub struct Instrumented {
    pub text: String,
    /// For each insertion, where it ends in the new text and where it stands in the author's.
    seams: Vec<(usize, usize)>,
    /// Variables that are indexed or added to somewhere. To keep `list[i]` and `list.push(x)` cheap,
    /// they are weighed only where they are used whole, and not each time that they are looked up.
    pub indexed: BTreeSet<String>,
    /// Those that are marked for `coverage.rs`, by their numbers.
    pub blocks: Vec<Block>,
}

impl Instrumented {
    /// With `covered_as`, each block reports under that number that it has run.
    pub fn new(text: &str, ast: &AST, tokens: &Tokens, covered_as: Option<usize>) -> Self {
        let mut editor = Editor::new(ast, tokens);
        let blocks = covered_as.map(|script| editor.mark(script, blocks(ast, tokens)));
        let blocks = blocks.unwrap_or_default();
        editor.keep_constants();
        tokens.indices().for_each(|index| editor.visit(index));
        // Added last, so that they close around whatever else ends there.
        let bare = blocks.iter().filter(|block| !block.has_braces);
        editor.insertions.extend(bare.map(|block| (block.body.end, "}".to_owned())));
        editor.keep_columns(text);
        editor.insertions.sort_by_key(|(offset, _)| *offset);

        let (mut new, mut seams, mut copied) = (String::new(), Vec::new(), 0);
        for (offset, insertion) in &editor.insertions {
            new.extend([&text[copied..*offset], insertion]);
            seams.push((new.len(), *offset));
            copied = *offset;
        }
        new += &text[copied..];
        let indexed = editor.indexed.into_iter().map(Into::into).collect();
        Self { text: new, seams, indexed, blocks }
    }

    /// Where a byte of the new text is in the author's.
    pub fn original_offset(&self, offset: usize) -> usize {
        let passed = self.seams.partition_point(|(end, _)| *end <= offset);
        let (new, old) = passed.checked_sub(1).map_or((0, 0), |last| self.seams[last]);
        let next = self.seams.get(passed).map_or(usize::MAX, |(_, old)| *old);
        (old + offset - new).min(next)
    }
}

struct Editor<'a> {
    tokens: &'a Tokens,
    variables: HashSet<Position>,
    literals: HashSet<Position>,
    /// The opening brace of each loop and function, and the position to blame for it.
    bodies: HashMap<Position, Position>,
    offsets: HashMap<Position, usize>,
    indexed: HashSet<&'a str>,
    constants: HashSet<&'a str>,
    /// Names that may be methods of the script's own, which can change `this`.
    own_methods: HashSet<&'a str>,
    insertions: Vec<(usize, String)>,
}

impl<'a> Editor<'a> {
    fn new(ast: &AST, tokens: &'a Tokens) -> Self {
        let mut editor = Self {
            tokens,
            variables: HashSet::new(),
            literals: HashSet::new(),
            bodies: HashMap::new(),
            offsets: tokens.indices().map(|at| (tokens.position(at), tokens.offset(at))).collect(),
            indexed: HashSet::from(["this"]),
            constants: HashSet::from(["params"]),
            own_methods: HashSet::from(["call"]),
            insertions: Vec::new(),
        };
        let mut called = HashSet::new();
        syntax::walk(ast, &mut |node| {
            called.extend(syntax::called_name(node).cloned());
            editor.read(node);
        });
        // Only a function that the script calls can be in a recursion.
        for function in ast.iter_fn_def().filter(|function| called.contains(&function.name)) {
            editor.bodies.insert(function.body.start_position(), function.body.start_position());
        }
        for (index, name) in tokens.indices().filter_map(|at| Some((at, tokens.name(at)?))) {
            let names = match (tokens.before(index, 1), tokens.get(index + 1)) {
                (Token::Const, _) => &mut editor.constants,
                (Token::Fn, _) | (_, Token::Colon) | (Token::Period, Token::Equals) => {
                    &mut editor.own_methods
                }
                (_, Token::LeftBracket | Token::QuestionBracket) if !tokens.is_member(index) => {
                    &mut editor.indexed
                }
                _ => continue,
            };
            names.insert(name);
        }
        editor.indexed.extend(growing_lists(tokens));
        editor
    }

    fn read(&mut self, node: ASTNode) {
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
                self.bodies.insert(parts.2.body.position(), *at);
            }
            _ => {}
        }
    }

    /// These marks are calls, since a closure would capture a variable where it is made.
    fn mark(&mut self, script: usize, blocks: Vec<Block>) -> Vec<Block> {
        for (number, block) in blocks.iter().enumerate() {
            let brace = if block.has_braces { "" } else { "{" };
            let mark = format!("{brace}{PREFIX}reach({script},{number});");
            self.insertions.push((block.body.start, mark));
        }
        blocks
    }

    fn visit(&mut self, index: usize) {
        let (tokens, position) = (self.tokens, self.tokens.position(index));
        match (tokens.get(index), tokens.name(index)) {
            (_, Some(name)) if self.variables.contains(&position) => self.variable(index, name),
            (Token::LeftBrace, _) => self.body(index),
            _ if self.literals.contains(&position)
                && !tokens.resumes_text(index)
                && tokens.offset(tokens.end(index)) - tokens.offset(index) > LARGE_LITERAL =>
            {
                self.weigh(index, tokens.end(index));
            }
            _ => {}
        }
    }

    fn body(&mut self, brace: usize) {
        let Some(blamed) = self.bodies.get(&self.tokens.position(brace)) else { return };
        let blamed = self.offsets.get(blamed).copied().unwrap_or_default();
        let is_empty = *self.tokens.get(brace + 1) == Token::RightBrace;
        let mark = format!("{PREFIX}{}{blamed};", if is_empty { EMPTY_BODY } else { "" });
        self.insertions.push((self.tokens.offset(brace) + 1, mark));
    }

    fn variable(&mut self, root: usize, name: &str) {
        let tokens = self.tokens;
        let (steps, end) = tokens.chain(root);
        let (is_indexed, is_constant) =
            (self.indexed.contains(name), self.constants.contains(name));
        let method = steps.iter().find_map(|step| match step {
            Step::Method(name) => Some(*name),
            Step::Property(_) | Step::Index => None,
        });
        let is_set = *tokens.get(end) == Token::Equals;

        if is_set || tokens.get(end).is_op_assignment() {
            // Rhai goes through all of an item that is added to, or of a map whose key is set.
            let walked_depth = match steps.first() {
                Some(Step::Index) | None if is_set => return,
                Some(Step::Index) => steps.iter().take_while(|step| **step == Step::Index).count(),
                Some(_) | None => 0,
            };
            if is_indexed {
                self.insert(end + 1, format!(" {PREFIX}grow({name}, {walked_depth}) ?? "));
            }
        } else if let Some(method) = method {
            let edits = syntax::changes_receiver(method) || self.own_methods.contains(method);
            if !edits && (is_constant || self.is_captured_within(root, end)) {
                self.weigh(root, root + 1);
            } else if is_indexed {
                self.check_first(name, method, root..end);
            }
        } else if steps.is_empty() && self.is_edited_argument(root) {
            if is_indexed {
                let function = tokens.name(root - 2).unwrap_or_default();
                self.check_first(name, function, root - 2..tokens.end(root - 1));
            }
        } else if is_indexed || is_constant && steps.is_empty() {
            self.weigh(root, end);
        }
    }

    /// As `list` is in `push(list, 1)`.
    fn is_edited_argument(&self, index: usize) -> bool {
        let (tokens, function) = (self.tokens, index.wrapping_sub(2));
        *tokens.before(index, 1) == Token::LeftParen
            && matches!(tokens.get(index + 1), Token::Comma | Token::RightParen)
            && tokens.name(function).is_some_and(syntax::changes_receiver)
            && !tokens.is_member(function)
    }

    /// Rhai locks a captured variable while a method is called on it, so that without a copy,
    /// `hand.filter(|c| hand.contains(c))` would be a "data race".
    fn is_captured_within(&self, root: usize, end: usize) -> bool {
        let (tokens, name) = (self.tokens, self.tokens.name(root));
        let is_bar = |index: &usize| matches!(tokens.get(*index), Token::Pipe | Token::Or);
        let mut in_closure = (root..end).skip_while(|index| !is_bar(index));
        name != Some("game")
            && in_closure.any(|at| tokens.name(at) == name && !tokens.is_member(at))
    }

    /// Makes each top-level constant known to functions as soon as it has its value.
    fn keep_constants(&mut self) {
        let (tokens, mut index, mut name) = (self.tokens, 0, None);
        while tokens.indices().contains(&index) {
            if *tokens.get(index) == Token::Const {
                name = tokens.name(index + 1);
            } else if let Some(name) = name.take_if(|_| *tokens.get(index) == Token::SemiColon) {
                let call = format!("{PREFIX}keep(\"{name}\", {name});");
                self.insertions.push((tokens.offset(index) + 1, call));
            }
            index = tokens.end(index);
        }
    }

    /// Has the value of these tokens weighed, and a plain copy of it used.
    fn weigh(&mut self, start: usize, end: usize) {
        self.insert(start, format!(" {PREFIX}weigh("));
        self.insert(end, ")".to_owned());
    }

    /// Has a variable weighed where it lies, before these tokens call a method on it.
    fn check_first(&mut self, name: &str, method: &str, call: Range<usize>) {
        let check = if syntax::only_grows(method) {
            format!("grow({name}, 0)")
        } else {
            format!("check({name})")
        };
        self.insert(call.start, format!(" ({PREFIX}{check} ?? "));
        self.insert(call.end, ")".to_owned());
    }

    /// Text that goes on after a `\` loses the indent up to its opening quote. So that nothing
    /// inserted before it changes that, the quote starts a new line, in the column that it had.
    fn keep_columns(&mut self, text: &str) {
        let tokens = self.tokens;
        for index in tokens.indices() {
            let written = &text[tokens.offset(index)..tokens.offset(index + 1)];
            let is_quoted = written.starts_with('"') && !tokens.resumes_text(index);
            if is_quoted && written.lines().next().is_some_and(|line| line.ends_with('\\')) {
                let column = tokens.position(index).position().unwrap_or(1);
                self.insert(index, format!("\n{}", " ".repeat(column - 1)));
            }
        }
    }

    fn insert(&mut self, before: usize, text: String) {
        self.insertions.push((self.tokens.offset(before), text));
    }
}

/// The variables that are pushed onto, or that start as a list and are added to.
fn growing_lists(tokens: &Tokens) -> HashSet<&str> {
    let mut lists = HashSet::new();
    let mut added_to = HashSet::new();
    let mut growing = HashSet::new();
    for index in tokens.indices().filter(|index| !tokens.is_member(*index)) {
        let Some(name) = tokens.name(index).filter(|name| *name != "game") else { continue };
        let function =
            tokens.name(index.wrapping_sub(2)).filter(|_| !tokens.is_member(index.wrapping_sub(2)));
        let is_first_argument =
            *tokens.before(index, 1) == Token::LeftParen && *tokens.get(index + 1) == Token::Comma;
        let (steps, _) = tokens.chain(index);
        let method = match steps.last() {
            Some(Step::Method(method)) => Some(*method),
            _ => function.filter(|_| is_first_argument),
        };
        if method.is_some_and(syntax::only_grows) {
            growing.insert(name);
        }
        match (tokens.get(index + 1), tokens.get(index + 2)) {
            (Token::Equals, Token::LeftBracket) => drop(lists.insert(name)),
            (Token::PlusAssign, _) => drop(added_to.insert(name)),
            _ => {}
        }
    }
    growing.extend(lists.intersection(&added_to));
    growing
}
