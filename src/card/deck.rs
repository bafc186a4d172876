//! A checked deck, with each attribute's values numbered.

use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::{Card, CardSet, Face, IMAGE, MAX_CARDS, PRINT, Value};
use crate::diagnostic::{Code, Diagnostic};
use crate::text::{self, grouped, quote};

const MAX_ATTRIBUTES: usize = 256;
pub const MAX_VALUE_BYTES: usize = 4096;

/// Searching this many names is quicker than hashing one.
const FEW: usize = 16;

/// One attribute across a deck.
#[derive(Debug, Clone)]
pub struct Attribute {
    pub name: String,
    /// Among the deck's.
    pub position: usize,
    /// By [`Value::key`], in first-seen order and spelling.
    values: IndexMap<String, Value, RandomState>,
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
        let entry = self.values.entry(value.key());
        self.by_card[card] = Some(entry.index() as u16);
        entry.or_insert_with(|| value.clone());
    }

    /// The position of this card's value among [`Self::values`].
    pub fn index_of(&self, card: Card) -> Option<usize> {
        self.index_at(card.index())
    }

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
        let is_spelled = |value: &Value| matches!(value, Value::Text(it) if **it == *words);
        let near = self.values().take(FEW).position(is_spelled);
        near.or_else(|| self.values.get_index_of(&text::fold(words)))
    }
}

/// Every card of a game, in declared order.
#[derive(Debug, Clone)]
pub struct Deck {
    faces: Vec<Face>,
    /// By folded name. The first is the card's name.
    attributes: IndexMap<String, Attribute, RandomState>,
    /// For each distinct name, the cards that bear it.
    copies: Vec<Vec<Card>>,
}

impl Deck {
    /// The error has no place: the caller knows where the cards came from.
    pub fn new(faces: Vec<Face>) -> Result<Self, Diagnostic> {
        Self::check_size(faces.len())?;
        if faces.is_empty() {
            return Err(Diagnostic::new(Code::BadDeck, "the deck has no cards")
                .help("list some cards, or remove fewer"));
        }
        let mut deck = Self { faces, attributes: IndexMap::default(), copies: Vec::new() };
        deck.number_values()?;
        deck.attributes.values_mut().zip(0..).for_each(|(it, position)| it.position = position);
        deck.copies = vec![Vec::new(); deck.attributes[0].values.len()];
        for card in deck.cards() {
            let kind = deck.kind(card);
            deck.copies[kind].push(card);
            deck.check_copy(deck.copies[kind][0], card)?;
        }
        Ok(deck)
    }

    pub fn attribute_at(&self, position: usize) -> &Attribute {
        &self.attributes[position]
    }

    pub fn check_size(cards: usize) -> Result<(), Diagnostic> {
        if cards <= MAX_CARDS {
            return Ok(());
        }
        let (cards, most) = (grouped(cards), grouped(MAX_CARDS));
        Err(over_limit(&format!("the deck has {cards} cards; the limit is {most}")))
    }

    fn number_values(&mut self) -> Result<(), Diagnostic> {
        for (card, face) in self.faces.iter().enumerate() {
            for (name, value) in face.attributes() {
                if value.key().len() > MAX_VALUE_BYTES {
                    let (name, most) = (quote(name), grouped(MAX_VALUE_BYTES));
                    return Err(over_limit(&format!(
                        "a card's {name} is longer than {most} bytes"
                    )));
                }
                let attribute = self.attributes.entry(text::fold(name));
                attribute
                    .or_insert_with(|| Attribute::new(name, self.faces.len()))
                    .set(card, value);
                if self.attributes.len() > MAX_ATTRIBUTES {
                    let message = format!("the cards have more than {MAX_ATTRIBUTES} attributes");
                    return Err(over_limit(&message));
                }
            }
        }
        Ok(())
    }

    fn check_copy(&self, first: Card, copy: Card) -> Result<(), Diagnostic> {
        let differs =
            |attribute: &&Attribute| attribute.index_of(first) != attribute.index_of(copy);
        let Some(attribute) = self.attributes().find(differs) else { return Ok(()) };
        let (name, attribute) = (quote(self.name(first)), quote(&attribute.name));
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
        &self.attributes[0].values[self.kind(card)]
    }

    /// The same number for every copy of a card.
    fn kind(&self, card: Card) -> usize {
        self.attributes[0].index_of(card).unwrap_or_default()
    }

    /// The card's picture in text, such as an emoji.
    pub fn picture(&self, card: Card) -> Option<&Value> {
        self.face(card).get(PRINT)
    }

    /// Those that say what a card is. Its pictures only say how it looks.
    pub fn attributes(&self) -> impl Iterator<Item = &Attribute> {
        let plain = self.attributes.iter().filter(|(key, _)| *key != PRINT && *key != IMAGE);
        plain.map(|(_, attribute)| attribute)
    }

    /// The pictures too, which a script may read.
    pub fn all_attributes(&self) -> impl Iterator<Item = &Attribute> {
        self.attributes.values()
    }

    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        let near = self.all_attributes().take(FEW).find(|attribute| attribute.name == name);
        near.or_else(|| self.attributes.get(&text::fold(name)))
    }

    /// Every copy of the card of this name, in any letter case.
    pub fn named(&self, name: &str) -> &[Card] {
        self.attributes[0].find_text(name).map_or(&[], |kind| &self.copies[kind])
    }

    /// Swaps identical copies into declared order, so that piles with the same names are equal.
    pub fn order_copies(&self, pile: &mut [Card]) {
        if self.copies.len() == self.len() {
            return;
        }
        let mut seen = vec![0; self.copies.len()];
        for card in pile {
            let kind = self.kind(*card);
            *card = self.copies[kind][seen[kind]];
            seen[kind] += 1;
        }
    }

    /// The advice for an attribute that no card has.
    pub fn suggest_attribute(&self, name: &str) -> String {
        text::suggest(name, "cards' attributes", self.attributes().map(|known| &known.name))
    }
}

fn over_limit(message: &str) -> Diagnostic {
    Diagnostic::new(Code::OverLimit, message).help("make the deck smaller")
}
