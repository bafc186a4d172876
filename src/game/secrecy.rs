//! Whether trying out a move would tell its player anything.

use super::play::Game;
use super::player::Player;
use crate::card::Card;

impl Game {
    /// Whether the last step rests on anything that was hidden from the player in `earlier`, the
    /// game of which this is a copy that has played on.
    pub fn has_used_secrets(&self, player: Player, earlier: &Self) -> bool {
        let before = &earlier.runtime.state;
        let after = &self.runtime.state;
        let has_moved = |card: Card| before.locate(card) != after.locate(card);
        let mut unseen =
            self.binding.setup.deck.cards().filter(|card| !before.shows(*card, player));

        !self.runtime.reads_known_by.contains(player)
            || earlier.runtime.answers.iter().any(|answer| answer.player != player)
            || before.script.rng != after.script.rng
            || unseen.any(has_moved)
    }
}
