//! The parsers that the keys are declared with.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::cards;
use super::node::{Data, Entry, Node, gather};
use super::sections::{DealRule, MustHold, Paragraph, Removal};
use super::shape::{Parser, Shape, Word};
use crate::card::{Face, MAX_CARDS};
use crate::diagnostic::{Diagnostic, Problems};
use crate::text::fold;

type Bounds = RangeInclusive<usize>;

pub fn flag() -> Parser<bool> {
    Parser::new(Shape::Flag, Node::flag)
}

pub fn integer() -> Parser<i64> {
    Parser::new(Shape::Integer, Node::integer)
}

pub fn non_blank_text() -> Parser<String> {
    Parser::new(Shape::Text, Node::name)
}

pub fn paragraph() -> Parser<Paragraph> {
    Parser::new(Shape::Text, |node| match &node.data {
        Data::Text(words) if fold(words) == "auto" => Ok(Paragraph::Auto),
        Data::Text(words) => Ok(Paragraph::Own(words.trim().to_owned())),
        _ => Err(node.wrong_type("text")),
    })
}

pub fn count(bounds: Bounds) -> Parser<usize> {
    Parser::new(Shape::Count(bounds.clone()), move |node| node.count(bounds.clone()))
}

pub fn word<T: Word>() -> Parser<T> {
    Parser::new(Shape::word(&T::words()), |node| node.word(&T::words(), None))
}

/// A count, which `counted` makes a `T`, or one of the words of `T`.
pub fn count_or_word<T: Word>(bounds: Bounds, counted: fn(usize) -> T) -> Parser<T> {
    count_or(bounds, counted, T::words())
}

/// A count, or the word that stands for having none.
pub fn optional_count(bounds: Bounds, none: &'static str) -> Parser<Option<usize>> {
    count_or(bounds, Some, vec![(none, None)])
}

fn count_or<T: Clone + 'static>(
    bounds: Bounds,
    counted: fn(usize) -> T,
    words: Vec<(&'static str, T)>,
) -> Parser<T> {
    let shape = Shape::AnyOf(vec![Shape::Count(bounds.clone()), Shape::word(&words)]);
    Parser::new(shape, move |node| match node.as_integer() {
        Some(_) => node.count(bounds.clone()).map(counted),
        None => node.word(&words, Some("a number")),
    })
}

/// An attribute that is named twice counts once.
pub fn attributes() -> Parser<Vec<String>> {
    let Parser { shape, read } = non_blank_text().at_least_one();
    Parser::new(shape, move |node| {
        let mut seen = HashSet::new();
        let mut names = read(node)?;
        names.retain(|name| seen.insert(fold(name)));
        Ok::<_, Problems>(names)
    })
}

pub fn flag_or_attribute() -> Parser<MustHold> {
    let wanted = "`true`, `false` or an attribute";
    Parser::new(Shape::AnyOf(vec![Shape::Flag, Shape::Text]), |node| match &node.data {
        Data::Flag(true) => Ok(MustHold::Named),
        Data::Flag(false) => Ok(MustHold::Nothing),
        Data::Text(word) if ["true", "false", "yes", "no"].contains(&&*fold(word)) => {
            Err(node.wrong_type(wanted).help("write `true` or `false`, without quotes"))
        }
        Data::Text(_) => node.name().map(MustHold::Sharing),
        _ => Err(node.wrong_type(wanted)),
    })
}

pub fn deck() -> Parser<Vec<Face>> {
    let list = Shape::Card.array();
    let families = Shape::table(Shape::Text, list.clone());
    let shapes = vec![Shape::Word(vec![cards::FRENCH]), list, families, Shape::DeckFile];
    Parser::new(Shape::AnyOf(shapes), cards::read_cards)
}

pub fn removals() -> Parser<Vec<Removal>> {
    Parser::new(Shape::CardPattern.list(), |node| {
        node.at_most(node.items().len(), MAX_CARDS, "entries")?;
        node.each(cards::removal)
    })
}

/// One deal for every table size, or a table of them by the number of players.
pub fn deal(cards: Bounds, players: Bounds) -> Parser<DealRule> {
    let by_size = Shape::table(Shape::Count(players.clone()), Shape::Count(cards.clone()));
    let Parser { shape, read } = count_or_word(cards.clone(), DealRule::Each);
    Parser::new(Shape::AnyOf(vec![shape, by_size]), move |node| {
        let Data::Table(entries) = &node.data else { return read(node) };
        if entries.is_empty() {
            let help = "write it as in `{ 2 = 7, 4 = 5 }`";
            return Err(node.bad_value("this table is empty", help).into());
        }
        let deals = gather(entries.iter().map(|entry| deal_entry(entry, &cards, &players)))?;
        Ok(DealRule::ByTableSize(deals.into_iter().collect()))
    })
}

/// Reads an entry such as `4 = 5`: a number of players, and the cards that each is dealt.
fn deal_entry(
    entry: &Entry,
    cards: &Bounds,
    players: &Bounds,
) -> Result<(usize, usize), Diagnostic> {
    let key = Node { data: Data::Text(entry.key.clone()), place: entry.key_place.clone() };
    let help = "each key here is a number of players, as in `{ 2 = 7, 4 = 5 }`";
    let table_size = key.count(players.clone()).map_err(|problem| problem.help(help))?;
    let hand_size = entry.value.count(cards.clone())?;
    Ok((table_size, hand_size))
}
