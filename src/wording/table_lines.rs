//! How things stand: the score, teams, a match, and the lines that scripts show.

use super::narrator::Narrator;
use crate::game::Player;
use crate::language::{Speaker, say};
use crate::seat::MatchView;

impl Narrator<'_> {
    /// What only some rulesets keep on the table.
    pub fn table_lines(self) -> Vec<String> {
        let view = self.view;
        let teams = (1..).zip(&view.teams).map(|(number, members)| self.team(number, members));
        let deal = view.in_match.map(|in_match| self.deal(in_match));
        let shown = view
            .shown
            .iter()
            .map(|(label, value)| format!("{} {value}", say!(self, "label", label = label)));
        teams.chain(deal).chain(shown).collect()
    }

    fn team(self, number: usize, members: &[Player]) -> String {
        let players = || members.iter().map(|member| self.view.player(*member));
        let cards: usize = players().map(|player| player.hand.len()).sum();
        let points: i128 = players().map(|player| i128::from(player.points)).sum();
        let cards = self.count_cards(cards);
        let points = self.count_points(points);
        if self.view.has_one_side() {
            return say!(self, "table-together", cards = cards, points = points);
        }
        let names = self.names(members);
        say!(self, "table-team", number = number, names = names, cards = cards, points = points)
    }

    fn deal(self, MatchView { deal, most_deals, points_to_win }: MatchView) -> String {
        match (most_deals, points_to_win.map(|points| self.count_points(points as u64))) {
            (None, None) => say!(self, "table-deal", deal = deal),
            (Some(deals), None) => say!(self, "table-deal-of", deal = deal, deals = deals),
            (None, Some(points)) => say!(self, "table-deal-to", deal = deal, points = points),
            (Some(deals), Some(points)) => {
                say!(self, "table-deal-of-to", deal = deal, deals = deals, points = points)
            }
        }
    }

    /// "you and Cy 4; Bob and Di 2", from each player's points.
    pub fn scores(self, points: &[i64]) -> String {
        let score = |side: &[Player]| {
            let total: i128 = side.iter().map(|player| i128::from(points[player.index()])).sum();
            self.score(side, total)
        };
        if self.view.teams.is_empty() {
            self.view.seats().map(|player| score(&[player])).collect::<Vec<_>>().join(", ")
        } else {
            self.view.teams.iter().map(|team| score(team)).collect::<Vec<_>>().join("; ")
        }
    }

    /// "you and Cy 4".
    pub fn score(self, side: &[Player], score: i128) -> String {
        say!(self, "score-of", names = self.names(side), number = score.to_string())
    }
}
