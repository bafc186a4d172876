//! A view, and the players in it.

use serde::Serialize;

use super::cards::{HandCard, Pile, names_of};
use super::news::NewsItem;
use super::prompt::PromptEntry;
use crate::game::Player;
use crate::language::Speaker;
use crate::seat::{Cards, SeatView};
use crate::wording::{Narrator, Theme};

pub const FORMAT: u32 = 1;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    #[default]
    Lobby,
    Playing,
    Over,
    Fault,
}

#[derive(Debug, Serialize)]
pub struct View {
    pub format: u32,
    pub revision: u64,
    pub status: Status,
    pub you: Option<Player>,
    pub awaited: Option<Player>,
    pub players: Vec<PlayerEntry>,
    pub hand: Vec<HandCard>,
    pub news: Vec<NewsItem>,
    pub prompt: Option<PromptEntry>,
    pub winners: Vec<Player>,
    #[serde(flatten)]
    pub page: Option<PageView>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageView {
    pub has_joined: bool,
    pub has_room: bool,
    pub taken_pictures: Vec<usize>,
    pub latecomers: Vec<Guest>,
    /// Which hand this is at the table, from 1.
    pub deal: u32,
    pub headline: String,
    pub piles: Vec<Pile>,
    /// Teams, the match, and the lines that scripts show.
    pub lines: Vec<String>,
    /// The children whose tap the story is waiting for.
    pub replying: Vec<Player>,
    pub offers_stand_in: bool,
    pub pace: u16,
}

#[derive(Debug, Serialize)]
pub struct Guest {
    pub name: String,
    pub picture: usize,
}

#[derive(Debug, Serialize)]
pub struct PlayerEntry {
    pub name: String,
    pub cards: usize,
    pub points: i64,
    pub bot: bool,
    #[serde(flatten)]
    pub drawing: Option<PlayerDrawing>,
}

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PlayerDrawing {
    pub picture: usize,
    /// What a screen reader says after the name.
    pub spoken: String,
    pub is_away: bool,
    pub is_out: bool,
    pub hands_won: u32,
    pub team: Option<usize>,
    /// The cards' names in each book that lies face up.
    pub books: Vec<Vec<String>>,
}

impl PlayerDrawing {
    pub fn of(view: &SeatView, seat: Player, picture: usize) -> Self {
        let player = view.player(seat);
        let theme = Theme::spoken(view.language);
        let mut counts = vec![theme.count_cards(player.hand.len())];
        if view.rules.counts_books {
            counts.push(Narrator::plain(view).books(player.books.len()));
        }
        if view.rules.counts_points {
            counts.push(view.rules.point.count(theme, player.points));
        }
        let mut books = Vec::new();
        for book in &player.books {
            if let Cards::Seen(cards) = book {
                counts.push(theme.book(cards));
                books.push(names_of(cards));
            }
        }
        Self {
            picture,
            spoken: counts.join(", "),
            is_out: player.is_retired,
            team: view.teams.iter().position(|team| team.contains(&seat)),
            books,
            ..Self::default()
        }
    }
}
