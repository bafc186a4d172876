//! What goes on each card: all that play needs, and nothing that gives a match away.

use indexmap::IndexSet;

use super::color::Color;
use crate::card::french::{self, COLOR, RANK, Rank, SUIT, Suit, VALUE};
use crate::card::{Attribute, Card, Deck, Grouping, IMAGE, MEMBER, NAME, PRINT, Value};
use crate::game::{PhaseId, Setup};
use crate::rules::{MustHold, Say};
use crate::ruleset::Ruleset;
use crate::script;
use crate::text;

/// A larger family isn't listed.
const MAX_FAMILY: usize = 13;

#[derive(Debug)]
pub struct Content<'a> {
    pub name: &'a Value,
    /// The name, without a family that the labels give.
    pub title: String,
    pub french: Option<(Rank, Suit)>,
    /// The values that it is asked for or booked by.
    pub labels: Vec<String>,
    pub color: Color,
    pub color_word: Option<&'a Value>,
    pub picture: Option<&'a Value>,
    pub image: Option<&'a Value>,
    /// The other members of its family.
    pub relatives: Vec<String>,
}

pub fn contents<'a>(ruleset: &Ruleset, setup: &'a Setup) -> Vec<Content<'a>> {
    let (deck, main) = (&setup.deck, setup.phase(PhaseId::default()));
    let secret = secret_matches(setup);
    let shown = |name: &str| {
        deck.attribute(name).filter(|it| secret.is_none_or(|matches| !gives_away(it, matches)))
    };
    let (colors, pictures, images) = (shown(COLOR), shown(PRINT), shown(IMAGE));
    let read_by_scripts = script::attributes_read(&ruleset.scripts);
    let is_in_keys = |attribute: &Attribute| {
        ruleset.rules.attributes_named().any(|name| text::same(name, &attribute.name))
    };
    let labelled: Vec<&Attribute> = deck
        .attributes()
        .filter(|it| ![NAME, MEMBER, COLOR].iter().any(|name| text::same(name, &it.name)))
        .filter(|it| {
            is_in_keys(it) || secret.is_none() && read_by_scripts.contains(&text::fold(&it.name))
        })
        .filter_map(|it| shown(&it.name))
        .collect();
    let families = match &main.rules.ask.must_hold {
        _ if secret.is_some() => Grouping::new(deck, &[]),
        MustHold::Sharing(name) => Grouping::new(deck, deck.attribute(name).as_slice()),
        _ => main.books.clone(),
    };

    let content = |card: Card| {
        let of = |attribute: Option<&'a Attribute>| attribute?.of(card);
        let (color, picture, image) = (of(colors), of(pictures), of(images));
        let french = french::identify(deck.face(card)).filter(|_| picture.or(image).is_none());
        let is_drawn =
            |it: &Attribute| french.is_some() && [RANK, SUIT, VALUE].contains(&&*it.name);
        let labels = labelled.iter().filter(|it| !is_drawn(it));
        let labels: Vec<String> = labels.filter_map(|it| label(it, deck, card)).collect();
        let is_family_known = secret.is_some() || !labels.is_empty();
        let title = |card| if is_family_known { member(deck, card) } else { deck.name(card) };
        let family = families.of(card);
        let members = family.into_iter().flat_map(|family| families[family].cards.iter());
        let others = members.filter(|other| deck.name(*other) != deck.name(card));
        let relatives: IndexSet<String> = others.map(|it| title(it).to_string()).collect();
        let is_listed = relatives.len() < MAX_FAMILY;
        Content {
            name: deck.name(card),
            title: title(card).to_string(),
            french,
            labels,
            color: match colors {
                Some(_) => color.and_then(Color::of).unwrap_or(Color::NEUTRAL),
                None if secret.is_some() => Color::nth(0),
                None => family.map_or(Color::NEUTRAL, |family| Color::nth(family.index())),
            },
            color_word: color,
            picture,
            image,
            relatives: relatives.into_iter().filter(|_| is_listed).collect(),
        }
    };
    deck.cards().map(content).collect()
}

/// The matches that are for the players to work out, if there are any.
pub fn secret_matches(setup: &Setup) -> Option<&Grouping> {
    setup.phases().iter().find(|phase| phase.rules.ask.say == Say::Name).map(|it| &it.matches)
}

/// Whether cards that match always have the same value of it.
fn gives_away(attribute: &Attribute, matches: &Grouping) -> bool {
    matches.iter().all(|(_, group)| {
        let values: IndexSet<_> = group.cards.iter().map(|card| attribute.index_of(card)).collect();
        values.len() == 1
    })
}

/// A number means nothing without its attribute's name.
fn label(attribute: &Attribute, deck: &Deck, card: Card) -> Option<String> {
    let value = attribute.of(card).filter(|value| !value.means(deck.name(card)))?;
    Some(match value.as_number() {
        Some(number) => format!("{} {number}", attribute.name),
        None => value.to_string(),
    })
}

/// "Father", of the card `Father (Baker)`.
fn member(deck: &Deck, card: Card) -> &Value {
    let name = deck.name(card);
    let is_part = |member: &&Value| name.to_string().starts_with(&format!("{member} ("));
    deck.face(card).get(MEMBER).filter(is_part).unwrap_or(name)
}
