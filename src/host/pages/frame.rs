//! What the pages have in common.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::host::qr::QrCode;
use crate::language::{Language, say};
use crate::print::SHAPES;
use crate::wording::Theme;

/// How to get to one table.
pub struct TableCard {
    /// From 1.
    pub number: usize,
    pub code: String,
    pub link: String,
}

/// A whole page, which loads these assets too.
pub fn page(
    language: Language,
    title: &str,
    styles: &[&str],
    script: Option<&str>,
    body: &Markup,
) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(language.tag()) dir=(language.direction()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                meta name="color-scheme" content="light dark";
                title { (title) }
                link rel="icon" href="assets/icon.svg";
                @for style in ["card.css", "common.css"].iter().chain(styles) {
                    link rel="stylesheet" href={ "assets/" (style) };
                }
                @for script in ["language.js"].into_iter().chain(script) {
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

/// A globe that opens the list of languages, each by its own name.
pub fn language_switch(current: Language) -> Markup {
    html! {
        label.round.language {
            (icon("🌐"))
            select #language aria-label=(say!(current, "page-language")) autocomplete="off" {
                @for language in Language::all() {
                    option value=(language.tag()) lang=(language.tag()) selected[language == current] {
                        (language.name())
                    }
                }
            }
        }
    }
}

/// The code to scan, and the link to type.
pub fn invitation(table: &TableCard) -> Markup {
    let address = table.link.trim_end_matches(&table.code).trim_start_matches("http://");
    html! {
        .invitation {
            (QrCode::of(&table.link).to_svg())
            p.link dir="ltr" { (address) strong { (table.code) } }
        }
    }
}

/// What each page shows while it can't reach the server, and where it says what was refused.
pub fn alerts(theme: Theme) -> Markup {
    html! {
        p #offline role="alert" hidden { (icon("📡")) " " (say!(theme, "page-offline")) }
        p #notice role="alert" hidden {}
    }
}

/// A panel that slides over the page, with a title and contents that a script fills in.
pub fn sheet(theme: Theme) -> Markup {
    html! {
        dialog #sheet aria-labelledby="sheet-title" {
            form method="dialog" {
                h2 #sheet-title {}
                button.round aria-label=(say!(theme, "page-close")) { "✕" }
            }
            div #sheet-body tabindex="0" {}
        }
    }
}
