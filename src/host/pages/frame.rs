//! What the pages have in common.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::host::qr::QrCode;
use crate::print::SHAPES;

/// How to get to one table.
pub struct TableCard {
    /// From 1.
    pub number: usize,
    pub code: String,
    pub link: String,
}

/// A whole page, which loads these assets too.
pub fn page(title: &str, styles: &[&str], script: Option<&str>, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                meta name="color-scheme" content="light dark";
                title { (title) }
                link rel="icon" href="assets/icon.svg";
                @for style in ["card.css", "common.css"].iter().chain(styles) {
                    link rel="stylesheet" href={ "assets/" (style) };
                }
                @if let Some(script) = script {
                    script type="module" src={ "assets/" (script) } {}
                }
            }
            body { (PreEscaped(SHAPES)) (body) }
        }
    };
    page.into_string()
}

pub fn fish() -> Markup {
    html! { svg.fish viewBox="0 0 100 60" aria-hidden="true" { use href="#fish" {} } }
}

/// A picture that says again what the words beside it do.
pub fn icon(picture: &str) -> Markup {
    html! { span.icon aria-hidden="true" { (picture) } }
}

/// The code to scan, and the link to type.
pub fn invitation(table: &TableCard) -> Markup {
    let address = table.link.trim_end_matches(&table.code).trim_start_matches("http://");
    html! {
        .invitation {
            (QrCode::of(&table.link).to_svg())
            p.link { (address) strong { (table.code) } }
        }
    }
}

/// What each page shows while it can't reach the server, and where it says what was refused.
pub fn alerts() -> Markup {
    html! {
        p #offline role="alert" hidden { (icon("📡")) " Offline. Trying again…" }
        p #notice role="alert" hidden {}
    }
}

/// A panel that slides over the page, with a title and contents that a script fills in.
pub fn sheet() -> Markup {
    html! {
        dialog #sheet aria-labelledby="sheet-title" {
            form method="dialog" {
                h2 #sheet-title {}
                button.round aria-label="Close" { "✕" }
            }
            div #sheet-body tabindex="0" {}
        }
    }
}
