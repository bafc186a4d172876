//! From TOML text to [`Node`]s, naming the cause where the text isn't TOML.

use std::num::IntErrorKind;
use std::ops::Range;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use super::write::toml_string;
use crate::diagnostic::{Code, Diagnostic, Place, Problems, Source};
use crate::rules::node::{Data, Entry, Node, gather};
use crate::text::{self, quote};

const MAX_DEPTH: usize = 16;

pub const BACKSLASH_HELP: &str =
    "between double quotes a backslash starts an escape: write `/`, or use 'single quotes'";

type Locate<'a> = &'a dyn Fn(Range<usize>) -> Place;

pub fn file(source: &Arc<Source>) -> Result<Vec<Entry>, Problems> {
    parse(&source.text, &|bytes| source.place(bytes))
}

/// `key=value`, as `--set` takes it. The shell has eaten any quotes, so a bare word is text.
pub fn assignment(argument: &str, place: &Place) -> Result<Vec<Entry>, Problems> {
    let Some((key, value)) = argument.split_once('=') else {
        return Err(Diagnostic::new(Code::TomlSyntax, "a setting needs a key and a value")
            .at(place)
            .help("write it as in `deal.cards=9`")
            .into());
    };
    let locate = |_| place.clone();
    parse(argument, &locate).or_else(|problems| {
        let is_bare = !value.trim_start().starts_with(['[', '{', '"', '\'']);
        if is_bare {
            parse(&format!("{key}={}", toml_string(value)), &locate)
        } else {
            Err(problems)
        }
    })
}

fn parse(toml: &str, locate: Locate) -> Result<Vec<Entry>, Problems> {
    if let Some(bytes) = runaway_nesting(toml) {
        return Err(too_deep(&locate(bytes)).into());
    }
    let (table, errors) = DeTable::parse_recoverable(toml);
    if errors.is_empty() {
        return entries(table.into_inner(), locate, 0);
    }
    let mut errors: Vec<_> =
        errors.iter().map(|error| (error.span().unwrap_or(0..0), error)).collect();
    errors.sort_by_key(|(bytes, _)| bytes.start);
    let mut problems = Problems::default();
    let mut last_line = None;
    for (bytes, error) in errors.into_iter().take(Problems::MOST) {
        let place = locate(bytes);
        let cause = likely_cause(&place, error.message());
        // After one mistake the parser is guessing, so only those with a plain cause are added.
        if last_line.is_none_or(|line| line != place.line() && cause.is_some()) {
            last_line = Some(place.line());
            let (message, help) = cause.unwrap_or_else(|| {
                (
                    error.message().to_owned(),
                    "each line is `key = value` or a `[section]`".to_owned(),
                )
            });
            problems.push(Diagnostic::new(Code::TomlSyntax, message).at(&place).help(help));
        }
    }
    Err(problems)
}

/// The parser recurses, so nesting that is far over the limit is caught among the tokens.
fn runaway_nesting(toml: &str) -> Option<Range<usize>> {
    let (mut open, mut depth) = (Vec::new(), 0);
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
        if depth > 4 * MAX_DEPTH {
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

/// The message and advice for a mistake that people often make.
fn likely_cause(place: &Place, complaint: &str) -> Option<(String, String)> {
    let line = &place.source.text[place.source.line(place.line())];
    let code = line.split('#').next().unwrap_or(line);
    let word = place.text().trim();
    let said = |message: &str, help: &str| Some((message.to_owned(), help.to_owned()));
    let flag = match text::fold(word).as_str() {
        "yes" | "y" | "on" | "true" => Some(true),
        "no" | "n" | "off" | "false" => Some(false),
        _ => None,
    };
    if code.contains(['“', '”', '‘', '’', '„', '«', '»']) {
        said(
            "curly quotes are not TOML",
            "use straight quotes, as in \"text\"; a word processor may have changed them",
        )
    } else if let Some(space) = code
        .chars()
        .find(|c| !c.is_ascii() && (c.is_whitespace() || "\u{200b}\u{feff}".contains(*c)))
    {
        let message =
            format!("a non-breaking or invisible space (U+{:04X}) is not TOML", u32::from(space));
        said(&message, "type the line again with ordinary spaces")
    } else if let Some(flag) = flag {
        said(&format!("{} is not TOML", quote(word)), &format!("write `{flag}`, in lower case"))
    } else if complaint.contains("escape") || complaint.contains("unicode") && code.contains('\\') {
        said("this backslash is not a TOML escape", BACKSLASH_HELP)
    } else if complaint.contains("must be quoted") {
        said("text must be in quotes", &format!("write {}", toml_string(&text::shorten(word, 40))))
    } else if complaint.contains("duplicate") {
        said(&format!("{} is given twice", quote(word)), "keep one, or merge the two sections")
    } else if complaint.contains("unquoted key") && !word.is_ascii() {
        said("a key with accents or emoji must be in quotes", "write it as in \"Müller\" = ...")
    } else if code.trim_start().starts_with("//") || code.trim_start().starts_with(';') {
        said("this is not a TOML comment", "start a comment with `#`")
    } else if code.contains(':') && !code.contains(['=', '"', '\'']) {
        said("TOML has `=` between a key and its value, not `:`", "write `key = value`")
    } else {
        None
    }
}

fn entries(table: DeTable, locate: Locate, depth: usize) -> Result<Vec<Entry>, Problems> {
    gather(table.into_iter().map(|(key, value)| {
        let (key_place, key) = (locate(key.span()), text::printable(key.get_ref()));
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
        DeValue::Integer(number) => Data::Integer(
            i64::from_str_radix(number.as_str(), number.radix()).map_err(|error| {
                let (code, message, help) = match error.kind() {
                    IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => (
                        Code::OverLimit,
                        "this number doesn't fit in 64 bits",
                        "use a smaller number",
                    ),
                    _ => (Code::TomlSyntax, "this is not a number", "write it in plain digits"),
                };
                Diagnostic::new(code, message).at(&place).help(help)
            })?,
        ),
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
