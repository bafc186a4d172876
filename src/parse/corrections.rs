//! What to say to a line that names no decision.

use super::lexicon::{Fit, Spellings, best, words};
use super::parse_error::{ParseError, PartialAsk};
use super::reading::{asks_meant, players_meant};
use crate::card::{Attribute, Card, GroupId, NAME, Value};
use crate::game::{Ask, Decision};
use crate::language::{Speaker, say};
use crate::seat::Describer;
use crate::text::{self, quote};
use crate::wording::Theme;

/// Each word is read as an ask of its own, which is slow on a large deck.
const MOST_WORDS_TRIED: usize = 8;
const MOST_LABELS: usize = 6;
const MOST_QUOTED_CHARS: usize = 30;

pub fn not_understood(describer: Describer, line: &str, typed: &[String]) -> ParseError {
    let Describer { view, language } = describer;
    let unclear = say!(language, "unclear", line = shortened(line.trim()));
    if view.question().is_some() || !describer.has_asks() {
        return ParseError::NotUnderstood(unclear);
    }
    let content = without_filler(describer, typed);
    if let [target] = best(players_meant(view, &content))[..]
        && Some(target) != view.viewer()
    {
        let name = view.name(target).to_owned();
        let question = say!(language, "unclear-what", player = &name, who = "other");
        return ParseError::Incomplete(question, PartialAsk::Target(name));
    }
    // A number may be a seat or a rank, so it is tried as part of a card's name too.
    let is_name = |word: &String| is_player(describer, word) && word.parse::<u8>().is_err();
    let (names, others): (Vec<String>, Vec<String>) = content.iter().cloned().partition(is_name);
    let asked_by = &view.phase().asks.attributes;
    let translate = |attribute: &String| describer.translator().text(attribute);
    let attribute = language.and(asked_by.iter().map(translate));
    let is_other =
        |attribute: &&Attribute| attribute.name != NAME && !asked_by.contains(&attribute.name);
    let mut unasked = view.setup().deck.attributes().filter(is_other);
    if let Some(other) = unasked.find(|attribute| has_value(describer, attribute, &others)) {
        let other = translate(&other.name);
        let why = say!(language, "unclear-attribute", attribute = attribute, other = other);
        return ParseError::NotUnderstood(why);
    }
    if let Some(value) = value_of_card(describer, &others) {
        let meant = [names, vec![describer.typed_value(value)]].concat().join(" ");
        let why = say!(language, "unclear-one-card", attribute = attribute);
        return correction(describer, &why, meant);
    }
    about_stray_words(describer, typed, unclear)
}

/// Finds the words that are neither a player nor a thing to ask for, and tries to do without them.
fn about_stray_words(describer: Describer, typed: &[String], unclear: String) -> ParseError {
    let language = describer.language;
    let content = without_filler(describer, typed);
    let is_stray =
        |word: &&String| !is_player(describer, word) && asks_meant(describer, word).is_empty();
    let strays: Vec<&String> = content.iter().take(MOST_WORDS_TRIED).filter(is_stray).collect();
    let Some(stray) = strays.first().copied() else {
        let which = (!content.is_empty()).then(|| say!(language, "unclear-which"));
        return ParseError::NotUnderstood(
            [unclear].into_iter().chain(which).collect::<Vec<_>>().join(" "),
        );
    };
    if let Some(meant) = without_typo(describer, typed, stray) {
        return correction(describer, &unclear, meant);
    }
    let labels = describer.moves();
    if labels.iter().any(|label| words(label).contains(stray)) {
        let lines = language.one_of(labels.iter().map(quote), MOST_LABELS);
        let question = say!(language, "unclear-meant", lines = lines);
        return ParseError::NotUnderstood([say!(language, "unclear-label"), question].join(" "));
    }
    let rest: Vec<&str> =
        typed.iter().filter(|word| !strays.contains(word)).map(String::as_str).collect();
    match asks_meant(describer, &rest.join(" "))[..] {
        [ask @ Ask { target: Some(_), .. }] if ask.target != describer.view.viewer() => {
            correction(describer, &unclear, describer.typed(&Decision::Ask(ask)))
        }
        // Only beside half an ask is one word likely to be meant as the other half.
        _ if strays.len() == 1 && content.len() > 1 => {
            ParseError::NotUnderstood(say!(language, "unclear-word", word = shortened(stray)))
        }
        _ => ParseError::NotUnderstood(unclear),
    }
}

/// The line with a slip corrected, if that makes it one ask.
fn without_typo(describer: Describer, typed: &[String], stray: &String) -> Option<String> {
    // A word that the deck knows is no slip for another.
    let mut attributes = describer.view.setup().deck.attributes();
    if attributes.any(|attribute| has_word(describer, attribute, stray)) {
        return None;
    }
    let near = text::nearest(stray, vocabulary(describer))?;
    let words = typed.iter().map(|word| if word == stray { &near } else { word });
    let meant = words.cloned().collect::<Vec<_>>().join(" ");
    (asks_meant(describer, &meant).len() == 1).then_some(meant)
}

/// Parts a word such as the French "l'as" in two, if only its second part means something.
pub fn with_prefixes_apart(describer: Describer, typed: Vec<String>) -> Vec<String> {
    let small_words = describer.small_words();
    let means_something = |word: &str| {
        small_words.filler.has(word)
            || is_player(describer, &word.to_owned())
            || !asks_meant(describer, word).is_empty()
    };
    let mut parted = Vec::new();
    for (position, word) in typed.into_iter().enumerate() {
        let prefix = small_words.prefixes.iter().find(|prefix| {
            let stem = word.strip_prefix(prefix).filter(|_| position < MOST_WORDS_TRIED);
            stem.is_some_and(|stem| means_something(stem) && !means_something(&word))
        });
        match prefix {
            Some(prefix) => parted.extend([prefix, &word[prefix.len()..]].map(str::to_owned)),
            None => parted.push(word),
        }
    }
    parted
}

fn shortened(typed: &str) -> String {
    text::printable(&text::shorten(typed, MOST_QUOTED_CHARS))
}

fn is_player(describer: Describer, word: &String) -> bool {
    !players_meant(describer.view, std::slice::from_ref(word)).is_empty()
}

fn correction(describer: Describer, why: &str, meant: String) -> ParseError {
    let question = say!(describer.language, "unclear-meant", lines = quote(&meant));
    ParseError::Incomplete(format!("{why} {question}"), PartialAsk::Correction(meant))
}

pub fn without_filler(describer: Describer, words: &[String]) -> Vec<String> {
    words.iter().filter(|word| !describer.small_words().filler.has(word)).cloned().collect()
}

/// Numbers are left out, since one that is typed is more likely a seat or a rank.
fn spellings(describer: Describer, attribute: &Attribute) -> impl Iterator<Item = Spellings> {
    let values = attribute.values().filter(|value| matches!(value, Value::Text(_)));
    values.map(move |value| Spellings::of_value(describer, &attribute.name, value))
}

fn has_value(describer: Describer, attribute: &Attribute, typed: &[String]) -> bool {
    spellings(describer, attribute)
        .any(|spellings| spellings.fit(typed).is_some_and(|fit| fit <= Fit::Close))
}

fn has_word(describer: Describer, attribute: &Attribute, word: &String) -> bool {
    spellings(describer, attribute).any(|spellings| spellings.any(|words| words.contains(word)))
}

/// What would be asked for to get the card that these words name.
fn value_of_card(describer: Describer, content: &[String]) -> Option<GroupId> {
    if content.is_empty() {
        return None;
    }
    let view = describer.view;
    let is_named = |card: &Card| {
        Spellings::of_card(describer, *card)
            .any(|spelling| without_filler(describer, spelling) == content)
    };
    view.phase().asks.of(view.setup().deck.cards().find(is_named)?)
}

/// Every word of the players' names and of what can be asked for.
fn vocabulary(describer: Describer) -> Vec<String> {
    let view = describer.view;
    let theme = Theme::plain(describer.language);
    let values = view.phase().asks.iter().map(|(value, _)| theme.wanted(&describer.wanted(value)));
    let names = view.players().map(|player| view.name(player).to_owned());
    let all: Vec<String> = names.chain(values).flat_map(|label| words(&label)).collect();
    without_filler(describer, &all)
}
