//! `simulate`, its report and its log, and the strength of the bots.

use serde_json::{Value, json};

use crate::support::{Folder, GAMES, events_of, gofish, list, number, simulated};

fn close(a: &Value, b: f64) -> bool {
    (number(a) - b).abs() < 1e-9
}

#[test]
fn the_results_are_what_the_log_adds_up_to() {
    let folder = Folder::new();
    let arguments = "simulate pairs --bots sharp,random,random --games 101 --seed 4 --json --log l";
    let report = folder.run(arguments).ok().json();
    let result = &report["results"][0];
    let log = folder.json_lines("l");
    let (header, games) = log.split_first().unwrap();
    assert_eq!([&report["format"], &header["format"]], [1; 2]);
    assert_eq!([&header["ruleset"], &result["ruleset"]], ["pairs"; 2]);
    assert_eq!([&header["players"], &result["players"]], [3; 2]);
    assert_eq!(result["seed"], 4);
    assert_eq!(result["games"], 101);
    let ace = json!({ "name": "AC", "rank": "A", "suit": "clubs", "color": "black", "value": 1 });
    assert_eq!(header["cards"][0], ace);
    assert_eq!(list(&header["cards"]).len(), 52);

    let asks = |game: &Value| events_of(game, "ask").len();
    let mut lengths: Vec<usize> = games.iter().map(asks).collect();
    lengths.sort_unstable();
    let mean = |of: &dyn Fn(&Value) -> f64| games.iter().map(of).sum::<f64>() / 101.0;
    let mean_asks = mean(&|game| asks(game) as f64);
    let variance = mean(&|game| (asks(game) as f64 - mean_asks).powi(2)) * 101.0 / 100.0;
    assert!(close(&result["asks"]["mean"], mean_asks));
    assert!(close(&result["asks"]["sd"], variance.sqrt()));
    assert_eq!(
        ["median", "p95", "max"].map(|figure| &result["asks"][figure]),
        [50, 95, 100].map(|at| lengths[at])
    );
    assert!(close(&result["tie_share"], mean(&|game| f64::from(list(&game["winners"]).len() > 1))));

    let share = |game: &Value, player: usize| {
        f64::from(list(&game["winners"]).contains(&json!(player)))
            / list(&game["winners"]).len() as f64
    };
    for at in 0..3 {
        let seat = |game: &Value| (game["dealer"].as_u64().unwrap() as usize + 1 + at) % 3;
        let position = &result["by_position"][at];
        assert!(close(&result["by_player"][at]["win_share"], mean(&|game| share(game, at))));
        assert!(close(&position["win_share"], mean(&|game| share(game, seat(game)))));
        assert!(close(&position["mean_points"], mean(&|game| number(&game["scores"][seat(game)]))));
    }
    assert_eq!([0, 1].map(|at| &result["by_player"][at]["bot"]), ["sharp", "random"]);
    assert_eq!([0, 1, 2, 3].map(|at| &games[at]["dealer"]), [2, 0, 1, 2]);
}

#[test]
fn a_logged_ask_has_its_value_as_the_cards_do() {
    let first_ask = |rules: &str| {
        let game = Folder::new().logged(&format!("{rules} --games 1 --seed 1")).remove(0);
        events_of(&game, "ask")[0].clone()
    };
    assert!(first_ask("standard")["value"].is_string());
    assert!(first_ask("tens")["value"].is_number());
    assert_eq!(list(&first_ask("color-pairs")["value"]).len(), 2);
    assert!(first_ask("ask-everyone")["target"].is_null());
}

#[test]
fn results_and_logs_are_the_same_on_any_number_of_threads() {
    // Bots look ahead in `liar`, which makes each of its games many times dearer.
    for (rules, games) in [("standard", 90), ("liar", 20), ("tens", 90)] {
        let [one, five] = [1, 5].map(|threads| {
            let folder = Folder::new();
            let arguments =
                format!("simulate {rules} --games {games} --seed 9 --json --threads {threads}");
            let logged = folder.run(&format!("{arguments} --log l")).ok().out;
            assert_eq!(folder.run(&arguments).out, logged);
            (logged, folder.read("l"))
        });
        assert!(one == five, "{rules}");
    }
}

#[test]
fn a_seed_that_the_program_picks_is_shown_and_repeats_the_run() {
    let report = gofish("simulate --games 20 --json").ok().json();
    let seed = report["results"][0]["seed"].as_u64().unwrap();
    assert!(seed < 1 << 53);
    assert_eq!(gofish(&format!("simulate --games 20 --json --seed {seed}")).json(), report);
}

#[test]
fn rulesets_and_table_sizes_each_get_a_result_and_a_header() {
    let folder = Folder::new();
    let report =
        folder.run("simulate pairs hard --players 2,4 --games 3 --json --log l").ok().json();
    let brief =
        |result: &Value| format!("{} {}", result["ruleset"].as_str().unwrap(), result["players"]);
    let expected = ["pairs 2", "pairs 4", "hard 2", "hard 4"];
    assert_eq!(list(&report["results"]).iter().map(brief).collect::<Vec<_>>(), expected);
    assert_eq!(folder.json_lines("l").iter().step_by(4).map(brief).collect::<Vec<_>>(), expected);
}

#[test]
fn the_report_marks_only_what_is_within_the_noise() {
    let run = gofish("simulate standard standard easy --players 2 --games 500 --seed 1").ok();
    let row = |label: &str| run.out.lines().find(|line| line.contains(label)).unwrap();
    // The second column repeats the first, while `easy` is far shorter and its starter far ahead.
    assert_eq!(row("mean").matches('~').count(), 1);
    assert!(!row("seat 1").ends_with('~'));
    assert!(run.out.lines().all(|line| line.len() <= 80));
    run.says("an expert among random bots").says("####");
}

#[test]
fn a_stalled_game_has_no_winner() {
    let result = simulated("--set end.max_moves=5 --games 10");
    assert_eq!(result["stalled"], 10);
    assert_eq!(result["asks"]["max"], 5);
    assert!(close(&result["by_player"][0]["win_share"], 0.0));
}

#[test]
fn a_script_error_stops_the_run_with_a_command_that_repeats_that_game() {
    let script =
        "fn on_start(game) {\n    if game.random(300) == 0 { throw `${game.hand(0)}`; }\n}";
    let folder = Folder::new().with("my rule.rhai", script);
    let run = folder.run("simulate 'my rule.rhai' --seed 3").exits(1).complains("my rule.rhai:2");
    assert!(run.out.is_empty());
    assert!(run.repeat_command().contains("--seed 3 --first"));
    assert_eq!(folder.run(&run.repeat_command()).exits(1).err, run.err);
}

/// One bot against copies of another: its share of the wins, and the 95% interval.
fn lead(rules: &str, players: usize, bot: &str, others: &str, games: u32) -> (f64, f64) {
    let bots = format!("{bot}{}", format!(",{others}").repeat(players - 1));
    let wins = simulated(&format!("{rules} --bots {bots} --games {games}"))["by_player"][0].take();
    (number(&wins["win_share"]), number(&wins["ci95"]))
}

#[test]
fn the_expert_is_as_strong_as_it_is_meant_to_be() {
    for (others, targets) in [("random", [0.63, 0.74, 0.83]), ("sharp", [0.57, 0.52, 0.47])] {
        for (players, target) in (2..).zip(targets) {
            let (share, _) = lead("standard", players, "expert", others, 2500);
            assert!(share >= target, "against {others} at {players}: {share}");
        }
    }
}

#[test]
fn each_level_beats_the_one_below_on_every_shipped_game() {
    for rules in GAMES {
        let games = if rules == "gofilte" { 4000 } else { 400 };
        for (bot, others) in [("expert", "casual"), ("casual", "random")] {
            let (share, interval) = lead(rules, 3, bot, others, games);
            assert!(share - interval > 1.0 / 3.0, "{bot} against {others} on {rules}: {share}");
        }
    }
}

#[test]
fn every_level_finishes_every_shipped_game() {
    let variations = [
        "--with short",
        "pairs --with jokers",
        "gofilte --with first-out",
        "gofilte --with colors",
    ];
    for rules in GAMES.into_iter().chain(variations) {
        for level in ["random", "casual", "sharp", "expert"] {
            let arguments = format!(
                "simulate {rules} --players 3,4,6 --bots {level} --games 20 --seed 1 --json"
            );
            let report = gofish(&arguments).ok().json();
            assert!(
                list(&report["results"]).iter().all(|result| result["stalled"] == 0),
                "{level} on {rules}"
            );
        }
    }
}

#[test]
fn the_expert_avoids_books_where_fewest_points_win() {
    let (share, interval) = lead("--set end.winner=fewest-points", 3, "expert", "random", 400);
    assert!(share - interval > 1.0 / 3.0, "{share}");
}
