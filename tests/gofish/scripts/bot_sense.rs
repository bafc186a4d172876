//! Bots under scripts that tempt them to stall, to guess, or to peek.

use serde_json::Value;

use crate::support::{Folder, Run, number, stacked_save};

const THINKERS: [&str; 3] = ["casual", "sharp", "expert"];

fn simulate(script: &str, arguments: &str) -> Value {
    Folder::new().with("r.rhai", script).simulated(&format!("r.rhai {arguments}"))
}

/// The mean a game. A label that was never counted isn't listed.
fn tally(result: &Value, label: &str) -> f64 {
    result["tallies"][label]["mean"].as_f64().unwrap_or(0.0)
}

const TAKE_THEM: &str = "fn answer(game, ask, cards) {
    if !cards.is_empty() && game.choose(ask.player, `Take them?`, [`yes`, `no`]) == `no` { [] } else { cards }
}";

const PAYS_FOREVER: &str = "fn moves(game, p, moves) { if game.hand_size(p) > 0 { [`rest`] } }
    fn on_move(game, p, label) { game.add_points(p, 1); }";

const HANDS_BACK: &str = "fn on_ask(game, ask) {
    let kept = ask.got.filter(|card| game.holder(card) == ask.player);
    if !kept.is_empty() && game.offer(ask.player, `Hand them back for a point?`, [`yes`]) != () {
        game.give(ask.player, ask.target, kept);
        game.add_points(ask.player, 1);
    }
}";

#[test]
fn no_bot_puts_off_the_end_forever() {
    for script in [TAKE_THEM, PAYS_FOREVER, HANDS_BACK] {
        for level in THINKERS {
            let arguments = format!("--set end.max_moves=2000 --bots {level} --games 10");
            assert_eq!(simulate(script, &arguments)["stalled"], 0, "{level} with {script}");
        }
    }
}

#[test]
fn a_hint_takes_the_last_book_of_a_game_that_is_lost() {
    let behind = "fn on_start(game) { game.add_points(1, 5); }";
    let folder = Folder::new().with("r.rhai", format!("{TAKE_THEM} {behind}"));
    let rules = format!("r.rhai {}", only_ranks(&["7"]));
    stacked_save(&folder, &rules, &[("Ann", "7C 7D"), ("Bob:sharp", "7H 7S")], "");
    folder.typing("play --resume game.json", "bob 7\nhint\n").ok().says("Try `yes`");
}

/// The option that cuts the French deck down to these ranks.
fn only_ranks(kept: &[&str]) -> String {
    let ranks = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
    let removed = ranks.iter().filter(|rank| !kept.contains(rank));
    let removed: Vec<String> = removed.map(|rank| format!("{{rank='{rank}'}}")).collect();
    format!("--set \"deck.remove=[{}]\" --set players.max=3", removed.join(","))
}

#[test]
fn ten_points_are_preferred_to_none_whatever_luck_came_before() {
    let bonus = "fn bonus(game, p) {
        let points = game.choose(p, `Which bonus?`, [0, 10]);
        game.add_points(p, points);
        game.tally(`took ${points}`);
    }";
    let after = |luck| format!("fn on_book(game, book) {{ {luck} bonus(game, book.player); }}");
    for (hook, arguments) in [
        (
            "fn on_start(game) { for p in game.players { bonus(game, p); } }".into(),
            "--set match.deals=2",
        ),
        (after("game.say(`The wheel shows ${game.random(1000)}.`);"), ""),
        (after("game.show(`Dice`, `${game.random(6)} ${game.random(6)} ${game.random(6)}`);"), ""),
        (after("game.shuffle(`pond`); game.draw(book.player, 1);"), ""),
    ] {
        let result =
            simulate(&format!("{bonus} {hook}"), &format!("{arguments} --bots expert --games 10"));
        assert!(tally(&result, "took 10") >= 6.0, "{hook}");
        assert_eq!(result["tallies"].get("took 0"), None, "{hook}");
    }
}

#[test]
fn a_bot_hook_learns_no_secret_from_whether_a_key_was_written() {
    // Each row is how a toss of heads is kept, and how the bot hook would tell.
    for (keep, is_heads) in [
        (
            "game.data.s = false; if game.random(2) == 1 { game.data.s = true; }",
            "game.data.s != false",
        ),
        (
            "game.data.s = false; if game.random(2) == 1 { game.data.s = true; }",
            "!(`s` in game.data)",
        ),
        (
            "game.data.remove(`s`); if game.random(2) == 1 { game.data.s = true; }",
            "`s` in game.data",
        ),
        (
            "game.data.s = false; game.data.n = 0; if game.random(2) == 1 { game.data.s = true; game.data.remove(`n`); }",
            "game.data.len() < 3",
        ),
    ] {
        let script = format!(
            "fn on_turn(game, p) {{ game.data.turns = (game.data.turns ?? 0) + 1; {keep} }}
            fn moves(game, p, moves) {{ [`heads`, `tails`] }}
            fn on_move(game, p, label) {{
                game.tally(if (label == `heads`) == (game.data.s == true) {{ `right` }} else {{ `wrong` }});
            }}
            fn is_over(game, over) {{ (game.data.turns ?? 0) > 20 }}
            fn bot_move(game, p, moves) {{ if {is_heads} {{ `heads` }} else {{ `tails` }} }}"
        );
        let result = simulate(&script, "--set ask.who=nobody --bots expert --games 50");
        // Of a thousand tosses, 0.07 is over four standard errors.
        let share = tally(&result, "right") / (tally(&result, "right") + tally(&result, "wrong"));
        assert!((share - 0.5).abs() < 0.07, "{share} with {keep} and {is_heads}");
    }
}

#[test]
fn a_bet_that_can_be_made_once_is_saved_for_a_sure_thing() {
    let script = "fn moves(game, p, moves) {
            if game.hand_size(p) > 0 && !(`bet ${p}` in game.data) { [`bet`] }
        }
        fn on_move(game, p, label) {
            game.data[`bet ${p}`] = true;
            let who = game.choose_player(p, `Who?`, game.players.filter(|other| other != p));
            let rank = game.choose(p, `What?`, game.deck.values(`rank`));
            game.add_points(p, if game.holds(who, `rank`, rank) { 4 } else { -4 });
        }";
    let result = simulate(script, "--bots expert,random,random --games 300");
    let share = number(&result["by_player"][0]["win_share"]);
    assert!(share > 0.85, "{share}");
}

#[test]
fn a_denial_that_cannot_be_true_is_challenged() {
    let folder = Folder::new();
    let rules = format!("liar {}", only_ranks(&["7", "K"]));
    stacked_save(&folder, &rules, &[("Ann", "7C 7D KC KD"), ("Bob", "7H 7S KH KS")], "");
    let lines = "\nbob 7\n\ndeny\n\nhint\n";
    folder.typing("play --resume game.json", lines).ok().says("Try `challenge`");
}

#[test]
fn a_hit_that_is_certain_by_elimination_is_called_sure() {
    for game in ["standard", "hard"] {
        let folder = Folder::new();
        let rules = format!("{game} {}", only_ranks(&["7", "K"]));
        stacked_save(&folder, &rules, &[("Ann", "7C 7D KC KD"), ("Bob:sharp", "7H 7S KH KS")], "");
        folder.typing("play --resume game.json", "hint\n").ok().says("sure hit");
    }
}

/// Ann makes one choice, and the game is over.
fn review_of(script: &str, lines: &str) -> Run {
    let ending = "fn is_over(game, over) { `done` in game.data }";
    let folder = Folder::new().with("r.rhai", format!("{script} {ending}"));
    stacked_save(&folder, "r.rhai", &[("Ann", "KC KD"), ("Bob:sharp", "5C 6C")], "2S 3S 4S");
    folder.typing("play --resume game.json", format!("{lines}\nreview\n")).ok().says("Game over")
}

#[test]
fn a_review_finds_a_move_or_an_answer_that_was_clearly_worse() {
    let script = "fn moves(game, p, moves) { [`win`, `lose`] }
        fn on_move(game, p, label) {
            game.data.done = true;
            game.add_points(p, if label == `win` { game.choose(p, `How many?`, [1, 10]) } else { -5 });
        }";
    review_of(script, "lose")
        .says(r#"You chose "lose". From what you had seen, "win" was clearly better."#);
    review_of(script, "win\n1").says(r#"How many? You chose "1". From what you had seen, "10""#);
    review_of(script, "win\n10").says("none of your choices was clearly worse");
}

#[test]
fn a_review_blames_nobody_for_a_guess_that_went_wrong() {
    let script = "fn moves(game, p, moves) { [`red`, `black`] }
        fn on_move(game, p, label) {
            game.data.done = true;
            game.add_points(p, if game.pile(`pond`)[0].color == label { 5 } else { -5 });
        }";
    review_of(script, "red").says("none of your choices was clearly worse");
}
