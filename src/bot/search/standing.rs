//! How well a player stands in an imagined game. Scores are leads, in units of a usual book.

use crate::bot::book_values::{BookValues, is_race_to_empty};
use crate::game::{Game, Hook, Player, PlayerSet};
use crate::rules::MAX_PLAYERS;

/// What it is worth to have the turn.
const TURN: f64 = 0.25;

/// A book that is still to be made counts for this much of one that is laid.
const UNFINISHED_BOOK: f64 = 0.7;

/// How strong a claim on a book the cards that nobody holds have, against a player's further cards.
const UNHELD_CLAIM: f64 = 2.0;

/// The claims on a book count as at least this much, so that nothing is divided by zero.
const LEAST_CLAIMS: f64 = 0.1;

/// In a race to an empty hand, points count for this much, and each card held costs this much.
const RACE_POINTS_WEIGHT: f64 = 0.1;
const RACE_CARD_COST: f64 = 0.5;

#[derive(Clone, Copy)]
pub struct Standing<'a> {
    pub game: &'a Game,
    pub me: Player,
    pub values: &'a BookValues,
}

impl Standing<'_> {
    /// The lead in points, in books that are on the way, and in having the turn.
    pub fn overall(self) -> f64 {
        let state = self.game.state();
        if is_race_to_empty(self.game.view(None)) {
            return self.lead(|player| {
                RACE_POINTS_WEIGHT * self.points(player)
                    - RACE_CARD_COST * state.hand_size(player) as f64
            });
        }
        let mut prospects = [0.0; MAX_PLAYERS];
        if self.game.outcome().is_none() {
            prospects = self.shares_of_unfinished_books();
            prospects[state.turn().index()] += TURN * self.values.usual();
        }
        self.lead(|player| self.points(player) + prospects[player.index()])
    }

    /// The lead in the points that scripts have awarded.
    pub fn in_bonuses(self) -> f64 {
        self.lead(|player| self.game.state().bonus_points(player) as f64 * self.values.point)
    }

    /// This runs from 1 for a side that isn't behind to 0 for one that the books left can't save.
    pub fn hope(self) -> f64 {
        let view = self.game.view(None);
        if is_race_to_empty(view) || view.has_hook(Hook::Winners) {
            return 1.0;
        }
        let total = |side: PlayerSet| side.iter().map(|player| self.points(player)).sum::<f64>();
        let best = view.setup().sides().map(total).fold(f64::MIN, f64::max);
        let deficit = best - total(view.setup().team(self.me));
        let mut at_stake = 0.0;
        for (book, group) in view.phase().books.iter() {
            let in_play = group.cards.len() - group.cards.count_in(view.out());
            at_stake +=
                (in_play / view.phase().book_size(book)) as f64 * self.values.of(book).abs();
        }
        (1.0 - deficit / at_stake.max(1.0)).max(0.0)
    }

    /// This runs from -1 for a loss to 1 for a win that isn't shared.
    pub fn share_of_win(self, winners: PlayerSet) -> f64 {
        let ours = winners.among(self.game.binding().setup.team(self.me));
        2.0 * ours.len() as f64 / winners.len().max(1) as f64 - 1.0
    }

    fn points(self, player: Player) -> f64 {
        self.game.state().points(player) as f64 * self.values.point
    }

    /// Shares each unfinished book among those who hold part of it. Having any of it at all counts
    /// most, since that is what lets a player ask for the rest.
    fn shares_of_unfinished_books(self) -> [f64; MAX_PLAYERS] {
        let view = self.game.view(None);
        let mut shares = [0.0; MAX_PLAYERS];
        let mut claims = [0.0; MAX_PLAYERS];
        let claims = &mut claims[..view.setup().players];
        for (book, group) in view.phase().books.iter() {
            let in_play = group.cards.len() - group.cards.count_in(view.out());
            if in_play == 0 {
                continue;
            }
            let size = view.phase().book_size(book) as f64;
            let mut unheld = in_play;
            for (player, claim) in view.players().zip(claims.iter_mut()) {
                let held = group.cards.count_in(self.game.state().hand(player));
                *claim = if held > 0 { 1.0 + (held - 1) as f64 / size } else { 0.0 };
                unheld -= held;
            }
            let all_claims = claims.iter().sum::<f64>() + UNHELD_CLAIM * unheld as f64 / size;
            let books_left = (in_play as f64 / size).max(1.0);
            let at_stake = UNFINISHED_BOOK * books_left * self.values.of(book);
            let per_claim = at_stake / all_claims.max(LEAST_CLAIMS);
            for (share, claim) in shares.iter_mut().zip(claims.iter()) {
                *share += claim * per_claim;
            }
        }
        shares
    }

    /// How far the player's side is ahead of a mark halfway between the best other side and their mean.
    fn lead(self, measure: impl Fn(Player) -> f64) -> f64 {
        let mut ours = 0.0;
        let mut best_rival = f64::MIN;
        let mut all_rivals = 0.0;
        let mut rivals = 0_u32;
        for side in self.game.binding().setup.sides() {
            let total: f64 = side.iter().map(&measure).sum();
            if side.contains(self.me) {
                ours = total;
            } else {
                best_rival = best_rival.max(total);
                all_rivals += total;
                rivals += 1;
            }
        }
        if rivals == 0 {
            return ours;
        }
        ours - f64::midpoint(best_rival, all_rivals / f64::from(rivals))
    }
}

/// The share of the cards that are out of play.
pub fn nearness_of_end(game: &Game) -> f64 {
    let view = game.view(None);
    view.out().iter().count() as f64 / view.setup().deck.len() as f64
}
