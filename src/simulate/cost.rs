//! Estimates of how long games take, in a script's operations.
//!
//! Work is counted and never timed, so a seed gives one result. These estimates decide how many games
//! `simulate` and `check` play, so a change to any of them changes what those commands report.

use crate::bot::{Bot, Level};
use crate::game::{Game, Hook, Setup, View};

/// A simulated decision costs its base once more for each so many cards times players.
const CARD_PLACES_PER_STEP: usize = 256;

/// A random bot gets through this many cards or asks in one operation.
const ITEMS_PER_OPERATION: u64 = 4;

const LEAST_RANDOM_DECISION: u64 = 10;

/// All that a game has taken so far, if each of its decisions cost the same.
pub fn of_game(game: &Game, bots: &[Bot], per_decision: u64) -> u64 {
    let decisions = game.view(None).decisions() as u64;
    decisions * per_decision + of_scripts(game, bots)
}

/// What scripts have taken so far, both in the game and in those that its bots have imagined.
pub fn of_scripts(game: &Game, bots: &[Bot]) -> u64 {
    game.work().total() + of_imagined_games(bots)
}

pub fn of_imagined_games(bots: &[Bot]) -> u64 {
    bots.iter().map(Bot::effort).sum()
}

/// The mean cost of a decision in a simulation. A bot that thinks weighs each card in each hand.
pub fn of_simulated_decision(levels: &[Level], setup: &Setup) -> u64 {
    let base = |level: &Level| match level {
        Level::Random => 2,
        Level::Casual | Level::Sharp => 10,
        Level::Expert => 30,
    };
    let steps = 1 + setup.deck.len() * setup.players / CARD_PLACES_PER_STEP;
    (levels.iter().map(base).sum::<usize>() * steps / levels.len()) as u64
}

/// The cost of a decision in one of `check`'s trial games. It errs high, to keep `check` quick.
pub fn of_trial_decision(level: Level, view: View) -> u64 {
    let cards = view.setup().deck.len() as u64;
    let values = view.phase().asks.len() as u64;
    let asks = values * view.setup().players as u64;
    match level {
        Level::Random => {
            // A random bot lists the asks only where a script may add to them or forbid one.
            let lists_asks = view.has_hook(Hook::Moves) || view.has_hook(Hook::CanAsk);
            let items = if lists_asks { cards + asks } else { cards };
            (items / ITEMS_PER_OPERATION).max(LEAST_RANDOM_DECISION)
        }
        Level::Casual | Level::Sharp => cards + asks,
        // An expert works out each card's chance of each value.
        Level::Expert => cards * values + asks,
    }
}
