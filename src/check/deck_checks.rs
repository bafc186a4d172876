//! Warnings about a deck that can be dealt, but probably isn't what its author meant.

use crate::card::{Card, Deck, french};
use crate::diagnostic::{Code, Diagnostic, Place};
use crate::game::{Hook, Phase, Setup};
use crate::rules::{BookSize, Key, merged_names};
use crate::ruleset::Ruleset;
use crate::script::{self, Interpreter};
use crate::text::{self, count};

/// A message names at most this many cards.
const CARDS_NAMED: usize = 5;

const BRITISH_COLOR: &str = "colour";

/// Finds cards that can't be part of a book in any phase.
pub fn unbookable(ruleset: &Ruleset, scripts: &Interpreter, setup: &Setup) -> Option<Diagnostic> {
    let has_no_books = setup.phases().iter().all(|phase| phase.rules.book.size == BookSize::None);
    if has_no_books || scripts.defined().contains(Hook::Books) {
        return None;
    }
    let is_stranded = |card: &Card| !setup.phases().iter().any(|phase| can_book(phase, *card));
    let stranded: Vec<Card> = setup.deck.cards().filter(is_stranded).collect();
    if stranded.is_empty() {
        return None;
    }
    let mut names: Vec<String> =
        stranded.iter().map(|card| setup.deck.name(*card).to_string()).collect();
    names.dedup();

    let rules = &ruleset.rules;
    let deck_key = if rules.deck.jokers > 0 { Key::DeckJokers } else { Key::DeckCards };
    let is_shipped_deck_cut =
        !rules.deck.remove.is_empty() && rules.place(deck_key).is_some_and(Place::is_embedded);
    let key_to_blame = if is_shipped_deck_cut { Key::DeckRemove } else { deck_key };
    let message = format!(
        "{} can never be in a {}: {}",
        count(stranded.len(), "card"),
        rules.main.words.book,
        text::some_of(names, CARDS_NAMED)
    );
    let problem = Diagnostic::new(Code::UnbookableCards, message)
        .at(rules.place(key_to_blame))
        .and(rules.place(Key::BookSize), "the size of a book")
        .help(
            "add or remove cards, or change `book.size`; if it is meant, allow `unbookable-cards`",
        );
    Some(problem)
}

fn can_book(phase: &Phase, card: Card) -> bool {
    let Some(group) = phase.books.of(card) else { return false };
    phase.books[group].cards.len() >= phase.book_size(group)
}

/// Finds a card whose name was taken for another spelling of an earlier card's.
pub fn respelled(ruleset: &Ruleset, deck: &Deck) -> Option<Diagnostic> {
    let mut names = deck.cards().map(|card| (deck.name(card), deck.face(card).name()));
    let (used, written) = names.find(|(used, written)| used != written)?;
    Some(merged_names(used, written).at(ruleset.rules.place(Key::DeckCards)))
}

/// A card's `colour` is an attribute like any other, and does nothing unless a rule names it.
pub fn unused_colour(ruleset: &Ruleset, deck: &Deck) -> Option<Diagnostic> {
    if deck.attribute(BRITISH_COLOR).is_none() || deck.attribute(french::COLOR).is_some() {
        return None;
    }
    let is_used = ruleset.rules.attributes_named().any(|name| text::same(name, BRITISH_COLOR))
        || script::attributes_read(&ruleset.scripts).contains(BRITISH_COLOR);
    if is_used {
        return None;
    }
    let message = "the cards have a `colour`, which nothing reads";
    let problem = Diagnostic::new(Code::UnusedColour, message)
        .at(ruleset.rules.place(Key::DeckCards))
        .help("spell it `color`, and the table will show it");
    Some(problem)
}
