//! What has been released holds for good: saves, rulesets that users have copied, and seeds.
//!
//! Neither the files in `tests/released/` nor these tests' snapshots may ever be changed.

use std::fs;

use serde_json::Value;

use crate::support::{Folder, GAMES, gofish, in_repo, list};

/// What an event had in the first release. Later ones may add fields, and reword what is said.
const FIELDS: [&str; 9] =
    ["type", "player", "target", "to", "value", "cards", "label", "choice", "points"];

/// A logged game on one line, with its deal and its events as checksums.
fn summary(game: &Value) -> String {
    let checksum = |text: String| {
        let step = |sum: u32, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        text.bytes().fold(0x811c_9dc5, step)
    };
    let events = list(&game["events"]).iter().filter(|event| event["type"] != "say");
    let events: Vec<String> =
        events.map(|event| FIELDS.map(|field| event[field].to_string()).join(" ")).collect();
    format!(
        "dealer {}, deck {:08x}, {} events {:08x}, scores {}, winners {}",
        game["dealer"],
        checksum(game["deck"].to_string()),
        events.len(),
        checksum(events.join("\n")),
        game["scores"],
        game["winners"]
    )
}

/// Two games between random bots.
fn seeded(rules: &str, label: &str) -> String {
    let games = Folder::new().logged(&format!("{rules} --bots random --games 2 --seed 5"));
    games.iter().map(|game| format!("{label}: {}", summary(game))).collect::<Vec<_>>().join("\n")
}

/// The files' stems and paths, in order.
fn files(folder: &str, ending: &str) -> Vec<(String, String)> {
    let entries = fs::read_dir(in_repo(folder)).unwrap().map(|entry| entry.unwrap().path());
    let named = entries.filter_map(|path| {
        let stem = path.file_name()?.to_str()?.strip_suffix(ending)?.to_owned();
        Some((stem, path.display().to_string()))
    });
    let mut files: Vec<_> = named.collect();
    files.sort();
    files
}

#[test]
fn a_seed_gives_the_same_deals_and_random_games() {
    let others = ["--with short", "pairs --with jokers", "gofilte --with first-out --with colors"];
    let tables = GAMES
        .iter()
        .chain(&others)
        .flat_map(|rules| [3, 4, 6].map(|players| format!("{rules} --players {players}")));
    let games: Vec<String> = tables.map(|rules| seeded(&rules, &rules)).collect();
    insta::assert_snapshot!("seeds", games.join("\n"));
}

#[test]
fn copies_of_the_examples_pass_their_tests_and_play_the_same_games() {
    let examples = files("tests/released/rulesets", ".toml");
    let mut games = Vec::new();
    for (name, path) in examples {
        Folder::new().run(&format!("check '{path}' --deny-warnings --games 1")).ok();
        games.push(seeded(&format!("'{path}'"), &name));
    }
    insta::assert_snapshot!("copies", games.join("\n"));
}

/// Opens each save whose name starts so, and lets random bots finish it.
fn finished(prefix: &str) -> String {
    let finish = |(name, path): &(String, String)| {
        let folder = Folder::new();
        folder.run(&format!("replay '{path}'")).ok().says("The game is unfinished");

        let mut save: Value = serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap();
        for seat in save["seats"].as_array_mut().unwrap() {
            seat["bot"] = "random".into();
        }
        folder.write("game.json", save.to_string());
        folder.run("play --resume game.json --log log").ok();
        format!("{name}: {}", summary(&folder.json_lines("log")[1]))
    };
    let saves = files("tests/released/saves", ".json");
    let chosen = saves.iter().filter(|(name, _)| name.starts_with(prefix));
    chosen.map(finish).collect::<Vec<_>>().join("\n")
}

#[test]
fn every_save_opens_whole_and_goes_on_to_the_same_end() {
    insta::assert_snapshot!("format-1", finished("format-1"));
}

/// These have deck files, inline scripts, matches, offers, lists of cards and lines of several
/// moves. They are named after the commit that wrote them.
#[test]
fn so_does_every_save_of_the_second_release() {
    insta::assert_snapshot!("f2948cb", finished("f2948cb"));
}

#[test]
fn saves_of_format_1_still_open_and_tell_the_same_story() {
    for name in ["standard", "scripted"] {
        let path = in_repo(&format!("tests/released/saves/format-1-{name}.json"));
        let told = gofish(&format!("replay '{}'", path.display())).ok().out;
        insta::assert_snapshot!(format!("format-1-{name}"), told);
        Folder::new()
            .typing(&format!("play --resume '{}'", path.display()), "hint\n")
            .ok()
            .says("Try `");
    }
}

/// The program that wrote it read each direction mark in its list as a `�`.
#[test]
fn a_save_whose_names_had_direction_marks_still_opens() {
    let path = in_repo("tests/released/saves/direction-marks.json");
    gofish(&format!("replay '{}'", path.display())).ok().says("asks").says("\u{fffd}שלום\u{fffd}");
}
