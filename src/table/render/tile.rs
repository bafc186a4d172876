//! Cards, and other things to pick, drawn in boxes.

use anstyle::Style;

use crate::card::{Card, french};
use crate::text;
use crate::wording::{Narrator, Theme};

/// Lines of one width.
pub type Block = Vec<String>;

/// What is on a card.
#[derive(Debug, Clone, Default)]
pub struct Tile {
    /// A French card's rank and suit.
    pub index: Option<(String, String)>,
    pub picture: Option<String>,
    pub name: String,
    /// What it is asked for or booked by, where that isn't plain to see.
    pub kind: Option<String>,
    pub style: Style,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Border {
    Plain,
    Chosen,
    /// For a card that isn't in the hand.
    Dashed,
}

impl Tile {
    pub fn of(narrator: Narrator, card: Card) -> Self {
        let deck = &narrator.view.setup().deck;
        let index = french::identify(deck.face(card)).map(|(rank, suit)| {
            (
                rank.index.to_owned(),
                if narrator.theme.symbols { suit.symbol } else { suit.letter }.to_string(),
            )
        });
        let name = text::of_steady_width(&deck.name(card).to_string());
        Self {
            index,
            picture: narrator.picture(card),
            name,
            kind: None,
            style: narrator.style_of(card),
        }
    }

    /// The name, broken to so many columns.
    pub fn name_lines(&self, columns: usize) -> Vec<String> {
        text::wrap(&self.name, columns, "").lines().map(str::to_owned).collect()
    }

    pub fn paint(&self, block: &[String], theme: Theme) -> Block {
        block.iter().map(|line| theme.paint(self.style, line)).collect()
    }
}

/// A box around these lines, each of which is padded or cut to `columns`.
pub fn frame(inside: &[String], columns: usize, border: Border, theme: Theme) -> Block {
    let [top_left, top_right, bottom_left, bottom_right, across, down] = match border {
        _ if !theme.symbols => ["+", "+", "+", "+", "-", "|"],
        Border::Plain => ["╭", "╮", "╰", "╯", "─", "│"],
        Border::Chosen => ["┏", "┓", "┗", "┛", "━", "┃"],
        Border::Dashed => ["╭", "╮", "╰", "╯", "╌", "╎"],
    };
    let rule = across.repeat(columns);
    let rows = inside
        .iter()
        .map(|line| format!("{down}{}{down}", text::pad(&cut(line, columns), columns)));
    let lines = [format!("{top_left}{rule}{top_right}")]
        .into_iter()
        .chain(rows)
        .chain([format!("{bottom_left}{rule}{bottom_right}")]);
    lines.collect()
}

/// As much of the text as fits in so many columns.
pub fn cut(line: &str, columns: usize) -> String {
    let mut kept = String::new();
    for c in line.chars() {
        kept.push(c);
        if text::width(&kept) > columns {
            kept.pop();
            break;
        }
    }
    kept
}

pub fn width(block: &Block) -> usize {
    block.first().map_or(0, |line| text::width(line))
}

/// Blocks of one height.
pub fn side_by_side(blocks: &[Block], gap: &str) -> Block {
    let row =
        |at: usize| blocks.iter().map(|block| block[at].as_str()).collect::<Vec<_>>().join(gap);
    (0..blocks.first().map_or(0, Vec::len)).map(row).collect()
}
