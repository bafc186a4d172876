//! A checked deck, with each attribute's values numbered.

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::french::{self, Rank, Suit};
use super::{Card, CardSet, Face, IMAGE, MAX_CARDS, NAME, PRINT, Value};
use crate::diagnostic::{Code, Diagnostic};
use crate::text::{self, grouped, quote};

const MAX_ATTRIBUTES: usize = 256;
pub const MAX_VALUE_BYTES: usize = 4096;

/// Comparing a name with this many others is quicker than folding and hashing it.
const MAX_SCANNED: usize = 16;

/// One attribute across a deck.
#[derive(Debug, Clone)]
pub struct Attribute {
    pub name: String,
    /// Its position among the deck's attributes.
    pub position: usize,
    /// The distinct values by [`Value::key`], in the order and spelling in which they first appear.
    values: IndexMap<String, Value, RandomState>,
    /// For each card, the position of its value in `values`.
    by_card: Vec<Option<u16>>,
}

impl Attribute {
    /// An attribute for a deck of this size, in which no card has a value yet.
    pub fn new(name: &str, cards: usize) -> Self {
        Self {
            name: name.to_owned(),
            position: 0,
            values: IndexMap::default(),
            by_card: vec![None; cards],
        }
    }

    pub fn set(&mut self, card: usize, value: &Value) {
        self.set_by_key(card, value, value.key());
    }

    fn set_by_key(&mut self, card: usize, value: &Value, key: String) {
        let entry = self.values.entry(key);
        self.by_card[card] = Some(entry.index() as u16);
        entry.or_insert_with(|| value.clone());
    }

    /// The position of this card's value among [`Self::values`].
    pub fn index_of(&self, card: Card) -> Option<usize> {
        self.index_at(card.index())
    }

    /// Like [`Self::index_of`], for a card given by its position in the deck.
    pub fn index_at(&self, card: usize) -> Option<usize> {
        self.by_card[card].map(usize::from)
    }

    /// How many of the cards have the value at this position.
    pub fn count_in(&self, cards: &CardSet, value: usize) -> usize {
        cards.iter().filter(|card| self.index_of(*card) == Some(value)).count()
    }

    pub fn of(&self, card: Card) -> Option<&Value> {
        self.index_of(card).map(|index| &self.values[index])
    }

    pub fn values(&self) -> impl ExactSizeIterator<Item = &Value> {
        self.values.values()
    }

    pub fn value(&self, index: usize) -> &Value {
        &self.values[index]
    }

    /// The position among [`Self::values`] of the value that means the same as this.
    pub fn find(&self, value: &Value) -> Option<usize> {
        match value {
            Value::Text(words) => self.find_text(words),
            Value::Number(_) => self.values.get_index_of(&value.key()),
        }
    }

    /// Scripts look values up all the time, nearly always as the deck spells them.
    pub fn find_text(&self, words: &str) -> Option<usize> {
        let is_spelled =
            |value: &Value| matches!(value, Value::Text(spelling) if **spelling == *words);
        let exact = self.values().take(MAX_SCANNED).position(is_spelled);
        exact
            .or_else(|| self.values.get_index_of(&text::fold(words)))
            .or_else(|| self.values.get_index_of(&cased_key(words)))
    }
}

/// Every card of a game, in declared order.
#[derive(Debug, Clone)]
pub struct Deck {
    faces: Vec<Face>,
    /// The attributes by their folded names. The first is the card's name.
    attributes: IndexMap<String, Attribute, RandomState>,
    /// For each distinct name, the cards that bear it.
    copies: Vec<Vec<Card>>,
    /// Each card's rank and suit, if it is French. Every view needs them, but bots alone never do.
    french: OnceLock<Vec<Option<(Rank, Suit)>>>,
}

impl Deck {
    /// The error has no place: the caller knows where the cards came from.
    pub fn new(faces: Vec<Face>) -> Result<Self, Diagnostic> {
        Self::check_size(faces.len())?;
        if faces.is_empty() {
            return Err(Diagnostic::new(Code::BadDeck, "the deck has no cards")
                .help("list some cards, or remove fewer"));
        }
        let mut deck = Self {
            faces,
            attributes: IndexMap::default(),
            copies: Vec::new(),
            french: OnceLock::new(),
        };
        deck.number_values()?;
        deck.group_copies()?;
        Ok(deck)
    }

    pub fn attribute_at(&self, position: usize) -> &Attribute {
        &self.attributes[position]
    }

    pub fn check_size(cards: usize) -> Result<(), Diagnostic> {
        if cards <= MAX_CARDS {
            return Ok(());
        }
        let cards = grouped(cards);
        let most = grouped(MAX_CARDS);
        Err(over_limit(&format!("the deck has {cards} cards; the limit is {most}")))
    }

    /// Gathers the attributes from the faces, and numbers them and their values.
    fn number_values(&mut self) -> Result<(), Diagnostic> {
        let told_apart_by_case = names_told_apart_by_case(&self.faces);
        for (card, face) in self.faces.iter().enumerate() {
            for (name, value) in face.attributes() {
                if value.key().len() > MAX_VALUE_BYTES {
                    let most = grouped(MAX_VALUE_BYTES);
                    let message = format!("a card's {} is longer than {most} bytes", quote(name));
                    return Err(over_limit(&message));
                }
                let entry = self.attributes.entry(text::fold(name));
                let attribute = entry.or_insert_with(|| Attribute::new(name, self.faces.len()));
                if name == NAME && told_apart_by_case.contains(&value.key()) {
                    attribute.set_by_key(card, value, cased_key(&value.to_string()));
                } else {
                    attribute.set(card, value);
                }
                if self.attributes.len() > MAX_ATTRIBUTES {
                    let message = format!("the cards have more than {MAX_ATTRIBUTES} attributes");
                    return Err(over_limit(&message));
                }
            }
        }
        for (position, attribute) in self.attributes.values_mut().enumerate() {
            attribute.position = position;
        }
        Ok(())
    }

    /// Lists the cards of each name, which must be identical.
    fn group_copies(&mut self) -> Result<(), Diagnostic> {
        self.copies = vec![Vec::new(); self.names().values.len()];
        for card in self.cards() {
            let name_index = self.name_index(card);
            self.copies[name_index].push(card);
            let first = self.copies[name_index][0];
            self.check_copy(first, card)?;
        }
        Ok(())
    }

    fn check_copy(&self, first: Card, copy: Card) -> Result<(), Diagnostic> {
        let differs =
            |attribute: &&Attribute| attribute.index_of(first) != attribute.index_of(copy);
        let Some(attribute) = self.attributes().find(differs) else { return Ok(()) };
        let name = quote(self.name(first));
        let attribute = quote(&attribute.name);
        Err(Diagnostic::new(Code::BadDeck, format!("two cards named {name} differ in {attribute}"))
            .help("cards with the same name must be identical: rename one of them"))
    }

    pub fn len(&self) -> usize {
        self.faces.len()
    }

    pub fn cards(&self) -> impl ExactSizeIterator<Item = Card> + use<> {
        (0..self.len()).map(Card::new)
    }

    pub fn face(&self, card: Card) -> &Face {
        &self.faces[card.index()]
    }

    pub fn name(&self, card: Card) -> &Value {
        &self.names().values[self.name_index(card)]
    }

    fn names(&self) -> &Attribute {
        &self.attributes[0]
    }

    /// The position of the card's name among the distinct names. Its copies have the same one.
    pub fn name_index(&self, card: Card) -> usize {
        self.names().index_of(card).unwrap_or_default()
    }

    /// The rank and suit of a card that is one of the common 52.
    pub fn french(&self, card: Card) -> Option<(Rank, Suit)> {
        self.french.get_or_init(|| self.faces.iter().map(french::identify).collect())[card.index()]
    }

    pub fn has_french_cards(&self) -> bool {
        self.cards().any(|card| self.french(card).is_some())
    }

    /// The card's picture in text, such as an emoji.
    pub fn picture(&self, card: Card) -> Option<&Value> {
        self.face(card).get(PRINT)
    }

    /// The attributes that say what a card is. That leaves out its pictures.
    pub fn attributes(&self) -> impl Iterator<Item = &Attribute> {
        let plain = self.attributes.iter().filter(|(key, _)| *key != PRINT && *key != IMAGE);
        plain.map(|(_, attribute)| attribute)
    }

    /// All the attributes, with the pictures, which a script may read.
    pub fn all_attributes(&self) -> impl Iterator<Item = &Attribute> {
        self.attributes.values()
    }

    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        let exact =
            self.all_attributes().take(MAX_SCANNED).find(|attribute| attribute.name == name);
        exact.or_else(|| self.attributes.get(&text::fold(name)))
    }

    /// Every copy of the card of this name, in any letter case unless that tells two apart.
    pub fn named(&self, name: &str) -> &[Card] {
        self.names().find_text(name).map_or(&[], |name_index| &self.copies[name_index])
    }

    /// Swaps identical copies into declared order, so that piles with the same names are equal.
    pub fn order_copies(&self, pile: &mut [Card]) {
        let has_copies = self.copies.len() < self.len();
        if !has_copies {
            return;
        }
        let mut seen = vec![0; self.copies.len()];
        for card in pile {
            let name_index = self.name_index(*card);
            *card = self.copies[name_index][seen[name_index]];
            seen[name_index] += 1;
        }
    }

    /// The advice for an attribute that no card has.
    pub fn suggest_attribute(&self, name: &str) -> String {
        text::suggest(name, "cards' attributes", self.attributes().map(|known| &known.name))
    }
}

/// The keys of names such as `hand` and `Hand`, where those are cards that differ in more than that.
fn names_told_apart_by_case(faces: &[Face]) -> HashSet<String> {
    let mut firsts: HashMap<String, &Face> = HashMap::new();
    let mut keys = HashSet::new();
    for face in faces {
        let first = *firsts.entry(face.name().key()).or_insert(face);
        let has_all_of = |one: &Face, other: &Face| {
            let mut attributes = other.attributes().iter();
            attributes.all(|(name, value)| one.get(name).is_some_and(|own| own.means(value)))
        };
        if first.name() != face.name() && !(has_all_of(first, face) && has_all_of(face, first)) {
            keys.insert(face.name().key());
        }
    }
    keys
}

/// A key that keeps its letter case. No other key has a control character.
fn cased_key(name: &str) -> String {
    format!("\0{}", name.trim())
}

fn over_limit(message: &str) -> Diagnostic {
    Diagnostic::new(Code::OverLimit, message).help("make the deck smaller")
}
