//! Adding calls to a script's text, for what Rhai has no hook for.
//!
//! Rhai can't be given an edited syntax tree, so the script that runs is the author's text with
//! calls inserted. `inserted.rs` lists them, and `runtime_checks.rs` has what they do.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use rhai::{AST, Position, Token};

use super::inserted::{EMPTY_BODY, PREFIX};
use super::survey::Survey;
use crate::script::syntax::blocks::{Block, blocks};
use crate::script::syntax::methods;
use crate::script::syntax::tokens::{Step, TokenChain, Tokens};

/// A literal of more bytes than this is weighed each time that it is used.
const LARGE_LITERAL: usize = 1024;

pub struct Instrumented {
    pub text: String,
    /// There is one for each insertion, in order.
    resumptions: Vec<Resumption>,
    /// Variables that are indexed or added to somewhere. To keep `list[i]` and `list.push(x)`
    /// cheap, they are weighed only where they are used whole, and not each time that they are
    /// looked up.
    pub indexed: BTreeSet<String>,
    /// The blocks that are marked for `coverage.rs`, by their numbers.
    pub blocks: Vec<Block>,
}

/// The byte at which the author's text goes on after an insertion, in each of the two texts.
#[derive(Clone, Copy, Default)]
struct Resumption {
    instrumented: usize,
    original: usize,
}

impl Instrumented {
    /// With `covered_as`, each block reports under that number that it has run.
    pub fn new(text: &str, ast: &AST, tokens: &Tokens, covered_as: Option<usize>) -> Self {
        // Insertions at one offset stay in the order in which they are made here.
        let mut editor = Editor::new(ast, tokens);
        let mut marked_blocks = Vec::new();
        if let Some(script) = covered_as {
            marked_blocks = blocks(ast, tokens);
            editor.mark_blocks(script, &marked_blocks);
        }
        editor.keep_constants();
        for index in tokens.indices() {
            editor.visit(index);
        }
        editor.close_blocks(&marked_blocks);
        editor.keep_columns(text);

        let (text, resumptions) = splice(text, editor.insertions);
        let indexed = editor.survey.indexed.into_iter().map(Into::into).collect();
        Self { text, resumptions, indexed, blocks: marked_blocks }
    }

    /// Where a byte of the new text is in the author's. An inserted byte is where it was inserted.
    pub fn original_offset(&self, offset: usize) -> usize {
        let passed = self.resumptions.partition_point(|place| place.instrumented <= offset);
        let last = self.resumptions[..passed].last().copied().unwrap_or_default();
        let next_insertion = self.resumptions.get(passed).map_or(usize::MAX, |next| next.original);
        (last.original + offset - last.instrumented).min(next_insertion)
    }
}

struct Insertion {
    /// The byte of the author's text that it goes before.
    offset: usize,
    text: String,
}

fn splice(original: &str, mut insertions: Vec<Insertion>) -> (String, Vec<Resumption>) {
    insertions.sort_by_key(|insertion| insertion.offset);
    let mut spliced = String::new();
    let mut resumptions = Vec::new();
    let mut copied = 0;
    for Insertion { offset, text } in insertions {
        spliced += &original[copied..offset];
        spliced += &text;
        resumptions.push(Resumption { instrumented: spliced.len(), original: offset });
        copied = offset;
    }
    spliced += &original[copied..];
    (spliced, resumptions)
}

/// Decides what to insert. Its methods name tokens by their indices.
struct Editor<'a> {
    tokens: &'a Tokens,
    survey: Survey<'a>,
    offsets: HashMap<Position, usize>,
    insertions: Vec<Insertion>,
}

impl<'a> Editor<'a> {
    fn new(ast: &AST, tokens: &'a Tokens) -> Self {
        let offsets = tokens.indices().map(|index| (tokens.position(index), tokens.offset(index)));
        Self {
            tokens,
            survey: Survey::of(ast, tokens),
            offsets: offsets.collect(),
            insertions: Vec::new(),
        }
    }

    /// These marks are calls, since a closure would capture a variable where it is made.
    fn mark_blocks(&mut self, script: usize, blocks: &[Block]) {
        for (number, block) in blocks.iter().enumerate() {
            let brace = if block.has_braces { "" } else { "{" };
            self.insert_at(block.body.start, format!("{brace}{PREFIX}reach({script},{number});"));
        }
    }

    /// Closes the braces that `mark_blocks` added, around whatever else has been inserted there.
    fn close_blocks(&mut self, blocks: &[Block]) {
        for block in blocks.iter().filter(|block| !block.has_braces) {
            self.insert_at(block.body.end, "}".to_owned());
        }
    }

    fn visit(&mut self, index: usize) {
        let tokens = self.tokens;
        if let Some(name) = tokens.name(index)
            && self.survey.variables.contains(&tokens.position(index))
        {
            self.visit_variable(index, name);
        } else if *tokens.get(index) == Token::LeftBrace {
            self.mark_body(index);
        } else if self.is_large_literal(index) {
            self.weigh(index..tokens.end(index));
        }
    }

    fn is_large_literal(&self, index: usize) -> bool {
        let tokens = self.tokens;
        self.survey.literals.contains(&tokens.position(index))
            && !tokens.resumes_text(index)
            && tokens.offset(tokens.end(index)) - tokens.offset(index) > LARGE_LITERAL
    }

    /// Marks the body of a loop or a function with the offset to blame if it runs away.
    fn mark_body(&mut self, brace: usize) {
        let Some(blamed) = self.survey.bodies.get(&self.tokens.position(brace)) else { return };
        let blamed = self.offsets.get(blamed).copied().unwrap_or_default();
        let is_empty = *self.tokens.get(brace + 1) == Token::RightBrace;
        let tag = if is_empty { EMPTY_BODY } else { "" };
        self.insert_at(self.tokens.offset(brace) + 1, format!("{PREFIX}{tag}{blamed};"));
    }

    fn visit_variable(&mut self, root: usize, name: &str) {
        let tokens = self.tokens;
        let TokenChain { steps, end } = tokens.chain(root);
        let is_indexed = self.survey.indexed.contains(name);
        let is_constant = self.survey.constants.contains(name);
        let first_method = steps.iter().find_map(|step| match step {
            Step::Method(name) => Some(*name),
            Step::Property(_) | Step::Index => None,
        });

        if *tokens.get(end) == Token::Equals || tokens.get(end).is_op_assignment() {
            if is_indexed {
                self.check_assignment(name, &steps, end);
            }
        } else if let Some(method) = first_method {
            let may_edit =
                methods::changes_receiver(method) || self.survey.own_methods.contains(method);
            if !may_edit && (is_constant || self.is_captured_within(root..end)) {
                self.weigh(root..root + 1);
            } else if is_indexed {
                self.check_before_call(name, method, root..end);
            }
        } else if let Some(function) = self.function_that_edits(root) {
            if is_indexed {
                let bracket = root - 1;
                self.check_before_call(name, function, bracket - 1..tokens.end(bracket));
            }
        } else if is_indexed || (is_constant && steps.is_empty()) {
            self.weigh(root..end);
        }
    }

    /// Rhai goes through all of an item that is added to, or of a map whose key is set. This has
    /// that work counted.
    fn check_assignment(&mut self, name: &str, steps: &[Step], operator: usize) {
        let only_replaces = *self.tokens.get(operator) == Token::Equals
            && matches!(steps.first(), Some(Step::Index) | None);
        if only_replaces {
            return;
        }
        let depth = steps.iter().take_while(|step| **step == Step::Index).count();
        self.insert_before(operator + 1, format!(" {PREFIX}grow({name}, {depth}) ?? "));
    }

    /// The function that changes this variable as its first argument, as in `push(list, 1)`.
    fn function_that_edits(&self, variable: usize) -> Option<&'a str> {
        if !matches!(self.tokens.get(variable + 1), Token::Comma | Token::RightParen) {
            return None;
        }
        self.tokens.function_before(variable).filter(|name| methods::changes_receiver(name))
    }

    /// Whether a closure in a chain uses the variable that the chain starts with.
    ///
    /// Rhai locks a captured variable while a method is called on it, so that without a copy,
    /// `hand.filter(|c| hand.contains(c))` would be a "data race".
    fn is_captured_within(&self, chain: Range<usize>) -> bool {
        let tokens = self.tokens;
        let name = tokens.name(chain.start);
        let mut in_closure = chain.skip_while(|index| !tokens.is_bar(*index));
        name != Some("game")
            && in_closure.any(|index| tokens.name(index) == name && !tokens.is_member(index))
    }

    /// Makes each top-level constant known to functions as soon as it has its value.
    fn keep_constants(&mut self) {
        let tokens = self.tokens;
        let mut being_declared = None;
        let mut index = 0;
        while tokens.indices().contains(&index) {
            if *tokens.get(index) == Token::Const {
                being_declared = tokens.name(index + 1);
            } else if *tokens.get(index) == Token::SemiColon
                && let Some(name) = being_declared.take()
            {
                let call = format!("{PREFIX}keep(\"{name}\", {name});");
                self.insert_at(tokens.offset(index) + 1, call);
            }
            index = tokens.end(index);
        }
    }

    /// Has the value of these tokens weighed, and a plain copy of it used.
    fn weigh(&mut self, value: Range<usize>) {
        self.insert_before(value.start, format!(" {PREFIX}weigh("));
        self.insert_before(value.end, ")".to_owned());
    }

    /// Has a variable weighed where it lies, before these tokens call a method on it. The check
    /// gives `()`, so the `??` always goes on to the call.
    fn check_before_call(&mut self, name: &str, method: &str, call: Range<usize>) {
        let check = if methods::only_grows(method) {
            format!("grow({name}, 0)")
        } else {
            format!("check({name})")
        };
        self.insert_before(call.start, format!(" ({PREFIX}{check} ?? "));
        self.insert_before(call.end, ")".to_owned());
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
                self.insert_before(index, format!("\n{}", " ".repeat(column - 1)));
            }
        }
    }

    fn insert_before(&mut self, token: usize, text: String) {
        self.insert_at(self.tokens.offset(token), text);
    }

    fn insert_at(&mut self, offset: usize, text: String) {
        self.insertions.push(Insertion { offset, text });
    }
}
