//! Cards, and the other things that a child picks from, drawn large.

use super::picker::Item;
use super::scene::picture_of;
use crate::game::Picks;
use crate::language::say;
use crate::seat::{AskOption, Choice, Prompt};
use crate::text;
use crate::ui::render::tile::{self, Block, Border, Tile};
use crate::wording::{Narrator, Theme};

/// Inside a large card.
const COLUMNS: usize = 8;
const ROWS: usize = 5;

/// With its frame.
pub const WIDTH: usize = COLUMNS + 2;
pub const HEIGHT: usize = ROWS + 2;

/// Of several held cards, so many pictures fit side by side.
const MOST_PICTURES: usize = 3;

/// The columns that the marks for more cards take, on both sides together.
const MARKS_WIDTH: usize = 4;

/// What stands for an item of the view's prompt, and its border while it isn't chosen.
pub fn tile_of(item: Item, narrator: Narrator) -> (Tile, Border) {
    let pictured = |picture: &str, name: &str| Tile {
        picture: Some(picture.to_owned()),
        name: name.to_owned(),
        ..Tile::default()
    };
    let tile = match (item, &narrator.view.prompt) {
        (Item::Ask(option), Prompt::Turn { asks, .. }) => {
            return tile_of_ask(&asks[option], narrator.theme);
        }
        (Item::Move(index), Prompt::Turn { moves, .. }) => pictured("✨", &moves[index]),
        (Item::Choice(option), Prompt::Question(question)) => match &question.options[option] {
            Choice::Card(card) => Tile::of(card, narrator.theme),
            Choice::Player(player) => pictured(picture_of(*player), narrator.view.name(*player)),
            Choice::Text(label) => Tile { name: label.clone(), ..Tile::default() },
        },
        (_, Prompt::Question(question)) if question.picks == Picks::Offer => {
            pictured("✋", &say!(narrator, "kids-pass"))
        }
        _ => pictured("✋", &say!(narrator, "kids-done")),
    };
    (tile, Border::Plain)
}

/// One tile stands for all the cards that are held of what is asked for.
fn tile_of_ask(ask: &AskOption, theme: Theme) -> (Tile, Border) {
    let mut tile = Tile::of(ask.held.first().unwrap_or(&ask.wanted.sample), theme);
    tile.name = text::of_steady_width(&ask.wanted.typed);
    if ask.held.is_empty() {
        return (tile, Border::Dashed);
    }
    if let Some((_, suits)) = &mut tile.index {
        let indices = ask.held.iter().filter_map(|card| Tile::of(card, theme).index);
        *suits = indices.map(|(_, suit)| suit).collect();
    } else if ask.held.len() > 1 {
        if let Some(picture) = &mut tile.picture {
            *picture = ask
                .held
                .iter()
                .take(MOST_PICTURES)
                .filter_map(|card| theme.picture(card))
                .collect();
        }
        tile.kind = Some(format!("×{}", ask.held.len()));
    }
    (tile, Border::Plain)
}

pub fn draw(tile: &Tile, border: Border, theme: Theme) -> Block {
    let block = tile::frame(&inside(tile), COLUMNS, border, theme);
    let style = if border == Border::Chosen { tile.style.bold() } else { tile.style };
    block.iter().map(|line| theme.paint(style, line)).collect()
}

fn inside(tile: &Tile) -> Vec<String> {
    let center = |line: &str| text::center(line, COLUMNS);
    if let Some((rank, suits)) = &tile.index {
        return vec![
            rank.clone(),
            String::new(),
            center(suits),
            String::new(),
            format!("{rank:>COLUMNS$}"),
        ];
    }
    let mut name = tile.name_lines(COLUMNS);
    name.extend(tile.kind.clone());
    let mut lines = Vec::from_iter(tile.picture.clone());
    if tile.picture.is_some() && name.len() <= 2 {
        lines.push(String::new());
    }
    lines.extend(name);

    let mut rows = vec![String::new(); ROWS.saturating_sub(lines.len()) / 2];
    rows.extend(lines.iter().map(|line| center(line)));
    rows.resize(ROWS, String::new());
    rows
}

/// As many as fit, among them the one at `position`, with a mark where there are more.
pub fn row(blocks: &[Block], position: usize, width: usize) -> Vec<String> {
    let fits = |gap: &&str| blocks.len() * (WIDTH + gap.len()) <= width;
    if let Some(gap) = [" ", ""].into_iter().find(fits) {
        return tile::side_by_side(blocks, gap);
    }
    let room = (width.saturating_sub(MARKS_WIDTH) / WIDTH).max(1);
    let start = (position / room * room).min(blocks.len().saturating_sub(room));
    let end = (start + room).min(blocks.len());
    let before = if start > 0 { "‹" } else { " " };
    let after = if end < blocks.len() { "›" } else { " " };
    let mark_middle = |(row, line): (usize, &String)| {
        if row == HEIGHT / 2 { format!("{before} {line} {after}") } else { format!("  {line}  ") }
    };
    tile::side_by_side(&blocks[start..end], "").iter().enumerate().map(mark_middle).collect()
}
