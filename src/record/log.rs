//! The JSON Lines that `--log` writes.

use std::path::Path;

use serde::Serialize;
use serde_json::{Map, json};

use super::log_entry::{Entry, Names, entry, names};
use crate::card::Card;
use crate::file;
use crate::game::{Game, Outcome, Player, Seed, Setup};
use crate::ruleset::Ruleset;

const FORMAT: u32 = 1;

/// More than the header of the largest deck.
const MAX_HEADER_BYTES: u64 = 16 << 20;

#[derive(Serialize)]
struct LoggedGame<'a> {
    seed: Seed,
    dealer: Player,
    deck: Names<'a>,
    events: Vec<Entry<'a>>,
    scores: Vec<i64>,
    winners: Vec<Player>,
    stalled: bool,
}

fn write_line(out: &mut Vec<u8>, line: &impl Serialize) {
    serde_json::to_writer(&mut *out, line)
        .expect("a log line has only text keys, and memory takes any write");
    out.push(b'\n');
}

pub fn write_header(out: &mut Vec<u8>, ruleset: &Ruleset, setup: &Setup) {
    let deck = &setup.deck;
    let card = |card: Card| {
        let values = deck
            .attributes()
            .filter_map(|attribute| Some((attribute.name.clone(), json!(attribute.of(card)?))));
        values.collect::<Map<_, _>>()
    };
    let header = json!({
        "format": FORMAT,
        "ruleset": ruleset.name,
        "players": setup.players,
        "with": ruleset.selection.with,
        "set": ruleset.selection.set,
        "cards": deck.cards().map(card).collect::<Vec<_>>(),
    });
    write_line(out, &header);
}

/// Whether the file starts with a log's header.
pub fn is_log(path: &Path) -> std::io::Result<bool> {
    let start = file::read(path, MAX_HEADER_BYTES)?;
    let line = start.split(|byte| *byte == b'\n').next().unwrap_or_default();
    Ok(serde_json::from_slice::<Map<_, _>>(line).is_ok_and(|header| {
        ["format", "ruleset", "players", "cards"].iter().all(|key| header.contains_key(*key))
    }))
}

/// The game must be over, and must have kept its events.
pub fn write_game(out: &mut Vec<u8>, game: &Game) {
    let state = game.state();
    let deal = game.deal();
    let events = game.events();
    let entry_at = |position: usize| entry(game, &events[position], &events[position + 1..]);
    let line = LoggedGame {
        seed: deal.seed,
        dealer: deal.dealer,
        deck: names(&game.binding().setup, &deal.pile),
        events: (0..events.len()).filter_map(entry_at).collect(),
        scores: Player::all(state.players()).map(|player| state.points(player)).collect(),
        winners: game.outcome().map(Outcome::winners).unwrap_or_default().iter().collect(),
        stalled: game.outcome() == Some(Outcome::Stalled),
    };
    write_line(out, &line);
}
