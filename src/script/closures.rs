//! Variables as an author expects them: constants are seen in functions, and a closure may read
//! the list that it is filtering.
//!
//! Rhai locks a captured variable while a method is called on it, so that
//! `hand.filter(|c| hand.contains(c))` would be a "data race". Such a call only reads `hand`, so the
//! first `hand` is given a marked name as the script is parsed, and a marked name reads as a copy.

#![expect(deprecated, reason = "Rhai marks these hooks as volatile, not as going away")]

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use rhai::{AST, ASTNode, Dynamic, Engine, EvalAltResult, ParseError, Position, Scope, Token};

use super::api::GameHandle;
use super::fault::Outcome;
use super::host::Host;
use super::syntax::{self, Chain};

/// No name that a script can write ends in this.
const COPY_MARK: char = '$';

/// A variable's name as it was written.
pub fn unmarked(name: &str) -> &str {
    name.strip_suffix(COPY_MARK).unwrap_or(name)
}

pub struct Compiler {
    to_mark: Rc<RefCell<BTreeSet<Position>>>,
}

impl Compiler {
    pub fn install(engine: &mut Engine, host: &Rc<Host>) -> Self {
        let to_mark: Rc<RefCell<BTreeSet<Position>>> = Rc::default();
        let (positions, host) = (Rc::clone(&to_mark), Rc::clone(host));
        engine.on_parse_token(move |token, position, _| match token {
            Token::Identifier(name) if positions.borrow().contains(&position) => {
                Token::Identifier(Box::new(format!("{name}{COPY_MARK}").into()))
            }
            token => token,
        });
        engine.on_var(move |name, _, context| resolve(&host, name, context.scope()));
        Self { to_mark }
    }

    pub fn compile(&self, engine: &Engine, text: &str) -> Result<AST, ParseError> {
        let ast = engine.compile(text)?;
        let contested = contested_roots(&ast);
        if contested.is_empty() {
            return Ok(ast);
        }
        self.to_mark.replace(contested);
        let marked = engine.compile(text);
        self.to_mark.take();
        marked
    }
}

/// Where a variable is only read by a method whose closure also uses it.
fn contested_roots(ast: &AST) -> BTreeSet<Position> {
    let mut found = BTreeSet::new();
    ast.walk(&mut |path: &[ASTNode]| {
        if let Some(ASTNode::Expr(expr)) = path.last()
            && let chain = Chain::of(expr)
            && let Some((name, position)) = chain.root_variable()
            && name != "game"
            && !chain.changes_root()
            && chain.methods().flat_map(|call| &call.args).any(|arg| syntax::captures(arg, name))
        {
            found.insert(position);
        }
        true
    });
    found
}

/// The value to use for a variable, or None to leave it to Rhai.
#[inline]
fn resolve(host: &Host, name: &str, scope: &Scope) -> Outcome<Option<Dynamic>> {
    let written = unmarked(name);
    let wants_copy = written.len() < name.len();
    let Some(value) = scope.get(written) else {
        // A marked name that is local to a closure is also looked for outside it, but never used.
        let constant = host.constants.borrow().get(written).cloned();
        return Ok(constant.or(wants_copy.then_some(Dynamic::UNIT)));
    };
    if !value.is_shared() {
        return Ok(wants_copy.then(|| value.clone()));
    }
    host.captured.borrow_mut().push(value.clone());
    match value.read_lock::<Dynamic>() {
        Some(value) if wants_copy || value.is::<GameHandle>() => Ok(Some(value.clone())),
        Some(_) => Ok(None),
        None => Err(EvalAltResult::ErrorDataRace(written.to_owned(), Position::NONE).into()),
    }
}

/// Empties the variables that closures captured. One that holds its own closure would otherwise
/// never be freed.
#[inline]
pub fn release_captured(host: &Host) {
    for mut variable in host.captured.borrow_mut().drain(..) {
        if let Some(mut value) = variable.write_lock::<Dynamic>() {
            *value = Dynamic::UNIT;
        }
    }
}
