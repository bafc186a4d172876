//! From a name or a path to a file's text, whether it is shipped, on the disk or in a saved game.

mod deck_files;
mod decode;
mod file_source;
mod files;
mod guessed_ruleset;
pub mod own;
mod shipped;

pub use deck_files::{DeckFiles, guess};
pub use file_source::{FileKind, FileSource, LoadedFile, shipped_path, source_of};
pub use files::{Files, beside, file_name, stem};
pub use guessed_ruleset::guessed_ruleset;
pub use shipped::{Collection, DEFAULT, FOR_KIDS, SHIPPED, Shipped};
