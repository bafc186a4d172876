//! Tuning a rule with `simulate`: varied keys, tallies, and the figures beyond asks and wins.

use serde_json::{Value, json};

use crate::support::{Folder, gofish, list, number, simulated};

/// Nobody asks. Each player in turn may only "step", and the game is four steps long. `points` are
/// given to the player who makes each.
fn four_steps(points: [i64; 4], keys: &str) -> Folder {
    let script = format!(
        "fn on_start(game) {{ game.data.steps = 0; }}
        fn moves(game, player, moves) {{ [\"step\"] }}
        fn on_move(game, player, label) {{
            let points = {points:?};
            game.add_points(player, points[game.data.steps]);
            game.data.steps += 1;
        }}
        fn is_over(game, over) {{ game.data.steps == 4 }}"
    );
    let ruleset = format!("script = 'steps.rhai'\nask.who = 'nobody'\nbook.size = 'none'\n{keys}");
    Folder::new().with("steps.rhai", script).with("steps.toml", ruleset)
}

#[test]
fn a_game_without_asks_has_a_length_in_decisions_and_minutes() {
    let folder = four_steps([0; 4], "");
    let result = folder.simulated("steps --games 6 --seconds 30");
    assert_eq!(
        result["decisions"],
        json!({ "mean": 4.0, "sd": 0.0, "median": 4, "p95": 4, "max": 4 })
    );
    assert_eq!(result["asks"]["max"], 0);
    assert_eq!(result["decided_at_random"], 24);
    assert_eq!(result["minutes"], 2.0);
    assert_eq!(result["moves"], json!({ "step": { "mean": 4.0, "share": 1.0 } }));
    assert!(result.get("by_team").is_none());
    let report = folder.run("simulate steps --games 6").ok().never_says("Asks a game");
    report.says("minutes 0.7").says("step 4.00 in 100.0%");
    for seconds in ["0", "nan", "inf"] {
        folder.run(&format!("simulate --seconds {seconds}")).exits(2);
    }
}

#[test]
fn margins_and_comebacks_go_by_what_wins() {
    let cases = [
        ([1, 0, 0, 4], "", 2, 3.0, 1.0),
        ([1, 0, 4, 0], "", 2, 5.0, 0.0),
        ([1, 1, 0, 4], "", 2, 4.0, 0.0),
        ([0, 1, 4, 0], "", 2, 3.0, 1.0),
        ([0, 0, 1, 4], "", 2, 3.0, 0.0),
        ([1, 0, 0, 4], "end.winner = 'fewest-points'", 2, 3.0, 1.0),
        ([5, 1, 2, 9], "end.winner = 'fewest-points'", 4, 1.0, 1.0),
        ([3, 4, 3, 0], "", 4, 1.0, 0.0),
        ([3, 4, 3, 0], "players.teams = 2", 4, 2.0, 1.0),
    ];
    for (points, keys, players, margin, comebacks) in cases {
        let result =
            four_steps(points, keys).simulated(&format!("steps --players {players} --games 4"));
        assert_eq!(
            [&result["margin"], &result["comeback_share"]],
            [margin, comebacks],
            "{points:?} {keys}"
        );
    }
}

#[test]
fn a_teams_share_is_that_of_its_players() {
    let result = simulated("--set players.teams=2 --bots sharp,random,sharp,random --games 50");
    let share = |of: &str, at: usize| number(&result[of][at]["win_share"]);
    assert_eq!(list(&result["by_team"]).len(), 2);
    for team in 0..2 {
        let players = share("by_player", team) + share("by_player", team + 2);
        assert!((share("by_team", team) - players).abs() < 1e-9);
    }
    assert!(share("by_team", 0) > 0.5);
}

#[test]
fn neither_a_rerun_nor_an_imagined_game_adds_to_a_tally() {
    let script = r#"fn on_book(game, book) {
        game.tally("books");
        game.choose(book.player, "Which?", [1, 2]);
        game.tally("cards", book.cards.len());
        game.choose(book.player, "And now?", [1, 2]);
        game.tally("nothing", 0);
    }
    fn on_start(game) { if game.dealer == 0 { game.tally("dealt first", 3); } }"#;
    let folder = Folder::new().with("rule.rhai", script);
    let expected = json!({
        "books": { "mean": 13.0, "share": 1.0 },
        "cards": { "mean": 52.0, "share": 1.0 },
        "dealt first": { "mean": 1.5, "share": 0.5 },
        "nothing": { "mean": 0.0, "share": 0.0 },
    });
    assert_eq!(folder.simulated("rule --bots expert,random --games 4")["tallies"], expected);
}

#[test]
fn only_a_hook_that_may_change_the_game_may_tally() {
    let script = "fn points(game, book, points) { game.tally(\"books\"); points }";
    Folder::new()
        .with("rule.rhai", script)
        .run("check rule")
        .exits(1)
        .complains("forbidden-change");
}

#[test]
fn a_scripts_own_tally_keeps_its_meaning() {
    let script = "fn tally(points) { points * 2 }\nfn points(game, book, points) { tally(points) }";
    let folder = Folder::new().with("rule.rhai", script);
    folder.run("check rule --games 1 --deny-warnings").ok();
    let seats = folder.simulated("rule --games 1")["by_position"].take();
    let total: f64 = list(&seats).iter().map(|seat| number(&seat["mean_points"])).sum();
    assert_eq!(json!(total), 26.0);
}

#[test]
fn endless_labels_are_cut_alike_on_any_number_of_threads() {
    let script = "fn on_ask(game, ask) { game.tally(`${game.random(100000)}`); }";
    let folder = Folder::new().with("rule.rhai", script);
    let [one, five] = [1, 5].map(|threads| {
        let arguments =
            format!("simulate rule --bots random --games 60 --seed 1 --json --threads {threads}");
        folder.run(&arguments).ok().complains("only the 1,024 labels").json()
    });
    assert_eq!(one["results"][0]["tallies"].as_object().unwrap().len(), 1024);
    assert_eq!(one, five);
}

#[test]
fn each_combination_of_varied_values_is_the_run_that_set_gives() {
    let deals = ["deal.cards=4", "deal.cards={ 2 = 6, 4 = 5 }"];
    let ends = ["end.when=['hand-empty', 'pond-empty']", "end.when=played-out"];
    let varied = "--vary 'deal.cards=4,{ 2 = 6, 4 = 5 }' \
                  --vary \"end.when=['hand-empty', 'pond-empty'], played-out\"";
    let report = gofish(&format!("simulate {varied} --games 5 --seed 1 --json")).ok().json();
    let alone = |deal, end| simulated(&format!("--set \"{deal}\" --set \"{end}\" --games 5"));
    assert_eq!(
        list(&report["results"]),
        deals.map(|deal| ends.map(|end| alone(deal, end))).concat()
    );

    let report = gofish(r#"simulate --vary "text.miss=Don't,'No, sorry',Won't" --games 1 --json"#);
    let sets: Value =
        list(&report.json()["results"]).iter().map(|result| result["set"][0].clone()).collect();
    assert_eq!(sets, json!(["text.miss=Don't", "text.miss='No, sorry'", "text.miss=Won't"]));
}

#[test]
fn a_bad_vary_is_refused_before_any_game() {
    for (varied, why) in [
        ("deal.cards", "give a key and its values"),
        ("deal.cards=4,,5", "give a key and its values"),
        ("deal.card=4,5", "did you mean `cards`"),
        ("deal.cards=4 --vary deal.cards=5", "varied twice"),
        ("deal.cards=1,2,3,4,5,6,7,8 --vary turn.draw=1,2,3 --players 2,3,4", "the limit is 64"),
    ] {
        let run = gofish(&format!("simulate --vary {varied}")).exits(2).complains(why);
        assert_eq!(run.out, "");
    }
}

#[test]
fn many_columns_are_shown_as_rows() {
    let run = gofish("simulate --vary book.points=1,2,3,4,5 --games 10 --seed 1").ok();
    assert!(run.out.lines().all(|line| line.len() <= 80), "{}", run.out);
    let (_, points) = run.out.split_once("Mean points by seat\n").unwrap();
    for (row, each) in points.lines().skip(1).zip(1..=5) {
        let cells = row.strip_prefix(&format!("  book.points={each}")).unwrap().split_whitespace();
        let total: f64 = cells.map(|cell| cell.parse::<f64>().unwrap()).sum();
        assert!((total - f64::from(13 * each)).abs() < 0.02, "{row}");
    }
}

#[test]
fn rows_with_long_names_are_numbered_so_that_all_seats_fit_in_one_table() {
    let varied =
        "--vary deal.cards=3,4 --vary turn.after_hit=again,pass --vary turn.next=left,asked";
    Folder::new()
        .run(&format!("simulate {varied} --games 5 --seed 1"))
        .ok()
        .says("#1: deal.cards=3, turn.after_hit=again, turn.next=left")
        .says("seat 1 (starts) seat 2 seat 3");
}
