//! A ruleset as one HTML file: its cards at true size, and a page of rules. A hosted page
//! shows the same cards.

mod card;
mod color;
mod content;
mod faces;
mod fit;
mod french;
mod image;
mod layout;
mod metadata;
mod page;
mod rules;

pub use card::{CARD_STYLE, SHAPES, plain_back};
pub use color::Color;
pub use faces::{Face, faces, images};
pub use image::{Image, Images};
pub use layout::{CardSize, Ink, PageLayout, Paper};
pub use page::{OPENING, page};
