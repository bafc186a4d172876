//! The ruleset that a deck file is played by when it comes with none.

use crate::deck::{GameKind, Guess};
use crate::rules::{Column, SheetLayout};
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
        GameKind::Families { .. } => ("Collect whole families, one member at a time.", FAMILIES),
        GameKind::Matches { .. } => ("Name a card of yours, and ask for its match.", MATCHES),
        GameKind::Pairs { .. } => ("Ask for a card that you hold, and collect pairs.", PAIRS),
    };
    format!(
        r#"summary = "{summary}"

[players]
max = {max_players}

[deck]
cards = {path}
header = {header}
columns = {columns}
rows = "{rows}"
repeats = "once"
copies = {copies}

[deal]
cards = {hand_size}

{rules}"#,
        max_players = guess.max_players(),
        path = toml_string(path),
        header = guess.layout.header == Some(true),
        columns = toml_columns(&guess.layout),
        rows = row_ranges(&guess.layout),
        copies = guess.copies,
        hand_size = guess.hand_size(),
    )
}

/// The value of `deck.columns`. An attribute that has several columns gets a list.
fn toml_columns(layout: &SheetLayout) -> String {
    let mut entries = Vec::new();
    for group in layout.columns.chunk_by(|(first, _), (second, _)| first == second) {
        let (attribute, _) = &group[0];
        let key = toml_key(attribute);
        let columns: Vec<String> = group.iter().map(|(_, column)| toml_column(column)).collect();
        entries.push(match &columns[..] {
            [column] => format!("{key} = {column}"),
            several => format!("{key} = [{}]", several.join(", ")),
        });
    }
    format!("{{ {} }}", entries.join(", "))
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
