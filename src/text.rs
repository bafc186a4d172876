//! Comparing, cleaning and joining the words that people write.

use std::fmt::Display;
use std::path::Path;

use indexmap::IndexSet;
use unicode_normalization::UnicodeNormalization;

/// The form in which words are compared: trimmed, lower case, with accents composed.
pub fn fold(text: &str) -> String {
    let text = text.trim();
    if text.is_ascii() { text.to_ascii_lowercase() } else { text.to_lowercase().nfc().collect() }
}

/// Whether two words differ only in what [`fold`] removes.
pub fn same(a: &str, b: &str) -> bool {
    if a.is_ascii() && b.is_ascii() {
        a.trim().eq_ignore_ascii_case(b.trim())
    } else {
        fold(a) == fold(b)
    }
}

/// An empty line is a no.
pub fn yes_or_no(line: &str) -> Option<bool> {
    match fold(line).trim_end_matches(['.', '!']) {
        "y" | "yes" | "yes please" | "ok" | "okay" | "ready" => Some(true),
        "" | "n" | "no" | "no thanks" => Some(false),
        _ => None,
    }
}

/// Whether a terminal would obey this character rather than show it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text that is safe to show on one line of a terminal.
pub fn printable(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.to_owned();
    }
    let safe = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        c if is_control(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.nfc().map(safe).collect()
}

/// Like [`printable`], but line breaks stay.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

/// At most `most` characters of the text, with a mark where it was cut.
pub fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// Someone's word, in backticks, fit to go in a message.
pub fn quote(word: impl Display) -> String {
    format!("`{}`", printable(&shorten(&word.to_string(), 60)))
}

/// The candidate that `word` is most likely a slip for, if any is close.
pub fn nearest<S: AsRef<str>>(word: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    let word = fold(&shorten(word, 60));
    let length = word.chars().count();
    let distance = |candidate: &str| {
        let candidate = fold(&shorten(candidate, 60));
        let edits = strsim::osa_distance(&word, &candidate);
        let (short, long) =
            if word.len() < candidate.len() { (&word, &candidate) } else { (&candidate, &word) };
        let is_part = short.len() >= 4 && long.contains(short.as_str());
        (edits <= length.div_ceil(3) && edits < length || is_part).then_some(edits)
    };
    candidates
        .into_iter()
        .filter_map(|candidate| Some((distance(candidate.as_ref())?, candidate)))
        .min_by_key(|(edits, _)| *edits)
        .map(|(_, candidate)| candidate)
}

/// Advice for an unknown word: the nearest candidate, or else what `kind` there are.
pub fn suggest<S: AsRef<str>>(
    word: &str,
    kind: &str,
    candidates: impl IntoIterator<Item = S>,
) -> String {
    let candidates: IndexSet<String> =
        candidates.into_iter().map(|it| it.as_ref().into()).collect();
    let words = || candidates.iter();
    match nearest(word, words()) {
        Some(near) => format!("did you mean {}?", quote(near)),
        None if candidates.is_empty() => format!("there are no {kind}"),
        None => format!("the {kind} are {}", some_of(words().map(quote), 24)),
    }
}

fn join<T: Display>(items: impl IntoIterator<Item = T>, word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => only.clone(),
        Some((last, rest)) => format!("{} {word} {last}", rest.join(", ")),
    }
}

/// "a, b and c".
pub fn and<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    join(items, "and")
}

/// "a, b or c".
pub fn or<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    join(items, "or")
}

/// "a, b and 9 more".
pub fn some_of<T: Display>(items: impl IntoIterator<Item = T>, most: usize) -> String {
    and(abridged(items, most))
}

/// "a, b or 9 more".
pub fn one_of<T: Display>(items: impl IntoIterator<Item = T>, most: usize) -> String {
    or(abridged(items, most))
}

fn abridged<T: Display>(items: impl IntoIterator<Item = T>, most: usize) -> Vec<String> {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(most).map(|item| item.to_string()).collect();
    match items.count() {
        0 => {}
        rest => shown.push(format!("{rest} more")),
    }
    shown
}

/// The items, with a mark after each but the last.
pub fn separated(mut items: Vec<String>, mark: &str) -> Vec<String> {
    items.iter_mut().rev().skip(1).for_each(|item| item.push_str(mark));
    items
}

/// "1 card", "1,024 cards": for nouns that take an s.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    let ending = if matches!(number.as_str(), "1" | "-1") { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// A whole number with commas between the thousands.
pub fn grouped(number: impl Display) -> String {
    let mut digits = number.to_string();
    let sign = usize::from(digits.starts_with('-'));
    for at in (sign + 1..digits.len().saturating_sub(2)).rev().step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

/// The text with its first letter in upper case.
pub fn capitalize(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map(|first| first.to_uppercase().chain(chars).collect()).unwrap_or_default()
}

/// The columns that the text takes on a terminal. Colour codes take none.
pub fn width(text: &str) -> usize {
    textwrap::core::display_width(text)
}

/// Without the joins and variants of emoji, on whose width terminals disagree. Of emoji that are
/// joined into one, the first stands for all.
pub fn of_steady_width(text: &str) -> String {
    const JOINER: char = '\u{200d}';
    let is_variant =
        |c: &char| matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{1f3fb}'..='\u{1f3ff}');
    let (mut chars, mut steady) = (text.chars().filter(|c| !is_variant(c)), String::new());
    while let Some(c) = chars.next() {
        if c == JOINER && steady.ends_with(|last: char| !last.is_alphabetic()) {
            chars.next();
        } else {
            steady.push(c);
        }
    }
    steady
}

/// The text in the middle of so many columns.
pub fn center(text: &str, columns: usize) -> String {
    pad(&format!("{}{text}", " ".repeat(columns.saturating_sub(width(text)) / 2)), columns)
}

/// The text with spaces after it, to fill so many columns.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// The text in lines of at most so many columns. Each after the first starts with `indent`.
/// What is in backticks is there to be typed, so it stays on one line if it can.
pub fn wrap(text: &str, columns: usize, indent: &str) -> String {
    const GLUE: &str = "\u{a0}";
    let glued = text.split('`').enumerate().map(|(index, part)| {
        let is_typed = index % 2 == 1 && width(part) < columns / 2;
        if is_typed { part.replace(' ', GLUE) } else { part.to_owned() }
    });
    let options = textwrap::Options::new(columns)
        .subsequent_indent(indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(&glued.collect::<Vec<_>>().join("`"), options).replace(GLUE, " ")
}

/// A path as a message shows it.
pub fn path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// One word of a command that can be pasted into a shell.
pub fn shell_word(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_./=,".contains(c);
    let word = printable(word);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word;
    }
    shlex::try_quote(&word).map_or_else(|_| word.clone(), Into::into)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_the_spelling_of_accents_do_not_matter() {
        assert!(same("CAFE\u{301}", " café"));
        assert!(!same("cafe", "café"));
    }

    #[test]
    fn control_codes_are_made_harmless() {
        assert_eq!(printable("a\u{1b}[2J\u{9b}\u{202e}\nb"), "a\u{fffd}[2J\u{fffd}\u{fffd} b");
    }

    #[test]
    fn only_a_close_word_is_suggested() {
        assert_eq!(nearest("colour", ["rank", "color"]), Some("color"));
        assert_eq!(nearest("zebra", ["rank", "color"]), None);
    }

    #[test]
    fn thousands_are_grouped() {
        let numbers = [0, 999, 1000, -100, -1234, 1_000_000].map(grouped);
        assert_eq!(numbers, ["0", "999", "1,000", "-100", "-1,234", "1,000,000"]);
    }
}
