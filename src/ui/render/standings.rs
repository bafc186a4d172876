//! What lies on the table: a row for each player, and the lines beneath.

use super::flow::flow;
use crate::game::Player;
use crate::language::{Speaker, say};
use crate::seat::{Cards, PileView};
use crate::text;
use crate::wording::Narrator;

const INDENT: &str = "    ";
const COLUMN_GAP: usize = 2;

/// Everyone's cards, books and points, the pond, and the [`details`].
pub fn standings(narrator: Narrator, width: usize) -> String {
    let view = narrator.view;
    let rows: Vec<Vec<String>> = view.seats().map(|player| cells(narrator, player)).collect();
    let widest =
        |column: usize| rows.iter().map(|row| text::width(&row[column])).max().unwrap_or(0);
    let columns: Vec<usize> =
        (0..rows[0].len()).map(|column| widest(column) + COLUMN_GAP).collect();
    let has_columns =
        !narrator.theme.is_spoken() && columns.iter().sum::<usize>() <= width + COLUMN_GAP;

    let mut lines = Vec::new();
    for (player, row) in view.seats().zip(&rows) {
        let books = face_up_books(narrator, player);
        lines.push(if has_columns {
            let lead: String =
                row.iter().zip(&columns).map(|(cell, width)| text::pad(cell, *width)).collect();
            flow(&lead, [text::separated(books, ";")], width).trim_end().to_owned()
        } else {
            in_words(narrator, row, &books, width)
        });
    }
    lines.extend(view.pond.as_ref().map(|pond| pile(narrator, pond, width)));
    lines.extend(details(narrator, width));
    lines.join("\n")
}

fn cells(narrator: Narrator, seat: Player) -> Vec<String> {
    let player = narrator.view.player(seat);
    let about = narrator.about(seat);
    let name = match (narrator.is_you(seat), player.is_retired) {
        (true, false) => say!(about, "seat-you"),
        (true, true) => say!(about, "seat-you-out"),
        (false, false) => player.name.clone(),
        (false, true) => say!(about, "seat-out"),
    };
    let mut cells = vec![
        format!("{:>3} {name}", seat.index() + 1),
        format!("{:>8}", aligned(&narrator.count_cards(player.hand.len()))),
    ];
    if narrator.view.rules.counts_books {
        cells.push(aligned(&narrator.books(player.books.len())));
    }
    if narrator.view.rules.counts_points {
        cells.push(aligned(&narrator.count_points(player.points)));
    }
    cells
}

fn face_up_books(narrator: Narrator, player: Player) -> Vec<String> {
    let name = |book: &Cards| match book {
        Cards::Seen(cards) => Some(narrator.theme.book(cards)),
        Cards::Unseen(_) => None,
    };
    narrator.view.player(player).books.iter().filter_map(name).collect()
}

/// A row without columns, for a screen reader or a narrow window.
fn in_words(narrator: Narrator, row: &[String], books: &[String], width: usize) -> String {
    let cells: Vec<&str> = row.iter().map(|cell| cell.trim()).collect();
    let books = if books.is_empty() { String::new() } else { format!(" ({})", books.join("; ")) };
    let line = format!("{}: {}{books}", cells[0], cells[1..].join(", "));
    if narrator.theme.is_spoken() {
        text::wrap(&say!(narrator, "seat-spoken", row = line), width, "")
    } else {
        text::wrap(&format!("  {line}"), width, INDENT)
    }
}

/// What sets a line beneath the players' rows.
fn indent(narrator: Narrator) -> &'static str {
    if narrator.theme.is_spoken() { "" } else { INDENT }
}

/// What only some rulesets have: further piles, teams, a match, and the lines that scripts show.
pub fn details(narrator: Narrator, width: usize) -> Vec<String> {
    let view = narrator.view;
    let indent = indent(narrator);

    let mut lines: Vec<String> = view.piles.iter().map(|own| pile(narrator, own, width)).collect();
    for line in narrator.table_lines() {
        lines.push(text::wrap(&format!("{indent}{line}"), width, &indent.repeat(2)));
    }
    lines
}

/// Its cards from the top if it lies face up, or else their number.
fn pile(narrator: Narrator, pile: &PileView, width: usize) -> String {
    let items = match &pile.cards {
        cards if cards.len() == 0 => vec![say!(narrator, "pile-empty")],
        Cards::Seen(cards) => narrator.theme.card_items(cards),
        Cards::Unseen(size) => vec![narrator.count_cards(*size)],
    };
    let label = say!(narrator, "label", label = text::capitalize(&pile.name));
    flow(&format!("{}{label} ", indent(narrator)), [items], width)
}

/// "7 cards" with its number right-aligned, as beneath "12 cards".
fn aligned(counted: &str) -> String {
    match counted.split_once(' ') {
        Some((number, noun)) => format!("{number:>2} {noun:5}"),
        None => counted.to_owned(),
    }
}
