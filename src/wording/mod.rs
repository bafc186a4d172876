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
mod title;
mod transfers;

pub use manual::{Section, manual, own_paragraphs, sections, unknown_params};
pub use narrator::Narrator;
pub use pictures::PICTURES;
pub use theme::{TableStyle, Theme};
pub use title::{full_title, heading, summary, title};
