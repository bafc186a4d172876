//! The aim of the game, how it ends, and who wins.

use super::Writer;
use crate::game::Hook;
use crate::language::{Speaker, say};
use crate::rules::{MatchEnd, TieBreak, Words};

impl Writer<'_> {
    pub(super) fn aim(self) -> Vec<String> {
        if self.has_one_side() {
            return vec![say!(self, "aim-of-all", table = self.alone_or_together())];
        }
        let Some(goal) = self.goals().next() else { return Vec::new() };
        let noun = self.point().several;
        vec![if self.rules().players.teams.is_some() {
            say!(self, "aim-of-team", goal = goal, noun = noun)
        } else {
            say!(self, "aim", goal = goal, noun = noun, books = self.book().several)
        }]
    }

    fn alone_or_together(self) -> &'static str {
        if self.is_solitaire() { "alone" } else { "together" }
    }

    /// The tie-breaks in order, as the catalogs call them.
    fn goals(self) -> impl Iterator<Item = &'static str> {
        self.phase.rules.end.winner.iter().enumerate().map(move |(position, tie_break)| {
            let is_for_books = position == 0 && *tie_break == TieBreak::MostPoints;
            if is_for_books && self.counts_only_books() { "most-books" } else { tie_break.into() }
        })
    }

    /// Whether points needn't be spoken of, since they are just the number of one's books.
    pub(super) fn counts_only_books(self) -> bool {
        let rules = self.rules();
        self.phase.rules.book.points == 1
            && self.phase.rules.end.winner == [TieBreak::MostPoints]
            && self.phase.rules.words.points == Words::default().points
            && !self.game.may_score_by_script()
            && !rules.match_end.is_match()
            && rules.players.teams.is_none()
    }

    pub(super) fn ending(self) -> Vec<String> {
        let match_end = self.rules().match_end;
        let list = self.or(self.endings());
        let mut sentences = if match_end.is_match() {
            [vec![say!(self, "end-of-deal", list = list)], self.match_play(match_end)].concat()
        } else {
            vec![say!(self, "end-of-game", list = list)]
        };
        if self.has_one_side() {
            let table = self.alone_or_together();
            sentences.push(if self.game.hooks.contains(Hook::Winners) {
                say!(self, "end-by-house-rule", table = table)
            } else {
                say!(self, "end-all-win", table = table)
            });
            return sentences;
        }
        let noun = self.point().several;
        let mut goals = self.goals();
        if let Some(goal) = goals.next() {
            sentences.push(if self.rules().players.teams.is_some() {
                say!(self, "end-team-winner", goal = goal, noun = &noun)
            } else {
                say!(self, "end-winner", goal = goal, noun = &noun, books = self.book().several)
            });
        }
        sentences.extend(goals.map(|goal| say!(self, "end-tie-break", goal = goal, noun = &noun)));
        sentences.push(say!(self, "end-tie"));
        sentences
    }

    fn endings(self) -> Vec<String> {
        let mut endings = Vec::new();
        if self.phase.ends_on_empty_hand {
            endings.push(say!(self, "end-hand-empty"));
        }
        if self.phase.ends_on_empty_pond {
            endings.push(say!(self, "end-pond-empty", pond = self.pond()));
        }
        let has_refills = self.phase.refill_to > 0 && self.phase.refill_below > 0;
        let uses_every_card = self.books_every_card()
            && !self.phase.may_strand_cards
            && (has_refills || !self.game.has_pond());
        if endings.is_empty() && uses_every_card {
            endings.push(say!(self, "end-all-laid", books = self.book().several));
        } else if endings.is_empty() || !uses_every_card && !self.phase.ends_on_empty_hand {
            endings.push(say!(self, "end-played-out"));
        }
        endings
    }

    fn match_play(self, MatchEnd { points, deals }: MatchEnd) -> Vec<String> {
        let mut sentences = Vec::new();
        if deals != Some(1) {
            sentences.push(say!(self, "end-deal-again", noun = self.point().several));
        }
        if let Some(points) = points.map(|points| self.point().count(self, points as u64)) {
            sentences.push(if self.rules().players.teams.is_some() {
                say!(self, "end-match-team-points", points = points)
            } else {
                say!(self, "end-match-points", points = points)
            });
        }
        sentences.extend(deals.map(|deals| say!(self, "end-match-deals", count = deals)));
        sentences
    }
}
