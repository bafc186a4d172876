//! Nothing is lost: kept games, `save`, `load`, `reload` and `replay`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use crate::support::{Folder, gofish, in_repo, stacked_save};

const SEATS: [(&str, &str); 2] = [("Ann", "7C 9C QC QD"), ("Bob:sharp", "7D QH QS KH")];

fn stacked(rules: &str) -> Folder {
    let folder = Folder::new()
        .with("r.toml", "script = 'r.rhai'")
        .with("r.rhai", "fn points(game, book, points) { 5 }");
    stacked_save(&folder, rules, &SEATS, "2H 3H");
    folder
}

/// A game at its prompt, in a process that is still running.
fn running(folder: &Folder, arguments: &str) -> Child {
    let mut child =
        folder.command(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("Your hand")));
    child
}

#[test]
fn the_end_of_input_keeps_the_game_and_resume_goes_on_with_it() {
    let folder = stacked("");
    let original = folder.read("game.json");
    folder.typing("play --resume game.json", "7\n").ok().says("gofish play --resume");
    folder.typing("play --resume", "q\n").ok().says("Your hand: 7C 7D").says("You lay 1 book");
    folder.run("play --resume").ok().says("1 book");
    assert_eq!((folder.kept_games().len(), folder.read("game.json")), (1, original));
    gofish("play --resume").exits(1).complains("no unfinished game");
}

#[test]
fn a_new_game_leaves_an_unfinished_one_whole() {
    let folder = stacked("");
    let run = folder.typing("play --resume game.json", "7\ndeal\nyes\n").ok().says("hand 2");
    folder.run("play pairs").ok();
    assert_eq!(folder.kept_games().len(), 3);
    let way_back = run.out.lines().find(|line| line.starts_with("  load ")).unwrap();
    folder.typing("play --resume", way_back).ok().says("pairs").says("Your hand: 7C 7D");
    assert_eq!(folder.kept_games().len(), 3);
}

#[test]
fn two_games_at_once_keep_apart() {
    let folder = Folder::new();
    let games = [running(&folder, "play --seed 1"), running(&folder, "play --seed 1")];
    assert_eq!(folder.kept_games().len(), 2);
    folder.run("play --resume").exits(1).complains("another terminal");
    for mut game in games {
        game.stdin.take().unwrap().write_all(b"quit\n").unwrap();
        assert!(game.wait().unwrap().success());
    }
    folder.run("play --resume").ok();
}

#[test]
fn a_save_opens_after_its_rulesets_files_are_gone() {
    let folder = stacked("r.toml");
    folder.write("r.rhai", "not a script");
    fs::remove_file(folder.path("r.toml")).unwrap();
    let run = folder.typing("play", "load game.json\nq\nreload\ntable\n").ok();
    run.says("5 points").complains("can't read").says("goes on under the rules that it had");
}

#[test]
fn reload_replays_the_game_and_asks_before_dropping_moves() {
    let folder = stacked("r.toml");
    folder.typing("play --resume game.json", "q\n7\nsave\n").ok();
    folder.write("r.rhai", "fn points(game, book, points) { 9 }");
    folder
        .typing("play --resume game.json", "reload\n")
        .ok()
        .says("2 moves replayed")
        .says("9 points");

    folder.write("r.rhai", "fn can_ask(game, ask) { ask.value != `7` }");
    let answering = |answer: &str| {
        folder.typing("play --resume game.json", format!("reload\n{answer}\nhand\n")).ok()
    };
    answering("yes")
        .says("Move 2, by Ann, doesn't fit the new rules. Drop it?")
        .says("> hand Your hand: 7C 9C");
    answering("no").says("> hand Your hand: 7C 7D 9C");
}

#[test]
fn save_asks_only_before_replacing_what_is_not_this_game() {
    let folder = stacked("").with("notes.txt", "precious");
    folder.typing("play --resume game.json", "7\nsave game.json\n").ok().never_says("Replace");
    for lines in
        ["save notes.txt\nno\n", "save notes.txt\n\n", "save notes.txt\nquit\n", "save notes.txt\n"]
    {
        folder.typing("play --resume game.json", lines).ok().says("Replace it?");
        assert_eq!(folder.read("notes.txt"), "precious");
    }
    folder
        .typing("play pairs", "save game.json\nn\nsave no/such/folder\nsave notes.txt\ny\n")
        .ok()
        .says("Can't save");
    folder
        .run("replay game.json")
        .ok()
        .says("You ask Bob for sevens. Bob hands over 7D.")
        .never_says("KH");
    folder.run("replay notes.txt").ok().says("pairs");
}

#[test]
fn a_damaged_foreign_or_newer_save_is_named_and_left_alone() {
    let folder = stacked("");
    folder.typing("play --resume game.json", "7\nsave\n").ok();
    let save = folder.read("game.json");
    for (contents, message) in [
        (save[..save.len() / 2].to_owned(), "is damaged"),
        (save.replacen("\"7C\"", "\"7D\"", 1), "is damaged"),
        (save.replace("\"value\":[\"7\"]", "\"value\":[\"K\"]"), "move 1 is not legal"),
        (save.replace("\"target\":1", "\"target\":65"), "move 1 is not legal"),
        (save.replace("\"dealer\":1", "\"dealer\":7"), "is damaged"),
        (save.replacen("\"format\":1", "\"format\":2", 1), "upgrade"),
        ("{\"format\":1}".to_owned(), "not a saved game"),
        (String::new(), "not a saved game"),
    ] {
        folder.write("bad.json", &contents);
        folder.run("play --resume bad.json").exits(1).complains(message);
        folder.run("replay bad.json").exits(1).complains(message);
        folder
            .typing("play --resume game.json", "load bad.json\nq\n")
            .ok()
            .says(message)
            .says("You lay");
        assert_eq!(folder.read("bad.json"), contents);
    }
}

#[test]
fn a_damaged_kept_game_is_passed_over_with_a_warning() {
    let folder = Folder::new();
    folder.run("play pairs").ok();
    folder.write(".state/gofish/z.json", "{");
    folder.run("play --resume").ok().says("pairs").complains("z.json");
    assert_eq!(folder.read(".state/gofish/z.json"), "{");
}

#[test]
fn a_state_folder_that_cannot_be_written_gives_one_warning() {
    let folder = stacked("").with(".state", "a file, not a folder");
    let run = folder
        .typing("play --resume game.json", "7\nq\n")
        .ok()
        .says("You lay")
        .never_says("is kept");
    assert_eq!(run.err.matches("warning").count(), 1);
}

/// These files were written by the first release, and must never be changed.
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
