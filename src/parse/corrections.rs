//! What to say to a line that names no decision.

use super::lexicon::{Fit, Spellings, best, is_filler, words};
use super::parse_error::{ParseError, PartialAsk};
use super::reading::{asks_meant, players_meant};
use crate::card::{Attribute, Card, GroupId, NAME, Value};
use crate::game::View;
use crate::text::{self, quote};
use crate::wording::{Narrator, typed_value};

pub fn not_understood(view: View, line: &str, typed: &[String]) -> ParseError {
    let unclear = format!("I don't understand {}.", quote(text::shorten(line.trim(), 30)));
    if view.question().is_some() || !Narrator::plain(view).has_asks() {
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
    let is_player = |word: &String| !players_meant(view, std::slice::from_ref(word)).is_empty();
    // A number may be a seat or a rank, so it is tried as part of a card's name too.
    let is_name = |word: &String| is_player(word) && word.parse::<u8>().is_err();
    let (names, others): (Vec<String>, Vec<String>) = content.iter().cloned().partition(is_name);
    let asked_by = &view.phase().asks.attributes;
    let by = text::and(asked_by);
    let is_other = |it: &&Attribute| it.name != NAME && !asked_by.contains(&it.name);
    let mut unasked = view.setup().deck.attributes().filter(is_other);
    if let Some(other) = unasked.find(|it| has_value(it, &others)) {
        return ParseError::NotUnderstood(format!("Here you ask by {by}, not by {}.", other.name));
    }
    if let Some(value) = value_of_card(view, &others) {
        let meant = [names, vec![typed_value(view.phase(), value)]].concat().join(" ");
        return correction(&format!("Here you ask by {by}, not for one card."), meant);
    }

    let is_stray = |word: &&String| !is_player(word) && asks_meant(view, word).is_empty();
    let Some(stray) = content.iter().take(8).find(is_stray) else {
        return ParseError::NotUnderstood(format!(
            "{unclear} Which one player, and what one thing?"
        ));
    };
    // A word that the deck knows is no slip for another.
    let is_known = view.setup().deck.attributes().any(|it| has_word(it, stray));
    let corrected = text::nearest(stray, vocabulary(view)).filter(|_| !is_known).map(|near| {
        let words = typed.iter().map(|word| if word == stray { &near } else { word });
        words.cloned().collect::<Vec<_>>().join(" ")
    });
    match corrected.filter(|meant| asks_meant(view, meant).len() == 1) {
        Some(meant) => correction(&unclear, meant),
        None if view.moves().iter().any(|label| words(label).contains(stray)) => {
            let labels = text::one_of(view.moves().iter().map(quote), 6);
            ParseError::NotUnderstood(format!("That isn't on offer. Do you mean {labels}?"))
        }
        None => ParseError::NotUnderstood(format!(
            "Who or what is {}?",
            quote(text::shorten(stray, 30))
        )),
    }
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
    spellings(attribute).any(|it| it.fit(typed).is_some_and(|fit| fit <= Fit::Close))
}

fn has_word(attribute: &Attribute, word: &String) -> bool {
    spellings(attribute).any(|it| it.any(|words| words.contains(word)))
}

/// What would be asked for to get the card that these words name.
fn value_of_card(view: View, content: &[String]) -> Option<GroupId> {
    let deck = &view.setup().deck;
    let is_named =
        |card: &Card| Spellings::of_card(deck, *card).any(|it| without_filler(it) == content);
    let card = deck.cards().filter(|_| !content.is_empty()).find(is_named)?;
    view.phase().asks.of(card)
}

/// Every word of the players' names and of what can be asked for.
fn vocabulary(view: View) -> impl Iterator<Item = String> {
    let (narrator, phase) = (Narrator::plain(view), view.phase());
    let values = phase.asks.iter().map(move |(id, _)| narrator.value(phase, id));
    let names = view.players().map(move |player| view.name(player).to_owned());
    names.chain(values).flat_map(|label| words(&label))
}
