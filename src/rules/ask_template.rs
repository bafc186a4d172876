//! The words in which an ask is spoken.

use std::collections::HashSet;

use super::node::Node;
use super::shape::{Parser, Shape};
use super::translations::Translator;
use crate::card::{Attribute, Deck, Grouping, Mask, Value};
use crate::diagnostic::{Code, Diagnostic};
use crate::text::{self, quote};

const TARGET: &str = "target";
const WHAT: &str = "what";

/// The value that stands for having no template.
const PLAIN: &str = "plain";

/// Text that names what is asked for, by `{what}` or by attributes, and perhaps the `{target}`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct AskTemplate(String);

/// A stretch of a template.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece<'a> {
    Fixed(&'a str),
    Target,
    What,
    Attribute(&'a str),
}

impl AskTemplate {
    pub fn parser() -> Parser<Option<Self>> {
        Parser::new(Shape::Text, Self::read)
    }

    fn read(node: &Node) -> Result<Option<Self>, Diagnostic> {
        let template = Self(node.name()?);
        if template.0 == PLAIN {
            return Ok(None);
        }
        let Some(problem) = template.problem() else { return Ok(Some(template)) };
        Err(node.bad_value(problem, "write it as in \"{target}, do you have any {what}?\""))
    }

    fn problem(&self) -> Option<&'static str> {
        let whats = self.count(Piece::What);
        if whats == 0 && self.attributes().next().is_none() {
            Some("this doesn't say `{what}`")
        } else if whats > 1 || self.count(Piece::Target) > 1 {
            Some("`{target}` and `{what}` may each stand only once")
        } else {
            None
        }
    }

    /// Checks that each of the asks can be spoken, and can be told from the others.
    pub fn check_against(&self, deck: &Deck, asks: &Grouping) -> Result<(), Diagnostic> {
        let mut fillings = vec![Vec::new(); asks.len()];
        for name in self.attributes() {
            let attribute = deck.attribute(name).ok_or_else(|| unknown_placeholder(name, deck))?;
            for ((_, ask), filling) in asks.iter().zip(&mut fillings) {
                let Some(value) = shared_value(attribute, &ask.cards) else {
                    let asked = text::and(ask.values.iter().map(quote));
                    let message = format!("an ask for {asked} has no one {}", quote(name));
                    return Err(Diagnostic::new(Code::BadValue, message)
                        .help("name only attributes that all the cards of an ask share"));
                };
                filling.push(value.key());
            }
        }
        let is_ambiguous = fillings.iter().collect::<HashSet<_>>().len() < asks.len();
        if is_ambiguous && self.count(Piece::What) == 0 {
            return Err(Diagnostic::new(Code::BadValue, "two different asks would sound the same")
                .help("add `{what}`, or another attribute"));
        }
        Ok(())
    }

    fn pieces(&self) -> Vec<Piece<'_>> {
        let mut pieces = Vec::new();
        for part in self.0.split_inclusive('}') {
            match part.strip_suffix('}').and_then(|part| part.rsplit_once('{')) {
                Some((before, TARGET)) => pieces.extend([Piece::Fixed(before), Piece::Target]),
                Some((before, WHAT)) => pieces.extend([Piece::Fixed(before), Piece::What]),
                Some((before, name)) => {
                    pieces.extend([Piece::Fixed(before), Piece::Attribute(name)]);
                }
                None => pieces.push(Piece::Fixed(part)),
            }
        }
        pieces
    }

    fn count(&self, wanted: Piece) -> usize {
        self.pieces().into_iter().filter(|piece| *piece == wanted).count()
    }

    /// Fills in the placeholders. `attributes` are names, as the template has them, with values.
    pub fn fill(&self, target: &str, what: &str, attributes: &[(String, String)]) -> String {
        let value_of = |name| attributes.iter().find(|(known, _)| known == name);
        let words = self.pieces().into_iter().map(|piece| match piece {
            Piece::Fixed(words) => words,
            Piece::Target => target,
            Piece::What => what,
            Piece::Attribute(name) => value_of(name).map_or(what, |(_, value)| value),
        });
        words.collect()
    }

    pub fn translated(&self, translator: Translator) -> Self {
        Self(translator.text(&self.0))
    }

    pub fn names_target(&self) -> bool {
        self.count(Piece::Target) > 0
    }

    pub fn says_what(&self) -> bool {
        self.count(Piece::What) > 0
    }

    /// The text around the placeholders, in order.
    pub fn fixed_parts(&self) -> impl Iterator<Item = &str> {
        self.pieces().into_iter().filter_map(|piece| match piece {
            Piece::Fixed(words) => Some(words),
            _ => None,
        })
    }

    fn attributes(&self) -> impl Iterator<Item = &str> {
        self.pieces().into_iter().filter_map(|piece| match piece {
            Piece::Attribute(name) => Some(name),
            _ => None,
        })
    }

    /// Each attribute that it names, with its value in an ask for these cards.
    pub fn values<'a>(&'a self, deck: &'a Deck, cards: &Mask) -> Vec<(&'a str, &'a Value)> {
        let value_of = |name| Some((name, shared_value(deck.attribute(name)?, cards)?));
        self.attributes().filter_map(value_of).collect()
    }
}

fn shared_value<'a>(attribute: &'a Attribute, cards: &Mask) -> Option<&'a Value> {
    let mut values = cards.iter().map(|card| attribute.of(card));
    let first = values.next()?;
    first.filter(|_| values.all(|value| value == first))
}

fn unknown_placeholder(name: &str, deck: &Deck) -> Diagnostic {
    let attributes = deck.attributes().map(|attribute| attribute.name.as_str());
    let known = [TARGET, WHAT].into_iter().chain(attributes);
    let message = format!("an ask has no {} to fill in", quote(format!("{{{name}}}")));
    Diagnostic::new(Code::BadValue, message).help(text::suggest(name, "placeholders", known))
}
