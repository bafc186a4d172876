//! Slips in scripts that Rhai itself would pass in silence, or explain badly.

use crate::support::{Folder, Run, list};

fn check(files: &[(&str, &str)]) -> Run {
    let folder = Folder::new();
    for (name, text) in files {
        folder.write(name, text);
    }
    folder.run(&format!("check {} --games 1 --json", files[0].0))
}

fn codes(run: &Run) -> Vec<String> {
    let report = run.json();
    let code = |problem: &serde_json::Value| problem["code"].as_str().unwrap().to_owned();
    list(&report["diagnostics"]).iter().map(code).collect()
}

/// Each snippet is linted in a function that never runs, and gives this code or none.
#[track_caller]
fn assert_lint(keys: &str, code: &str, slips: &[&str], sound: &[&str]) {
    let snippets = slips.iter().chain(sound).enumerate();
    let functions =
        snippets.map(|(number, snippet)| format!("fn f{number}(game) {{ {snippet} }}\n"));
    let script = functions.collect::<String>() + "const WORTH = #{ king: 3, red: #{ ace: 1 } };";
    let run = check(&[("r.toml", &format!("script = 'r.rhai'\n{keys}")), ("r.rhai", &script)]);
    let expected: Vec<_> = (1..=slips.len()).map(|line| format!("{code} r.rhai:{line}")).collect();
    assert_eq!(run.ok().problems(), expected);
}

#[test]
fn a_key_that_a_constant_map_lacks() {
    let slips = ["WORTH.kings", r#"WORTH["queen"]"#, "WORTH.red.king", "const M = #{ a: 1 }; M.b"];
    let sound = [
        "WORTH.king + WORTH.red.ace",
        "WORTH.kings ?? 0",
        "WORTH.kings == ()",
        "WORTH[game.phase]",
        "WORTH.keys()",
        "let WORTH = #{}; WORTH.kings = 1; WORTH.kings",
    ];
    assert_lint("", "unknown-map-key", &slips, &sound);
}

#[test]
fn a_comparison_of_unlike_kinds() {
    let slips = [
        "game.books(0) >= 3",
        "0 == game.hand(0)",
        "game.hand(0)[0] > 7",
        "game.hand(0) == game.deck[0]",
        "game.holds(0, `rank`, `A`) == 1",
        "game.players != `all`",
        "game.turn in game.hand(0)",
        "game.books(0)[0] == game.deck[0]",
    ];
    let sound = [
        "game.books(0).len() >= 3",
        "game.hand(0) == []",
        "game.holder(game.deck[0]) == ()",
        "game.turn == game.left(0)",
        "game.holds(0, `rank`, `A`) == true",
    ];
    assert_lint("", "unlike-kinds", &slips, &sound);
}

#[test]
fn a_kept_closure_that_captures_a_loop_variable() {
    let slips = [
        "let all = []; for n in 0..2 { all.push(|| n); } all",
        "let all = []; for (x, n) in [5] { all += [|| n]; } all",
        "let all = #{}; for n in 0..2 { all[`${n}`] = || n; } all",
        "let all = []; for n in 0..2 { let f = || n; push(all, #{ test: f }); } all",
    ];
    let sound = [
        "let all = []; for n in 0..2 { let own = n; all.push(|| own); } all",
        "let all = []; for n in 0..2 { all.push([1].filter(|x| x == n)); } all",
        "for n in 0..2 { let now = []; now.push(|| n); print(now[0].call()); }",
    ];
    assert_lint("", "captured-loop-variable", &slips, &sound);
}

#[test]
fn a_decimal_that_is_ordered_or_added() {
    let keys = "extends = 'sight-words'\ndeck.cards = [{ name = 'jug', liters = '9.5' }, \
        { name = 'pail', liters = 10 }, 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j']";
    let slips = [
        "game.deck[0].liters > game.deck[1].liters",
        "let most = game.deck[0].liters; most <= 9",
        "game.deck[0].liters + game.deck[1].liters",
        "let sum = 0; for card in game.deck { sum += card.liters; } sum",
        r#"game.deck.total("liters")"#,
        r#"let all = game.deck.values("liters"); all.sort(); all"#,
    ];
    let sound = [
        "game.deck[0].liters == game.deck[1].liters",
        "game.deck[0].liters + ` liters`",
        "let line = ``; line += game.deck[0].liters; line",
    ];
    assert_lint(keys, "decimal-text", &slips, &sound);
}

#[test]
fn an_indexed_number() {
    let slips = ["game.turn[0]", "let n = 5; n[0..2]", "game.players[0][1]"];
    assert_lint("", "indexed-number", &slips, &["game.players[0]"]);
}

/// The error that these statements give as the game starts.
fn failing(statements: &str) -> Run {
    let script = format!("fn on_start(game) {{ {statements} }}");
    Folder::new().with("r.rhai", script).run("watch r.rhai --seed 1").exits(1)
}

#[test]
fn the_help_for_a_missing_value_fits_where_it_came_from() {
    let innocent = "let list = []; list.push(1); game.data.set = list;";
    for (statements, help) in [
        ("let p = game.players.find(|p| p > 20); print(p * 3);", "`find` gives `()`"),
        ("print(game.data.set[0] + game.data.set.get(5));", "`get` gives `()`"),
        ("print(1 + game.data[`unset`]);", "until it is set"),
        (
            "let sorted = list.sort(); let copy = sorted; print(copy.len());",
            "`sort` changes its list",
        ),
        ("let sorted = list.reverse(); print(sorted[0]);", "`reverse` changes its list"),
        ("let n = if list.is_empty() { 1 }; print(game.data.set[0] - n);", "help: test it with"),
    ] {
        failing(&format!("{innocent} {statements}")).complains(help).never_says("`push` changes");
    }
}

#[test]
fn sorting_cards_says_how() {
    for statements in [
        "let h = game.hand(0); h.sort(); print(h);",
        "print(game.deck.order());",
        "print([1, `a`].order());",
    ] {
        failing(statements)
            .complains("cards.sort(|a, b| a.value - b.value)")
            .never_says("there is no");
    }
}

#[test]
fn a_closure_reads_the_same_in_every_run() {
    let statements = "let f = |x| x; throw `${f} ${[f]} ${#{ f: f }} ` + f + f.to_debug();";
    failing(statements).complains(r#"closure [closure] #{"f": closure} closureclosure"#);
    failing("let f = |x| x; f.call();").never_says("anon$");
}

#[test]
fn adding_to_a_large_item_is_counted() {
    for growth in ["a[0] += [];", "a[0].append([]);", "m[`k`] += [];", "deep[0][0] += [];"] {
        let big = "let big = []; big.pad(30000, game.deck[0]);";
        let statements = format!(
            "{big} let a = [big]; let m = #{{ k: big }}; let deep = [[big]]; loop {{ {growth} }}"
        );
        failing(&statements).complains("steps through large values");
    }
}

#[test]
fn counting_in_a_large_list_is_cheap() {
    let script = "fn on_start(game) {
        let counts = []; counts.pad(60000, 0);
        for i in 0..60000 { counts[i] += 1; }
        game.say(`The last is ${counts[-1]}.`);
    }";
    Folder::new().with("r.rhai", script).run("watch r.rhai").ok().says("The last is 1.");
}

const WEIGHTS: &str =
    "name,weight\napple,1\napple,2\npear,3\npear,3\nplum,4\nplum,4\nfig,5\nfig,5\n";

fn weights(points: &str) -> Vec<String> {
    let rules = format!(
        "deck.cards = 'w.csv'\ndeal.cards = 2\nplayers = {{ max = 2, default = 2 }}\nask.by = 'name'
        book = {{ by = 'name', size = 2 }}\nallow = ['unused-param']\nparams.weight = 1
        rhai = 'fn points(game, book, points) {{ {points} }}'"
    );
    codes(&check(&[("r.toml", &rules), ("w.csv", WEIGHTS)]).ok())
}

#[test]
fn what_a_script_reads_is_found_in_its_tree_and_not_its_text() {
    for reads in [
        "let c = book.cards[0]; c.weight",
        "let card = book.cards[0]; card.weight",
        "book.cards[0] . weight",
        "book.cards.total(`weight`)",
    ] {
        assert_eq!(weights(reads), ["merged-names"], "{reads}");
    }
    for does_not in ["/* card.weight */ 1", "params.weight", "let weight = 1; weight"] {
        assert_eq!(weights(does_not), [""; 0], "{does_not}");
    }
}

#[test]
fn a_comment_uses_no_colour_blames_no_param_and_names_no_script() {
    let cards = "extends = 'sight-words'\ndeck.cards = [{ name = 'j', colour = 'red' }, 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'k']";
    let run = check(&[("r.toml", &format!("{cards}\nrhai = '// The colour is for show.'"))]);
    assert_eq!(codes(&run), ["unused-colour"]);

    let rules = "params.goal = 1\nrhai = 'fn on_start(game) { let goal = 0; 1 / goal; }'";
    let folder = Folder::new().with("r.toml", rules);
    folder.run("watch r.toml --set params.goal=many").exits(1).never_says("was a number");

    let folder = Folder::new()
        .with("rules/a.toml", "script = 'used.rhai' # Not 'broken.rhai'.")
        .with("rules/used.rhai", "")
        .with("rules/broken.rhai", "fn (")
        .with("rules/old/used.rhai", "fn (");
    let problems = folder.run("check rules --games 0 --json").exits(1).problems();
    assert_eq!(
        problems,
        ["script-syntax rules/broken.rhai:1", "script-syntax rules/old/used.rhai:1"]
    );
}

#[test]
fn a_printed_card_shows_what_a_script_reads_and_not_what_it_mentions() {
    let page = |script: &str| {
        let cards = "extends = 'sight-words'\ndeck.cards = [{ name = 'j', legs = 8 }, 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'k']";
        let folder = Folder::new().with("r.toml", format!("{cards}\nrhai = '{script}'"));
        folder.run("print r.toml --output r.html").ok();
        folder.read("r.html")
    };
    assert!(page("fn points(game, book, points) { book.cards[0][`legs`] }").contains("legs 8"));
    assert!(!page("fn points(game, book, points) { /* card.legs */ 1 }").contains("legs 8"));
}
