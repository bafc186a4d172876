//! Rhai's errors, retold for the author of a house rule.

use rhai::{EvalAltResult, Position};

use super::{ScriptError, describe, plain_types};
use crate::diagnostic::Code;
use crate::script::sandbox::limits::MAX_CALL_DEPTH;
use crate::text::{self, quote};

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
    let EvalAltResult::ErrorRuntime(value, _) = error else { return None };
    if value.is::<ScriptError>() {
        return None;
    }
    match value.as_immutable_string_ref() {
        Ok(reason) => Some(reason.to_string()),
        Err(_) => Some(describe(value)),
    }
}

/// `why_missing` gives help for a `()`, by its position among the operands of what failed.
pub fn runtime_error(error: &EvalAltResult, why_missing: impl Fn(usize) -> String) -> ScriptError {
    use EvalAltResult as E;
    if let Some(reason) = thrown(error) {
        return ScriptError::new(reason).help("the script stopped the game with `throw`");
    }
    let missing = |operand| {
        ScriptError::new(format!("a value here is missing, `()`: {}", without_position(error)))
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
            let items = text::count(length, "item");
            ScriptError::new(format!("there is no item {index} in a list of {items}"))
                .help("items count from 0; test `is_empty()` or `len()` first")
        }
        E::ErrorMismatchDataType(wanted, found, _) => {
            let wanted = plain_types(wanted);
            let found = plain_types(found);
            ScriptError::new(format!("expected {wanted} here, but got {found}"))
        }
        other => ScriptError::new(without_position(other)),
    }
}

/// Which of the operands in a signature such as `* ((), i64)` is the first to be `()`.
fn missing_operand(signature: &str) -> Option<usize> {
    let (_, operands) = signature.split_once(" (")?;
    operands.strip_suffix(')')?.split(", ").position(|operand| operand == "()")
}

/// The error in Rhai's own words, without the position that Rhai adds.
fn without_position(error: &EvalAltResult) -> String {
    let text = error.to_string();
    plain_types(text.strip_suffix(&format!(" ({})", error.position())).unwrap_or(&text))
}

/// Retells an error about a property. Rhai's message quotes the property first and the type second.
fn explain_property(message: &str, why_missing: impl Fn() -> String) -> ScriptError {
    let mut quoted = message.split('\'').skip(1).step_by(2);
    let (Some(property), Some(owner)) = (quoted.next(), quoted.next()) else {
        return ScriptError::new(message);
    };
    let property = quote(property);
    let owner = plain_types(owner);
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
