//! The cards' fronts one by one, for a page that shows them on a screen.

use std::collections::HashMap;
use std::sync::Arc;

use super::card::{Drawing, front};
use super::content::contents;
use super::image::{Image, Images};
use crate::diagnostic::Problems;
use crate::game::Setup;
use crate::language::Language;
use crate::ruleset::Ruleset;

pub struct Face {
    /// Its styles are in `data-style`, since a strict security policy forbids `style`. Any `img` is
    /// still to be given its address.
    pub html: String,
    pub image: Option<Arc<Image>>,
}

/// The images on the cards, which are the same in every language.
pub fn images(ruleset: &Ruleset, setup: &Setup) -> Result<Images, Problems> {
    let cards = contents(ruleset, setup, Language::ENGLISH);
    Images::read(ruleset, cards.iter().filter_map(|card| card.image))
}

/// By the card's name in this language.
pub fn faces(
    ruleset: &Ruleset,
    setup: &Setup,
    images: &Images,
    language: Language,
) -> HashMap<String, Face> {
    let cards = contents(ruleset, setup, language);
    let mut faces = HashMap::new();
    for card in &cards {
        let image = images.of(card).cloned();
        let markup =
            front(card, Drawing { image_url: image.is_some().then_some(""), ..Drawing::default() });
        // A quote in a card's own text is escaped, so only attributes are found.
        let html = markup.into_string().replace(" style=\"", " data-style=\"");
        faces.insert(card.name.clone(), Face { html, image });
    }
    faces
}
