//! The small words that may be typed around the names of cards and players.

use super::{ByLanguage, Language, say};
use crate::text;

/// Some ways to type one thing, in a language and then in English.
pub struct WordList {
    as_written: Vec<String>,
    bare: foldhash::HashSet<String>,
}

impl WordList {
    fn new(language: Language, list: impl Fn(Language) -> String) -> Self {
        let as_written: Vec<String> =
            language.and_english().flat_map(|language| items(&list(language))).collect();
        Self { bare: as_written.iter().map(|word| bare(word)).collect(), as_written }
    }

    /// `word` must be folded. Its accents don't count.
    pub fn has(&self, word: &str) -> bool {
        self.bare.contains(word) || !word.is_ascii() && self.bare.contains(&bare(word))
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.as_written.iter().map(String::as_str)
    }
}

pub struct SmallWords {
    /// The word that starts an ask.
    pub ask: WordList,
    /// Those that are only there to be polite or grammatical.
    pub filler: WordList,
    /// Those that are written onto the front of another.
    pub prefixes: WordList,
    /// Those after which a word of the filler must be a card.
    pub articles: WordList,
    pub please: WordList,
    /// What stands between a rank and a suit.
    pub of: WordList,
    /// What stands between two answers.
    pub links: WordList,
    pub myself: WordList,
    /// Those that decline an offer, or pick no cards.
    pub declining: WordList,
    yes: WordList,
    no: WordList,
}

impl SmallWords {
    /// Reads the answer to a question. An empty line is a no.
    pub fn yes_or_no(&self, line: &str) -> Option<bool> {
        let answer = bare(&line.replace(['.', ',', '!', '¡'], ""));
        if self.yes.has(&answer) {
            Some(true)
        } else {
            (answer.is_empty() || self.no.has(&answer)).then_some(false)
        }
    }
}

impl Language {
    /// The languages in which its speakers may type.
    pub fn and_english(self) -> impl Iterator<Item = Self> {
        std::iter::once(self).chain((self != Self::ENGLISH).then_some(Self::ENGLISH))
    }

    pub fn small_words(self) -> &'static SmallWords {
        static WORDS: ByLanguage<SmallWords> = ByLanguage::new();
        let list = |list: fn(Self) -> String| WordList::new(self, list);
        WORDS.get_or_init(self, || SmallWords {
            ask: list(|language| say!(language, "command-ask")),
            filler: list(|language| {
                let ask = say!(language, "command-ask");
                [ask, say!(language, "typed-filler"), say!(language, "typed-prefixes")].join(",")
            }),
            prefixes: list(|language| say!(language, "typed-prefixes")),
            articles: list(|language| say!(language, "typed-articles")),
            please: list(|language| say!(language, "typed-please")),
            of: list(|language| say!(language, "typed-of")),
            links: list(|language| say!(language, "typed-links")),
            myself: list(|language| say!(language, "typed-myself")),
            declining: list(|language| say!(language, "typed-declining")),
            yes: list(|language| say!(language, "typed-yes")),
            no: list(|language| say!(language, "typed-no")),
        })
    }
}

/// The items of one of the catalog's lists.
pub fn items(list: &str) -> Vec<String> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty()).map(str::to_owned).collect()
}

fn bare(words: &str) -> String {
    text::unaccented(&text::fold(words)).replace(['\'', '’'], "")
}
