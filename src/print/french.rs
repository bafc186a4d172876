//! French cards: an index in two corners, and pips or a crowned fish between them.

use maud::{Markup, html};

use crate::card::french::{Rank, Suit};

/// The pips of the top half, from the card's centre in millimetres. The bottom half is the same,
/// upside down. Then come those that have no opposite.
type Pips = (&'static [(i8, i8)], &'static [(i8, i8)]);

fn pips(rank: Rank) -> Option<Pips> {
    const CORNERS: &[(i8, i8)] = &[(-11, -27), (11, -27)];
    const FOUR_ROWS: &[(i8, i8)] = &[(-11, -27), (11, -27), (-11, -9), (11, -9)];
    Some(match rank.index {
        "2" => (&[(0, -27)], &[]),
        "3" => (&[(0, -27)], &[(0, 0)]),
        "4" => (CORNERS, &[]),
        "5" => (CORNERS, &[(0, 0)]),
        "6" => (CORNERS, &[(-11, 0), (11, 0)]),
        "7" => (CORNERS, &[(-11, 0), (11, 0), (0, -14)]),
        "8" => (&[(-11, -27), (11, -27), (0, -14)], &[(-11, 0), (11, 0)]),
        "9" => (FOUR_ROWS, &[(0, 0)]),
        "10" => (&[(-11, -27), (11, -27), (-11, -9), (11, -9), (0, -18)], &[]),
        _ => return None,
    })
}

pub fn front(rank: Rank, suit: Suit) -> Markup {
    let pip = |x: i8, y: i8, scale: f32| {
        html! { use.pip href={ "#" (suit.word) } transform=(format!("translate({x} {y}) scale({scale})")) {} }
    };
    let (half, rest) = match (pips(rank), rank.index) {
        (Some((half, rest)), _) => {
            let all = |pips: &[(i8, i8)]| html! { @for (x, y) in pips { (pip(*x, *y, 1.1)) } };
            (all(half), all(rest))
        }
        (None, "A") => (html! {}, html! { use href="#ring" {} (pip(0, 0, 2.4)) }),
        (None, _) => (
            html! { use href={ "#" (rank.word) } {} (pip(-12, -28, 0.7)) },
            html! { use href="#court" {} },
        ),
    };
    html! {
        svg class={ "french " (suit.word) } viewBox="-31.5 -44 63 88" {
            (rest)
            @for angle in [0, 180] {
                g transform={ "rotate(" (angle) ")" } {
                    text x="-24.5" y="-32.5" { (rank.index) }
                    use href={ "#" (suit.word) } transform="translate(-24.5 -27) scale(.6)" {}
                    (half)
                }
            }
        }
    }
}
