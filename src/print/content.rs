//! What goes on each card: all that play needs, and nothing that gives a match away.

use indexmap::IndexSet;

use super::color::{self, Color};
use crate::card::french::{COLOR, RANK, Rank, SUIT, Suit, VALUE};
use crate::card::{
    self, Attribute, Card, Deck, Group, Grouping, IMAGE, MEMBER, NAME, PRINT, Value,
};
use crate::game::{PhaseId, Setup};
use crate::language::Language;
use crate::rules::{MustHold, Say};
use crate::ruleset::Ruleset;
use crate::script;
use crate::seat::DeckDescriber;
use crate::text;

/// A larger family isn't listed.
const MAX_FAMILY: usize = 13;

#[derive(Debug)]
pub struct Content<'a> {
    pub name: String,
    /// The name as printed. It leaves out a family that is in the labels, or is secret.
    pub title: String,
    pub french: Option<(Rank, Suit)>,
    /// The values that it is asked for or booked by.
    pub labels: Vec<String>,
    pub color: Color,
    /// The card's `color` attribute, which is spelled out at its foot.
    pub color_word: Option<String>,
    pub picture: Option<&'a Value>,
    pub image: Option<&'a Value>,
    /// The other members of its family.
    pub relatives: Vec<String>,
    /// What `deck.show` writes under the name.
    pub details: Vec<String>,
}

impl Content<'_> {
    pub fn has_picture(&self) -> bool {
        self.picture.is_some() || self.image.is_some()
    }

    pub fn is_just_a_picture(&self) -> bool {
        self.image.is_some() && card::is_picture_name(&self.title)
    }
}

/// The content of every card, in the deck's order.
pub fn contents<'a>(ruleset: &Ruleset, setup: &'a Setup, language: Language) -> Vec<Content<'a>> {
    let design = DeckDesign::new(ruleset, setup, language);
    setup.deck.cards().map(|card| design.content(card)).collect()
}

/// What is decided once for the whole deck: which attributes are printed, and where.
struct DeckDesign<'a> {
    describer: DeckDescriber<'a>,
    deck: &'a Deck,
    /// Whether the families get colors, where the cards have none of their own.
    colors_families: bool,
    secret_matches: Option<&'a Grouping>,
    colors: Option<&'a Attribute>,
    pictures: Option<&'a Attribute>,
    images: Option<&'a Attribute>,
    labeled: Vec<&'a Attribute>,
    families: Grouping,
}

impl<'a> DeckDesign<'a> {
    fn new(ruleset: &Ruleset, setup: &'a Setup, language: Language) -> Self {
        let families = families(setup);
        Self {
            describer: DeckDescriber::new(setup, setup.phase(PhaseId::default()), language),
            deck: &setup.deck,
            colors_families: secret_matches(setup).is_none() && may_color(&families, &setup.deck),
            secret_matches: secret_matches(setup),
            colors: printable_attribute(setup, COLOR),
            pictures: printable_attribute(setup, PRINT),
            images: printable_attribute(setup, IMAGE),
            labeled: labeled_attributes(ruleset, setup),
            families,
        }
    }

    fn content(&self, card: Card) -> Content<'a> {
        let picture = self.pictures.and_then(|pictures| self.picture(pictures, card));
        let image = self.images.and_then(|images| self.picture(images, card));
        let has_picture = picture.is_some() || image.is_some();
        let details: Vec<String> =
            self.describer.details(card).iter().map(ToString::to_string).collect();
        // A French card has no room for anything else.
        let french = if has_picture || !details.is_empty() { None } else { self.deck.french(card) };

        let mut labels = Vec::new();
        for attribute in &self.labeled {
            let is_drawn = french.is_some() && [RANK, SUIT, VALUE].contains(&&*attribute.name);
            if !is_drawn && let Some(label) = self.label(attribute, card) {
                labels.push(label);
            }
        }

        let omits_family = self.secret_matches.is_some() || !labels.is_empty();
        let title_of = |card| {
            let title =
                if omits_family { member_name(self.deck, card) } else { self.deck.name(card) };
            self.describer.value(title)
        };
        Content {
            name: self.describer.name(card),
            title: title_of(card),
            french,
            labels,
            color: self.color(card),
            color_word: self.colors.and_then(|colors| Some(self.describer.value(colors.of(card)?))),
            picture,
            image,
            relatives: self.relatives(card, title_of),
            details,
        }
    }

    /// The card's value of the attribute, unless that only repeats the card's name.
    fn label(&self, attribute: &Attribute, card: Card) -> Option<String> {
        let value = attribute.of(card)?;
        if value.means(self.deck.name(card)) {
            return None;
        }
        match value.as_number() {
            // A number means nothing without its attribute's name.
            Some(number) => {
                Some(format!("{} {number}", self.describer.translator.text(&attribute.name)))
            }
            None => Some(self.describer.value(value)),
        }
    }

    /// The card's picture, unless a secret match of it has the same one.
    fn picture(&self, pictures: &'a Attribute, card: Card) -> Option<&'a Value> {
        let picture = pictures.of(card)?;
        let is_twin = |other| {
            pictures.of(other) == Some(picture) && self.deck.name(other) != self.deck.name(card)
        };
        let has_twin = self.secret_matches.is_some_and(|matches| {
            matches.of(card).is_some_and(|group| matches[group].cards.iter().any(is_twin))
        });
        if has_twin { None } else { Some(picture) }
    }

    fn color(&self, card: Card) -> Color {
        if let Some(colors) = self.colors {
            return colors.of(card).and_then(Color::of).unwrap_or(Color::NEUTRAL);
        }
        if !self.colors_families {
            // All the cards look alike, as if they were one family.
            return Color::of_family(0);
        }
        match self.families.of(card) {
            Some(family) => Color::of_family(family.index()),
            None => Color::NEUTRAL,
        }
    }

    fn relatives(&self, card: Card, title_of: impl Fn(Card) -> String) -> Vec<String> {
        let Some(family) = self.families.of(card) else { return Vec::new() };
        let members = self.families[family].cards.iter();
        let others = members.filter(|other| self.deck.name(*other) != self.deck.name(card));
        let titles: IndexSet<String> = others.map(title_of).collect();
        if titles.len() < MAX_FAMILY { titles.into_iter().collect() } else { Vec::new() }
    }
}

/// Colors would mislead on a card that says "blue", and would let a child pair words without
/// reading them. Neither is so where there are pictures.
fn may_color(families: &Grouping, deck: &Deck) -> bool {
    let is_word =
        |card: &Card| deck.picture(*card).is_none() && deck.face(*card).get(IMAGE).is_none();
    let is_one_word = |(_, family): (_, &Group)| {
        let names: IndexSet<usize> =
            family.cards.iter().map(|card| deck.name_index(card)).collect();
        names.len() == 1 && family.cards.iter().any(|card| is_word(&card))
    };
    let names_a_color =
        deck.cards().filter(is_word).any(|card| color::is_named_by(deck.name(card)));
    !names_a_color && !families.iter().any(is_one_word)
}

/// The matches that are for the players to work out, if there are any.
pub fn secret_matches(setup: &Setup) -> Option<&Grouping> {
    let phase = setup.phases().iter().find(|phase| phase.rules.ask.say == Say::Name)?;
    Some(&phase.matches)
}

/// The attribute of this name, unless printing it would give a secret match away.
fn printable_attribute<'a>(setup: &'a Setup, name: &str) -> Option<&'a Attribute> {
    let attribute = setup.deck.attribute(name)?;
    match secret_matches(setup) {
        Some(matches) if gives_away(attribute, matches) => None,
        _ => Some(attribute),
    }
}

/// Whether cards that match always have the same value of the attribute.
fn gives_away(attribute: &Attribute, matches: &Grouping) -> bool {
    matches.iter().all(|(_, group)| {
        let values: IndexSet<_> = group.cards.iter().map(|card| attribute.index_of(card)).collect();
        values.len() == 1
    })
}

/// The attributes that play depends on, and that have no place of their own on the card.
fn labeled_attributes<'a>(ruleset: &Ruleset, setup: &'a Setup) -> Vec<&'a Attribute> {
    let has_secret_matches = secret_matches(setup).is_some();
    let read_by_scripts = script::attributes_read(&ruleset.scripts);
    let mut labeled = Vec::new();
    for Attribute { name, position, .. } in setup.deck.attributes() {
        let has_own_place = [NAME, MEMBER, COLOR].iter().any(|other| text::same(other, name))
            || setup.shown.contains(position);
        let is_in_keys = ruleset.rules.attributes_named().any(|other| text::same(other, name));
        let is_in_scripts = read_by_scripts.contains(&text::fold(name));
        let is_needed = is_in_keys || (is_in_scripts && !has_secret_matches);
        if is_needed
            && !has_own_place
            && let Some(attribute) = printable_attribute(setup, name)
        {
            labeled.push(attribute);
        }
    }
    labeled
}

/// The groups of cards that share a color and list each other.
fn families(setup: &Setup) -> Grouping {
    let deck = &setup.deck;
    if secret_matches(setup).is_some() {
        return Grouping::new(deck, &[]);
    }
    let main_phase = setup.phase(PhaseId::default());
    match &main_phase.rules.ask.must_hold {
        MustHold::Sharing(name) => Grouping::new(deck, deck.attribute(name).as_slice()),
        MustHold::Named | MustHold::Nothing => main_phase.books.clone(),
    }
}

/// The name without its family: "Father", for the card `Father (Baker)`.
fn member_name(deck: &Deck, card: Card) -> &Value {
    let name = deck.name(card);
    match deck.face(card).get(MEMBER) {
        Some(member) if name.to_string().starts_with(&format!("{member} (")) => member,
        _ => name,
    }
}
