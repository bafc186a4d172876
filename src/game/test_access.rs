//! For tests only: looking at, and rearranging, what no player can.

use super::{Dice, Event, Game, PileId, Player};
use crate::card::Card;
use crate::rules::Facing;

impl Game {
    pub fn pond(&self) -> &[Card] {
        &self.board.state.piles[PileId::POND.0].cards
    }

    /// Everything that a decision could change.
    pub fn fingerprint(&self) -> String {
        // What has been put to `can_ask` is no part of the game.
        let mut state = self.board.state.clone();
        state.menu.approved = None;
        format!("{state:?} {:?} {:?} {}", self.board.status, self.events(), self.board.decisions)
    }

    /// Shuffles the other hands and the face-down piles together, and rewrites history to match.
    pub fn rearrange_unseen(&mut self, viewer: Player, dice: &mut Dice) {
        let state = &mut self.board.state;
        let others: Vec<Player> = state.in_order().filter(|player| *player != viewer).collect();
        let face_down = state.piles.iter_mut().filter(|pile| pile.facing == Facing::Down);
        let mut unseen: Vec<Card> = face_down.flat_map(|pile| pile.cards.clone()).collect();
        unseen.extend(others.iter().flat_map(|player| state.hand(*player).iter()));
        dice.shuffle(&mut unseen);
        for player in others {
            let seat = &mut state.seats[player.index()];
            seat.hand = unseen.drain(..seat.size).collect();
        }
        for pile in state.piles.iter_mut().filter(|pile| pile.facing == Facing::Down) {
            pile.cards = unseen.drain(..pile.cards.len()).collect();
        }
        dice.shuffle(&mut self.deal.pile);

        for event in self.board.events.iter_mut().flatten() {
            if let Event::Dealt { cards, .. }
            | Event::Drew { cards, .. }
            | Event::Gave { cards, .. }
            | Event::PutBack { cards, .. }
            | Event::Took { cards, .. }
            | Event::Put { cards, .. }
            | Event::Redealt { deck: cards, .. }
            | Event::TookBack { cards, .. } = event
                && cards.open(Some(viewer)).is_none()
            {
                cards.cards.fill_with(|| self.deal.pile[dice.below(self.deal.pile.len())]);
            }
        }
    }
}
