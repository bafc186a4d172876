//! The product as its users meet it: the binary, and the library's public items.

mod cli;
mod compat;
mod decks;
mod host;
mod play;
mod scripts;
mod support;

#[cfg(unix)]
use support::pty;
