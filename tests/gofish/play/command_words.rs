//! Cards and answers that are spelled like commands.

use serde_json::Value;

use crate::support::{Folder, list, stacked_save};

const DECK: &str = "ask.by = 'name'
    book = { by = 'name', size = 4 }
    deck = { copies = 4, cards = ['save', 'load', 'table', 'bye', 'helping', 'cat', 'dog'] }";

const SHOW_TWO: &str =
    "fn on_start(game) { game.choose_cards(0, `Which two?`, game.hand(0), 1, 2); }";

fn table(script: &str) -> Folder {
    let folder = Folder::new().with("words.toml", format!("rhai = '{script}'\n{DECK}"));
    let seats = [
        ("Ann", "save load table bye helping cat"),
        ("Bob:random", "save load table bye dog dog"),
        ("Cy:random", "cat cat dog helping helping save"),
    ];
    stacked_save(&folder, "words.toml", &seats, "");
    folder
}

/// The first decision of the game, once these lines are typed.
fn first_move(folder: &Folder, lines: &str) -> Option<Value> {
    std::fs::remove_file(folder.path("after")).ok();
    folder.typing("play --resume game.json", format!("{lines}\n/save after\n")).ok();
    list(&folder.json_lines("after")[0]["moves"]).first().cloned()
}

#[test]
fn a_legal_answer_wins_over_a_command() {
    let folder = table(SHOW_TWO);
    for line in ["save cat", "save, cat", "load save", "bye", "table please"] {
        let played = first_move(&folder, line).expect(line);
        let cards = list(&played["cards"]).iter().map(|card| card["choice"].as_str().unwrap());
        let typed = line.replace(',', "").replace(" please", "");
        assert_eq!(cards.collect::<Vec<_>>().join(" "), typed);
    }
    assert!(!folder.path("cat").exists());
}

#[test]
fn a_command_that_is_no_answer_or_only_starts_one_is_obeyed() {
    let folder = table(SHOW_TWO);
    for line in ["help", "/table", "save elsewhere"] {
        assert_eq!(first_move(&folder, line), None, "{line}");
    }
    assert!(folder.path("elsewhere").exists());
}

#[test]
fn the_other_half_of_an_ask_wins_too() {
    let folder = table("");
    for card in ["table", "bye", "save"] {
        let played = first_move(&folder, &format!("ask bob\n{card}")).expect(card);
        assert_eq!(played["target"], 1);
        assert_eq!(played["value"][0], card);
    }
}

#[test]
fn what_a_hint_prints_can_be_typed_back() {
    let advice = "fn bot_choose(game, p, question, choices) { [choices[0], choices[5]] }";
    let folder = table(&format!("{SHOW_TWO} {advice}"));
    folder.typing("play --resume game.json", "hint\n").ok().says("`save, cat`");
    assert_eq!(first_move(&folder, "hint\nsave, cat").unwrap()["type"], "cards");
}
