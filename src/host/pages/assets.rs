//! The pages' own files, which are inside the program.

use crate::print::CARD_STYLE;

pub struct Asset {
    name: &'static str,
    pub text: &'static str,
}

macro_rules! asset {
    ($name:literal) => {
        Asset { name: $name, text: include_str!(concat!("../assets/", $name)) }
    };
}

const ASSETS: &[Asset] = &[
    Asset { name: "card.css", text: CARD_STYLE },
    asset!("common.css"),
    asset!("table.css"),
    asset!("host.css"),
    asset!("icon.svg"),
    asset!("cards.js"),
    asset!("choice.js"),
    asset!("connection.js"),
    asset!("dom.js"),
    asset!("host.js"),
    asset!("language.js"),
    asset!("lobby.js"),
    asset!("players.js"),
    asset!("request.js"),
    asset!("sheets.js"),
    asset!("story.js"),
    asset!("table.js"),
    asset!("turn.js"),
    asset!("voice.js"),
];

pub fn asset(name: &str) -> Option<&'static Asset> {
    ASSETS.iter().find(|asset| asset.name == name)
}

impl Asset {
    pub fn media_type(&self) -> &'static str {
        match self.name.rsplit_once('.') {
            Some((_, "css")) => "text/css; charset=utf-8",
            Some((_, "svg")) => "image/svg+xml",
            _ => "text/javascript; charset=utf-8",
        }
    }
}
