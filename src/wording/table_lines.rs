//! What only some rulesets keep on the table: teams, a match, and the lines that scripts show.

use super::narrator::Narrator;
use crate::game::Player;
use crate::seat::MatchView;
use crate::text::count;

impl Narrator<'_> {
    pub fn table_lines(self) -> Vec<String> {
        let view = self.view;
        let teams = (1..).zip(&view.teams).map(|(number, members)| team(self, number, members));
        let shown = view.shown.iter().map(|(label, value)| format!("{label}: {value}"));
        teams.chain(view.in_match.map(deal)).chain(shown).collect()
    }
}

fn team(narrator: Narrator, number: usize, members: &[Player]) -> String {
    let players = || members.iter().map(|member| narrator.view.player(*member));
    let cards: usize = players().map(|player| player.hand.len()).sum();
    let points: i128 = players().map(|player| i128::from(player.points)).sum();
    let names = narrator.all_of(members);
    format!("Team {number} ({names}): {}, {}", count(cards, "card"), count(points, "point"))
}

/// "Deal 2 of 3", "Deal 2, playing to 15 points".
fn deal(MatchView { deal, most_deals, points_to_win }: MatchView) -> String {
    match (most_deals, points_to_win.map(|points| count(points, "point"))) {
        (None, None) => format!("Deal {deal}"),
        (Some(deals), None) => format!("Deal {deal} of {deals}"),
        (None, Some(points)) => format!("Deal {deal}, playing to {points}"),
        (Some(deals), Some(points)) => {
            format!("Deal {deal} of at most {deals}, playing to {points}")
        }
    }
}
