//! Whether trying out a move would tell its player anything.

use super::play::Game;
use super::player::Player;
use crate::card::Card;

impl Game {
    /// Whether the last step rests on anything that was hidden from the player in `earlier`, the
    /// game of which this is a copy that has played on.
    pub fn has_used_secrets(&self, player: Player, earlier: &Self) -> bool {
        let before = &earlier.board.state;
        let after = &self.board.state;
        let has_moved = |card: Card| before.locate(card) != after.locate(card);
        let mut unseen = self.engine.setup.deck.cards().filter(|card| !before.shows(*card, player));

        !self.board.reads_known_by.contains(player)
            || earlier.board.answers.iter().any(|answer| answer.player != player)
            || before.script.dice != after.script.dice
            || unseen.any(has_moved)
    }
}
