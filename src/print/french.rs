//! French cards: an index in two corners, and pips or a crowned fish between them.

use maud::{Markup, html};

use crate::card::french::{Rank, Suit};

/// A position across and down from the card's center, in millimeters.
type Point = (i8, i8);

/// Where the pips of a numbered card go.
struct Pips {
    /// Those of the top half. The bottom half is the same, upside down.
    mirrored: &'static [Point],
    /// Those that are drawn only once.
    single: &'static [Point],
}

const PIP_SCALE: f32 = 1.1;
const ACE_PIP_SCALE: f32 = 2.4;
const COURT_PIP_SCALE: f32 = 0.7;
const CENTER: Point = (0, 0);
const COURT_PIP: Point = (-12, -28);

fn pips(rank: Rank) -> Option<Pips> {
    const CORNERS: &[Point] = &[(-11, -27), (11, -27)];
    const SIDES: &[Point] = &[(-11, 0), (11, 0)];
    const FOUR_ROWS: &[Point] = &[(-11, -27), (11, -27), (-11, -9), (11, -9)];
    const FOUR_ROWS_AND_ONE: &[Point] = &[(-11, -27), (11, -27), (-11, -9), (11, -9), (0, -18)];
    let pips = match rank.index {
        "2" => Pips { mirrored: &[(0, -27)], single: &[] },
        "3" => Pips { mirrored: &[(0, -27)], single: &[CENTER] },
        "4" => Pips { mirrored: CORNERS, single: &[] },
        "5" => Pips { mirrored: CORNERS, single: &[CENTER] },
        "6" => Pips { mirrored: CORNERS, single: SIDES },
        "7" => Pips { mirrored: CORNERS, single: &[(-11, 0), (11, 0), (0, -14)] },
        "8" => Pips { mirrored: &[(-11, -27), (11, -27), (0, -14)], single: SIDES },
        "9" => Pips { mirrored: FOUR_ROWS, single: &[CENTER] },
        "10" => Pips { mirrored: FOUR_ROWS_AND_ONE, single: &[] },
        _ => return None,
    };
    Some(pips)
}

/// What is drawn between the corners, parted in the same way as [`Pips`].
struct Artwork {
    mirrored: Markup,
    single: Markup,
}

fn artwork(rank: Rank, suit: Suit) -> Artwork {
    if let Some(pips) = pips(rank) {
        return Artwork {
            mirrored: html! { @for point in pips.mirrored { (pip(suit, *point, PIP_SCALE)) } },
            single: html! { @for point in pips.single { (pip(suit, *point, PIP_SCALE)) } },
        };
    }
    if rank.index == "A" {
        return Artwork {
            mirrored: html! {},
            single: html! { use href="#ring" {} (pip(suit, CENTER, ACE_PIP_SCALE)) },
        };
    }
    Artwork {
        mirrored: html! { use href={ "#" (rank.word) } {} (pip(suit, COURT_PIP, COURT_PIP_SCALE)) },
        single: html! { use href="#court" {} },
    }
}

fn pip(suit: Suit, (x, y): Point, scale: f32) -> Markup {
    let transform = format!("translate({x} {y}) scale({scale})");
    html! { use.pip href={ "#" (suit.word) } transform=(transform) {} }
}

pub fn front(rank: Rank, suit: Suit) -> Markup {
    let artwork = artwork(rank, suit);
    html! {
        svg class={ "french " (suit.word) } viewBox="-31.5 -44 63 88" {
            g.artwork { (artwork.single) }
            @for angle in [0, 180] {
                g transform={ "rotate(" (angle) ")" } {
                    g.index {
                        text x="-24.5" y="-32.5" { (rank.index) }
                        use href={ "#" (suit.word) } transform="translate(-24.5 -27) scale(.6)" {}
                    }
                    g.artwork { (artwork.mirrored) }
                }
            }
        }
    }
}
