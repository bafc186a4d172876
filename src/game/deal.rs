//! How the cards lie when a game starts.

use super::{Player, Seed, Setup, Stream};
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
        let mut pile: Vec<Card> = setup.deck.cards().collect();
        seed.dice(Stream::Shuffle).shuffle(&mut pile);
        setup.deck.order_copies(&mut pile);
        Self { seed, dealer, pile, hands: None }
    }

    /// The first deal at a table, where the dealer is chosen at random too.
    pub fn first(setup: &Setup, seed: Seed) -> Self {
        Self::shuffled(setup, seed, Player::new(seed.dice(Stream::Dealer).below(setup.players)))
    }
}
