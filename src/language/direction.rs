//! The invisible marks that keep Latin names in order, in a sentence that runs right to left.

use crate::text;

const ISOLATE_START: char = '\u{2068}';
const ISOLATE_END: char = '\u{2069}';
const RIGHT_TO_LEFT_MARK: char = '\u{200f}';

/// A browser needs the marks, but a terminal may show them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum DirectionMarks {
    #[default]
    None,
    WhereNeeded,
}

/// Fluent isolates every variable. This frees those that run right to left themselves, since a
/// browser takes one that has only other isolates and punctuation in it to run left to right.
pub fn with_needed_marks(isolated: &str) -> String {
    let mut sentence = String::new();
    let mut starts = Vec::new();
    for letter in isolated.chars() {
        if letter == ISOLATE_START {
            starts.push(sentence.len());
        } else if letter == ISOLATE_END
            && let Some(start) = starts.pop()
            && sentence[start..].contains(text::is_right_to_left)
        {
            sentence.remove(start);
            continue;
        }
        sentence.push(letter);
    }
    if sentence.starts_with(ISOLATE_START) {
        // A browser would take the sentence's direction from the name that it starts with.
        sentence.insert(0, RIGHT_TO_LEFT_MARK);
    }
    sentence
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_runs_left_to_right_stays_isolated() {
        let marked = |text: &str| text.replace('<', "\u{2068}").replace('>', "\u{2069}");
        let sentence = with_needed_marks(&marked("<<Bob> מוסר <\"<כלב>\">>"));
        assert_eq!(sentence, marked("\u{200f}<Bob> מוסר \"כלב\""));
    }
}
