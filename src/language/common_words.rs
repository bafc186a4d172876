//! The English that many rulesets have in common, which none of them needs to translate.

use super::{ByLanguage, Language, say};

impl Language {
    /// The translation of a word such as "pond", or of a word list's summary.
    pub fn common_word(self, english: &str) -> Option<&'static str> {
        let position = Self::ENGLISH.common_words().iter().position(|word| word == english)?;
        Some(&self.common_words()[position])
    }

    /// They are in the same order in every language.
    fn common_words(self) -> &'static [String] {
        static WORDS: ByLanguage<Vec<String>> = ByLanguage::new();
        WORDS.get_or_init(self, || {
            vec![
                say!(self, "common-pond"),
                say!(self, "common-discards"),
                say!(self, "common-miss"),
                say!(self, "common-point"),
                say!(self, "common-points"),
                say!(self, "common-rank"),
                say!(self, "common-suit"),
                say!(self, "common-color"),
                say!(self, "common-value"),
                say!(self, "common-family"),
                say!(self, "common-families-summary"),
                say!(self, "common-matches-summary"),
                say!(self, "common-pairs-summary"),
                say!(self, "common-shared-answers"),
            ]
        })
    }

    /// The translation of a value that only the common deck has: a suit, a color or the joker.
    pub fn word_of_french_deck(self, english: &str) -> Option<String> {
        match english {
            "clubs" | "diamonds" | "hearts" | "spades" => Some(say!(self, "suit", suit = english)),
            "red" | "black" => Some(say!(self, "card-color", color = english)),
            "Joker" => Some(say!(self, "common-joker")),
            _ => None,
        }
    }
}
