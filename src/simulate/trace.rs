//! How one game went, beyond what its end shows.

use crate::game::{Counts, Decision, Game, Player};

/// It is reused from game to game.
#[derive(Debug, Default)]
pub struct GameTrace {
    pub asks: usize,
    /// A script's own moves.
    pub moves: Counts,
    scorings: usize,
    /// After how many decisions the points changed, each time.
    changes: Vec<usize>,
    /// Everyone's points after each of those.
    points: Vec<i64>,
}

impl GameTrace {
    pub fn begin(&mut self, game: &Game) {
        (self.asks, self.moves) = (0, Counts::default());
        self.changes.clear();
        self.points.clear();
        self.note_points(game);
    }

    #[inline(always)]
    pub fn before(&mut self, game: &Game, decision: &Decision) {
        match decision {
            Decision::Ask(_) => self.asks += 1,
            Decision::Move(index) => self.note_move(game, *index),
            Decision::Answer(_) => {}
        }
    }

    #[inline(always)]
    pub fn after(&mut self, game: &Game) {
        if game.state().scorings() != self.scorings {
            self.note_points(game);
        }
    }

    #[inline(never)]
    fn note_move(&mut self, game: &Game, index: usize) {
        if let Some(label) = game.view(game.awaited()).moves().get(index) {
            self.moves.update(label, |count| *count += 1);
        }
    }

    fn note_points(&mut self, game: &Game) {
        let state = game.state();
        self.scorings = state.scorings();
        self.changes.push(game.view(None).decisions());
        self.points.extend(Player::all(state.players()).map(|player| state.points(player)));
    }

    /// By player, once so many decisions had been made.
    pub fn points_after(&self, decisions: usize) -> &[i64] {
        let players = self.points.len() / self.changes.len();
        let latest = self.changes.partition_point(|change| *change <= decisions) - 1;
        &self.points[latest * players..][..players]
    }
}
