//! Decks of people's own: read from files, named in asks, and printed.

mod browser;
mod formats;
mod lists;
mod print;
mod real_names;
