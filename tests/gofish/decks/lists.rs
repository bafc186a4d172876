//! A deck in a file, and a file as a ruleset.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Folder, list};

const BY_NAME: &str = "ask.by = 'name'\nbook.by = 'name'\nbook.size = 2\ndeal.cards = 1\n";

fn shown(folder: &Folder, rules: &str) -> Value {
    toml::from_str(&folder.run(&format!("show {rules}")).ok().out).unwrap()
}

pub fn cards(folder: &Folder, rules: &str) -> Value {
    shown(folder, rules)["deck"]["cards"].take()
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| line(number) + "\n").collect()
}

fn family_row(number: usize) -> String {
    format!("{},f{}", ["Father", "Mother", "Son", "Daughter"][number % 4], number / 4)
}

#[test]
fn the_keys_choose_rows_and_columns() {
    let table = "Nr,Tier,Beine,Qty\n1,Hund,4,\n2,Huhn,2,3\n3,Wurm,,2\n";
    let folder = Folder::new()
        .with("in/t.csv", table)
        .with("in/r.toml", format!("{BY_NAME}deck.cards = 't.csv'"));
    let with = |settings| cards(&folder, &format!("in/r.toml {settings}"));
    assert_eq!(
        with("--set deck.rows=2-"),
        json!([
            { "name": "Huhn", "nr": 2, "beine": 2, "row": 2, "copies": 3 },
            { "name": "Wurm", "nr": 3, "row": 3, "copies": 2 },
        ])
    );
    assert_eq!(
        with("--set deck.rows=1 --set \"deck.columns={ name = 'tier', legs = 3 }\""),
        json!([{ "name": "Hund", "legs": 4, "row": 1 }])
    );
    assert_eq!(
        with("--set deck.rows=1 --set deck.header=false --set 'deck.columns={ name = [2, 3] }'"),
        json!([{ "name": "Tier", "row": 1 }, { "name": "Beine", "row": 1 }])
    );
    folder.run("check in/r.toml --set deck.rows=5-2").exits(2).complains("not a range");
    folder.run("check in/r.toml --set deck.columns.name=Teir").complains("did you mean `Tier`?");
}

#[test]
fn a_repeated_name_is_a_copy_unless_play_could_tell_them_apart() {
    let folder = Folder::new()
        .with("t.csv", "word,set\ncat,1\ndog,1\ncat,2\n")
        .with("r.toml", format!("{BY_NAME}deck.cards = 't.csv'"));
    assert_eq!(
        cards(&folder, "r.toml")[0],
        json!({ "name": "cat", "set": 1, "row": 1, "copies": 2 })
    );
    assert_eq!(cards(&folder, "t.csv")[0], json!({ "name": "cat", "set": 1, "row": 1 }));
    folder.run("check r.toml --set ask.by=set").exits(1).complains("rows 2 and 4 both have `cat`");
}

#[test]
fn a_name_in_several_families_is_told_apart() {
    let keys = "ask.by = 'name'\nbook.size = 2\ndeal.cards = 1\n";
    let inline =
        "book.by = 'family'\ndeck.cards = { Baker = ['Father', 'Tom'], Smith = ['Father', 'Sue'] }";
    let folder = Folder::new()
        .with("inline.toml", format!("{keys}{inline}"))
        .with("t.csv", "name,house\nFather,Baker\nTom,Baker\nFather,Smith\nSue,Smith")
        .with("file.toml", format!("{keys}book.by = 'house'\ndeck.cards = 't.csv'"));
    for rules in ["inline", "file"] {
        folder.run(&format!("simulate {rules} --games 1 --log {rules}.jsonl")).ok();
        let head = folder.json_lines(&format!("{rules}.jsonl"))[0].to_string();
        for part in ["Father (Baker)", "Father (Smith)", "\"Tom\"", "\"member\":\"Father\""] {
            assert!(head.contains(part), "{head}");
        }
    }
}

#[test]
fn the_game_follows_from_the_shape_and_new_writes_it_down() {
    let words = |count| lines(count, |row| format!("w{row}"));
    for (text, book_by, cards, note) in [
        (words(4), "name", 4, "found no header, so `w0` is a card"),
        (words(1000), "name", 30, "the first 30 of 1,000 names"),
        (format!("w5\n{}", words(40)), "name", 30, "left out row 7 for repeating a name"),
        (lines(40, |row| format!("{},w{row}", row / 20)), "name", 30, "from column 2"),
        (lines(40, |row| format!("a{row},b{row}")), "row", 60, "the first 30 of 40 matches"),
        (
            format!("a,front,notes\n{}", lines(9, |row| format!("a{row},b{row},c{row}"))),
            "row",
            18,
            "9 matches",
        ),
        (
            format!("name,family\n{}", lines(9, family_row)),
            "name",
            9,
            "row 10 has `f2`, a family of 1",
        ),
        (lines(28, family_row), "family", 28, "7 families from column 2"),
        (
            format!("Who,House\n{}", lines(80, family_row)),
            "family",
            60,
            "15 of 20 families from `House`",
        ),
    ] {
        let folder = Folder::new().with("in/w.csv", text);
        let keys = shown(&folder, "in/w.csv");
        assert_eq!(keys["book"]["by"], book_by);
        assert_eq!(list(&keys["deck"]["cards"]).len(), cards);
        let run = folder.run("play in/w.csv").ok().complains(note);
        let notes = run.err.lines().filter(|line| line.starts_with("note"));
        assert_eq!(notes.count(), 1);

        folder.run("new mine --from in/w.csv").ok();
        folder.run("check mine.toml --deny-warnings --games 20").ok();
        folder.write("far/shown.toml", folder.run("show in/w.csv").out);
        let played = |rules| folder.logged(&format!("{rules} --games 2 --seed 1"));
        let original = played("in/w.csv");
        assert_eq!(played("mine.toml"), original);
        fs::remove_file(folder.path("in/w.csv")).unwrap();
        assert_eq!(played("far/shown.toml"), original);
    }
}

#[test]
fn a_save_carries_the_deck() {
    let folder = Folder::new().with("w.csv", lines(12, |row| format!("kelp{row}")));
    folder.typing("play w.csv --seed 1", "save game.json\n").ok();
    fs::remove_file(folder.path("w.csv")).unwrap();
    folder.run("play --resume game.json").ok().says("kelp");
}

#[test]
fn names_that_differ_only_in_case_are_one_card_unless_they_are_to_match() {
    let folder = Folder::new()
        .with("w.csv", "A,a\nB,b\nC,see\nD,dee\nE,ee\nF,eff\n")
        .with("r.toml", "extends = 'spanish-animals'\ndeal.cards = 2\ndeck.cards = 'w.csv'");
    let problems = folder.run("check r.toml --json --games 0").problems();
    assert_eq!(problems, ["merged-names w.csv:1", "merged-names w.csv:2"]);
    folder.run("check w.csv --deny-warnings --games 5").ok();
}

#[test]
fn the_words_of_sight_words_can_be_replaced() {
    let folder = Folder::new().with("w.txt", "red\nsun\nhat\nmud\nfox\nbed\nzip\nyes\n");
    folder.run("new mine --from sight-words").ok();
    let original = folder.read("mine.toml");
    let (before, rest) = original.split_once("cards = [\n").unwrap();
    let (_, after) = rest.split_once(']').unwrap();
    for words in ["['red', 'sun', 'hat', 'mud', 'fox', 'bed']", "'w.txt'"] {
        folder.write("mine.toml", format!("{before}cards = {words}{after}"));
        folder.run("check mine.toml --deny-warnings").ok().says("1 test");
    }
}
