//! Games for one player, and for one team.

use serde_json::json;

use crate::support::{Folder, gofish, number, simulated, stacked};

const ALONE: &str = "players = { min = 1, max = 1 }\n";

const DRAW_OR_STOP: &str = r#"
    fn moves(game, player, moves) { ["draw", "again", "stop"] }
    fn on_turn(game, player) { game.data.turns = (game.data.turns ?? 0) + 1; }
    fn on_move(game, player, label) {
        if label == "stop" { game.retire(player); }
        if label == "again" { game.next = player; }
    }"#;

#[test]
fn a_lone_player_has_turn_after_turn_until_they_retire() {
    let test =
        |rest| stacked(DRAW_OR_STOP, &format!("{ALONE}---\nhands = {{ Ann = ['7C'] }}\n{rest}"));
    test("moves = ['draw', 'again', 'draw']\nexpect = { turn = 'Ann', data = { turns = 3 } }").ok();
    test("moves = ['draw', 'stop']\nexpect.winners = ['Ann']").ok();
}

#[test]
fn one_team_wins_or_loses_as_a_whole() {
    let hands = "players.teams = 1\n---\nmoves = ['ask Bob 7']
        hands = { Ann = ['7C', '7D', '7H'], Bob = ['7S'], Cy = [] }";
    for (given, winners) in [("", "'Ann', 'Bob', 'Cy'"), ("[1]", "'Ann', 'Bob', 'Cy'"), ("[]", "")]
    {
        let script = format!("fn winners(game, winners) {{ {given} }}");
        stacked(&script, &format!("{hands}\nexpect.winners = [{winners}]")).ok();
    }
}

#[test]
fn misuse_is_located_and_has_a_cure() {
    let cases = [
        ("players.min = 1", "rule.toml:1:", "offer moves in a `moves` hook"),
        ("players.teams = 1\nask.who = 'opponents'", "rule.toml:2:", "there are no opponents"),
        (
            "[[tests]]\nhands = { Ann = ['7C'] }\nexpect.pond = 0",
            "rule.toml:1:",
            "`players.min = 1`",
        ),
    ];
    for (keys, place, cure) in cases {
        Folder::new()
            .with("rule.toml", keys)
            .run("check rule.toml --games 2")
            .complains(place)
            .complains(cure);
    }
}

#[test]
fn the_table_speaks_of_games_won_and_lost() {
    let script =
        format!("{DRAW_OR_STOP}\nfn winners(game, winners) {{ if game.data.turns > 1 {{ [] }} }}");
    let folder = Folder::new()
        .with("rule.rhai", script)
        .with("alone.toml", format!("script = 'rule.rhai'\n{ALONE}"));
    folder.typing("play alone.toml", "draw\nsave game.json\n").ok();
    folder
        .typing("play --resume game.json", "stop\ndeal\nstop\n")
        .ok()
        .says("Game over: you lose this time.")
        .says("Game over: you win!")
        .says("Games won: 1. Games lost: 1.");

    gofish("watch reef --set params.steps=99").ok().says("everyone wins together!");
    gofish("watch reef --set params.steps=0").ok().says("everyone loses this time.");
}

#[test]
fn simulate_counts_games_won_and_lost() {
    let result = simulated("reef --games 20 --set params.steps=99");
    assert_eq!([&result["won_share"], &result["tie_share"]], [&json!(1.0), &json!(0.0)]);
    gofish("simulate reef --games 20 --set params.steps=0")
        .ok()
        .says("lost 100.0%")
        .never_says("Wins by");
}

#[test]
fn experts_win_clearly_more_often_than_random_bots() {
    for game in ["reef", "patience"] {
        let won =
            |level| number(&simulated(&format!("{game} --games 200 --bots {level}"))["won_share"]);
        assert!(won("expert") > won("random") + 0.25, "{game}");
    }
}

#[test]
fn the_rules_speak_of_no_rivals() {
    let folder = Folder::new()
        .with("rule.rhai", format!("// Draw or stop.\n{DRAW_OR_STOP}"))
        .with("alone.toml", format!("script = 'rule.rhai'\n{ALONE}"));
    let alone = folder.run("rules alone.toml").ok().says("deal yourself 7 cards");
    alone.never_says("on your left").never_says("other player").never_says("tie");
    gofish("rules --set players.teams=1").ok().says("Then you have all won.").never_says("most");
}
