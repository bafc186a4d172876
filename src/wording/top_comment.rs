//! The comment that a script opens with, which is its rule in words.

use indexmap::IndexMap;

use crate::rules::Param;
use crate::text;

/// What a comment writes before the name of a param, to have its value filled in.
const PLACEHOLDER_START: &str = "{params.";

const MAX_VALUE_CHARS: usize = 200;

/// The comment with each paragraph, and each item of a list, on one line. A blank line parts
/// paragraphs.
pub fn top_comment(script: &str, params: &IndexMap<String, Param>) -> Option<String> {
    let lines: Vec<String> = comment_lines(script).into_iter().map(with_single_spaces).collect();
    let paragraphs: Vec<String> = lines
        .split(String::is_empty)
        .filter(|paragraph| !paragraph.is_empty())
        .map(join_paragraph)
        .collect();
    if paragraphs.is_empty() {
        return None;
    }
    let comment = fill_placeholders(&paragraphs.join("\n\n"), params);
    Some(text::printable_lines(&comment))
}

/// The lines of the opening comment, without the marks that make them one.
fn comment_lines(script: &str) -> Vec<&str> {
    let script = script.trim_start();
    if let Some(rest) = script.strip_prefix("/*") {
        let block = rest.split_once("*/").map_or(rest, |(block, _)| block);
        block.lines().map(|line| line.trim_start().trim_start_matches(['*', '!'])).collect()
    } else {
        let lines = script.lines().map_while(|line| line.trim_start().strip_prefix("//"));
        lines.map(|line| line.trim_start_matches(['/', '!'])).collect()
    }
}

fn with_single_spaces(line: &str) -> String {
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Runs the lines together, except that each item of a list starts a new one.
fn join_paragraph(lines: &[String]) -> String {
    let items = lines.chunk_by(|_, next| !is_list_item(next));
    items.map(|item| item.join(" ")).collect::<Vec<_>>().join("\n")
}

/// Whether the line starts as "- one", "* one" or "1. one" does.
pub fn is_list_item(line: &str) -> bool {
    // A longer number is more likely a year that ends a sentence.
    const MAX_DIGITS: usize = 2;
    let Some((mark, _)) = line.split_once(' ') else { return false };
    match mark.strip_suffix(['.', ')']) {
        Some(number) => number.len() <= MAX_DIGITS && number.parse::<u8>().is_ok(),
        None => ["-", "*", "•"].contains(&mark),
    }
}

/// Fills in each `{params.NAME}`. One that names no param stays as it is.
fn fill_placeholders(comment: &str, params: &IndexMap<String, Param>) -> String {
    let mut parts = comment.split(PLACEHOLDER_START);
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        if let Some((path, rest)) = part.split_once('}')
            && let Some(param) = find_param(path, params)
        {
            filled += &text::shorten(&in_words(param), MAX_VALUE_CHARS);
            filled += rest;
        } else {
            filled += PLACEHOLDER_START;
            filled += part;
        }
    }
    filled
}

/// The param at a path such as `points.ace`.
fn find_param<'a>(path: &str, params: &'a IndexMap<String, Param>) -> Option<&'a Param> {
    let mut names = path.split('.');
    let mut param = params.get(names.next()?)?;
    for name in names {
        let Param::Table(entries) = param else { return None };
        let (_, inner) = entries.iter().find(|(key, _)| key == name)?;
        param = inner;
    }
    Some(param)
}

fn in_words(param: &Param) -> String {
    match param {
        Param::Text(words) => words.clone(),
        Param::List(items) => text::and(items.iter().map(in_words)),
        other => other.to_string(),
    }
}
