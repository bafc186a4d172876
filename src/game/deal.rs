//! How the cards lie when a game starts.

use super::player::Player;
use super::rng::{Seed, Stream};
use super::setup::Setup;
use super::state::PileId;
use crate::card::Card;
use crate::rules::Param;

#[derive(Debug, Clone, PartialEq)]
pub struct Deal {
    pub seed: Seed,
    pub dealer: Player,
    /// Top first.
    pub pile: Vec<Card>,
    /// A test lays the cards out instead of dealing them. The whole pile is then the pond.
    pub layout: Option<Box<Layout>>,
}

/// A table in the middle of a game. Cards that are nowhere in it take no part in the first deal.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Layout {
    /// By player.
    pub hands: Vec<Vec<Card>>,
    /// These score nothing.
    pub books: Vec<(Player, Vec<Card>)>,
    /// Each from the top.
    pub piles: Vec<(PileId, Vec<Card>)>,
    /// Set after `on_start`, as is the data.
    pub points: Vec<(Player, i64)>,
    pub data: Vec<(String, Param)>,
    /// The first results of `game.random`.
    pub rolls: Vec<usize>,
}

impl Deal {
    pub fn shuffled(setup: &Setup, seed: Seed, dealer: Player) -> Self {
        let mut deal = Self { seed, dealer, pile: Vec::new(), layout: None };
        deal.shuffle(setup, seed, dealer);
        deal
    }

    pub(super) fn shuffle(&mut self, setup: &Setup, seed: Seed, dealer: Player) {
        self.seed = seed;
        self.dealer = dealer;
        self.layout = None;
        self.pile.clear();
        self.pile.extend(setup.deck.cards());
        seed.rng(Stream::Shuffle).shuffle(&mut self.pile);
        setup.deck.order_copies(&mut self.pile);
    }

    /// The first deal at a table, where the dealer is chosen at random too.
    pub fn first(setup: &Setup, seed: Seed) -> Self {
        let dealer = Player::new(seed.rng(Stream::Dealer).below(setup.players));
        Self::shuffled(setup, seed, dealer)
    }
}
