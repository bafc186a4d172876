//! What to say to a line that names no decision.

use super::lexicon::{Fit, Spellings, best, is_filler, words};
use super::parse_error::{ParseError, PartialAsk};
use super::reading::{asks_meant, players_meant};
use crate::card::{Attribute, Card, GroupId, NAME, Value};
use crate::game::View;
use crate::seat::{Describer, typed_value};
use crate::text::{self, quote};
use crate::wording::Theme;

/// Each word is read as an ask of its own, which is slow on a large deck.
const MOST_WORDS_TRIED: usize = 8;
const MOST_LABELS: usize = 6;
const MOST_QUOTED_CHARS: usize = 30;

pub fn not_understood(view: View, line: &str, typed: &[String]) -> ParseError {
    let unclear =
        format!("I don't understand {}.", quote(text::shorten(line.trim(), MOST_QUOTED_CHARS)));
    if view.question().is_some() || !Describer::new(view).has_asks() {
        return ParseError::NotUnderstood(unclear);
    }
    let content = without_filler(typed);
    if let [target] = best(players_meant(view, &content))[..]
        && Some(target) != view.viewer()
    {
        let name = view.name(target).to_owned();
        return ParseError::Incomplete(
            format!("What do you ask {name} for?"),
            PartialAsk::Target(name),
        );
    }
    // A number may be a seat or a rank, so it is tried as part of a card's name too.
    let is_name = |word: &String| is_player(view, word) && word.parse::<u8>().is_err();
    let (names, others): (Vec<String>, Vec<String>) = content.iter().cloned().partition(is_name);
    let asked_by = &view.phase().asks.attributes;
    let by = text::and(asked_by);
    let is_other =
        |attribute: &&Attribute| attribute.name != NAME && !asked_by.contains(&attribute.name);
    let mut unasked = view.setup().deck.attributes().filter(is_other);
    if let Some(other) = unasked.find(|attribute| has_value(attribute, &others)) {
        return ParseError::NotUnderstood(format!("Here you ask by {by}, not by {}.", other.name));
    }
    if let Some(value) = value_of_card(view, &others) {
        let meant = [names, vec![typed_value(view.phase(), value)]].concat().join(" ");
        return correction(&format!("Here you ask by {by}, not for one card."), meant);
    }

    about_stray_word(view, typed, &unclear)
}

/// Finds a word that is neither a player nor a thing to ask for, and corrects it if it is a typo.
fn about_stray_word(view: View, typed: &[String], unclear: &str) -> ParseError {
    let content = without_filler(typed);
    let is_stray = |word: &&String| !is_player(view, word) && asks_meant(view, word).is_empty();
    let Some(stray) = content.iter().take(MOST_WORDS_TRIED).find(is_stray) else {
        return ParseError::NotUnderstood(format!(
            "{unclear} Which one player, and what one thing?"
        ));
    };
    // A word that the deck knows is no slip for another.
    let is_known = view.setup().deck.attributes().any(|attribute| has_word(attribute, stray));
    let corrected = text::nearest(stray, vocabulary(view)).filter(|_| !is_known).map(|near| {
        let words = typed.iter().map(|word| if word == stray { &near } else { word });
        words.cloned().collect::<Vec<_>>().join(" ")
    });
    match corrected.filter(|meant| asks_meant(view, meant).len() == 1) {
        Some(meant) => correction(unclear, meant),
        None if view.moves().iter().any(|label| words(label).contains(stray)) => {
            let labels = text::one_of(view.moves().iter().map(quote), MOST_LABELS);
            ParseError::NotUnderstood(format!("That isn't on offer. Do you mean {labels}?"))
        }
        None => ParseError::NotUnderstood(format!(
            "Who or what is {}?",
            quote(text::shorten(stray, MOST_QUOTED_CHARS))
        )),
    }
}

fn is_player(view: View, word: &String) -> bool {
    !players_meant(view, std::slice::from_ref(word)).is_empty()
}

fn correction(why: &str, meant: String) -> ParseError {
    ParseError::Incomplete(
        format!("{why} Do you mean {}?", quote(&meant)),
        PartialAsk::Correction(meant),
    )
}

fn without_filler(words: &[String]) -> Vec<String> {
    words.iter().filter(|word| !is_filler(word)).cloned().collect()
}

/// Numbers are left out, since one that is typed is more likely a seat or a rank.
fn spellings(attribute: &Attribute) -> impl Iterator<Item = Spellings> {
    let values = attribute.values().filter(|value| matches!(value, Value::Text(_)));
    values.map(|value| Spellings::of_value(&attribute.name, value))
}

fn has_value(attribute: &Attribute, typed: &[String]) -> bool {
    spellings(attribute).any(|spellings| spellings.fit(typed).is_some_and(|fit| fit <= Fit::Close))
}

fn has_word(attribute: &Attribute, word: &String) -> bool {
    spellings(attribute).any(|spellings| spellings.any(|words| words.contains(word)))
}

/// What would be asked for to get the card that these words name.
fn value_of_card(view: View, content: &[String]) -> Option<GroupId> {
    if content.is_empty() {
        return None;
    }
    let deck = &view.setup().deck;
    let is_named = |card: &Card| {
        Spellings::of_card(deck, *card).any(|spelling| without_filler(spelling) == content)
    };
    view.phase().asks.of(deck.cards().find(is_named)?)
}

/// Every word of the players' names and of what can be asked for.
fn vocabulary(view: View) -> impl Iterator<Item = String> {
    let phase = view.phase();
    let wanted = phase.asks.iter().map(move |(value, _)| Describer::new(view).wanted(phase, value));
    let values = wanted.map(|wanted| Theme::default().wanted(&wanted));
    let names = view.players().map(move |player| view.name(player).to_owned());
    names.chain(values).flat_map(|label| words(&label))
}
