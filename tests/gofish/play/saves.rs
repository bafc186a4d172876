//! Nothing is lost: kept games, `save`, `load`, `reload` and `replay`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use crate::support::{Folder, gofish, list, stacked_save};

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
    folder.typing("play --resume", "q\n").ok().says("Your hand: 7C 7D").says("You lay a book");
    folder.run("play --resume").ok().says("1 book");
    assert_eq!(folder.kept_games().len(), 1);
    assert_eq!(folder.read("game.json"), original);
    gofish("play --resume").exits(1).complains("no unfinished game");
}

#[test]
fn a_new_game_leaves_an_unfinished_one_whole() {
    let folder = stacked("");
    let run = folder.typing("play --resume game.json", "7\ndeal\nyes\n").ok().says("hand 2");
    folder.run("play pairs").ok();
    assert_eq!(folder.kept_games().len(), 2);
    let way_back = run.out.lines().find(|line| line.starts_with("  load ")).unwrap();
    let load = format!("{way_back}\n");
    folder.typing("play pairs", load).ok().says("pairs").says("Your hand: 7C 7D");
    assert_eq!(folder.kept_games().len(), 2);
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

fn moves_in(folder: &Folder, save: &str) -> usize {
    list(&folder.json_lines(save)[0]["moves"]).len()
}

#[test]
fn save_and_quit_saves_or_stays_and_says_why() {
    let folder = stacked("").with("notes.txt", "precious");
    let typing = |lines: &str| folder.typing("play --resume game.json", lines).ok();
    typing("7\nsave and quit\nq\n").never_says("You lay");
    assert_eq!(moves_in(&folder, "game.json"), 1);
    typing("save no/folder and quit\nq\n").says("no such folder").says("You lay");
    typing("save notes.txt and quit\nno\nq\n").says("Nothing was saved").says("You lay");
}

#[test]
fn save_asks_before_dropping_moves() {
    let folder = Folder::new();
    stacked_save(&folder, "", &SEATS, "2H 3H");
    folder.typing("play --resume game.json", "7\nq\nsave far.json\n").ok();
    for lines in ["save far.json\nno\n", "q\n7\nsave far.json\nno\n"] {
        folder
            .typing("play --resume game.json", lines)
            .ok()
            .says("has moves that this game doesn't");
    }
    folder.typing("play --resume game.json", "save far.json\nyes\n").ok();
    assert_eq!(moves_in(&folder, "far.json"), 0);
}

#[cfg(unix)]
#[test]
fn save_writes_through_a_link_and_keeps_the_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = stacked("").with("links/.keep", "");
    fs::set_permissions(folder.path("game.json"), PermissionsExt::from_mode(0o640)).unwrap();
    for (link, target) in [("old", "../game.json"), ("new", "../new.json"), ("loop", "loop")] {
        symlink(target, folder.path("links").join(link)).unwrap();
    }
    let lines = "7\nsave links/old\nsave links/new\nsave links/loop\n";
    folder.typing("play --resume game.json", lines).ok().says("Can't save as links/loop");
    assert!(["old", "new", "loop"].iter().all(|link| folder.path("links").join(link).is_symlink()));
    assert_eq!(["game.json", "new.json"].map(|save| moves_in(&folder, save)), [1, 1]);
    assert_eq!(folder.path("game.json").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn what_a_killed_writer_left_is_removed_but_not_what_a_live_one_holds() {
    let folder = Folder::new()
        .with("saves/.tmp-gofish-dead", "{")
        .with("saves/.tmp-gofish-live", "{")
        .with("saves/.tmp-mine", "precious")
        .with(".state/gofish/.tmpAbc123", "{");
    let live = fs::File::open(folder.path("saves/.tmp-gofish-live")).unwrap();
    live.lock().unwrap();
    folder.typing("play", "save saves/a\n").ok();
    assert_eq!(folder.names_in("saves"), [".tmp-gofish-live", ".tmp-mine", "a"]);
    assert_eq!(folder.names_in(".state/gofish").len(), folder.kept_games().len());
}

#[cfg(unix)]
#[test]
fn a_relative_state_folder_is_ignored_and_the_usual_one_is_private() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::new();
    let mut play = folder.command("play");
    play.env("XDG_STATE_HOME", "relative").env("HOME", folder.path("home")).output().unwrap();
    assert_eq!(folder.names_in(""), ["home"]);
    let state = folder.path("home/.local/state/gofish").metadata().unwrap();
    assert_eq!(state.permissions().mode() & 0o777, 0o700);
}

#[test]
fn a_file_is_found_however_its_accents_are_composed() {
    for (on_disk, typed) in [("e\u{301}", "é"), ("é", "e\u{301}")] {
        let folder = stacked("")
            .with(&format!("{on_disk}/{on_disk}.toml"), format!("script = '{typed}.rhai'"))
            .with(&format!("{on_disk}/{on_disk}.rhai"), "");
        fs::rename(folder.path("game.json"), folder.path(&format!("{on_disk}/{on_disk}"))).unwrap();
        let path = format!("{typed}/{typed}");
        folder.run(&format!("rules {path}.toml")).ok();
        folder.run(&format!("check {typed} --games 0")).ok();
        folder.run(&format!("new {path}")).exits(1).complains("already exists");
        folder.typing("play", format!("load {path}\n7\nsave {path}\n")).ok();
        folder.run(&format!("replay {path}")).ok().says("You ask Bob for sevens");
        assert_eq!(folder.names_in(on_disk).len(), 3);
    }
}

#[test]
fn a_save_opens_in_utf_16() {
    let folder = stacked("");
    for (mark, unit) in [("\u{feff}", u16::to_le_bytes as fn(_) -> _), ("", u16::to_be_bytes)] {
        let text = format!("{mark}{}", folder.read("game.json"));
        let bytes: Vec<u8> = text.encode_utf16().flat_map(unit).collect();
        folder.write("wide.json", &bytes);
        folder.run("play --resume wide.json").ok().says("Your hand: 7C 9C");
        folder.write("wide.json", &bytes[..201]);
        folder.run("replay wide.json").exits(1).complains("is damaged");
    }
}

#[test]
fn a_save_whose_script_runs_away_is_not_called_damaged() {
    let folder = stacked("r.toml");
    folder.typing("play --resume game.json", "q\nsave\n").ok();
    folder.write("game.json", folder.read("game.json").replace("{ 5 }", "{ loop {} }"));
    let run = folder.run("replay game.json").exits(1).never_says("damaged");
    run.complains("couldn't be replayed here").complains("script-runaway");
}

#[test]
fn everyone_hears_of_a_move_taken_back_however_it_was_done() {
    const NOTICE: &str = "taken back since you last looked";
    let ask_and_pass = "\nann 7\n\nann 3\n";
    for (before, resumed, after, notices) in [
        ("\nbob 7\nundo\n", "", "\nbob 2\n\n", 2),
        ("\nbob 7\nundo\n\nbob 2\n", "", ask_and_pass, 1),
        ("\nbob 7\n", "game.json", "\nbob 2\n\n", 2),
        ("\nbob 7\nundo\n", "game.json", "\nbob 2\n\n", 2),
        ("", "", "\nsave s\nbob 7\nload s\n\nbob 2\n\n", 2),
        ("", "", "\nbob 7\nsave s\nload s\n\nbob 2\n\n", 0),
        ("\nbob 7\n", "", "\nbob 2\n\n", 0),
    ] {
        let folder = Folder::new();
        stacked_save(&folder, "", &[("Ann", "2C 7C 9C"), ("Bob", "3D 7D KH")], "6H 8H 4H");
        folder.typing("play --resume game.json", before).ok();
        let run = folder.typing(&format!("play --resume {resumed}"), after).ok();
        assert_eq!(run.out.matches(NOTICE).count(), notices, "{before:?} {after:?}");
    }
}

#[test]
fn tables_that_share_a_log_lose_nothing() {
    let folder = Folder::new();
    let seats = [("Ann", "7C 7H 7S"), ("Bob:sharp", "7D QH QS")];
    stacked_save(&folder, "--with short", &seats, "");
    let mut first = running(&folder, "play --resume game.json --log l");
    let mut keys = first.stdin.take().unwrap();
    keys.write_all(b"7\ntable\n").unwrap();
    let mut lines = BufReader::new(first.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap() == "> table"));

    folder.typing("play --resume game.json --log l", "7\n").ok();
    folder.run("play pairs --log l").ok();
    let before = folder.read("l");
    keys.write_all(b"undo\n7\nquit\n").unwrap();
    assert!(first.wait().unwrap().success());
    assert!(folder.read("l").starts_with(&before));
    let kinds = folder
        .json_lines("l")
        .into_iter()
        .map(|line| line["ruleset"].as_str().unwrap_or("game").to_owned());
    assert!(kinds.eq("standard game standard game pairs standard game".split(' ')));
}

/// A table at which Ann's first ask is the last of the hand.
fn one_ask_from_the_end() -> Folder {
    let folder = Folder::new();
    stacked_save(&folder, "--with short", &[("Ann", "7C 7H 7S"), ("Bob:random", "7D QH QS")], "");
    folder
}

#[test]
fn a_hand_is_logged_once_however_often_it_is_resumed() {
    let folder = one_ask_from_the_end();
    let hands =
        |log| folder.json_lines(log).iter().filter(|line| line["events"].is_array()).count();
    folder.typing("play --resume game.json --log log", "bob 7\nsave finished.json\n").ok();
    assert_eq!(hands("log"), 1);

    folder.run("play --resume finished.json --log log").ok();
    // A kill just after the line is written leaves the autosave behind.
    for autosave in ["finished.json", "game.json"] {
        folder.write(".state/gofish/left.json", folder.read(autosave));
        folder.typing("play --resume --log log", "bob 7\n").ok();
        assert_eq!(hands("log"), 1);
        assert!(folder.kept_games().is_empty());
    }

    folder.run("play --resume finished.json --log another").ok();
    assert_eq!(hands("another"), 1);
}

#[test]
fn games_in_which_no_person_has_moved_are_not_offered_and_do_not_pile_up() {
    let folder = Folder::new();
    for _ in 0..4 {
        folder.typing("play", "quit\n").ok().never_says("--resume");
    }
    assert_eq!(folder.kept_games().len(), 1);

    stacked_save(&folder, "standard", &[("Ann", "7C 8C"), ("Bob", "7D 9D")], "");
    folder.typing("play --resume game.json --open", "bob 7\n").ok().says("--resume");
    folder.typing("play", "quit\n").ok().says("You have an unfinished game");
    folder.run("play --resume --open").ok().says("Bob");
}

#[test]
fn a_saves_files_have_the_same_keys_on_every_system() {
    let folder = Folder::new()
        .with("class/mine.toml", "extends = 'gofilte'\nscript = 'rules\\mine.rhai'")
        .with("class/rules/mine.rhai", "fn on_start(game) { game.say(`Welcome`); }");
    folder.typing(r"play 'class\mine.toml' --seed 1", "save game.json\n").ok();
    let save = folder.json_lines("game.json").remove(0);
    let keys: Vec<&String> = save["files"].as_object().unwrap().keys().collect();
    let shipped = ["<gofish>/gofilte.rhai", "<gofish>/gofilte.toml", "<gofish>/standard.toml"];
    assert_eq!(keys, [&shipped[..], &["class/mine.toml", "class/rules/mine.rhai"]].concat());

    // Windows has written keys with its own separator.
    folder.write("game.json", save.to_string().replace("\"class/", r#""class\\"#));
    folder.run("replay game.json").ok().says("Welcome");
}

#[test]
fn a_new_deal_that_carries_a_tally_outlives_another_game() {
    let folder = Folder::new();
    let rules = "--set end.when=hand-empty --set book.size=2 --set refill.to=0";
    stacked_save(&folder, rules, &[("Ann", "7C"), ("Bob:random", "7D")], "");
    folder.typing("play --resume game.json", "bob 7\ndeal\nquit\n").ok().says("The game is kept");
    folder.typing("play pairs --seed 1", "quit\n").ok().says("You have an unfinished game");
    folder.typing("play --resume", "quit\n").ok().says("hand 2");
}
