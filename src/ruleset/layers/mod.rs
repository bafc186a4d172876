//! Stacking the layers that a selection names, and merging them.

pub mod list_options;
mod merge;
mod named_layer;
mod selection;
mod stack;
mod unknown_name;

pub use merge::Merged;
pub use selection::Selection;
pub use stack::{ParsedFile, Stack};
