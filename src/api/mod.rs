//! The library's public items. All are promised for good, so they are kept few.

mod error;
mod game;
mod ruleset;
mod simulation;

pub use error::{Error, Problem};
pub use game::Game;
pub use ruleset::Ruleset;
pub use simulation::{Simulation, Summary};
