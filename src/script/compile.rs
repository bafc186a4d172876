//! From a script's text to the tree that is linted, and the one that is run.

#![expect(deprecated, reason = "Rhai marks `on_parse_token` as volatile, not as going away")]

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;
use std::sync::Arc;

use rhai::{AST, Dynamic, Engine, LexError, Position, Token};

use super::instrument::{Instrumented, PREFIX};
use super::lexer::{self, Offsets};
use super::limits::{DISABLED, MAX_EXPRESSION_DEPTH, MAX_FUNCTIONS, MAX_NAME_SEARCHES};
use super::tokens::{Step, Tokens};
use super::{explain, syntax};
use crate::diagnostic::{Code, Diagnostic, Place, Source};
use crate::text::grouped;

/// More than the layers of one ruleset.
const MOST_CACHED: usize = 64;

type CacheKey = (String, Option<usize>);

thread_local! {
    /// By text and marks. `check` sets a ruleset up many times, and a tree can't leave its thread.
    static CACHE: RefCell<HashMap<CacheKey, Rc<Compiled>>> = RefCell::default();
}

/// What a script does with `game.data` at one place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DataUse {
    /// Reads or sets one key.
    Key,
    /// Goes on into the value of one key.
    InsideKey,
    /// Calls a method of the whole map.
    Method,
}

pub struct Compiled {
    /// As the author wrote it.
    pub ast: AST,
    pub runnable: AST,
    pub instrumented: Instrumented,
    /// By position in the runnable tree. Where there is none, the whole map is read or set.
    pub data_uses: foldhash::HashMap<Position, DataUse>,
    /// The keys that are written as `data.KEY`.
    pub data_keys: BTreeSet<String>,
    /// The names that it calls. A script can't call the API without writing the name.
    pub called: BTreeSet<String>,
    /// What the cases of its `switch`es may be. The tree keeps only their hashes.
    pub case_literals: Vec<Dynamic>,
    offsets: Offsets,
    runnable_offsets: Offsets,
    line_breaks: Vec<usize>,
}

impl Compiled {
    /// `covered_as` is for [`Instrumented::new`].
    pub fn of(source: &Arc<Source>, covered_as: Option<usize>) -> Result<Rc<Self>, Diagnostic> {
        let key = (source.text.clone(), covered_as);
        if let Some(known) = CACHE.with_borrow(|cache| cache.get(&key).cloned()) {
            return Ok(known);
        }
        let compiled = Rc::new(Self::new(source, covered_as)?);
        CACHE.with_borrow_mut(|cache| {
            if cache.len() >= MOST_CACHED {
                cache.clear();
            }
            cache.insert(key, Rc::clone(&compiled));
        });
        Ok(compiled)
    }

    fn new(source: &Arc<Source>, covered_as: Option<usize>) -> Result<Self, Diagnostic> {
        // A last line break ends a last comment, so that a bracket can be added after it.
        let text = format!("{}\n", source.text);
        let Parsed { ast, tokens, offsets } = parse(source, &text, Author::Person)?;
        if !syntax::is_walkable(&ast) {
            let problem = Diagnostic::new(Code::OverLimit, "its `switch`es are nested too deeply");
            return Err(problem.at(&word_at(source, 0)).help("move the inner ones to functions"));
        }
        let instrumented = Instrumented::new(&text, &ast, &tokens, covered_as);
        let case_literals = tokens.case_literals().collect();
        let Parsed { ast: runnable, tokens, offsets: runnable_offsets } =
            parse(source, &instrumented.text, Author::Program)?;

        let (mut data_uses, mut data_keys) = (foldhash::HashMap::default(), BTreeSet::new());
        for index in tokens.indices().filter(|at| tokens.name(*at) == Some("data")) {
            let (steps, _) = tokens.chain(index);
            let kind = match steps[..] {
                [] => continue,
                [Step::Method(_), ..] => DataUse::Method,
                [_] => DataUse::Key,
                _ => DataUse::InsideKey,
            };
            data_uses.insert(tokens.position(index), kind);
            if let Step::Property(key) = steps[0] {
                data_keys.insert(key.to_owned());
            }
        }
        let mut called = BTreeSet::new();
        syntax::walk(&ast, &mut |node| called.extend(syntax::called_name(node).map(Into::into)));
        Ok(Self {
            ast,
            runnable,
            instrumented,
            data_uses,
            data_keys,
            called,
            case_literals,
            offsets,
            runnable_offsets,
            line_breaks: text.match_indices('\n').map(|(offset, _)| offset).collect(),
        })
    }

    /// Where a position of the author's tree is in their text.
    pub fn offset(&self, position: Position) -> Option<usize> {
        self.offsets.get(position)
    }

    /// Where a position of the runnable tree is in the author's text.
    pub fn offset_of_runnable(&self, position: Position) -> Option<usize> {
        Some(self.instrumented.original_offset(self.runnable_offsets.get(position)?))
    }

    /// The author's line, from 1.
    pub fn line_of_runnable(&self, position: Position) -> Option<usize> {
        let offset = self.offset_of_runnable(position)?;
        Some(self.line_breaks.partition_point(|line_break| *line_break < offset) + 1)
    }
}

pub fn word_at(source: &Arc<Source>, offset: usize) -> Place {
    let offset = source.text.floor_char_boundary(offset);
    let start = source.place(offset..offset);
    source.word_at(start.line(), start.column())
}

struct Parsed {
    ast: AST,
    tokens: Tokens,
    offsets: Offsets,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Author {
    Person,
    Program,
}

fn parse(source: &Arc<Source>, text: &str, author: Author) -> Result<Parsed, Diagnostic> {
    let mut engine = Engine::new_raw();
    for word in DISABLED {
        engine.disable_symbol(word);
    }
    let depth = MAX_EXPRESSION_DEPTH * if author == Author::Person { 1 } else { 8 };
    engine.set_max_expr_depths(depth, depth).set_max_functions(MAX_FUNCTIONS);
    let reader = Rc::new(RefCell::new(TokenGuard::default()));
    let shared = Rc::clone(&reader);
    engine.on_parse_token(move |token, at, _| shared.borrow_mut().read(token, at, author));

    let ast = engine.compile(text);
    let lexemes = lexer::lex(text);
    let offsets = Offsets::of(&lexemes);
    let place = |position| offsets.get(position).map(|offset| word_at(source, offset));
    match (reader.take().refusal, ast) {
        (Some((problem, at)), _) => Err(problem.at(&place(at))),
        (None, Err(error)) => Err(explain::syntax_error(source, &error, place(error.position()))),
        (None, Ok(ast)) => Ok(Parsed { ast, tokens: Tokens::new(lexemes), offsets }),
    }
}

/// Stops Rhai's parser where it would be slow or lost.
#[derive(Default)]
struct TokenGuard {
    names: HashSet<String>,
    definitions: usize,
    searches: usize,
    refusal: Option<(Diagnostic, Position)>,
}

impl TokenGuard {
    fn read(&mut self, token: Token, at: Position, author: Author) -> Token {
        if let Some(problem) = self.refuse(&token, at, author) {
            self.refusal.get_or_insert((problem, at));
            return Token::LexError(LexError::Runtime(String::new()).into());
        }
        match token {
            // No script can write this name, nor call a function by it.
            Token::Identifier(name) if name.starts_with(PREFIX) => {
                Token::Identifier(Box::new(format!("{}$", &name[PREFIX.len()..]).into()))
            }
            token => token,
        }
    }

    fn refuse(&mut self, token: &Token, at: Position, author: Author) -> Option<Diagnostic> {
        let over_limit = |message: String| {
            Some(Diagnostic::new(Code::OverLimit, message).help("make the script smaller"))
        };
        if [at.line(), at.position()].contains(&Some(u16::MAX.into())) {
            return over_limit("Rhai can't count past 65,000 lines, or characters in one".into());
        }
        match token {
            _ if author == Author::Program => {}
            Token::Identifier(name) if name.starts_with(PREFIX) => {
                let message = format!("names that start with `{PREFIX}` are reserved");
                return Some(Diagnostic::new(Code::ScriptSyntax, message).help("use another name"));
            }
            Token::Identifier(name) => {
                self.names.insert(name.to_string());
                self.searches += self.definitions.max(self.names.len());
            }
            Token::Let | Token::Const | Token::Fn | Token::Pipe | Token::Or => {
                self.definitions += 1;
            }
            _ => {}
        }
        (self.searches > MAX_NAME_SEARCHES).then_some(()).and_then(|()| {
            let most = grouped(MAX_NAME_SEARCHES);
            over_limit(format!("the names used, times those defined, are over the limit of {most}"))
        })
    }
}
