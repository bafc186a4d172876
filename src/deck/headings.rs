//! The headings that the reader knows without being told.
//!
//! Saved games depend on these, so they never change. The guess has a longer list of its own.

use crate::card::{FAMILY, IMAGE, PRINT};
use crate::text;

/// The first of these that a file has is the cards' name.
pub const NAMES: [&str; 5] = ["name", "word", "term", "title", "card"];

/// A column headed so gives the number of copies.
const COUNTS: [&str; 4] = ["copies", "count", "qty", "quantity"];

/// Words that mean nothing to the game, but show that a row is a header.
const OTHERS: &str = "front back question answer prompt definition meaning translation phrase \
    sentence example category group member set id description notes color colour picture emoji \
    opposite synonym vocabulary vocab spelling reading pronunciation phonetic unicode character \
    kana hiragana katakana kanji romaji hanzi pinyin wort begriff familie mot nom famille \
    palabra nombre familia parola nome";

pub const LANGUAGES: &str = "afrikaans arabic bengali bulgarian cantonese catalan chinese croatian \
    czech danish dutch english esperanto estonian farsi filipino finnish french gaelic german \
    greek hawaiian hebrew hindi hungarian icelandic indonesian irish italian japanese korean \
    latin latvian lithuanian malay mandarin maori norwegian persian polish portuguese punjabi \
    romanian russian serbian slovak somali spanish swahili swedish tagalog tamil thai turkish \
    ukrainian urdu vietnamese welsh yiddish deutsch englisch französisch spanisch français \
    anglais español inglés italiano inglese português nederlands svenska polski türkçe русский \
    עברית العربية 中文 日本語 한국어";

/// Whether a cell has a common heading, in the singular or the plural.
pub fn is_usual(heading: &str) -> bool {
    let heading = text::fold(heading);
    let own = NAMES.into_iter().chain(COUNTS).chain([FAMILY, IMAGE, PRINT]);
    let mut usual = own.chain(OTHERS.split(' ')).chain(LANGUAGES.split(' '));
    usual.any(|word| word == heading || heading.strip_suffix('s') == Some(word))
}

pub fn is_count(attribute: &str) -> bool {
    COUNTS.contains(&attribute)
}

/// Whether the column says how many cards there are or how they look, and not what they are.
pub fn is_incidental(attribute: &str) -> bool {
    is_count(attribute) || [IMAGE, PRINT].contains(&attribute)
}
