//! Rhai's errors, retold for the author of a house rule.

use std::sync::Arc;

use rhai::{EvalAltResult, LexError, ParseError, ParseErrorType, Position};

use super::error::{ScriptError, describe, plain_types};
use super::limits::{DISABLED, MAX_CALL_DEPTH, MAX_FUNCTIONS};
use crate::diagnostic::{Code, Diagnostic, Place, Source};
use crate::text::{grouped, quote};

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
        EvalAltResult::ErrorRuntime(value, _) if !value.is::<ScriptError>() => Some(
            value.as_immutable_string_ref().map_or_else(|_| describe(value), |s| s.to_string()),
        ),
        _ => None,
    }
}

/// `why_missing` gives help for a `()`, by its position among the operands of what failed.
pub fn runtime_error(error: &EvalAltResult, why_missing: impl Fn(usize) -> String) -> ScriptError {
    use EvalAltResult as E;
    if let Some(reason) = thrown(error) {
        return ScriptError::new(reason).help("the script stopped the game with `throw`");
    }
    let missing = |operand| {
        ScriptError::new(format!("a value here is missing, `()`: {}", told(error)))
            .help(why_missing(operand))
    };
    match error {
        E::ErrorRuntime(value, _) => value.clone_cast::<ScriptError>(),
        E::ErrorStackOverflow(_) => ScriptError::runaway(format!(
            "the script ran away: more than {MAX_CALL_DEPTH} nested calls"
        )),
        E::ErrorDataTooLarge(what, _) => {
            ScriptError::too_large(&format!("the {}", what.to_lowercase()))
        }
        E::ErrorFunctionNotFound(what, _) if what.ends_with("cannot be sorted") => {
            ScriptError::new(
                "`sort` alone can only put numbers, text or flags in order, each with its like",
            )
            .help("say what to sort by, as in `cards.sort(|a, b| a.value - b.value)`")
        }
        E::ErrorFunctionNotFound(signature, _)
            if let Some(operand) = missing_operand(signature) =>
        {
            missing(operand)
        }
        E::ErrorIndexingType(what, _) | E::ErrorMismatchDataType(_, what, _)
            if what.starts_with("()") =>
        {
            missing(0)
        }
        E::ErrorFunctionNotFound(signature, _) => {
            ScriptError::new(format!("there is no {}", quote(plain_types(signature))))
                .help("check the kinds of its arguments")
        }
        E::ErrorDataRace(..) => {
            ScriptError::new("a closure uses the very list or map that its method is changing")
                .help("copy it first, as in `let before = cards;`, and use the copy in the closure")
        }
        E::ErrorDotExpr(message, _) => explain_property(message, || why_missing(0)),
        E::ErrorArrayBounds(length, index, _) => {
            let items = crate::text::count(length, "item");
            ScriptError::new(format!("there is no item {index} in a list of {items}"))
                .help("items count from 0; test `is_empty()` or `len()` first")
        }
        E::ErrorMismatchDataType(wanted, found, _) => {
            let [wanted, found] = [wanted, found].map(|name| plain_types(name));
            ScriptError::new(format!("expected {wanted} here, but got {found}"))
        }
        other => ScriptError::new(told(other)),
    }
}

/// Which of the operands in a signature such as `* ((), i64)` is the first to be `()`.
fn missing_operand(signature: &str) -> Option<usize> {
    let (_, operands) = signature.split_once(" (")?;
    operands.strip_suffix(')')?.split(", ").position(|operand| operand == "()")
}

/// In Rhai's own words, without its position.
fn told(error: &EvalAltResult) -> String {
    let text = error.to_string();
    plain_types(text.strip_suffix(&format!(" ({})", error.position())).unwrap_or(&text))
}

/// Rhai quotes the property first and the type second.
fn explain_property(message: &str, why_missing: impl Fn() -> String) -> ScriptError {
    let mut quoted = message.split('\'').skip(1).step_by(2);
    let (Some(property), Some(owner)) = (quoted.next(), quoted.next()) else {
        return ScriptError::new(message);
    };
    let (property, owner) = (quote(property), plain_types(owner));
    if message.starts_with("No writable") {
        return ScriptError::new(format!("the {property} of this {owner} can't be set")).help(
            "only `game.next` and `game.data` can be set; use the game's methods for the rest",
        );
    }
    match owner.as_str() {
        "()" => ScriptError::new(format!("this is `()`, a missing value, so it has no {property}"))
            .help(why_missing()),
        _ => {
            ScriptError::new(format!("this {owner} has no {property}")).coded(Code::UnknownProperty)
        }
    }
}

pub fn syntax_error(source: &Arc<Source>, error: &ParseError, place: Option<Place>) -> Diagnostic {
    let end = source.text.trim_end().len();
    let place = place.filter(|place| place.bytes.start < end);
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
        _ if place.as_ref().is_some_and(|it| source.text[it.bytes.start..].starts_with("::")) => (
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
