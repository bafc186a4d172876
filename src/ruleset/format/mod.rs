//! The format of a ruleset's file: its TOML, its keys outside the sections, and its schema.

mod document;
mod inline_script;
pub mod parse;
mod reader;
mod schema;
mod syntax_advice;
mod test;
pub mod write;

pub use document::{Document, FORMAT, Layer};
pub use reader::{DocumentReader, where_top_key_belongs};
pub use schema::schema;
pub use syntax_advice::BACKSLASH_HELP;
pub use test::{ByName, Expectation, Test};

/// The keys of a file and of its tests that are not rules.
#[cfg(test)]
pub fn other_keys() -> impl Iterator<Item = &'static str> {
    use strum::IntoEnumIterator;

    let of_tests = test::test_keys().into_iter().chain(test::expectation_keys());
    document::TopKey::iter().map(document::TopKey::name).chain(of_tests.map(|key| key.name))
}
