//! `new`, `rules` and `show`, and how layers merge.

use crate::support::{Folder, GAMES, Run, gofish};

#[test]
fn what_new_writes_passes_check() {
    let folder = Folder::new();
    folder.run("new 'rules/our way'").ok().says("gofish check 'rules/our way.toml'");
    folder.run("check rules --deny-warnings").ok().says("1 test");
    folder.run("rules 'rules/our way.toml'").ok().says("our way").says("Queens count double.");
}

#[test]
fn new_copies_any_game_or_example() {
    let (folder, listed) = (Folder::new(), gofish("list").out);
    let rows = listed.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    for name in rows.filter(|name| !name.is_empty()) {
        folder.run(&format!("new my-{name} --from {name}")).ok();
        let played = |rules: &str| folder.logged(&format!("{rules} --games 1 --seed 1"));
        assert_eq!(played(&format!("my-{name}.toml")), played(name));
    }
    assert_eq!(folder.run("check . --deny-warnings --games 5").ok().out.lines().count(), 20);
}

#[test]
fn new_never_overwrites() {
    for existing in ["mine.toml", "mine.rhai"] {
        let folder = Folder::new().with(existing, "precious");
        folder.run("new mine").exits(1).complains("already exists");
        assert_eq!(folder.read(existing), "precious");
        assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 1);
    }
}

#[test]
fn rules_cover_the_edge_cases_and_follow_the_keys() {
    gofish("rules")
        .ok()
        .says("lucky draw")
        .says("runs out of cards")
        .says("pond is empty")
        .says("Ties are shared");
    gofish("rules --set deal.cards=9 --set turn.next=asked")
        .ok()
        .says("9 cards each")
        .says("whom you asked goes next");
    gofish("rules --with short").ok().says("no refills").says("fewest cards");
    gofish("rules gofilte")
        .ok()
        .says("\"GoFilte Fish!\"")
        .says("no lucky draw")
        .says("one category for each player");
}

#[test]
fn what_show_prints_is_a_ruleset_for_the_same_game() {
    let unscripted = ["happy-families", "pairs --with jokers --set deal.cards=9"];
    for rules in GAMES[..4].iter().chain(&unscripted) {
        let folder = Folder::new().with("shown.toml", gofish(&format!("show {rules}")).ok().out);
        let played = |rules: &str| folder.logged(&format!("{rules} --games 2 --seed 1"));
        assert_eq!(played("shown.toml"), played(rules));
    }
}

fn assert_shows(run: &Run, value: &str, origin: &str) {
    let is_it = |line: &str| line.starts_with(value) && line.contains(origin);
    assert!(run.out.lines().any(is_it), "no {value} from {origin} in\n{}", run.out);
}

#[test]
fn later_layers_win_key_by_key_and_each_value_keeps_its_place() {
    let folder = Folder::new()
        .with("base/family.toml", "extends = 'pairs'\nturn = { draw = 2, next = 'asked' }\n[variations.big]\ndeal.cards = { 2 = 9 }")
        .with("mine/kid.toml", "extends = '../base/family.toml'\nturn.draw = 3\nbook.points = 2")
        .with("extra.toml", "book.points = 5\nbook.face = 'up'");
    let run = folder
        .run("show mine/kid.toml --set book.face=down --with big --with extra.toml --with hard")
        .ok();
    assert_shows(&run, "name = \"kid\"", "");
    assert_shows(&run, "size = 2", "pairs.toml:");
    assert_shows(&run, "next = \"asked\"", "family.toml:2");
    assert_shows(&run, "draw = 3", "kid.toml:2");
    // A table is replaced whole, and the inherited maximum shrinks to what can be dealt.
    assert_shows(&run, "cards = { 2 = 9 }", "family.toml:4");
    assert_shows(&run, "max = 5", "standard.toml:");
    assert_shows(&run, "points = 5", "extra.toml:1");
    assert_shows(&run, "by = \"name\"", "hard.toml:");
    assert_shows(&run, "face = \"down\"", "--set");
}

#[test]
fn an_inherited_default_is_kept_within_the_range() {
    for (keys, players) in [("players.max = 2", 2), ("players.min = 5", 5), ("deal.cards = 20", 2)]
    {
        let run = Folder::new().with("r.toml", keys).run("simulate r.toml --games 1 --json");
        assert_eq!(run.ok().json()["results"][0]["players"], players);
    }
}

#[test]
fn a_deck_is_listed_then_copied_then_given_jokers_then_thinned() {
    let ruleset = "
        deal.cards = 1
        ask.by = 'name'
        book = { by = 'name', size = 2 }
        [deck]
        cards = ['Cat', { name = 'Dog', legs = 4, copies = 2 }, { name = 'Hen', legs = '2' }, 7]
        copies = 2
        jokers = 2
        remove = ['cat', { legs = [2] }]";
    let folder = Folder::new().with("r.toml", ruleset);
    folder.logged("r.toml --games 1");
    let header = folder.json_lines("log.jsonl").remove(0);
    let names: Vec<_> =
        header["cards"].as_array().unwrap().iter().map(|card| &card["name"]).collect();
    assert_eq!(names, ["Dog", "Dog", "7", "Dog", "Dog", "7", "Joker", "Joker"]);
}

#[test]
fn an_attributes_letter_case_changes_no_rules_text() {
    let text = |by: &str| {
        let keys = format!("ask.by = '{by}'\nask.must_hold = false");
        Folder::new().with("r.toml", keys).run("rules r.toml").ok().out
    };
    assert_eq!(text("NAME"), text("name"));
}

#[test]
fn rules_promise_no_draw_to_a_lone_player() {
    gofish("rules --set refill.to=0").ok().says("if you can and someone else holds cards");
}
