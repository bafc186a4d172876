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
    let named = || clusters.iter().flatten().filter(|tile| tile.index.is_none());
    let words = named().flat_map(|tile| tile.name.split(' ').chain(tile.kind.as_deref()));
    let least =
        words.map(text::width).max().unwrap_or(0).clamp(*NAME_COLUMNS.start(), *NAME_COLUMNS.end());
    let layouts = (least..=*NAME_COLUMNS.end())
        .map(|columns| lay_out(clusters, columns.min(width - 2), theme, width));
    layouts.min_by_key(Vec::len).unwrap_or_default()
}

fn lay_out(clusters: &[Vec<Tile>], columns: usize, theme: Theme, width: usize) -> Vec<String> {
    let inside = |tile: &Tile| -> Vec<String> {
        if let Some((rank, suit)) = &tile.index {
            return vec![rank.clone(), suit.clone()];
        }
        let lines = tile.picture.clone().into_iter().chain(tile.name_lines(columns));
        lines.map(|line| text::center(&line, columns)).collect()
    };
    let kind = |tile: &Tile| tile.kind.as_ref().map(|kind| text::center(kind, columns));
    let rows = clusters
        .iter()
        .flatten()
        .map(|tile| inside(tile).len() + kind(tile).iter().len())
        .max()
        .unwrap_or(0);
    let block = |tile: &Tile, is_covered: bool| {
        let mut lines = inside(tile);
        lines.resize(rows - kind(tile).iter().len(), String::new());
        lines.extend(kind(tile));
        let is_french = tile.index.is_some();
        let mut block = tile::frame(
            &lines,
            if is_french { FRENCH_COLUMNS } else { columns },
            Border::Plain,
            theme,
        );
        if is_french && is_covered {
            block = block.iter().map(|line| tile::cut(line, SHOWING)).collect();
        }
        tile.paint(&block, theme)
    };

    let (mut lines, mut row): (Vec<String>, Block) = Default::default();
    for cluster in clusters {
        let fanned = cluster.iter().zip(1..).map(|(tile, nth)| block(tile, nth < cluster.len()));
        let whole = tile::side_by_side(&fanned.collect::<Vec<_>>(), "");
        let is_whole = tile::width(&whole) <= width;
        let pieces = if is_whole {
            vec![whole]
        } else {
            cluster.iter().map(|it| block(it, false)).collect()
        };
        for (at, piece) in pieces.into_iter().enumerate() {
            let gap = if at == 0 && clusters.iter().any(|it| it.len() > 1) { " " } else { "" };
            if !row.is_empty() && tile::width(&row) + gap.len() + tile::width(&piece) <= width {
                row = tile::side_by_side(&[row, piece], gap);
            } else {
                lines.append(&mut std::mem::replace(&mut row, piece));
            }
        }
    }
    lines.append(&mut row);
    lines
}
