//! The values that scripts keep in `game.data`, and the facts that they read of a game.

pub mod fact;
pub mod game_data;
mod merge;
pub mod plain_value;
pub mod store;
