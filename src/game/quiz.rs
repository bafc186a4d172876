//! What is typed in answer to a quiz, and whether it is right.

use std::collections::HashSet;

use enumset::{EnumSet, EnumSetType};
use unicode_normalization::UnicodeNormalization;

use crate::text;

/// A typed answer. It is one line that is safe to show.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Reply(String);

impl Reply {
    /// A longer one is refused.
    pub const MAX_CHARS: usize = 1000;

    pub fn new(line: &str) -> Self {
        Self(text::printable(line).trim().to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_too_long(&self) -> bool {
        self.0.chars().count() > Self::MAX_CHARS
    }

    /// Whether it is one of the solutions, but for slips that tell none of these cards apart.
    pub fn is_among(&self, solutions: &[String], card_names: impl Iterator<Item = String>) -> bool {
        if self.0.is_empty() || solutions.contains(&self.0) {
            return !self.0.is_empty();
        }
        let loosest = without(EnumSet::all(), &self.0);
        let is_alike = |words: &String| without(EnumSet::all(), words) == loosest;
        let solutions: Vec<&String> = solutions.iter().filter(|words| is_alike(words)).collect();
        if solutions.is_empty() {
            return false;
        }
        let lookalikes: Vec<String> = card_names.filter(is_alike).collect();
        let count_distinct = |slips| {
            lookalikes.iter().map(|name| without(slips, name)).collect::<HashSet<_>>().len()
        };
        let cards = count_distinct(EnumSet::empty());
        Slip::combinations().filter(|slips| count_distinct(*slips) == cards).any(|slips| {
            let typed = without(slips, &self.0);
            solutions.iter().any(|solution| without(slips, solution) == typed)
        })
    }
}

/// A way in which a right answer may be mistyped.
#[derive(Debug, EnumSetType)]
enum Slip {
    Case,
    Accents,
    Spaces,
}

impl Slip {
    fn combinations() -> impl Iterator<Item = EnumSet<Self>> {
        (0..=EnumSet::<Self>::all().as_u8()).map(EnumSet::from_u8)
    }
}

/// The words in a form that these slips don't change.
fn without(slips: EnumSet<Slip>, words: &str) -> String {
    // A phone curls each apostrophe as it is typed.
    let mut words = text::with_single_spaces(words).replace(['‘', '’'], "'");
    if slips.contains(Slip::Case) {
        // Going by way of capitals also makes `ß` into `ss`, and settles the Greek final sigma.
        words = words.to_uppercase().to_lowercase();
    }
    if slips.contains(Slip::Accents) {
        words = words.nfkc().map(without_accent).collect();
    }
    if slips.contains(Slip::Spaces) {
        words.retain(|letter| letter != ' ');
    }
    words
}

/// In the scripts of Asia a mark is a vowel or makes another letter, so it is no accent.
fn without_accent(letter: char) -> String {
    let may_have_accent = matches!(letter, '\0'..='\u{6ff}' | '\u{1e00}'..='\u{1fff}');
    if may_have_accent { text::unaccented(&letter.to_string()) } else { letter.to_string() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_right(typed: &str, solution: &str, cards: &[&str]) -> bool {
        Reply::new(typed).is_among(&[solution.to_owned()], cards.iter().map(ToString::to_string))
    }

    #[test]
    fn case_accents_and_spaces_are_forgiven() {
        let pairs = [
            (" EL  Pajaro ", "el pájaro"),
            ("elpa\u{301}jaro", "el pájaro"),
            ("l’eau", "l'eau"),
            ("strasse", "Straße"),
            ("1 000", "1000"),
            ("שלום", "שָׁלוֹם"),
        ];
        for (typed, solution) in pairs {
            assert!(is_right(typed, solution, &[solution]), "{typed}");
        }
    }

    #[test]
    fn another_word_is_wrong() {
        let pairs =
            [("perro", "el perro"), ("", "a"), ("-1", "1"), ("かき", "かぎ"), ("कताब", "किताब")];
        for (typed, solution) in pairs {
            assert!(!is_right(typed, solution, &[]), "{typed}");
        }
    }

    #[test]
    fn only_what_tells_two_cards_apart_counts() {
        let cards = ["papa", "papá", "sie", "Sie", "a lot", "alot"];
        assert!(!is_right("papa", "papá", &cards));
        assert!(!is_right("papá", "papa", &cards));
        assert!(is_right("PA PÁ", "papá", &cards));
        assert!(!is_right("sie", "Sie", &cards));
        assert!(is_right("Síe", "Sie", &cards));
        assert!(!is_right("alot", "a lot", &cards));
        assert!(is_right("A  lot", "a lot", &cards));
    }
}
