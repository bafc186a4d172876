//! The user's own rulesets: found by name, copied, and checked by an editor against the schema.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Folder, gofish, in_repo};

const CONFIG: &str = ".config/gofish/rulesets";
const DOUBLE: &str = "fn points(game, book, points) { points * 2 }";

#[test]
fn a_name_is_looked_for_here_and_then_in_the_config_folder() {
    let folder = Folder::new()
        .with(&format!("{CONFIG}/mine.toml"), "summary = 'Far.'\nextends = 'base'")
        .with(&format!("{CONFIG}/base.rhai"), DOUBLE)
        .with(&format!("{CONFIG}/broken.toml"), "deal.card = 1")
        .with("Cargo.toml", "[package]");
    folder.run("show mine").ok().says("Far.").says("points * 2").never_says("note");
    folder.run("show pairs --with base").ok().says("points * 2").never_says("note");
    let list = folder.run("list").ok().says("mine 2-10 Far.").says("broken It has errors");
    list.never_says("Cargo");
    folder.run("show mime").exits(2).complains("did you mean `mine`?");

    folder.write("mine.toml", "summary = 'Near.'");
    folder.run("show mine").ok().says("Near.");
    folder.run("list").ok().says("mine 2-10 Near.").says("mine Hidden");
}

#[test]
fn a_built_in_name_or_a_variation_wins_with_a_note() {
    let folder = Folder::new().with("pairs.toml", "summary = 'Mine.'").with("short.rhai", DOUBLE);
    folder.run("rules pairs").ok().never_says("Mine.").complains("hides the file `pairs.toml`");
    let run = folder.run("show --with short").ok().never_says("points * 2");
    run.complains("the variation `short` hides the file `short.rhai`");
    folder.run("show pairs.toml").ok().says("Mine.").never_says("hides");
}

#[test]
fn a_save_carries_a_ruleset_that_was_found_by_name() {
    let home = Folder::new()
        .with(&format!("{CONFIG}/mine.toml"), "text.pond = 'lagoon'")
        .with("double.rhai", DOUBLE);
    home.typing("play mine --with double --seed 1", "save game.json\n").ok();
    let away = Folder::new().with("game.json", home.read("game.json")).with("mine.rhai", "oops(");
    drop(home);
    away.run("replay game.json").ok().says("mine");
    away.run("play --resume game.json").ok().says("Lagoon");
}

#[test]
fn a_copy_of_a_path_plays_the_same_from_its_own_folder() {
    let original = "# Notes.\n\nscript='s/x.rhai' # here\nextends = 'base.toml'\n\
                    [params]\nname = 'kept'\n[variations.more]\nscript = 'more.rhai'";
    let folder = Folder::new()
        .with("old/game.toml", original)
        .with("old/base.toml", "deal.cards = 4")
        .with("old/more.rhai", "fn on_ask(game, ask) { game.tally(params.name); }")
        .with("old/s/x.rhai", DOUBLE);
    let played = |rules: &str| {
        let run = folder.run(&format!("simulate {rules} --with more --games 3 --seed 1 --json"));
        let mut result = run.ok().json()["results"][0].take();
        (result["ruleset"].take(), result)
    };
    for copy in ["copy", "new/copy", "old/copy"] {
        folder.run(&format!("new {copy} --from old/game.toml")).ok();
        assert_eq!(folder.read(&format!("{copy}.rhai")), DOUBLE);
        assert_eq!(played(&format!("{copy}.toml")), (json!("copy"), played("old/game.toml").1));
    }
    folder.run("new lone --from old/s/x.rhai").ok();
    folder.run("new again --from lone").ok();
    folder.run("show again").ok().says("points * 2");
    folder.run("new none --from old/none.toml").complains("there is no such file");
    assert!(!folder.path("none.toml").exists());
}

/// Says what is wrong with a ruleset's text, going by the schema.
fn validator() -> impl Fn(&str) -> Result<(), String> {
    let mut schemas = boon::Schemas::new();
    let mut compiler = boon::Compiler::new();
    compiler.add_resource("urn:gofish", gofish("schema").ok().json()).unwrap();
    let schema = compiler.compile("urn:gofish", &mut schemas).unwrap();
    move |toml| {
        let ruleset: Value = toml::from_str(toml).unwrap();
        schemas.validate(&ruleset, schema).map_err(|error| format!("{error:#}"))
    }
}

#[test]
fn the_schema_accepts_every_shipped_file() {
    let validate = validator();
    for folder in ["rulesets", "examples/house-rules", "tests/rules", "tests/variants"] {
        let paths = fs::read_dir(in_repo(folder)).unwrap().map(|entry| entry.unwrap().path());
        let files: Vec<_> =
            paths.filter(|path| path.extension().is_some_and(|ending| ending == "toml")).collect();
        assert!(files.len() > 5);
        for file in files {
            assert_eq!(validate(&fs::read_to_string(&file).unwrap()), Ok(()), "{}", file.display());
        }
    }
}

#[test]
fn the_schema_agrees_with_check() {
    let validate = validator();
    let right = [
        "deal.cards = '8'\nname = 7\nend.winner = 'fewest-cards'",
        "deck.remove = { rank = 8 }\nallow = 'unbookable-cards'",
        "params.deep = [{ a = [true, 'b'] }]\nphases.late.turn.draw = 'until-found'",
    ];
    let wrong = [
        "deal.card = 5",
        "sumary = 'x'",
        "turn.lucky = 'sometimes'",
        "deck.cards = 'frnch'",
        "deck.cards = [{ legs = 4 }]",
        "deal.cards = { two = 7 }",
        "players.max = 17",
        "end.winner = []",
        "params.deep = [{ a = 0.5 }]",
        "piles.market = 'sideways'",
        "phases.late.deal.cards = 5",
        "variations.v.ask.who = 'somebody'",
        "variations.v.extends = 'pairs'",
        "[[tests]]\nhands = { A = '2C', B = '3C' }\nexpect = { trun = 'A' }",
    ];
    for (rulesets, is_right) in [(&right[..], true), (&wrong[..], false)] {
        for ruleset in rulesets {
            assert_eq!(validate(ruleset).is_ok(), is_right, "{ruleset}");
            let run = Folder::new().with("rule.toml", ruleset).run("check rule.toml --games 0");
            run.exits(i32::from(!is_right));
        }
    }
}
