//! Running Rhai's parser within limits, and retelling its errors for the author of a house rule.

#![expect(deprecated, reason = "Rhai marks `on_parse_token` as volatile, not as going away")]

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;

use rhai::{AST, Engine, LexError, ParseError, ParseErrorType, Position, Token};

use super::lexer::{self, Offsets};
use super::tokens::Tokens;
use crate::diagnostic::{Code, Diagnostic, Place, Source};
use crate::script::sandbox::inserted::PREFIX;
use crate::script::sandbox::limits::{
    DISABLED, MAX_EXPRESSION_DEPTH, MAX_FUNCTIONS, MAX_NAME_SEARCHES,
};
use crate::text::{grouped, quote};

/// The inserted calls wrap the author's expressions, so an instrumented script may nest deeper.
const MAX_INSTRUMENTED_DEPTH: usize = 8 * MAX_EXPRESSION_DEPTH;

pub struct Parsed {
    pub ast: AST,
    pub tokens: Tokens,
    pub offsets: Offsets,
}

/// Which of a script's two texts is being parsed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Version {
    Original,
    Instrumented,
}

pub fn parse(source: &Arc<Source>, text: &str, version: Version) -> Result<Parsed, Diagnostic> {
    let mut engine = Engine::new_raw();
    for word in DISABLED {
        engine.disable_symbol(word);
    }
    let depth = match version {
        Version::Original => MAX_EXPRESSION_DEPTH,
        Version::Instrumented => MAX_INSTRUMENTED_DEPTH,
    };
    engine.set_max_expr_depths(depth, depth).set_max_functions(MAX_FUNCTIONS);
    let guard = Rc::new(RefCell::new(TokenGuard::default()));
    engine.on_parse_token({
        let guard = Rc::clone(&guard);
        move |token, at, _| guard.borrow_mut().read(token, at, version)
    });

    let compiled = engine.compile(text);
    let lexemes = lexer::lex(text);
    let offsets = Offsets::of(&lexemes);
    let place = |position| offsets.get(position).map(|offset| word_at(source, offset));
    if let Some((problem, at)) = guard.take().refusal {
        return Err(problem.at(&place(at)));
    }
    let ast = compiled.map_err(|error| syntax_error(source, &error, place(error.position())))?;
    Ok(Parsed { ast, tokens: Tokens::new(lexemes), offsets })
}

/// The word of a script that starts at this byte.
pub fn word_at(source: &Arc<Source>, offset: usize) -> Place {
    let offset = source.text.floor_char_boundary(offset);
    let start = source.place(offset..offset);
    source.word_at(start.line(), start.column())
}

/// Sees each token before Rhai's parser does, and stops it where it would be slow or lose its
/// place.
#[derive(Default)]
struct TokenGuard {
    names: HashSet<String>,
    definitions: usize,
    /// An estimate of the comparisons that the parser has made to look names up.
    searches: usize,
    refusal: Option<(Diagnostic, Position)>,
}

impl TokenGuard {
    fn read(&mut self, token: Token, at: Position, version: Version) -> Token {
        if let Err(problem) = self.check(&token, at, version) {
            self.refusal.get_or_insert((problem, at));
            return Token::LexError(LexError::Runtime(String::new()).into());
        }
        // An inserted name ends in `$`, so that no script can write it or call a function by it.
        if let Token::Identifier(name) = &token
            && let Some(inserted) = name.strip_prefix(PREFIX)
        {
            return Token::Identifier(Box::new(format!("{inserted}$").into()));
        }
        token
    }

    fn check(&mut self, token: &Token, at: Position, version: Version) -> Result<(), Diagnostic> {
        let highest = Some(usize::from(u16::MAX));
        if at.line() == highest || at.position() == highest {
            return Err(too_large("Rhai can't count past 65,000 lines, or characters in one"));
        }
        if version == Version::Instrumented {
            return Ok(());
        }
        match token {
            Token::Identifier(name) if name.starts_with(PREFIX) => {
                let message = format!("names that start with `{PREFIX}` are reserved");
                return Err(Diagnostic::new(Code::ScriptSyntax, message).help("use another name"));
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
        if self.searches > MAX_NAME_SEARCHES {
            let most = grouped(MAX_NAME_SEARCHES);
            let message =
                format!("the names used, times those defined, are over the limit of {most}");
            return Err(too_large(&message));
        }
        Ok(())
    }
}

fn too_large(message: &str) -> Diagnostic {
    Diagnostic::new(Code::OverLimit, message).help("make the script smaller")
}

fn syntax_error(source: &Arc<Source>, error: &ParseError, place: Option<Place>) -> Diagnostic {
    let end = source.text.trim_end().len();
    let place = place.filter(|place| place.bytes.start < end);
    let is_at_end = place.is_none();
    let place = place.unwrap_or_else(|| source.place(end.saturating_sub(1)..end));
    let word = place.text();
    let (message, help) = match error.err_type() {
        _ if DISABLED.contains(&word) => (
            format!("{} is not available in house rules", quote(word)),
            "scripts run in a sandbox: use plain functions and closures",
        ),
        ParseErrorType::BadInput(LexError::UnexpectedInput(input))
            if input.contains(['“', '”', '‘', '’']) =>
        {
            ("a curly quote can't start text".to_owned(), "use straight quotes, as in \"text\"")
        }
        _ if source.text[place.bytes.start..].starts_with("::") => (
            "house rules have no modules".to_owned(),
            "a top-level constant is seen in every function: write `N`, not `global::N`",
        ),
        _ if ["and", "or", "not"].contains(&word) => {
            (format!("{} is not an operator here", quote(word)), "write `&&`, `||` or `!`")
        }
        ParseErrorType::PropertyExpected if word.starts_with(|c: char| c.is_ascii_digit()) => {
            ("scripts have only whole numbers".to_owned(), "for 1.5 times, write `n * 3 / 2`")
        }
        ParseErrorType::TooManyFunctions => {
            (format!("the limit is {} functions a script", grouped(MAX_FUNCTIONS)), "use fewer")
        }
        ParseErrorType::ExprTooDeep => (
            "this is nested too deeply".to_owned(),
            "split it into several statements or functions",
        ),
        other if is_at_end => (
            format!("the script ends too soon: {other}"),
            "a bracket or a quote that is opened above is never closed",
        ),
        other => (other.to_string(), "mend the syntax here or just before: scripts are in Rhai"),
    };
    Diagnostic::new(Code::ScriptSyntax, message).at(&place).help(help)
}
