//! Finding, parsing, layering and validating ruleset files.

// Each module uses only those above it.
mod format;

mod load;

mod layers;

mod deal;

mod loaded;

mod copy;
mod draft;
mod export;
mod named_scripts;

pub use crate::rules::node::Mention;
pub use copy::Duplicate;
pub use deal::{describe_players, describe_sizes};
pub use draft::Draft;
#[cfg(test)]
pub use format::other_keys;
pub use format::{ByName, Expectation, Test, schema, where_top_key_belongs};
pub use layers::Selection;
pub use load::{
    Collection, DEFAULT, FOR_KIDS, FileKind, FileSource, Files, SHIPPED, Shipped, beside, own,
};
pub use loaded::Ruleset;
pub use named_scripts::scripts_named_in;
