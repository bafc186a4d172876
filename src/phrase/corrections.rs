//! What to say to a line that names no decision.

use super::lexicon::{Spellings, best, is_filler, words};
use super::parse_error::{HalfAsk, ParseError};
use super::reading::{asks_meant, players_meant};
use super::voice::{Voice, typed_value};
use crate::card::{Card, GroupId};
use crate::game::View;
use crate::text::{self, quote};

pub fn not_understood(view: View, line: &str, typed: &[String]) -> ParseError {
    let unclear = format!("I don't understand {}.", quote(text::shorten(line.trim(), 30)));
    if view.question().is_some() || !Voice::plain(view).has_asks() {
        return ParseError::NotUnderstood(unclear);
    }
    let content = without_filler(typed);
    if let [target] = best(players_meant(view, &content))[..]
        && Some(target) != view.viewer()
    {
        let name = view.name(target).to_owned();
        return ParseError::Incomplete(
            format!("What do you ask {name} for?"),
            HalfAsk::Target(name),
        );
    }
    let is_player = |word: &String| !players_meant(view, std::slice::from_ref(word)).is_empty();
    // A number may be a seat or a rank, so it is tried as part of a card's name too.
    let is_name = |word: &String| is_player(word) && word.parse::<u8>().is_err();
    let (names, others): (Vec<String>, Vec<String>) = content.iter().cloned().partition(is_name);
    if let Some(value) = value_of_card(view, &others) {
        let by = text::and(&view.phase().asks.attributes);
        let meant = [names, vec![typed_value(view.phase(), value)]].concat().join(" ");
        return correction(&format!("Here you ask by {by}, not for one card."), meant);
    }

    let is_stray = |word: &&String| !is_player(word) && asks_meant(view, word).is_empty();
    let Some(stray) = content.iter().take(8).find(is_stray) else {
        return ParseError::NotUnderstood(format!(
            "{unclear} Which one player, and what one thing?"
        ));
    };
    let corrected = text::nearest(stray, vocabulary(view)).map(|near| {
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
        HalfAsk::Correction(meant),
    )
}

fn without_filler(words: &[String]) -> Vec<String> {
    words.iter().filter(|word| !is_filler(word)).cloned().collect()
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
    let (voice, phase) = (Voice::plain(view), view.phase());
    let values = phase.asks.iter().map(move |(id, _)| voice.value(phase, id));
    let names = view.players().map(move |player| view.name(player).to_owned());
    names.chain(values).flat_map(|label| words(&label))
}
