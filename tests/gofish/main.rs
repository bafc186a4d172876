//! The product as its users meet it: the binary, and the library's public items.

mod authoring;
mod bots;
mod browser;
mod check;
mod command_line;
mod command_words;
mod deck_files;
mod decks;
mod docs;
mod files;
mod games;
mod hooks;
#[cfg(unix)]
mod kids;
mod learning;
mod library;
mod own_rulesets;
mod print;
#[cfg(unix)]
mod pty;
mod real_names;
mod released;
mod rhai;
mod sandbox;
mod saves;
mod script_api;
mod script_slips;
mod secrets;
mod simulate;
mod stalls;
#[cfg(unix)]
mod styles;
mod support;
mod table;
mod table_variants;
#[cfg(unix)]
mod terminal;
mod tuning;
mod unreached;
mod watch;
mod whole_moves;
