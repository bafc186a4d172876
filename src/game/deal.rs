//! How the cards lie when a game starts.

use super::dice::{Seed, Stream};
use super::player::Player;
use super::setup::Setup;
use crate::card::Card;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Deal {
    pub seed: Seed,
    pub dealer: Player,
    /// Top first.
    pub pile: Vec<Card>,
    /// Hands that stand for the dealing, by player. The whole pile is then the pond.
    pub hands: Option<Vec<Vec<Card>>>,
}

impl Deal {
    pub fn shuffled(setup: &Setup, seed: Seed, dealer: Player) -> Self {
        let mut deal = Self { seed, dealer, pile: Vec::new(), hands: None };
        deal.shuffle(setup, seed, dealer);
        deal
    }

    pub(super) fn shuffle(&mut self, setup: &Setup, seed: Seed, dealer: Player) {
        (self.seed, self.dealer, self.hands) = (seed, dealer, None);
        self.pile.clear();
        self.pile.extend(setup.deck.cards());
        seed.dice(Stream::Shuffle).shuffle(&mut self.pile);
        setup.deck.order_copies(&mut self.pile);
    }

    /// The first deal at a table, where the dealer is chosen at random too.
    pub fn first(setup: &Setup, seed: Seed) -> Self {
        Self::shuffled(setup, seed, Player::new(seed.dice(Stream::Dealer).below(setup.players)))
    }
}
