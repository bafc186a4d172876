//! What a question such as "how many jacks do I have" is about.

use super::corrections::{with_prefixes_apart, without_filler};
use super::lexicon::{Fit, Spellings, best};
use super::reading::players_meant;
use crate::card::{Card, NAME, french};
use crate::game::Player;
use crate::seat::{CardFace, Describer};
use crate::text;

pub enum Counted {
    /// The size of this player's hand.
    Hand(Player),
    /// Those of the viewer's own cards that are named, which may be none.
    Held(Vec<CardFace>),
}

/// `typed` are the words of the question without its opening. None if they name nothing.
pub fn what_to_count(describer: Describer, typed: &[String]) -> Option<Counted> {
    let view = describer.view;
    let typed = with_prefixes_apart(describer, typed.to_vec());
    let content = without_filler(describer, &typed);
    // In French, the word for an ace is filler too, unless an article comes before it.
    let after_article =
        typed.windows(2).rfind(|pair| describer.small_words().articles.has(&pair[0]));
    let phrase =
        after_article.filter(|_| content.is_empty()).map_or(&content[..], |pair| &pair[1..]);
    if let Some(named) = cards_named(describer, phrase) {
        let held = named.into_iter().filter(|card| view.hand().contains(*card));
        return Some(Counted::Held(describer.cards(held)));
    }
    if content.is_empty() {
        return view.viewer().map(Counted::Hand);
    }
    best(players_meant(view, &content)).first().copied().map(Counted::Hand)
}

/// Only what is plain to see on a card may be counted, or this would tell which cards match.
fn cards_named(describer: Describer, typed: &[String]) -> Option<Vec<Card>> {
    let deck = &describer.view.setup().deck;
    let phase = describer.view.phase();
    let fits = |spellings: Spellings| spellings.fit(typed).is_some_and(|fit| fit <= Fit::Close);
    let is_in_sight = |name: &str| {
        let is_in_keys = phase
            .asks
            .attributes
            .iter()
            .chain(&phase.books.attributes)
            .any(|key| text::same(key, name));
        let is_french =
            [french::RANK, french::SUIT, french::COLOR].contains(&name) && deck.has_french_cards();
        name != NAME && (is_french || is_in_keys && !describer.hides_matches())
    };
    for attribute in deck.attributes().filter(|attribute| is_in_sight(&attribute.name)) {
        let mut values = attribute.values();
        if let Some(value) =
            values.find(|value| fits(Spellings::of_value(describer, &attribute.name, value)))
        {
            return Some(deck.cards().filter(|card| attribute.of(*card) == Some(value)).collect());
        }
    }
    let copies: Vec<Card> =
        deck.cards().filter(|card| fits(Spellings::of_card(describer, *card))).collect();
    (!copies.is_empty()).then_some(copies)
}
