//! Cards, and other things to pick, drawn in boxes.

use anstyle::Style;

use crate::seat::CardFace;
use crate::text;
use crate::wording::Theme;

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
    pub fn of(card: &CardFace, theme: Theme) -> Self {
        let index = card.french.map(|(rank, suit)| {
            let suit = if theme.symbols { suit.symbol } else { suit.letter };
            (rank.index.to_owned(), suit.to_string())
        });
        Self {
            index,
            picture: theme.picture(card).map(str::to_owned),
            name: text::of_steady_width(&format!("{}{}", card.name, Theme::details(card))),
            kind: None,
            style: Theme::style_of(card.color.as_ref()),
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
    let mut block = vec![format!("{top_left}{rule}{top_right}")];
    for line in inside {
        block.push(format!("{down}{}{down}", text::pad(&cut(line, columns), columns)));
    }
    block.push(format!("{bottom_left}{rule}{bottom_right}"));
    block
}

/// As much of the text as fits in so many columns.
pub fn cut(line: &str, columns: usize) -> String {
    let mut kept = String::new();
    for letter in line.chars() {
        kept.push(letter);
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
    let row = |index: usize| {
        blocks.iter().map(|block| block[index].as_str()).collect::<Vec<_>>().join(gap)
    };
    (0..blocks.first().map_or(0, Vec::len)).map(row).collect()
}
