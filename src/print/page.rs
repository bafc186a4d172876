//! The whole file: pages of cards, their backs, and the rules.

use maud::{Markup, PreEscaped, html};

use super::card::{CARD_STYLE, Drawing, SHAPES, back, common_name_size, front};
use super::content::{Content, contents};
use super::image::Images;
use super::layout::{Ink, PageLayout};
use super::rules::rules;
use crate::diagnostic::Problems;
use crate::game::Setup;
use crate::language::{Language, say};
use crate::ruleset::Ruleset;
use crate::wording::{self, Theme};

/// How every page starts. `gofish print` replaces only a file that starts this way.
pub const OPENING: &str =
    "<!DOCTYPE html>\n<!-- Written by gofish print, which may replace it. -->\n";

/// This ensures that no script runs and nothing is fetched, whatever the file holds.
const SECURITY_POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

pub fn page(
    ruleset: &Ruleset,
    setup: &Setup,
    layout: PageLayout,
    language: Language,
) -> Result<String, Problems> {
    let theme = Theme::of_page(language);
    let name = ruleset.rules.translations.to(language).own(&ruleset.name).unwrap_or(&ruleset.name);
    let cards = contents(ruleset, setup, language);
    let paths = cards.iter().filter_map(|card| card.image);
    let images =
        Images::read(ruleset, paths.flat_map(|path| std::iter::repeat_n(path, layout.sets)))?;
    let low_ink = if layout.ink == Ink::Low { include_str!("low_ink.css") } else { "" };
    let styles = [&layout.css(), include_str!("style.css"), CARD_STYLE, low_ink];
    let page = html! {
        (PreEscaped(OPENING))
        html lang=(language.tag()) dir=(language.direction()) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(SECURITY_POLICY);
                title { (wording::title(ruleset, theme)) }
                style { (PreEscaped(styles.concat())) }
            }
            body {
                (PreEscaped(SHAPES))
                p.advice {
                    @if layout.backs {
                        (say!(theme, "print-advice-backs", paper = layout.paper_name()))
                    } @else {
                        (say!(theme, "print-advice", paper = layout.paper_name()))
                    }
                }
                @for set in 1..=layout.sets {
                    (sheets(&cards, &images, name, layout, (layout.sets > 1).then_some(set)))
                }
                (rules(ruleset, setup, theme))
            }
        }
    };
    Ok(page.into_string())
}

/// The pages of one set of cards.
fn sheets(
    cards: &[Content],
    images: &Images,
    title: &str,
    layout: PageLayout,
    set: Option<usize>,
) -> Markup {
    let name_size = Some(common_name_size(cards));
    let back = back(title, set);
    html! {
        @for sheet in cards.chunks(layout.cards_per_page()) {
            section.sheet {
                .grid {
                    (cutting_marks(layout))
                    @for card in sheet {
                        @let url = images.of(card).map(|image| image.data_url());
                        (front(card, Drawing { image_url: url.as_deref(), name_size, set })) "\n"
                    }
                }
            }
            @if layout.backs {
                section.sheet.backs { .grid { @for _ in sheet { (back) } } }
            }
        }
    }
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
