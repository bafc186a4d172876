//! An interpreter for Go Fish and its variants.
//!
//! Load a [`Ruleset`], then play a [`Game`] of it decision by decision, or run a [`Simulation`].
//!
//! ```
//! use gofish::{Game, Level, Ruleset};
//!
//! let ruleset = Ruleset::load_with("pairs", &["jokers"], &["deal.cards=9"])?;
//! let mut game = Game::new(&ruleset, &["Ann", "Bob"], 7)?;
//! while let Some(decision) = game.suggest(Level::Expert)? {
//!     game.decide(&decision)?;
//! }
//! assert_eq!(game.points().iter().sum::<i64>(), 27);
//! # Ok::<(), gofish::Error>(())
//! ```
//!
//! Scripts run in a sandbox. Its limit on memory needs a count that only a global allocator can
//! keep, so a program that runs other people's scripts should call [`set_memory_probe`].
//!
//! Cargo shares a crate's features among all who use it. So a program that also uses Rhai 1.x gets
//! it as this crate needs it: version 1.27, with `only_i64`, `no_float`, `no_time`, `no_module`,
//! `no_custom_syntax`, `no_optimize` and `internals`, and it can't turn on `sync` or `unchecked`.

mod api;
mod bot;
mod card;
mod check;
mod cli;
mod deck;
mod diagnostic;
mod file;
mod game;
mod host;
mod language;
mod parse;
mod print;
mod record;
mod rules;
mod ruleset;
mod script;
mod seat;
mod simulate;
mod table;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod ui;
mod wording;

pub use api::{Error, Game, Problem, Ruleset, Simulation, Summary};
pub use bot::Level;
pub use cli::run_command_line;
pub use script::set_memory_probe;

/// The guide's examples are run as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/guides/embed.md")]
struct Guide;
