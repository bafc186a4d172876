//! Games that never end, and games that only seem not to.

use crate::support::{Folder, gofish, total_score};

const ALWAYS_WAIT: &str = "fn moves(game, p, moves) { if game.hand_size(p) > 0 { [`wait`] } }
    fn bot_move(game, p, moves) { if `wait` in moves { `wait` } }";

#[test]
fn a_stall_between_thinking_bots_is_a_warning_with_a_command_that_shows_it() {
    let folder = Folder::new().with("wait.rhai", ALWAYS_WAIT);
    for rules in ["wait.rhai", "literature --set ask.must_hold=rank", "literature --with hard"] {
        let run = folder.run(&format!("check {rules} --games 5")).ok();
        let run = run.complains("sometimes-stalls").complains("between casual bots");
        folder.run(&run.repeat_command()).ok().says("stalled");
    }
}

#[test]
fn each_level_is_tried() {
    // Only a bot that remembers every ask of the first round is ever sure of so many cards.
    let script = "fn moves(game, p, moves) { if game.hand_size(p) > 0 { [`wait`] } }
        fn on_start(game) { if game.deal == 1 { game.reveal(game.hand(0) + game.hand(1)); } }
        fn bot_move(game, p, moves) {
            let is_sure = [0, 1].all(|q| game.hand(q).len() == game.hand_size(q));
            if is_sure && game.pond_size == 12 { `wait` } else { false }
        }";
    let keys = "script = 'r.rhai'\nplayers = { max = 2, default = 2 }\ndeal.cards = 20";
    let folder = Folder::new().with("r.rhai", script).with("r.toml", keys);
    folder.run("check r.toml").ok().complains("sometimes-stalls");
}

#[test]
fn a_move_that_is_always_on_offer_is_named() {
    let rules =
        "book.size = 2\nend.max_moves = 5000\nrhai = 'fn moves(game, p, moves) { [`gotcha`] }'";
    let folder = Folder::new().with("r.toml", rules);
    assert_eq!(folder.run("check r.toml --json").exits(1).problems(), ["always-stalls r.toml:3"]);
    folder.run("check r.toml").complains("the script's move `gotcha` stayed on offer");
}

const HARD_QUESTION: &str = "fn on_turn(game, p) {
    if game.choose(p, `What is 6 x 7?`, [41, 42]) != 42 { game.next = game.left(p); }
}";

#[test]
fn a_question_may_be_failed_turn_after_turn() {
    let folder = Folder::new().with("quiz.rhai", HARD_QUESTION);
    let ruleset = folder.ruleset("quiz.rhai");
    let mut game = gofish::Game::new(&ruleset, &["Ann", "Bob"], 1).unwrap();
    let starter = game.awaited();
    for _ in 0..600 {
        game.decide("41").unwrap();
    }
    game.decide("42").unwrap();
    assert_eq!(game.awaited(), starter);
    assert!(game.legal().unwrap()[0].starts_with("ask"));
}

#[test]
fn a_question_is_found_however_it_is_called() {
    for call in [
        "choose!(game, p, `Bonus?`, [5])",
        "choose(game, p, `Bonus?`, [5])",
        "game?.choose(p, `Bonus?`, [5])",
    ] {
        let script = format!(
            "fn points(game, book, points) {{ 0 }}
            fn on_book(game, book) {{ let p = book.player; game.add_points(p, {call}); }}"
        );
        let games = Folder::new().with("r.rhai", script).logged("r.rhai --bots random --games 1");
        assert_eq!(total_score(&games[0]), 13 * 5, "{call}");
        let folder = Folder::new().with("r.rhai", format!("fn on_turn(game, p) {{ {call}; }}"));
        let run = folder.run("simulate r.rhai --bots random --games 2 --json").ok();
        assert_eq!(run.json()["results"][0]["stalled"], 0, "{call}");
    }
}

#[test]
fn games_without_a_winner_are_reported_and_have_no_margin() {
    let folder = Folder::new().with("r.rhai", "fn winners(game, winners) { [] }");
    let run = folder.run("simulate r.rhai --games 50 --json").ok();
    assert_eq!(run.json()["results"][0]["no_winner_share"], 1.0);
    let report = folder.run("simulate r.rhai --games 50").ok().says("no winner 100.0%");
    let report = report.never_says("margin").never_says("comebacks");
    assert_eq!(report.out.matches('~').count(), 1, "only the legend has the mark");

    let by_cards = "--set end.when=hand-empty --set end.winner=fewest-cards";
    gofish(&format!("simulate {by_cards} --games 200 --seed 1")).ok().never_says("margin");
    gofish("simulate --games 50").ok().says("margin").never_says("no winner");
}
