//! For tests only: looking at, and rearranging, what no player can.

use std::rc::Rc;

use super::{Game, PileId, Player, Rng, State, Stream};
use crate::card::Card;
use crate::rules::Facing;

impl Game {
    pub fn pond(&self) -> &[Card] {
        &self.runtime.state.piles[PileId::POND.index()].cards
    }

    /// Everything that a decision could change.
    pub fn fingerprint(&self) -> String {
        // What has been put to `can_ask` is no part of the game.
        let mut state = self.runtime.state.clone();
        state.menu.approved = None;
        format!(
            "{state:?} {:?} {:?} {}",
            self.runtime.status,
            self.events(),
            self.runtime.decisions
        )
    }

    /// Shuffles the other hands and the face-down piles together, now and as the move under way
    /// began. Changes the seed and the others' answers, and rewrites history to match.
    pub fn rearrange_unseen(&mut self, viewer: Player, rng: &mut Rng) {
        self.runtime.state.rearrange_unseen(viewer, rng);
        if let Some(start) = &mut self.checkpoint {
            Rc::make_mut(&mut start.state).rearrange_unseen(viewer, rng);
        }
        self.runtime.answers.retain(|answer| answer.player == viewer);
        rng.shuffle(&mut self.deal.pile);

        for event in self.runtime.events.iter_mut().flatten() {
            if let Some(cards) = event.hidden_mut()
                && cards.open(Some(viewer)).is_none()
            {
                cards.cards.fill_with(|| self.deal.pile[rng.below(self.deal.pile.len())]);
            }
        }
    }
}

impl State {
    fn rearrange_unseen(&mut self, viewer: Player, rng: &mut Rng) {
        let others: Vec<Player> = self.in_order().filter(|player| *player != viewer).collect();
        let face_down = self.piles.iter_mut().filter(|pile| pile.facing == Facing::Down);
        let mut unseen: Vec<Card> = face_down.flat_map(|pile| pile.cards.clone()).collect();
        unseen.extend(others.iter().flat_map(|player| self.hand(*player).iter()));
        rng.shuffle(&mut unseen);
        for player in others {
            let seat = &mut self.seats[player.index()];
            seat.hand = unseen.drain(..seat.size).collect();
        }
        for pile in self.piles.iter_mut().filter(|pile| pile.facing == Facing::Down) {
            pile.cards = unseen.drain(..pile.cards.len()).collect();
        }
        self.seed = rng.seed();
        self.script.rng = rng.seed().rng(Stream::Script);
    }
}
