//! Exit codes, streams and color.

use std::process::Stdio;

use crate::support::{Folder, GAMES, gofish, in_repo};

#[test]
fn a_wrong_command_line_exits_with_2_and_says_why() {
    for (arguments, message) in [
        ("dance", "unrecognized subcommand"),
        ("easy", "gofish play easy"),
        ("play standrd", "did you mean `standard`?"),
        ("play pairs --with joker", "did you mean `jokers`?"),
        ("play --with jokers", "it is a variation of `pairs`"),
        ("play --players 1", "for 2 to 10 players"),
        ("play --players 8 --set deal.cards=7", "8 players × 7 cards is 56; the deck has 52"),
        ("play --set deal.crads=9", "did you mean `cards`?"),
        ("play --set nine", "needs a key and a value"),
        ("play --humans Ann,ann", "two people are called"),
        ("play --humans 2", "give names"),
        ("play --humans Ann,Bob,Cy --players 2", "3 people can't sit"),
        ("play --bots genius", "possible values"),
        ("play --resume --seed 1", "cannot be used with"),
        ("simulate --players 3 --bots random,sharp", "names 2 levels"),
        ("simulate --games 0", "--games"),
        ("simulate --threads 0", "--threads"),
        ("new mine --from pears", "did you mean `pairs`?"),
    ] {
        assert_eq!(gofish(arguments).exits(2).complains(message).out, "", "{arguments}");
    }
}

#[test]
fn a_faulty_file_exits_with_1_from_every_command() {
    let folder = Folder::new().with("bad.toml", "[deal]\ncards = nine");
    for command in ["play", "rules", "show", "check", "validate", "simulate"] {
        folder.run(&format!("{command} bad.toml")).exits(1).complains("bad.toml:2");
        folder.run(&format!("{command} gone.toml")).exits(1).complains("there is no such file");
    }
}

#[test]
fn with_no_command_it_deals() {
    gofish("").ok().says("standard").says("Your hand:");
}

#[test]
fn list_has_every_game_variation_and_example() {
    let listed = gofish("list").ok().out;
    let examples = std::fs::read_dir(in_repo("examples/house-rules")).unwrap();
    let examples = examples
        .map(|entry| entry.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned());
    let variations =
        ["short", "jokers", "first-out", "colors"].map(|name| format!("--with {name}"));
    for name in examples.chain(GAMES.map(String::from)).chain(variations) {
        assert!(listed.contains(&format!("  {name} ")), "{name}");
    }
}

#[test]
fn color_is_used_only_when_it_is_wanted() {
    for arguments in ["play --seed 1", "play nonesuch", "list", "--help"] {
        let has_color = |flag: &str| {
            let run = gofish(&format!("{flag} {arguments}"));
            run.out.contains('\x1b') || run.err.contains('\x1b')
        };
        assert_eq!(["", "--color always", "--color=never"].map(has_color), [false, true, false]);
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    for arguments in
        ["list", "show", "rules", "completions zsh", "simulate --games 9", "check", "play"]
    {
        let folder = Folder::new();
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output =
            folder.command(arguments).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}

#[test]
fn completions_know_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        gofish(&format!("completions {shell}")).ok().says("simulate").says("deny-warnings");
    }
}

#[test]
fn a_log_never_replaces_a_ruleset_or_a_save_nor_is_made_for_a_bad_run() {
    let folder = Folder::new().with("mine.toml", "name = 'mine'").with("old.jsonl", "old");
    folder.typing("play", "save game.json\n").ok();
    let before = ["mine.toml", "game.json", "old.jsonl"].map(|name| folder.read(name));
    for arguments in
        ["simulate --log mine.toml", "play --log game.json", "simulate nonesuch --log old.jsonl"]
    {
        folder.run(arguments).exits(2);
    }
    assert_eq!(["mine.toml", "game.json", "old.jsonl"].map(|name| folder.read(name)), before);
    folder.run("simulate --log no/such/folder").exits(1).complains("can't write the log");
}

#[test]
fn play_adds_to_a_log_and_simulate_replaces_it() {
    let folder = Folder::new().with("l", "");
    folder.run("simulate --games 2 --log l").ok();
    let cut_short = folder.read("l") + "{\"seed\"";
    folder.write("l", &cut_short);
    folder.run("play pairs --log l").ok();
    assert!(
        folder.read("l").starts_with(&format!("{cut_short}\n{{\"format\":1,\"ruleset\":\"pairs\""))
    );
    folder.run("simulate --games 1 --log l").ok();
    assert_eq!(folder.json_lines("l").len(), 2);
}

#[cfg(unix)]
#[test]
fn of_regular_files_only_a_log_or_an_empty_one_takes_a_log() {
    let folder = Folder::new().with("mine.toml", "").with("notes", "precious");
    std::os::unix::fs::symlink("mine.toml", folder.path("link")).unwrap();
    folder.typing("play", "save sorted\n").ok();
    let mut save = folder.json_lines("sorted").remove(0);
    save.sort_all_objects();
    folder.write("sorted", save.to_string());
    for command in ["play", "simulate --games 1"] {
        for name in ["link", "notes", "sorted"] {
            let before = folder.read(name);
            folder.run(&format!("{command} --log {name}")).exits(2).complains("a log can't go in");
            assert_eq!(folder.read(name), before);
        }
        folder.run(&format!("{command} --log /dev/stdout")).ok().says("{\"format\":1");
    }
}

#[cfg(unix)]
#[test]
fn a_new_that_fails_leaves_nothing() {
    let folder = Folder::new();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "ulimit -f 0; exec \"$0\" new a/b/mine", env!("CARGO_BIN_EXE_gofish")]);
    assert_eq!(shell.current_dir(folder.path("")).output().unwrap().status.code(), Some(1));
    assert!(folder.names_in("").is_empty());
}

#[test]
fn an_error_never_repeats_a_control_code() {
    let starts = "|--|play --|play |play --seed |play --humans |play --bots |play --with |play --set |\
        play --resume |play --log no/|play --ascii=|list |replay |new |new x --from |check |\
        completions |--color |help ";
    for start in starts.split('|') {
        let run = gofish(&format!("{start}a\x1b[2J\u{202e}\x07b"));
        let all = format!("{}{}", run.out, run.err);
        assert!(
            all.contains('\u{fffd}') && !all.contains(['\x1b', '\u{202e}', '\x07']),
            "{start}: {all:?}"
        );
    }
}

#[test]
fn the_flags_of_play_work_without_it() {
    gofish("--kids --seed 1").ok();
    let with_play = gofish("play --humans Ann --players=2 --seed 1 pairs").ok().out;
    gofish("--color never --humans Ann --players=2 --seed 1 pairs").ok().says(&with_play);
    gofish("--color never list").ok().says("second-round");
    gofish("--seed 1 simulate").exits(2).complains("unexpected argument");
}

#[test]
fn a_list_with_spaces_gets_a_tip_about_commas() {
    gofish("--humans Ann Bob").exits(2).complains("--humans Ann,Bob");
    gofish("play --humans Ann, Bob").exits(2).complains("--humans Ann,Bob");
    gofish("play pairs --humans Ann Bob Cy").exits(2).complains("--humans Ann,Bob,Cy");
    gofish("play --bots casual expert").exits(2).complains("--bots casual,expert");
}

#[test]
fn a_problem_between_two_arguments_shows_both() {
    let run = gofish("rules --set players.min=5 --set players.max=3").exits(2);
    run.complains("--set players.min=5").complains("--set players.max=3");
}

#[test]
fn a_likely_slip_gets_the_command_that_was_meant() {
    let folder = Folder::new().with("Unit 3.csv", "dog\ncat\nhen\n");
    for (arguments, tip) in [
        ("resume", "gofish play --resume"),
        ("kids", "gofish play --kids"),
        ("print Unit 3.csv", "\"Unit 3.csv\""),
        ("host pairs --resume", "were saved: gofish host --resume"),
        ("simulate reef --vary steps=10,12", "`params.steps`"),
    ] {
        folder.run(arguments).exits(2).complains(tip);
    }
}

#[test]
fn a_script_that_has_slipped_under_params_is_told_where_it_belongs() {
    let folder = Folder::new().with("r.toml", "[params]\nrhai = 'fn on_start(game) {}'");
    folder.run("check r.toml --games 0").ok().complains("`rhai` belongs at the top of the file");
}

#[test]
fn a_copys_blank_script_adds_nothing_to_its_rules() {
    let folder = Folder::new();
    folder.run("new mine --from pairs").ok();
    folder.run("rules mine.toml").ok().never_says("House rule");
}

#[test]
fn a_file_with_an_examples_name_is_listed_once() {
    let listed = Folder::new().with("reef.toml", "summary = 'Mine.'").run("list").ok();
    assert_eq!(listed.out.matches("Mine.").count(), 1);
}

#[test]
fn the_command_that_resumes_a_game_keeps_its_language() {
    Folder::new()
        .typing("play --lang de --seed 1", "hint\nja\nquit\n")
        .ok()
        .says("play --resume --lang de");
}
