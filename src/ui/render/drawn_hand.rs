//! A hand drawn as cards.

use super::tile::{self, Block, Border, Tile};
use crate::text;
use crate::wording::Theme;

/// The columns inside a French card, and those of it that show from under the next.
const FRENCH_COLUMNS: usize = 3;
const SHOWING: usize = 3;

const NAME_COLUMNS: std::ops::RangeInclusive<usize> = 6..=16;

/// Each cluster's cards lie together, in as few rows as will do.
pub fn draw(clusters: &[Vec<Tile>], theme: Theme, width: usize) -> Vec<String> {
    let named = clusters.iter().flatten().filter(|tile| tile.index.is_none());
    let words = named.flat_map(|tile| tile.name.split(' ').chain(tile.kind.as_deref()));
    let longest_word = words.map(text::width).max().unwrap_or(0);
    let narrowest = longest_word.clamp(*NAME_COLUMNS.start(), *NAME_COLUMNS.end());
    let lay_out = |columns: usize| {
        CardSize::fitting(clusters, columns.min(width - 2), theme).lay_out(clusters, width)
    };
    (narrowest..=*NAME_COLUMNS.end()).map(lay_out).min_by_key(Vec::len).unwrap_or_default()
}

/// The room inside each card of a hand. A French card is as tall, but keeps its own width.
#[derive(Clone, Copy)]
struct CardSize {
    columns: usize,
    rows: usize,
    theme: Theme,
}

impl CardSize {
    fn fitting(clusters: &[Vec<Tile>], columns: usize, theme: Theme) -> Self {
        let rows_of =
            |tile: &Tile| face_lines(tile, columns).len() + usize::from(tile.kind.is_some());
        Self { columns, rows: clusters.iter().flatten().map(rows_of).max().unwrap_or(0), theme }
    }

    fn lay_out(self, clusters: &[Vec<Tile>], width: usize) -> Vec<String> {
        let has_groups = clusters.iter().any(|cluster| cluster.len() > 1);
        let mut lines = Vec::new();
        let mut row = Block::new();
        for cluster in clusters {
            let mut gap = if has_groups { " " } else { "" };
            for piece in self.pieces(cluster, width) {
                if !row.is_empty() && tile::width(&row) + gap.len() + tile::width(&piece) <= width {
                    row = tile::side_by_side(&[row, piece], gap);
                } else {
                    lines.append(&mut row);
                    row = piece;
                }
                gap = "";
            }
        }
        lines.append(&mut row);
        lines
    }

    /// The cluster as one fan, or card by card if no row could hold that.
    fn pieces(self, cluster: &[Tile], width: usize) -> Vec<Block> {
        let fanned =
            cluster.iter().zip(1..).map(|(tile, number)| self.block(tile, number < cluster.len()));
        let fan = tile::side_by_side(&fanned.collect::<Vec<_>>(), "");
        if tile::width(&fan) <= width {
            vec![fan]
        } else {
            cluster.iter().map(|tile| self.block(tile, false)).collect()
        }
    }

    fn block(self, tile: &Tile, is_covered: bool) -> Block {
        let mut lines = face_lines(tile, self.columns);
        lines.resize(self.rows, String::new());
        if let (Some(kind), Some(last)) = (&tile.kind, lines.last_mut()) {
            *last = text::center(kind, self.columns);
        }
        let is_french = tile.index.is_some();
        let columns = if is_french { FRENCH_COLUMNS } else { self.columns };
        let mut block = tile::frame(&lines, columns, Border::Plain, self.theme);
        if is_french && is_covered {
            block = block.iter().map(|line| tile::cut(line, SHOWING)).collect();
        }
        tile.paint(&block, self.theme)
    }
}

/// A card's rank and suit, or else its picture and name.
fn face_lines(tile: &Tile, columns: usize) -> Vec<String> {
    if let Some((rank, suit)) = &tile.index {
        return vec![rank.clone(), suit.clone()];
    }
    let lines = tile.picture.clone().into_iter().chain(tile.name_lines(columns));
    lines.map(|line| text::center(&line, columns)).collect()
}
