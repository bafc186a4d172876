//! The front ends in a terminal. Each shows only what a seat's view holds.

mod commentary;
mod console;
pub mod kids;
pub mod prompt;
mod render;

pub use commentary::Commentary;
pub use console::Console;
pub use render::{introduction, open_hands, standings};
