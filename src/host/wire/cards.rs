//! The hand, the piles, and what an ask names.

use serde::Serialize;

use super::requests::Client;
use crate::language::{Language, Speaker};
use crate::print::Color;
use crate::seat::{CardFace, Cards, PileView, SeatView, Wanted};
use crate::wording::Theme;

#[derive(Debug, Serialize)]
pub struct HandCard {
    name: String,
    #[serde(flatten)]
    drawing: Option<HandCardDrawing>,
}

#[derive(Debug, Serialize)]
struct HandCardDrawing {
    spoken: String,
    details: Vec<String>,
    /// Cards that belong together have the same number.
    cluster: usize,
}

/// What is written on a card, which at a phone's size can be read only beneath it.
pub fn details_of(card: &CardFace) -> Vec<String> {
    card.details.iter().map(ToString::to_string).collect()
}

pub fn hand(view: &SeatView, client: Client) -> Vec<HandCard> {
    let aloud = Theme::spoken(view.language);
    let mut hand = Vec::new();
    for (number, cluster) in view.hand.iter().enumerate() {
        for (position, card) in cluster.cards.iter().enumerate() {
            // Where matches are secret the hand is one cluster, whose cards must each be readable.
            let number = if view.hides_matches() { position } else { number };
            let spoken = || match &cluster.label {
                Some(label) if *label != card.name => {
                    format!("{}, {label}", aloud.card(card))
                }
                _ => aloud.card(card),
            };
            let drawing = client.if_page(|| HandCardDrawing {
                spoken: spoken() + Theme::details(card).as_str(),
                details: details_of(card),
                cluster: number,
            });
            hand.push(HandCard { name: card.name.clone(), drawing });
        }
    }
    hand
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Pile {
    name: String,
    is_pond: bool,
    count: usize,
    /// From the top, if it lies face up.
    cards: Vec<String>,
    spoken: String,
}

pub fn piles(view: &SeatView) -> Vec<Pile> {
    let aloud = Theme::spoken(view.language);
    let describe = |pile: &PileView, is_pond| Pile {
        name: pile.name.clone(),
        is_pond,
        count: pile.cards.len(),
        cards: names(&pile.cards),
        spoken: match &pile.cards {
            Cards::Seen(cards) if !cards.is_empty() => aloud.listing(cards),
            cards => aloud.count_cards(cards.len()),
        },
    };
    let pond = view.pond.iter().map(|pond| describe(pond, true));
    pond.chain(view.piles.iter().map(|pile| describe(pile, false))).collect()
}

/// There are none if the cards weren't seen.
pub fn names(cards: &Cards) -> Vec<String> {
    match cards {
        Cards::Seen(cards) => names_of(cards),
        Cards::Unseen(_) => Vec::new(),
    }
}

pub fn names_of(cards: &[CardFace]) -> Vec<String> {
    cards.iter().map(|card| card.name.clone()).collect()
}

#[derive(Debug, Serialize)]
pub struct WantedDrawing {
    /// "sevens".
    words: String,
    spoken: String,
    /// The card that is named, if only one kind is.
    card: Option<String>,
    /// Otherwise what stands for them all: a picture, or their value.
    sign: String,
    /// CSS variables for the color that they share.
    color: Option<String>,
}

impl WantedDrawing {
    pub fn of(wanted: &Wanted, language: Language) -> Self {
        let is_one_card = wanted.terms.is_empty() || wanted.cards == 1;
        Self {
            words: Theme::of_page(language).wanted(wanted),
            spoken: Theme::spoken(language).wanted(wanted),
            card: is_one_card.then(|| wanted.sample.name.clone()),
            sign: wanted.picture.clone().unwrap_or_else(|| wanted.typed.clone()),
            color: wanted.color.as_ref().and_then(Color::of).map(Color::css),
        }
    }
}
