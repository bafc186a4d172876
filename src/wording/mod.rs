//! What players read: the story, refusals, hints, reviews and the rules.

mod advice;
mod cards;
mod manual;
mod narrator;
mod pictures;
mod reasons;
mod review;
mod story;
mod table_lines;
mod theme;
mod top_comment;

pub use manual::{heading, manual, sections};
pub use narrator::Narrator;
pub use pictures::PICTURES;
pub use theme::{TableStyle, Theme};
