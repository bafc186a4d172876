//! The ruleset that a deck file is played by when it comes with none.

use crate::card::{NAME, READING};
use crate::deck::{GameKind, Guess};
use crate::rules::{
    CardColumns, CellText, Column, Columns, FamilyLayout, Header, Separator, SheetChoice,
    SheetLayout,
};
use crate::ruleset::format::write::{toml_key, toml_string};

const FAMILIES: &str = r#"[ask]
by = "name"
must_hold = "family"

[book]
by = "family"
size = "all"

[text]
book = "family"
books = "families"
"#;

const MATCHES: &str = r#"[ask]
by = "row"
say = "name" # which keeps the answer off the screen

[book]
by = "row"
size = "all"

[text]
book = "pair"
books = "pairs"
"#;

/// Where rows share a card, a pair is one card from each side, and not all that are linked.
const SHARED_ANSWERS: &str = r#"[ask]
by = "row"
say = "name" # which keeps the answer off the screen
give = 1

[book]
size = "none" # the script makes the pairs

[turn]
lucky = "any-book"

[text]
book = "pair"
books = "pairs"

[manual]
scoring = """Some cards have several matches, and any of them will do. As soon as you hold a card
and its match, show them and lay them down. Each pair is worth 1 point."""
"#;

const SHARED_ANSWERS_SCRIPT: &str = r#"rhai = '''
fn is_match(one, other) {
    one != other && one.row == other.row && (one.side != other.side || one.side == ())
}

fn answer(game, ask, cards) {
    let held = game.hand(ask.player).having("row", ask.cards[0].row);
    for card in game.hand(ask.target) {
        if held.len() > 0 && is_match(card, held[0]) { return [card]; }
    }
    []
}

fn books(game, player, books) {
    for group in game.hand(player).groups("row") {
        for card in group {
            if is_match(card, group[0]) { return [[group[0], card]]; }
        }
    }
    []
}
'''
"#;

const PAIRS: &str = r#"[ask]
by = "name"

[book]
by = "name"
size = 2

[text]
book = "pair"
books = "pairs"
"#;

/// The ruleset's TOML. `path` is the path by which it is to name the deck file.
pub fn guessed_ruleset(guess: &Guess, path: &str) -> String {
    let (summary, rules) = match guess.kind {
        GameKind::Families => ("Collect whole families, one member at a time.", FAMILIES),
        GameKind::Matches => (
            "Name a card of yours, and ask for its match.",
            if guess.shares_answers { SHARED_ANSWERS } else { MATCHES },
        ),
        GameKind::Pairs => ("Ask for a card that you hold, and collect pairs.", PAIRS),
    };
    format!(
        r#"summary = "{summary}"
{script}
[players]
max = {max_players}

[deck]
{deck}

[deal]
cards = {hand_size}

{rules}"#,
        script = if guess.shares_answers { SHARED_ANSWERS_SCRIPT } else { "" },
        max_players = guess.max_players(),
        deck = deck_keys(guess, path).join("\n"),
        hand_size = guess.hand_size(),
    )
}

/// A key that few lists need is written only if this one does.
fn deck_keys(guess: &Guess, path: &str) -> Vec<String> {
    let layout = &guess.layout;
    let mut lines = Vec::new();
    let mut add = |key: &str, value: &str| lines.push(format!("{key} = {value}"));
    add("cards", &toml_string(path));
    if let SheetChoice::Named(sheet) = &layout.sheet {
        add("sheet", &toml_string(sheet));
    }
    if layout.cells != CellText::default() {
        add("cells", &toml_string(layout.cells.into()));
    }
    if layout.separator != Separator::Auto {
        add("separator", &toml_string(layout.separator.name()));
    }
    if !layout.ignore.is_empty() {
        add("ignore", &list(layout.ignore.iter().map(|clutter| toml_string(clutter.into()))));
    }
    match layout.header {
        Header::Row(line) => add("header", &line.to_string()),
        header => add("header", &(header == Header::Present).to_string()),
    }
    if !layout.columns.cards.is_empty() {
        add("columns", &toml_columns(&layout.columns));
    }
    if layout.families != FamilyLayout::default() {
        add("families", &toml_string(layout.families.into()));
    }
    add("rows", &toml_string(&row_ranges(layout)));
    add("repeats", &toml_string(layout.repeats.into()));
    add("copies", &guess.copies.to_string());
    if guess.has_readings {
        add("show", &list([toml_string(READING)].into_iter()));
    }
    lines
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

fn toml_columns(columns: &Columns) -> String {
    let card = |CardColumns(own): &CardColumns| match &own[..] {
        [(attribute, column)] if attribute == NAME => toml_column(column),
        _ => table(own.iter().map(entry)),
    };
    let names = match &columns.cards[..] {
        [only] => card(only),
        several => list(several.iter().map(card)),
    };
    table([format!("{NAME} = {names}")].into_iter().chain(columns.shared.iter().map(entry)))
}

fn table(entries: impl Iterator<Item = String>) -> String {
    format!("{{ {} }}", entries.collect::<Vec<_>>().join(", "))
}

fn entry((attribute, column): &(String, Column)) -> String {
    format!("{} = {}", toml_key(attribute), toml_column(column))
}

fn toml_column(column: &Column) -> String {
    match column {
        Column::Headed(heading) => toml_string(heading),
        Column::Numbered(number) => number.to_string(),
    }
}

/// The text of `deck.rows`.
fn row_ranges(layout: &SheetLayout) -> String {
    if layout.rows.is_empty() {
        return "all".to_owned();
    }
    let ranges = layout.rows.iter().map(|range| format!("{}-{}", range.start(), range.end()));
    ranges.collect::<Vec<_>>().join(", ")
}
