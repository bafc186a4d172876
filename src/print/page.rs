//! The whole file: pages of cards, their backs, and the rules.

use maud::{Markup, PreEscaped, html};

use super::card::{CARD_STYLE, SHAPES, back, front};
use super::content::contents;
use super::image::Images;
use super::layout::PageLayout;
use super::rules::rules;
use crate::diagnostic::Problems;
use crate::game::Setup;
use crate::ruleset::Ruleset;

/// How every page starts. `gofish print` replaces only a file that starts this way.
pub const OPENING: &str =
    "<!DOCTYPE html>\n<!-- Written by gofish print, which may replace it. -->\n";

/// This ensures that no script runs and nothing is fetched, whatever the file holds.
const SECURITY_POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

pub fn page(ruleset: &Ruleset, setup: &Setup, layout: PageLayout) -> Result<String, Problems> {
    let cards = contents(ruleset, setup);
    let images = Images::read(ruleset, cards.iter().filter_map(|card| card.image))?;
    let back = back(&ruleset.name);
    let page = html! {
        (PreEscaped(OPENING))
        html {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(SECURITY_POLICY);
                title { (ruleset.title()) }
                style { (PreEscaped(layout.css())) (PreEscaped(include_str!("style.css"))) (PreEscaped(CARD_STYLE)) }
            }
            body {
                (PreEscaped(SHAPES))
                p.advice {
                    "Print on " (layout.paper_name()) " paper at 100%, not fitted to the page"
                    @if layout.backs { ", on both sides, flipped on the long edge" }
                    "."
                }
                @for sheet in cards.chunks(layout.cards_per_page()) {
                    section.sheet {
                        .grid {
                            (cutting_marks(layout))
                            @for card in sheet {
                                @let url = images.of(card).map(|image| image.data_url());
                                (front(card, url.as_deref())) "\n"
                            }
                        }
                    }
                    @if layout.backs {
                        section.sheet.backs { .grid { @for _ in sheet { (back) } } }
                    }
                }
                (rules(ruleset, setup))
            }
        }
    };
    Ok(page.into_string())
}

/// Marks in the margin at both ends of each cut.
fn cutting_marks(layout: PageLayout) -> Markup {
    html! {
        @for cut in 0..=layout.across() {
            i.mark.down style={ "--at:" (cut) } {}
            i.mark.across style={ "--at:" (cut) } {}
        }
    }
}
