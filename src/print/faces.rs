//! The cards' fronts one by one, for a page that shows them on a screen.

use std::collections::HashMap;
use std::sync::Arc;

use super::card::{Drawing, front};
use super::content::contents;
use super::image::{Image, Images};
use crate::diagnostic::Problems;
use crate::game::Setup;
use crate::ruleset::Ruleset;

pub struct Face {
    /// Its styles are in `data-style`, since a strict security policy forbids `style`. Any `img` is
    /// still to be given its address.
    pub html: String,
    pub image: Option<Arc<Image>>,
}

/// By the card's name. If any image can't be read, the cards have none, and the problems say why.
pub fn faces(ruleset: &Ruleset, setup: &Setup) -> (HashMap<String, Face>, Problems) {
    let cards = contents(ruleset, setup);
    let mut problems = Problems::default();
    let paths = cards.iter().filter_map(|card| card.image);
    let images = problems.ok_or_record(Images::read(ruleset, paths)).unwrap_or_default();

    let mut faces = HashMap::new();
    for card in &cards {
        let image = images.of(card).cloned();
        let markup =
            front(card, Drawing { image_url: image.is_some().then_some(""), ..Drawing::default() });
        // A quote in a card's own text is escaped, so only attributes are found.
        let html = markup.into_string().replace(" style=\"", " data-style=\"");
        faces.insert(card.name.to_string(), Face { html, image });
    }
    (faces, problems)
}
