//! Rhai's errors, retold for the author of a house rule.

use std::sync::Arc;

use rhai::{Dynamic, EvalAltResult, LexError, ParseError, ParseErrorType, Position};

use super::meter::Limit;
use super::sandbox::{DISABLED, MAX_CALL_DEPTH, MAX_FUNCTIONS};
use super::{api, plain};
use crate::diagnostic::{Code, Diagnostic, Place, Source};
use crate::text::{grouped, quote};

pub type Outcome<T = ()> = Result<T, Box<EvalAltResult>>;

/// A misuse of the API, in the game's own words.
#[derive(Debug, Clone)]
pub struct Mistake {
    code: Code,
    message: String,
    help: Option<String>,
}

impl Mistake {
    pub fn new(message: impl Into<String>) -> Self {
        Self { code: Code::ScriptError, message: message.into(), help: None }
    }

    /// For a value that isn't what `wanted` describes.
    pub fn expected(wanted: &str, found: &Dynamic) -> Self {
        Self::new(format!("expected {wanted}, but got {}", plain::describe(found)))
    }

    pub fn too_large(what: &str) -> Self {
        Self::new(format!("{what} is too large")).coded(Code::ScriptRunaway).help(RUNAWAY_HELP)
    }

    pub fn coded(self, code: Code) -> Self {
        Self { code, ..self }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Says where the mistake was met, before what it is.
    pub fn within(self, context: &str) -> Self {
        Self { message: format!("{context}: {}", self.message), ..self }
    }

    pub fn at(self, place: &Place) -> Diagnostic {
        let help = self
            .help
            .as_deref()
            .unwrap_or("`print` the values that this line uses, to see what they are");
        Diagnostic::new(self.code, &self.message).at(place).help(help)
    }
}

impl From<Mistake> for Box<EvalAltResult> {
    fn from(mistake: Mistake) -> Self {
        EvalAltResult::ErrorRuntime(Dynamic::from(mistake), Position::NONE).into()
    }
}

const RUNAWAY_HELP: &str =
    "look for a loop or a recursion that never ends, or a value that only grows";

impl From<Limit> for Mistake {
    fn from(limit: Limit) -> Self {
        let message = format!("the script ran away: {}", limit.describe());
        Self::new(message).coded(Code::ScriptRunaway).help(RUNAWAY_HELP)
    }
}

pub fn place(source: &Arc<Source>, position: Position) -> Option<Place> {
    Some(source.word_at(position.line()?, position.position().unwrap_or(1)))
}

/// The error at the bottom of a chain of calls, and the deepest position that is known.
pub fn root_cause(mut error: &EvalAltResult) -> (&EvalAltResult, Position) {
    let mut position = error.position();
    while let EvalAltResult::ErrorInFunctionCall(_, _, inner, _) = error {
        error = inner;
        position = error.position().or_else(position);
    }
    (error, position)
}

/// The text of a script's own `throw`.
pub fn thrown(error: &EvalAltResult) -> Option<String> {
    match error {
        EvalAltResult::ErrorRuntime(value, _) if !value.is::<Mistake>() => Some(
            value
                .as_immutable_string_ref()
                .map_or_else(|_| plain::describe(value), |s| s.to_string()),
        ),
        _ => None,
    }
}

pub fn explain(error: &EvalAltResult) -> Mistake {
    use EvalAltResult as E;
    if let Some(reason) = thrown(error) {
        return Mistake::new(reason).help("the script stopped the game with `throw`");
    }
    match error {
        E::ErrorRuntime(value, _) => value.clone_cast::<Mistake>(),
        E::ErrorStackOverflow(_) => {
            Mistake::new(format!("the script ran away: more than {MAX_CALL_DEPTH} nested calls"))
                .coded(Code::ScriptRunaway)
                .help(RUNAWAY_HELP)
        }
        E::ErrorDataTooLarge(what, _) => {
            Mistake::too_large(&format!("the {}", what.to_lowercase()))
        }
        E::ErrorFunctionNotFound(what, _)
        | E::ErrorIndexingType(what, _)
        | E::ErrorMismatchDataType(_, what, _)
            if what.starts_with("()") || what.contains("(()") || what.contains(", ()") =>
        {
            Mistake::new(format!("a value here is missing, `()`: {}", told(error))).help(
                "`sort`, `push` and the like change a list in place and return `()`. A key of \
                 `game.data` is `()` until it is set: set it in `on_start`, or give a default, as \
                 in `game.data.count ?? 0`",
            )
        }
        E::ErrorFunctionNotFound(signature, _) => {
            Mistake::new(format!("there is no {}", quote(api::plain_types(signature))))
                .help("check the kinds of its arguments")
        }
        E::ErrorDataRace(..) => {
            Mistake::new("a closure uses the very list or map that its method is changing")
                .help("copy it first, as in `let before = cards;`, and use the copy in the closure")
        }
        E::ErrorDotExpr(message, _) => explain_property(message),
        E::ErrorArrayBounds(length, index, _) => {
            let items = crate::text::count(length, "item");
            Mistake::new(format!("there is no item {index} in a list of {items}"))
                .help("items count from 0; test `is_empty()` or `len()` first")
        }
        E::ErrorMismatchDataType(wanted, found, _) => {
            let [wanted, found] = [wanted, found].map(|name| api::plain_types(name));
            Mistake::new(format!("expected {wanted} here, but got {found}"))
        }
        other => Mistake::new(told(other)),
    }
}

/// In Rhai's own words, without its position.
fn told(error: &EvalAltResult) -> String {
    let text = error.to_string();
    api::plain_types(text.strip_suffix(&format!(" ({})", error.position())).unwrap_or(&text))
}

/// Rhai quotes the property first and the type second.
fn explain_property(message: &str) -> Mistake {
    let mut quoted = message.split('\'').skip(1).step_by(2);
    let (Some(property), Some(owner)) = (quoted.next(), quoted.next()) else {
        return Mistake::new(message);
    };
    let (property, owner) = (quote(property), api::plain_types(owner));
    if message.starts_with("No writable") {
        return Mistake::new(format!("the {property} of this {owner} can't be set")).help(
            "only `game.next` and `game.data` can be set; use the game's methods for the rest",
        );
    }
    match owner.as_str() {
        "()" => Mistake::new(format!("this is `()`, a missing value, so it has no {property}"))
            .help("test it with `!= ()` first, or give a default with `??`"),
        _ => Mistake::new(format!("this {owner} has no {property}")).coded(Code::UnknownProperty),
    }
}

pub fn syntax_error(source: &Arc<Source>, error: &ParseError) -> Diagnostic {
    let end = source.text.trim_end().len();
    let place = place(source, error.position()).filter(|place| place.bytes.start < end);
    let is_at_end = place.is_none();
    let place = place.or_else(|| Some(source.place(end.saturating_sub(1)..end)));
    let word = place.as_ref().map_or("", Place::text);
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
        _ if place.as_ref().is_some_and(|at| source.text[at.bytes.start..].starts_with("::")) => (
            "`::` is not available in house rules".to_owned(),
            "there are no modules, and functions see a top-level `const`: for `global::N`, write `N`",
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
