//! A script's misuse of the API or of Rhai, in the game's own words.

pub mod explain;
pub mod missing_value;

use rhai::{Dynamic, EvalAltResult, Position};

use crate::diagnostic::{Code, Diagnostic, Place};
use crate::text;

/// A message quotes no more than this of a script's text.
const MOST_QUOTED_CHARS: usize = 40;

/// The result of anything that Rhai calls.
pub type RhaiResult<T = ()> = Result<T, Box<EvalAltResult>>;

#[derive(Debug, Clone)]
pub struct ScriptError {
    code: Code,
    message: String,
    help: Option<String>,
}

impl ScriptError {
    pub fn new(message: impl Into<String>) -> Self {
        Self { code: Code::ScriptError, message: message.into(), help: None }
    }

    /// The error for a value that isn't what `wanted` describes.
    pub fn expected(wanted: &str, found: &Dynamic) -> Self {
        Self::new(format!("expected {wanted}, but got {}", describe(found)))
    }

    pub fn runaway(message: impl Into<String>) -> Self {
        Self::new(message)
            .coded(Code::ScriptRunaway)
            .help("look for a loop or a recursion that never ends, or a value that only grows")
    }

    pub fn too_large(what: &str) -> Self {
        Self::runaway(format!("{what} is too large"))
    }

    pub fn coded(self, code: Code) -> Self {
        Self { code, ..self }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Puts the context in which the error arose before its message.
    pub fn within(self, context: &str) -> Self {
        Self { message: format!("{context}: {}", self.message), ..self }
    }

    pub fn at(self, place: &Place) -> Diagnostic {
        let usual_help = "`print` the values that this line uses, to see what they are";
        Diagnostic::new(self.code, &self.message)
            .at(place)
            .help(self.help.as_deref().unwrap_or(usual_help))
    }
}

impl From<ScriptError> for Box<EvalAltResult> {
    fn from(error: ScriptError) -> Self {
        EvalAltResult::ErrorRuntime(Dynamic::from(error), Position::NONE).into()
    }
}

/// A value as a message would name it. It never prints the whole of a list or a map.
pub fn describe(value: &Dynamic) -> String {
    if let Ok(number) = value.as_int() {
        format!("the number {number}")
    } else if let Ok(flag) = value.as_bool() {
        format!("`{flag}`")
    } else if let Ok(words) = value.as_immutable_string_ref() {
        format!("the text \"{}\"", text::printable(&text::shorten(&words, MOST_QUOTED_CHARS)))
    } else {
        match plain_types(value.type_name()).as_str() {
            "()" => "nothing, `()`".to_owned(),
            "game" => "the game".to_owned(),
            "ask" => "an ask".to_owned(),
            other => format!("a {other}"),
        }
    }
}

/// A message of Rhai's, with its types under the names that the docs use.
pub fn plain_types(message: &str) -> String {
    let in_path = |c: char| c.is_alphanumeric() || matches!(c, '_' | ':' | '$');
    let mut plain = String::new();
    let message = message.replace("&str | ImmutableString | String", "string");
    for piece in message.split_inclusive(|c| !in_path(c)) {
        let path = piece.trim_end_matches(|c| !in_path(c));
        plain += match path.rsplit("::").next().unwrap_or(path) {
            "i64" => "number",
            "string" | "ImmutableString" => "text",
            "array" => "list",
            "Fn" => "closure",
            "Card" => "card",
            "GameHandle" => "game",
            "AskHandle" => "ask",
            "BookHandle" => "book",
            "DataHandle" => "map",
            closure if closure.starts_with("anon$") => "closure",
            other => other,
        };
        plain += &piece[path.len()..];
    }
    plain
}
