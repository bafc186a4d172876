//! From TOML text to [`Node`]s, naming the cause where the text isn't TOML.

use std::num::IntErrorKind;
use std::ops::Range;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeInteger, DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use super::syntax_advice::{common_mistake, syntax_error};
use super::write::toml_string;
use crate::diagnostic::{Code, Diagnostic, Place, Problems, Source};
use crate::rules::node::{Data, Entry, Node, gather};
use crate::text;

const MAX_DEPTH: usize = 16;

/// Nesting up to this depth is safe to parse, and is then measured exactly against `MAX_DEPTH`.
const MAX_DEPTH_TO_PARSE: usize = 4 * MAX_DEPTH;

/// Gives the place of some bytes of the text that is being parsed.
type Locate<'a> = &'a dyn Fn(Range<usize>) -> Place;

pub fn file(source: &Arc<Source>) -> Result<Vec<Entry>, Problems> {
    parse(&source.text, &|bytes| source.place(bytes))
}

/// `key=value`, as `--set` takes it. The shell has eaten any quotes, so a bare word is text.
pub fn assignment(argument: &str, place: &Place) -> Result<Vec<Entry>, Problems> {
    let Some((key, value)) = argument.split_once('=') else {
        let help = "write it as in `deal.cards=9`";
        return Err(syntax_error(place, "a setting needs a key and a value", help).into());
    };
    let locate = |_| place.clone();
    let is_bare = !value.trim_start().starts_with(['[', '{', '"', '\'']);
    match parse(argument, &locate) {
        Err(_) if is_bare => parse(&format!("{key}={}", toml_string(value)), &locate),
        as_written => as_written,
    }
}

fn parse(toml: &str, locate: Locate) -> Result<Vec<Entry>, Problems> {
    if let Some(bytes) = runaway_nesting(toml) {
        return Err(too_deep(&locate(bytes)).into());
    }
    let (table, errors) = DeTable::parse_recoverable(toml);
    if !errors.is_empty() {
        return Err(syntax_errors(errors, locate));
    }
    entries(table.into_inner(), locate, 0)
}

/// After one mistake the parser is guessing. So a later error is reported only if it is on another
/// line and has a plain cause.
fn syntax_errors(mut errors: Vec<toml::de::Error>, locate: Locate) -> Problems {
    let bytes_of = |error: &toml::de::Error| error.span().unwrap_or(0..0);
    errors.sort_by_key(|error| bytes_of(error).start);
    let mut problems = Problems::default();
    let mut last_line = None;
    for error in errors.iter().take(Problems::MOST) {
        let place = locate(bytes_of(error));
        if last_line == Some(place.line()) {
            continue;
        }
        let problem = match common_mistake(&place, error.message()) {
            Some(mistake) => mistake,
            None if last_line.is_some() => continue,
            None => {
                syntax_error(&place, error.message(), "each line is `key = value` or a `[section]`")
            }
        };
        problems.push(problem);
        last_line = Some(place.line());
    }
    problems
}

/// The parser recurses, so nesting that is far over the limit is caught among the tokens.
fn runaway_nesting(toml: &str) -> Option<Range<usize>> {
    // This has the depth just inside each bracket that is still open.
    let mut open = Vec::new();
    let mut depth = 0;
    for token in toml_parser::Source::new(toml).lex() {
        match token.kind() {
            TokenKind::Dot => depth += 1,
            TokenKind::LeftCurlyBracket | TokenKind::LeftSquareBracket => {
                depth += 1;
                open.push(depth);
            }
            TokenKind::RightCurlyBracket | TokenKind::RightSquareBracket => {
                depth = open.pop().unwrap_or(1) - 1;
            }
            TokenKind::Comma | TokenKind::Newline => depth = open.last().copied().unwrap_or(0),
            _ => {}
        }
        if depth > MAX_DEPTH_TO_PARSE {
            return Some(token.span().start()..token.span().end());
        }
    }
    None
}

fn too_deep(place: &Place) -> Diagnostic {
    Diagnostic::new(Code::OverLimit, format!("this is nested over the limit of {MAX_DEPTH} deep"))
        .at(place)
        .help("use fewer tables and lists inside one another")
}

fn entries(table: DeTable, locate: Locate, depth: usize) -> Result<Vec<Entry>, Problems> {
    gather(table.into_iter().map(|(key, value)| {
        let key_place = locate(key.span());
        let key = text::printable(key.get_ref());
        node(value, locate, depth + 1).map(|value| Entry { key, key_place, value })
    }))
}

fn node(value: Spanned<DeValue>, locate: Locate, depth: usize) -> Result<Node, Problems> {
    let place = locate(value.span());
    let data = match value.into_inner() {
        DeValue::Array(_) | DeValue::Table(_) if depth > MAX_DEPTH => {
            return Err(too_deep(&place).into());
        }
        DeValue::String(words) => Data::Text(text::printable_lines(&words)),
        DeValue::Integer(number) => Data::Integer(integer(&number, &place)?),
        DeValue::Boolean(flag) => Data::Flag(flag),
        DeValue::Float(number) => Data::Fraction(number.as_str().to_owned()),
        DeValue::Datetime(date) => Data::Date(date.to_string()),
        DeValue::Array(items) => {
            Data::List(gather(items.into_iter().map(|item| node(item, locate, depth + 1)))?)
        }
        DeValue::Table(table) => Data::Table(entries(table, locate, depth)?),
    };
    Ok(Node { data, place })
}

fn integer(number: &DeInteger, place: &Place) -> Result<i64, Diagnostic> {
    i64::from_str_radix(number.as_str(), number.radix()).map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => {
            Diagnostic::new(Code::OverLimit, "this number doesn't fit in 64 bits")
                .at(place)
                .help("use a smaller number")
        }
        _ => syntax_error(place, "this is not a number", "write it in plain digits"),
    })
}
