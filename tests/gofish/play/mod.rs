//! Playing a game: at the table, from a save, and through the library.

mod command_words;
mod games;
#[cfg(unix)]
mod kids;
mod languages;
mod learning;
mod library;
mod listening;
mod own_words;
mod saves;
mod secrets;
#[cfg(unix)]
mod styles;
mod table;
mod table_variants;
#[cfg(unix)]
mod terminal;
mod whole_moves;
