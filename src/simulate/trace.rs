//! How one game went, beyond what its end shows.

use crate::game::{Counts, Decision, Game, Player};

/// One trace is reused from game to game, so that a simulation doesn't allocate.
#[derive(Debug, Default)]
pub struct GameTrace {
    pub asks: usize,
    /// How often each of a script's own moves was made.
    pub moves: Counts,
    /// The game's count of changes to the points, when they were last noted.
    scorings: usize,
    /// For each change to the points, how many decisions had been made.
    changes: Vec<usize>,
    /// Everyone's points after each of those changes, one row after another.
    points: Vec<i64>,
}

impl GameTrace {
    pub fn begin(&mut self, game: &Game) {
        self.asks = 0;
        self.moves = Counts::default();
        self.changes.clear();
        self.points.clear();
        self.note_points(game);
    }

    /// Call it just before the game takes a decision.
    #[inline(always)]
    pub fn before(&mut self, game: &Game, decision: &Decision) {
        match decision {
            Decision::Ask(_) => self.asks += 1,
            Decision::Move(index) => self.note_move(game, *index),
            Decision::Answer(_) | Decision::Reply(_) => {}
        }
    }

    /// Call it just after the game has taken a decision.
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

    /// Each player's points, once this many decisions had been made.
    pub fn points_after(&self, decisions: usize) -> &[i64] {
        let players = self.points.len() / self.changes.len();
        let latest = self.changes.partition_point(|change| *change <= decisions) - 1;
        &self.points[latest * players..][..players]
    }
}
