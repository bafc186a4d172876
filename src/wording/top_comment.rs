//! The comment that a script opens with, which is its rule in words.

use indexmap::IndexMap;

use crate::rules::Param;
use crate::text;

/// Its paragraphs, and the items of its lists, each on one line. A blank line parts paragraphs.
pub fn top_comment(script: &str, params: &IndexMap<String, Param>) -> Option<String> {
    let script = script.trim_start();
    let lines: Vec<&str> = if let Some(block) = script.strip_prefix("/*") {
        let lines = block.split("*/").next()?.lines();
        lines.map(|line| line.trim_start().trim_start_matches(['*', '!'])).collect()
    } else {
        let lines = script.lines().map_while(|line| line.trim_start().strip_prefix("//"));
        lines.map(|line| line.trim_start_matches(['/', '!'])).collect()
    };
    let lines: Vec<String> =
        lines.iter().map(|it| it.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    let paragraph = |lines: &[String]| {
        let items = lines.chunk_by(|_, next| !is_list_item(next)).map(|item| item.join(" "));
        items.collect::<Vec<_>>().join("\n")
    };
    let paragraphs = lines.split(String::is_empty).filter(|lines| !lines.is_empty()).map(paragraph);
    let comment = paragraphs.collect::<Vec<_>>().join("\n\n");
    (!comment.is_empty()).then(|| text::printable_lines(&fill(&comment, params)))
}

/// "- one", "* one" or "1. one".
pub fn is_list_item(line: &str) -> bool {
    let (mark, _) = line.split_once(' ').unwrap_or_default();
    let is_number = |it: &str| it.len() <= 2 && it.parse::<u8>().is_ok();
    ["-", "*", "•"].contains(&mark) || mark.strip_suffix(['.', ')']).is_some_and(is_number)
}

/// Fills in each `{params.NAME}`. One that names no param stays as it is.
fn fill(comment: &str, params: &IndexMap<String, Param>) -> String {
    const OPENING: &str = "{params.";
    let mut parts = comment.split(OPENING);
    let first = parts.next().unwrap_or_default().to_owned();
    let filled = |part: &str| {
        let (path, rest) = part.split_once('}')?;
        let mut names = path.split('.');
        let param = params.get(names.next()?)?;
        let value = names.try_fold(param, |param, name| match param {
            Param::Table(entries) => entries.iter().find(|(key, _)| key == name).map(|it| &it.1),
            _ => None,
        })?;
        Some(text::shorten(&in_words(value), 200) + rest)
    };
    parts.fold(first, |all, part| {
        all + filled(part).unwrap_or_else(|| format!("{OPENING}{part}")).as_str()
    })
}

fn in_words(param: &Param) -> String {
    match param {
        Param::Text(words) => words.clone(),
        Param::List(items) => text::and(items.iter().map(in_words)),
        other => other.to_string(),
    }
}
