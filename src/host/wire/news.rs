//! What has happened: a sentence for each message, and what the page shows as it tells it.

use serde::Serialize;

use super::cards::{WantedDrawing, names, names_of};
use super::requests::Client;
use crate::game::{Player, TransferReason};
use crate::language::Language;
use crate::seat::{Message, Place, SeatView};
use crate::wording::{Narrator, Theme};

#[derive(Debug, Serialize)]
pub struct NewsItem {
    text: String,
    #[serde(flatten)]
    drawing: Option<NewsDrawing>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct NewsDrawing {
    spoken: String,
    starts_paragraph: bool,
    scene: Option<Scene>,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
enum Scene {
    Ask {
        player: Player,
        target: Option<Player>,
        wanted: WantedDrawing,
    },
    Miss {
        player: Player,
        words: String,
    },
    /// `cards` is empty if they weren't seen.
    Transfer {
        from: Spot,
        to: Spot,
        cards: Vec<String>,
        count: usize,
        is_answer: bool,
    },
    Show {
        player: Player,
        cards: Vec<String>,
        is_lucky: bool,
    },
    Book {
        player: Player,
        cards: Vec<String>,
    },
}

/// A seat's number, or a pile's name.
#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Spot {
    Seat(Player),
    Pile(String),
}

pub fn news(view: &SeatView, client: Client) -> Vec<NewsItem> {
    let sentences = |theme| Narrator { view, theme }.sentences();
    if client == Client::Program {
        let sentences = sentences(Theme::plain(view.language)).into_iter();
        return sentences.map(|sentence| NewsItem { text: sentence.text, drawing: None }).collect();
    }
    let mut items = Vec::new();
    let both = sentences(Theme::of_page(view.language))
        .into_iter()
        .zip(sentences(Theme::spoken(view.language)));
    for (message, (written, spoken)) in view.news.iter().zip(both) {
        let drawing = NewsDrawing {
            spoken: spoken.text,
            starts_paragraph: written.starts_paragraph,
            scene: scene(message, view.language),
        };
        items.push(NewsItem { text: written.text, drawing: Some(drawing) });
    }
    items
}

/// None where there are only words.
fn scene(message: &Message, language: Language) -> Option<Scene> {
    Some(match *message {
        Message::Asked { player, target, ref wanted, .. } => {
            Scene::Ask { player, target, wanted: WantedDrawing::of(wanted, language) }
        }
        Message::Denied { player, ref words } => Scene::Miss { player, words: words.clone() },
        Message::Transfer { ref from, ref to, ref cards, why } => Scene::Transfer {
            from: spot(from, why)?,
            to: spot(to, why)?,
            cards: names(cards),
            count: cards.len(),
            is_answer: why == TransferReason::Answer,
        },
        Message::Lucky { player, ref cards } => {
            Scene::Show { player, cards: names_of(cards), is_lucky: true }
        }
        Message::Revealed { holder: Some(player), ref cards } => {
            Scene::Show { player, cards: names_of(cards), is_lucky: false }
        }
        Message::Laid { player, ref books, .. } => {
            let cards = books.iter().flat_map(|book| names_of(&book.cards)).collect();
            Scene::Book { player, cards }
        }
        _ => return None,
    })
}

fn spot(place: &Place, why: TransferReason) -> Option<Spot> {
    match (place, why) {
        (Place::Hand(player), _) => Some(Spot::Seat(*player)),
        (Place::Pond { name } | Place::Pile { name, .. }, _) => Some(Spot::Pile(name.clone())),
        (Place::Book { .. }, TransferReason::AddToBook { owner }) => Some(Spot::Seat(owner)),
        (Place::Book { .. }, _) => None,
    }
}
