//! A ruleset's own words in other languages, from the text as written to the text as shown.

use indexmap::IndexMap;

use super::node::Entry;
use super::template::Template;
use crate::card::{Deck, Value};
use crate::diagnostic::{Code, Diagnostic, Place};
use crate::language::{Language, say};
use crate::text::{self, quote};

/// A script's line may be repeated in its translation, so this bounds what that can come to.
const MAX_CHARS: usize = 2000;

/// What a person who has given no name is called.
pub const DEFAULT_NAME: &str = "Player";

/// One line of a `[translations]` table.
#[derive(Debug, Clone)]
pub struct Translation {
    pub language: Language,
    /// With single spaces, so that a paragraph's key needn't have its line breaks.
    pub written: String,
    pub shown: String,
    /// That of its key.
    pub place: Place,
}

impl Translation {
    /// Reads the name of one of the tables.
    pub fn language_of(table: &Entry) -> Result<Language, Diagnostic> {
        let known = Language::all().find(|language| text::same(language.tag(), &table.key));
        known.ok_or_else(|| {
            Diagnostic::new(Code::BadValue, format!("there is no language {}", quote(&table.key)))
                .at(&table.key_place)
                .help(format!("the languages are {}", Language::listed()))
        })
    }

    pub fn read(language: Language, entry: &Entry) -> Result<Self, Diagnostic> {
        let node = &entry.value;
        if node.table().is_ok() {
            let help = "put quotes around text that has a period in it, before the `=`";
            return Err(node.wrong_type("text").help(help));
        }
        let written = text::with_single_spaces(&text::printable(&entry.key));
        let shown = node.name()?;
        node.at_most(shown.chars().count(), MAX_CHARS, "characters")?;

        let holes = Template::of(&written).holes;
        if let Some(hole) = Template::of(&shown).holes.iter().find(|hole| !holes.contains(hole)) {
            let message = format!("the text that is translated has no {}", quote(hole));
            return Err(node.bad_value(message, "copy what is in braces just as it is written"));
        }
        if written.contains("{what}") && !shown.contains("{what}") {
            return Err(node.bad_value("this doesn't say `{what}`", "put it where the card goes"));
        }
        Ok(Self { language, written, shown, place: entry.key_place.clone() })
    }
}

/// Every layer's translations. A later one replaces an earlier one of the same text.
#[derive(Debug, Clone, Default)]
pub struct Translations {
    /// By the language's tag, and then by the text as written.
    tables: IndexMap<&'static str, IndexMap<String, Translation>>,
}

impl Translations {
    pub fn insert(&mut self, translation: Translation) {
        let table = self.tables.entry(translation.language.tag()).or_default();
        table.insert(translation.written.clone(), translation);
    }

    /// Language by language.
    pub fn iter(&self) -> impl Iterator<Item = &Translation> {
        self.tables.values().flat_map(IndexMap::values)
    }

    pub fn to(&self, language: Language) -> Translator<'_> {
        Translator { language, table: self.tables.get(language.tag()) }
    }
}

/// Puts a ruleset's words into one language. Whatever has no translation stays as it is written.
#[derive(Clone, Copy)]
pub struct Translator<'a> {
    pub language: Language,
    table: Option<&'a IndexMap<String, Translation>>,
}

impl<'a> Translator<'a> {
    /// The ruleset's own translation of just this text.
    pub fn own(self, written: &str) -> Option<&'a str> {
        Some(&self.table?.get(&text::with_single_spaces(written))?.shown)
    }

    /// For what the keys name or say, such as the pond, an attribute or the summary.
    pub fn text(self, written: &str) -> String {
        let common = || self.language.common_word(written);
        self.own(written).or_else(common).unwrap_or(written).to_owned()
    }

    /// For a card's name, or another of its values.
    pub fn value(self, deck: &Deck, value: &Value) -> String {
        let written = value.to_string();
        self.translated_value(deck, &written).unwrap_or(written)
    }

    fn translated_value(self, deck: &Deck, written: &str) -> Option<String> {
        if let Some(shown) = self.own(written) {
            return Some(shown.to_owned());
        }
        // In a list of words, "hearts" is the lesson.
        self.language.word_of_french_deck(written).filter(|_| deck.has_french_cards())
    }

    /// For a script's label, question or line, which may have been made from a text with holes.
    pub fn line(self, deck: &Deck, written: &str) -> String {
        let filled = || {
            let mut translations = self.table?.values();
            translations.find_map(|translation| self.filled(deck, translation, written))
        };
        self.translated_value(deck, written).or_else(filled).unwrap_or_else(|| written.to_owned())
    }

    fn filled(self, deck: &Deck, translation: &Translation, line: &str) -> Option<String> {
        if !translation.written.contains("${") {
            return None;
        }
        let template = Template::of(&translation.written);
        let fillings = template.fillings_in(line)?;
        Some(Template::of(&translation.shown).fill(|hole| {
            let position = template.holes.iter().position(|known| *known == hole);
            match position.map_or(hole, |position| fillings[position]) {
                DEFAULT_NAME => say!(self.language, "common-player"),
                part => self.translated_value(deck, part).unwrap_or_else(|| part.to_owned()),
            }
        }))
    }
}
