//! Speaking of the players from one seat's side of the table.

use super::theme::Theme;
use crate::game::{Picks, Player};
use crate::seat::{BookNoun, Choice, SeatView};
use crate::text;

/// Puts a [`SeatView`] into words, and so can say nothing that its seat shouldn't know.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub view: &'a SeatView,
    pub theme: Theme,
}

impl<'a> Narrator<'a> {
    /// With no colors or symbols.
    pub fn plain(view: &'a SeatView) -> Self {
        Self { view, theme: Theme::default() }
    }

    /// What one whole game is called.
    pub fn hand_or_match(self) -> &'static str {
        if self.view.in_match.is_some() { "match" } else { "hand" }
    }

    pub fn is_you(self, player: Player) -> bool {
        self.view.you == Some(player)
    }

    /// "you" or "Bob".
    pub fn whom(self, player: Player) -> &'a str {
        if self.is_you(player) { "you" } else { self.view.name(player) }
    }

    /// The same, or with None "everyone".
    pub fn whom_asked(self, target: Option<Player>) -> &'a str {
        target.map_or("everyone", |target| self.whom(target))
    }

    /// "You ask" or "Bob asks", from the verb's plain form.
    pub fn subject_verb(self, player: Player, verb: &str) -> String {
        if self.is_you(player) {
            return format!("You {verb}");
        }
        let (verb, rest) = verb.split_at(verb.find(' ').unwrap_or(verb.len()));
        let verb = match verb {
            "have" => "has".to_owned(),
            _ if verb.ends_with('s') => format!("{verb}es"),
            _ => format!("{verb}s"),
        };
        format!("{} {verb}{rest}", self.view.name(player))
    }

    pub fn is_out(self, player: Player) -> String {
        let what = if self.view.in_match.is_some() { "this deal" } else { "the game" };
        if self.is_you(player) {
            format!("You are out of {what}.")
        } else {
            format!("{} is out of {what}.", self.view.name(player))
        }
    }

    /// "1 pair", "3 pairs".
    pub fn books(self, count: usize) -> String {
        count_books(count, &self.view.rules.book)
    }

    pub fn choice(self, choice: &Choice) -> String {
        match choice {
            Choice::Card(card) => self.theme.card(card),
            Choice::Text(_) | Choice::Player(_) => self.view.label(choice).to_owned(),
        }
    }
}

pub(super) fn count_books(count: usize, noun: &BookNoun) -> String {
    format!("{count} {}", if count == 1 { &noun.one } else { &noun.several })
}

/// "2 cards", "up to 3 cards", "1 to 3 cards".
pub(super) fn how_many(picks: Picks) -> String {
    match picks.range().into_inner() {
        (least, most) if least == most => text::count(most, "card"),
        (0, most) => format!("up to {}", text::count(most, "card")),
        (least, most) => format!("{least} to {}", text::count(most, "card")),
    }
}
