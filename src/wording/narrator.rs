//! Speaking of the players from one seat's side of the table.

use fluent_bundle::FluentArgs;

use super::theme::Theme;
use crate::card::french;
use crate::game::{Picks, Player};
use crate::language::{Language, Speaker, say};
use crate::seat::{BookNoun, Choice, SeatView};
use crate::text;

/// Puts a [`SeatView`] into words, and so can say nothing that its seat shouldn't know.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub view: &'a SeatView,
    pub theme: Theme,
}

impl Speaker for Narrator<'_> {
    fn format(self, id: &str, variables: FluentArgs) -> String {
        self.theme.format(id, variables)
    }
}

/// Says messages about a player, giving each its `$player` and `$who`, and any `$target`.
#[derive(Clone, Copy)]
pub struct About<'a> {
    narrator: Narrator<'a>,
    player: Player,
    target: Option<Player>,
}

impl About<'_> {
    pub fn toward(self, target: Player) -> Self {
        Self { target: Some(target), ..self }
    }
}

impl Speaker for About<'_> {
    fn format(self, id: &str, variables: FluentArgs) -> String {
        let Self { narrator, player, target } = self;
        let mut variables: FluentArgs = variables.into_iter().collect();
        let who = match target {
            _ if narrator.is_called_you(player) => "you",
            Some(target) if narrator.is_called_you(target) => "to-you",
            _ => "other",
        };
        variables.set("who", who);
        variables.set("player", narrator.view.name(player));
        if let Some(target) = target {
            variables.set("target", narrator.view.name(target));
        }
        narrator.format(id, variables)
    }
}

impl<'a> Narrator<'a> {
    /// With no colors or symbols.
    pub fn plain(view: &'a SeatView) -> Self {
        Self { view, theme: Theme::plain(view.language) }
    }

    pub fn about(self, player: Player) -> About<'a> {
        About { narrator: self, player, target: None }
    }

    /// What one whole game is, as the catalogs call it.
    pub fn hand_or_match(self) -> &'static str {
        if self.view.in_match.is_some() { "match" } else { "hand" }
    }

    pub fn is_you(self, player: Player) -> bool {
        self.view.you == Some(player)
    }

    /// Someone whose very name is "You" takes the same verbs as the reader.
    pub(super) fn is_called_you(self, player: Player) -> bool {
        self.is_you(player) || text::same(self.view.name(player), "you")
    }

    /// "you" or "Bob", for a list.
    pub fn name(self, player: Player) -> String {
        if self.is_you(player) { say!(self, "you") } else { self.view.name(player).to_owned() }
    }

    /// "you, Bob and Cy".
    pub fn names(self, players: &[Player]) -> String {
        self.and(players.iter().map(|player| self.name(*player)))
    }

    pub fn is_out(self, player: Player) -> String {
        if self.view.in_match.is_some() {
            say!(self.about(player), "story-out-of-deal")
        } else {
            say!(self.about(player), "story-out-of-game")
        }
    }

    /// "1 pair", "3 pairs".
    pub fn books(self, count: usize) -> String {
        self.count_books(count, &self.view.rules.book)
    }

    /// "3 points".
    pub fn count_points(self, points: impl Into<i128>) -> String {
        self.view.rules.point.count(self, points)
    }

    pub fn choice(self, choice: &Choice) -> String {
        match choice {
            Choice::Card(card) => self.theme.card(card),
            Choice::Text(_) | Choice::Player(_) => self.view.label(choice).to_owned(),
        }
    }

    /// "2 cards", "up to 3 cards", "1 to 3 cards".
    pub(super) fn how_many(self, picks: Picks) -> String {
        let (least, most) = picks.range().into_inner();
        let cards = self.count_cards(most);
        match least {
            _ if least == most => cards,
            0 => say!(self, "picks-up-to", cards = cards),
            _ => say!(self, "picks-between", least = least, cards = cards),
        }
    }

    pub(super) fn knows_suit_letters(self) -> bool {
        !self.theme.is_spoken() && self.theme.language == Language::ENGLISH
    }

    /// Spells out each card such as `2S` in a script's words or in a line to type, for a listener, and
    /// for a reader to whom the English letters mean nothing.
    pub fn spell_out(self, words: &str) -> String {
        if self.knows_suit_letters() || !self.view.rules.has_french_cards {
            return words.to_owned();
        }
        let is_name = |word: &str| self.view.players.iter().any(|player| player.name == word);
        let mut spoken = String::new();
        for piece in words.split_inclusive(|letter: char| !letter.is_alphanumeric()) {
            let word = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric());
            match french::named(word).filter(|_| !is_name(word)) {
                Some((rank, suit)) => spoken += &self.theme.french_card(rank, suit),
                None => spoken += word,
            }
            spoken += &piece[word.len()..];
        }
        spoken
    }

    pub(super) fn count_books(self, count: usize, noun: &BookNoun) -> String {
        say!(self, "books", count = count, one = &noun.one, several = &noun.several)
    }
}
