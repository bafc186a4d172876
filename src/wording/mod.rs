//! What players read: the story, refusals, hints and the rules.

mod clue;
mod manual;
mod narrate;
mod narrator;
mod reasons;
mod theme;
mod top_comment;

pub use manual::{heading, manual, sections};
pub use narrator::{DECLINING, Narrator, typed_value};
pub use reasons::how_many;
pub use theme::{TableStyle, Theme};
