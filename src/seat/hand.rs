//! A hand, sorted and grouped to be read at a glance.

use std::borrow::Cow;

use serde::Serialize;

use super::card::CardFace;
use super::describer::Describer;
use crate::card::{Attribute, Card, Grouping, Mask, NAME, french};
use crate::rules::MustHold;
use crate::text;

/// What is plain to see on a French card, and so needs no label.
const ON_THE_FACE: [&str; 4] = [french::RANK, french::SUIT, french::COLOR, french::VALUE];

/// Cards of a hand that belong together. There is at least one.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Cluster {
    /// What they share, unless that is plain to see.
    pub label: Option<String>,
    pub cards: Vec<CardFace>,
    /// Where cards are asked for by name, the rest of the family that is still in play, since
    /// nobody knows a made-up deck by heart.
    pub lacking: Vec<CardFace>,
}

impl<'a> Describer<'a> {
    pub(super) fn hand(self) -> Vec<Cluster> {
        let hand = self.view.hand();
        if hand.iter().next().is_none() {
            return Vec::new();
        }
        if self.hides_matches() {
            return vec![Cluster {
                label: None,
                cards: self.cards(hand.iter()),
                lacking: Vec::new(),
            }];
        }
        let grouping = self.grouping();
        let is_labeled = !grouping.attributes.iter().all(|name| self.is_plain_to_see(name));
        let lists_lacking = is_labeled && self.view.phase().asks.attributes == [NAME];

        let mut clusters = Vec::new();
        for (_, group) in grouping.iter().filter(|(_, group)| group.cards.meets(&hand)) {
            clusters.push(Cluster {
                label: is_labeled.then(|| self.deck().values(&group.values)),
                cards: self.held_among(&group.cards),
                lacking: if lists_lacking { self.lacking_among(&group.cards) } else { Vec::new() },
            });
        }
        if grouping.ungrouped.meets(&hand) {
            let cards = self.held_among(&grouping.ungrouped);
            clusters.push(Cluster { label: None, cards, lacking: Vec::new() });
        }
        clusters
    }

    /// Copies of a card lie together, whichever of them are held.
    pub(super) fn held_among(self, cards: &Mask) -> Vec<CardFace> {
        let deck = &self.view.setup().deck;
        let mut held = Vec::new();
        cards.collect_in(&self.view.hand(), &mut held);
        held.sort_by_key(|card| deck.name_index(*card));
        self.cards(held)
    }

    fn lacking_among(self, cards: &Mask) -> Vec<CardFace> {
        let hand = self.view.hand();
        let is_at_large = |card: &Card| !hand.contains(*card) && !self.view.out().contains(*card);
        self.cards(cards.iter().filter(is_at_large))
    }

    /// By the family that an ask must share, else by what an ask names, else by what makes a book.
    fn grouping(self) -> Cow<'a, Grouping> {
        let deck = &self.view.setup().deck;
        let phase = self.view.phase();
        let names = match &phase.rules.ask.must_hold {
            _ if !self.has_asks() => &phase.books.attributes,
            MustHold::Sharing(family) => std::slice::from_ref(family),
            _ if phase.asks.attributes == [NAME] && phase.books.len() > 0 => {
                &phase.books.attributes
            }
            _ => &phase.asks.attributes,
        };
        if let Some(known) =
            [&phase.matches, &phase.books].into_iter().find(|known| known.attributes == *names)
        {
            return Cow::Borrowed(known);
        }
        let attributes: Vec<&Attribute> =
            names.iter().filter_map(|name| deck.attribute(name)).collect();
        Cow::Owned(Grouping::new(deck, &attributes))
    }

    fn is_plain_to_see(self, attribute: &str) -> bool {
        attribute == NAME
            || ON_THE_FACE.iter().any(|name| text::same(name, attribute))
                && self.view.setup().deck.has_french_cards()
    }
}
