//! What lies on the table: a row for each player, and the lines beneath.

use super::hand::flow;
use crate::game::{Hook, PhaseId, PileId, Player, PlayerSet};
use crate::rules::BookSize;
use crate::text::{self, count};
use crate::wording::Narrator;

const INDENT: &str = "    ";

/// Everyone's cards, books and points, the pond, and the [`details`].
pub fn standings(narrator: Narrator, width: usize) -> String {
    let view = narrator.view;
    let books = |player| view.books(player).count();
    // A later phase without books has no use for their count, nor for the points if a script judges.
    let has_books = view.phase_id() == PhaseId::default()
        || view.phase().rules.book.size != BookSize::None
        || view.players().any(|it| books(it) > 0);
    let has_points = view.setup().match_end.is_match()
        || (has_books || !view.has_hook(Hook::Winners))
            && view.players().any(|it| usize::try_from(view.points(it)) != Ok(books(it)));
    let cells = |player: Player| {
        let note = match (narrator.is_you(player), view.active().contains(player)) {
            (true, true) => " (you)",
            (true, false) => " (you, out)",
            (false, true) => "",
            (false, false) => " (out)",
        };
        let mut cells = vec![
            format!("{:>3} {}{note}", player.index() + 1, view.name(player)),
            format!("{:>8}", in_columns(&count(view.hand_size(player), "card"))),
        ];
        cells.extend(has_books.then(|| in_columns(&narrator.books(books(player)))));
        cells.extend(has_points.then(|| in_columns(&count(view.points(player), "point"))));
        cells
    };
    let rows: Vec<Vec<String>> = view.players().map(cells).collect();
    let widest = |column: usize| rows.iter().map(|row| text::width(&row[column])).max();
    let all_columns: usize = (0..rows[0].len()).map(|at| widest(at).unwrap_or(0) + 2).sum();
    let line = |(player, row): (Player, &Vec<String>)| {
        let face_up: Vec<String> =
            view.books(player).flatten().map(|it| narrator.book(it)).collect();
        if narrator.theme.is_spoken() || all_columns - 2 > width {
            return in_words(narrator, row, &face_up, width);
        }
        let padded =
            row.iter().enumerate().map(|(at, cell)| text::pad(cell, widest(at).unwrap_or(0) + 2));
        flow(&padded.collect::<String>(), [text::separated(face_up, ";")], width)
            .trim_end()
            .to_owned()
    };
    let mut lines: Vec<String> = view.players().zip(&rows).map(line).collect();
    if view.pond_size() > 0 || view.setup().cards_dealt() < view.setup().deck.len() {
        lines.push(pile(narrator, PileId::POND, width));
    }
    lines.extend(details(narrator, width));
    lines.join("\n")
}

/// A row without columns, for a screen reader or a narrow window.
fn in_words(narrator: Narrator, row: &[String], books: &[String], width: usize) -> String {
    let cells: Vec<&str> = row.iter().map(|cell| cell.trim()).collect();
    let books = if books.is_empty() { String::new() } else { format!(" ({})", books.join("; ")) };
    let line = format!("{}: {}{books}", cells[0], cells[1..].join(", "));
    if narrator.theme.is_spoken() {
        text::wrap(&format!("Seat {line}."), width, "")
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
    let (view, setup) = (narrator.view, narrator.view.setup());
    let is_listed =
        |it: &PileId| *it != PileId::POND && (*it != PileId::DISCARDS || view.pile_size(*it) > 0);
    let piles = setup.piles().filter(is_listed).map(|it| pile(narrator, it, width));
    let teams = setup.sides().filter(|_| setup.teams.is_some()).enumerate();
    let teams = teams.map(|(index, members)| team(narrator, index + 1, members));
    let shown = view.shown().into_iter().map(|(label, value)| format!("{label}: {value}"));
    let lines = teams.chain(deal(narrator)).chain(shown);
    piles
        .chain(lines.map(|it| {
            text::wrap(&format!("{}{it}", indent(narrator)), width, &indent(narrator).repeat(2))
        }))
        .collect()
}

/// Its cards from the top if it lies face up, or else their number.
fn pile(narrator: Narrator, pile: PileId, width: usize) -> String {
    let items = match (narrator.view.pile_size(pile), narrator.view.pile(pile)) {
        (0, _) => vec!["empty".to_owned()],
        (_, Some(cards)) => narrator.card_items(&cards),
        (size, None) => vec![count(size, "card")],
    };
    flow(
        &format!(
            "{}{}: ",
            indent(narrator),
            text::capitalize(narrator.pile(pile, narrator.words()))
        ),
        [items],
        width,
    )
}

fn team(narrator: Narrator, number: usize, members: PlayerSet) -> String {
    let cards: usize = members.iter().map(|it| narrator.view.hand_size(it)).sum();
    let points: i128 = members.iter().map(|it| i128::from(narrator.view.points(it))).sum();
    let names = text::and(members.iter().map(|it| narrator.whom(it)));
    format!("Team {number} ({names}): {}, {}", count(cards, "card"), count(points, "point"))
}

/// "Deal 2 of 3", "Deal 2, playing to 15 points".
fn deal(narrator: Narrator) -> Option<String> {
    let (end, deal) = (narrator.view.setup().match_end, narrator.view.deal());
    Some(match (end.deals, end.points.map(|points| count(points, "point"))) {
        (None, None) => return None,
        (Some(deals), None) => format!("Deal {deal} of {deals}"),
        (None, Some(points)) => format!("Deal {deal}, playing to {points}"),
        (Some(deals), Some(points)) => {
            format!("Deal {deal} of at most {deals}, playing to {points}")
        }
    })
}

/// "7 cards" with its number right-aligned, as beneath "12 cards".
fn in_columns(counted: &str) -> String {
    let (number, noun) = counted.split_once(' ').unwrap_or((counted, ""));
    format!("{number:>2} {noun:5}")
}
