//! What keeps a script from reaching outside the game, or from running away with time or memory.

mod builtins;
pub mod coverage;
pub mod engine;
pub mod inserted;
pub mod instrument;
pub mod limits;
pub mod memory;
pub mod meter;
pub mod runtime_checks;
pub mod stack;
pub mod stop;
mod survey;
pub mod weight;
