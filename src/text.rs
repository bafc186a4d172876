//! Comparing, cleaning and joining the words that people write.

use std::fmt::Display;
use std::path::Path;

use indexmap::IndexSet;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Of a word that someone wrote, only so many characters are quoted or searched for a slip.
const MAX_WORD_CHARS: usize = 60;

/// The form in which words are compared: trimmed, lower case, with accents composed.
pub fn fold(text: &str) -> String {
    let text = text.trim();
    if text.is_ascii() { text.to_ascii_lowercase() } else { text.to_lowercase().nfc().collect() }
}

/// Whether two words differ only in what [`fold`] removes.
pub fn same(a: &str, b: &str) -> bool {
    if a.is_ascii() && b.is_ascii() {
        a.trim_ascii().eq_ignore_ascii_case(b.trim_ascii())
    } else {
        fold(a) == fold(b)
    }
}

/// The word as a keyboard without its accents or its own letters would give it.
pub fn unaccented(word: &str) -> String {
    let mut letters = String::new();
    for c in word.nfd().filter(|c| !is_combining_mark(*c)) {
        match c {
            'ı' => letters.push('i'),
            'ð' | 'đ' => letters.push('d'),
            'ł' => letters.push('l'),
            'ø' => letters.push('o'),
            'æ' => letters.push_str("ae"),
            'œ' => letters.push_str("oe"),
            'ß' => letters.push_str("ss"),
            'þ' => letters.push_str("th"),
            c => letters.push(c),
        }
    }
    letters
}

pub fn with_single_spaces(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether a terminal would obey this character rather than show it.
pub fn is_control(c: char) -> bool {
    c.is_control() || is_direction_mark(c)
}

/// Whether it is in the Unicode blocks from Hebrew to Arabic, or their presentation forms.
pub fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

pub fn is_zero_width_space(c: char) -> bool {
    matches!(c, '\u{200b}' | '\u{feff}')
}

/// Text that is copied from a page in Hebrew or Arabic comes with these around it. They could
/// reorder whatever follows, and its letters have their direction without them.
pub fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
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
    text.chars().filter(|c| !is_direction_mark(*c)).nfc().map(safe).collect()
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
    format!("`{}`", printable(&shorten(&word.to_string(), MAX_WORD_CHARS)))
}

/// The candidate that `word` is most likely a slip for, if any is close.
pub fn nearest<S: AsRef<str>>(word: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    let word = fold(&shorten(word, MAX_WORD_CHARS));
    let close_candidates = candidates.into_iter().filter_map(|candidate| {
        let folded = fold(&shorten(candidate.as_ref(), MAX_WORD_CHARS));
        let edits = edits_if_close(&word, &folded)?;
        Some((edits, candidate))
    });
    let (_, nearest) = close_candidates.min_by_key(|(edits, _)| *edits)?;
    Some(nearest)
}

/// The number of edits between two words, if they are few or one word is part of the other.
fn edits_if_close(word: &str, candidate: &str) -> Option<usize> {
    const LETTERS_PER_EDIT: usize = 3;
    const MIN_PART_BYTES: usize = 4;
    let is_part = |part: &str, whole: &str| part.len() >= MIN_PART_BYTES && whole.contains(part);

    let edits = strsim::osa_distance(word, candidate);
    let letters = word.chars().count();
    let is_typo = edits <= letters.div_ceil(LETTERS_PER_EDIT) && edits < letters;
    let is_close = is_typo || is_part(word, candidate) || is_part(candidate, word);
    is_close.then_some(edits)
}

/// Advice for an unknown word: the nearest candidate, or else what `kind` there are.
pub fn suggest<S: AsRef<str>>(
    word: &str,
    kind: &str,
    candidates: impl IntoIterator<Item = S>,
) -> String {
    const MAX_LISTED: usize = 24;
    let candidates: IndexSet<String> =
        candidates.into_iter().map(|candidate| candidate.as_ref().into()).collect();
    match nearest(word, &candidates) {
        Some(near) => format!("did you mean {}?", quote(near)),
        None if candidates.is_empty() => format!("there are no {kind}"),
        None => format!("the {kind} are {}", some_of(candidates.iter().map(quote), MAX_LISTED)),
    }
}

fn join<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => only.clone(),
        Some((last, rest)) => format!("{} {conjunction} {last}", rest.join(", ")),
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
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(most).map(|item| item.to_string()).collect();
    let left_out = items.count();
    if left_out > 0 {
        shown.push(format!("{left_out} more"));
    }
    and(shown)
}

/// The items, with a mark after each but the last.
pub fn separated(mut items: Vec<String>, mark: &str) -> Vec<String> {
    if let Some((_, all_but_last)) = items.split_last_mut() {
        for item in all_but_last {
            item.push_str(mark);
        }
    }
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
    const GROUP: usize = 3;
    let mut digits = number.to_string();
    let first_digit = usize::from(digits.starts_with('-'));
    let mut ungrouped_end = digits.len();
    while ungrouped_end > first_digit + GROUP {
        ungrouped_end -= GROUP;
        digits.insert(ungrouped_end, ',');
    }
    digits
}

/// The text with its first letter in upper case.
pub fn capitalize(text: &str) -> String {
    let mut chars = text.chars();
    let Some(first) = chars.next() else { return String::new() };
    first.to_uppercase().chain(chars).collect()
}

/// The columns that the text takes on a terminal. Color codes take none.
pub fn width(text: &str) -> usize {
    textwrap::core::display_width(text)
}

/// The text without the joins and variants of emoji, on whose width terminals disagree. Of emoji
/// that are joined into one, the first stands for all.
pub fn of_steady_width(text: &str) -> String {
    const JOINER: char = '\u{200d}';
    let mut chars = text.chars().filter(|c| !is_emoji_modifier(*c));
    let mut steady = String::new();
    while let Some(c) = chars.next() {
        // After a letter, a joiner is part of the word's spelling.
        let joins_emoji = c == JOINER && steady.ends_with(|last: char| !last.is_alphabetic());
        if joins_emoji {
            chars.next();
        } else {
            steady.push(c);
        }
    }
    steady
}

/// Whether a font would draw any of it in color.
pub fn has_emoji(text: &str) -> bool {
    text.contains(|c| matches!(c, '\u{2600}'..='\u{27bf}' | '\u{2b50}' | '\u{fe0f}' | '\u{1f000}'..='\u{1faff}'))
}

/// Whether it is a variation selector, a keycap or a skin tone.
fn is_emoji_modifier(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{1f3fb}'..='\u{1f3ff}')
}

/// The text in the middle of so many columns.
pub fn center(text: &str, columns: usize) -> String {
    let margin = " ".repeat(columns.saturating_sub(width(text)) / 2);
    pad(&format!("{margin}{text}"), columns)
}

/// The text with spaces after it, to fill so many columns.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// The text in lines of at most so many columns. Each after the first starts with `indent`.
/// What is in backticks is there to be typed, so it stays on one line if it can.
pub fn wrap(text: &str, columns: usize, indent: &str) -> String {
    const NO_BREAK_SPACE: &str = "\u{a0}";
    let mut parts = Vec::new();
    for (index, part) in text.split('`').enumerate() {
        let is_in_backticks = index % 2 == 1;
        if is_in_backticks && width(part) < columns / 2 {
            parts.push(part.replace(' ', NO_BREAK_SPACE));
        } else {
            parts.push(part.to_owned());
        }
    }
    let options = textwrap::Options::new(columns)
        .subsequent_indent(indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(&parts.join("`"), options).replace(NO_BREAK_SPACE, " ")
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
    match shlex::try_quote(&word) {
        Ok(quoted) => quoted.into_owned(),
        // Only a NUL can't be quoted, and a printable word has none.
        Err(_) => word,
    }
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
        assert_eq!(printable("a\u{1b}[2J\u{9b}\u{202e}\nb"), "a\u{fffd}[2J\u{fffd} b");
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
