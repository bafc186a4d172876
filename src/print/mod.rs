//! A ruleset as one HTML file: its cards at true size, and a page of rules.

mod card;
mod color;
mod content;
mod fit;
mod french;
mod image;
mod layout;
mod page;
mod rules;

pub use layout::{CardSize, PageLayout, Paper};
pub use page::{OPENING, page};
