//! `new`, `rules` and `show`, and how layers merge.

use crate::support::{Folder, GAMES, Run, gofish, simulated, stacked};

#[test]
fn what_new_writes_passes_check() {
    let folder = Folder::new();
    folder.run("new 'rules/our way'").ok().says("gofish check 'rules/our way.toml'");
    folder.run("check rules --deny-warnings").ok().says("1 test");
    folder.run("rules 'rules/our way.toml'").ok().says("our way").says("Queens count double.");
}

#[test]
fn new_copies_any_game_or_example() {
    let folder = Folder::new();
    let listed = gofish("list").out;
    let rows = listed.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    for name in rows.filter(|name| !name.is_empty()) {
        folder.run(&format!("new my-{name} --from {name}")).ok();
        let played = |rules: &str| folder.logged(&format!("{rules} --games 1 --seed 1"));
        assert_eq!(played(&format!("my-{name}.toml")), played(name));
    }
    // The copies play as their originals do, and those get their trial games in another test.
    let checked = folder.run("check . --deny-warnings --games 0").ok().out;
    let copies = folder.names_in("").into_iter().filter(|name| name.contains(".toml"));
    assert_eq!(checked.matches(": ok").count(), copies.count());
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
fn what_show_prints_is_a_ruleset_for_the_same_game() {
    let others = [
        "happy-families",
        "pairs --with jokers --set deal.cards=9",
        "liar --with rank-scoring --set piles.kitty=down --set players.teams=2",
    ];
    for rules in GAMES.iter().chain(&others) {
        let folder = Folder::new().with("shown.toml", gofish(&format!("show {rules}")).ok().out);
        let played = |rules: &str| folder.logged(&format!("{rules} --games 2 --seed 1"));
        assert_eq!(played("shown.toml"), played(rules));
    }
}

fn assert_shows(run: &Run, value: &str, origin: &str) {
    let is_match = |line: &str| line.starts_with(value) && line.contains(origin);
    assert!(run.out.lines().any(is_match), "no {value} from {origin} in\n{}", run.out);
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
fn a_script_in_place_runs_after_its_layers_file_and_is_saved_with_the_game() {
    let folder = Folder::new().with("r.rhai", "fn points(game, book, points) { points + 1 }").with(
        "r.toml",
        "script = 'r.rhai'
        rhai = 'fn points(game, book, points) { points * 5 }'
        [variations.more]
        rhai = 'fn points(game, book, points) { points + 3 }'
        [[tests]]
        with = ['more']
        hands = { Ann = ['7C', '7D', '7H', '7S', '2C'], Bob = ['2D'] }
        expect = { points = { Ann = 13 } }",
    );
    folder.run("check r.toml --games 1 --deny-warnings").ok();
    folder.typing("play r.toml --seed 1", "save game.json\n").ok();
    folder.write("r.toml", "");
    folder.run("replay game.json").ok();
    folder.run("show --set 'rhai=\"1\"'").exits(2).complains("use `--with`");
}

#[test]
fn a_problem_of_a_script_in_place_is_at_its_line_and_column_in_the_ruleset() {
    let strings = [
        "'''\n// é\nfn on_start(game) { game.shout(1); }\n'''",
        "'''fn on_start(game) {\n\t\"é\\n\"; game.shout(1); }'''",
        "'fn on_start(game) { game.shout(1); }'",
        r#""fn on_start(game) {\n\"\u00e9\";\n game.shout(1); }""#,
        "\"\"\"\nfn on_start(game) \\\n   { \\t game.shout(1); }\"\"\"",
        "['fn on_end(game) {}',\n 'fn on_start(game) { game.shout(1); }']",
    ];
    for string in strings {
        let ruleset = format!("# Above.\n[variations.v]\nrhai = {string}\n");
        let before = ruleset.split_once("shout").unwrap().0;
        let line = before.lines().count();
        let column = before.lines().last().unwrap().chars().count() + 1;
        let run = Folder::new().with("r.toml", &ruleset).run("check r.toml --json").exits(1);
        let problem = &run.json()["diagnostics"][0];
        assert_eq!(problem["file"], "r.toml");
        assert_eq!([&problem["line"], &problem["column"]], [line, column], "{string}");
    }
}

#[test]
fn teams_leave_out_the_table_sizes_that_are_uneven() {
    let players = |rules: &str| simulated(&format!("{rules} --games 1"))["players"].clone();
    assert_eq!(players("--set players.teams=2"), 4);
    assert_eq!(players("--set players.teams=3"), 6);
    gofish("simulate --set players.teams=2 --players 5").exits(2).complains("4, 6, 8 or 10");
    for keys in ["teams = 6", "teams = 2, max = 3", "teams = 2, default = 5"] {
        let folder = Folder::new().with("r.toml", format!("\nplayers = {{ {keys} }}"));
        assert_eq!(folder.run("check r.toml --json").exits(1).problems(), ["table-size r.toml:2"]);
    }
}

#[test]
fn a_pile_is_face_up_or_down_and_has_a_name_of_its_own() {
    for pile in ["market = 'sideways'", "Pond = 'up'", "discards = 'up'", "' ' = 'up'"] {
        let folder = Folder::new().with("r.toml", format!("[piles]\n{pile}"));
        assert_eq!(folder.run("check r.toml --json").exits(1).problems(), ["bad-value r.toml:2"]);
    }
}

#[test]
fn a_test_starts_in_the_middle_of_a_game() {
    let script = "
        fn on_start(game) { game.data.streak = 0; game.add_points(0, 50); }
        fn moves(game, p, moves) { [`roll`, `rest`] }
        fn on_move(game, p, label) {
            game.data.streak += game.random(6) + game.random(6);
            game.data.top = #{ card: game.pile(`market`)[0], books: [game.books(p).len()] };
            game.put(`discards`, game.data.top.card);
            game.show(`Streak`, game.data.streak);
            game.show_to(p, `Secret`, 1);
        }";
    let run = |expect: &str| {
        let test = "piles.market = 'up'\n---
            hands = { Ann = ['2D'], Bob = ['3D'] }
            books = { Ann = [['7C', '7D', '7H', '7S']] }
            piles = { market = ['2C', '3C'], discards = ['4C'] }
            points = { Ann = 3 }
            data = { streak = 2 }
            random = [5, 1]
            moves = ['roll']";
        stacked(script, &format!("{test}\nexpect = {{ {expect} }}"))
    };
    run("points = { Ann = 3 }, books = { Ann = 1 }, deal = 1, moves = ['rest', 'roll'], \
        piles = { market = ['3C'], discards = ['2C', '4C'], pond = [] }, \
        data = { streak = 8, top = { books = [1], card = '2C' } }, shown = { Streak = 8, Secret = '' }")
    .ok();
    for wrong in [
        "deal = 2",
        "moves = ['roll']",
        "piles = { discards = ['4C', '2C'] }",
        "data = { streak = 2 }",
        "data = { other = 0 }",
        "shown = { Secret = 1 }",
    ] {
        run(wrong).exits(1).complains("test-failed");
    }
    run("piles = { markt = [] }").exits(1).complains("did you mean `market`");
}

#[test]
fn a_match_that_nobody_can_win_is_blamed_on_its_goal() {
    let folder = Folder::new().with(
        "r.toml",
        "deck.remove = [{ color = 'red' }]\nbook = { size = 2, points = 0 }\nmatch.points = 1",
    );
    folder.run("check r.toml").exits(1).complains("limit of 1,000 deals").complains("r.toml:3");
}
