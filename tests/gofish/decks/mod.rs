//! Decks of people's own: read from files, named in asks, and printed.

mod browser;
mod firefox;
mod formats;
mod guesses;
mod lists;
mod paper;
mod photos;
mod print;
mod real_names;
mod workbooks;
