//! When hooks are called, how they stack, and what they may return.

use std::fmt::Write;

use crate::support::{Folder, list, stacked};

const ANN_AND_BOB: &str = "hands = { Ann = ['7C', '7D', '7H'], Bob = ['7S', 'KH'] }\n";

fn printed(script: &str, test: &str) -> Vec<String> {
    stacked(script, test).ok().err.lines().map(str::to_owned).collect()
}

#[test]
fn hooks_are_called_in_the_documented_order() {
    let mut script = String::new();
    for (hook, parameters) in [
        ("deck", "players, cards"),
        ("deal_size", "players, count"),
        ("can_ask", "game, ask"),
        ("answer", "game, ask, cards"),
        ("books", "game, player, books"),
        ("points", "game, book, points"),
        ("moves", "game, player, moves"),
        ("is_over", "game, over"),
        ("winners", "game, winners"),
        ("on_start", "game"),
        ("on_turn", "game, player"),
        ("on_ask", "game, ask"),
        ("on_book", "game, book"),
        ("on_pass", "game, player"),
        ("on_end", "game"),
    ] {
        let who = if parameters.contains("player,") || parameters.ends_with("player") {
            " ${player}"
        } else {
            ""
        };
        writeln!(script, "fn {hook}({parameters}) {{ print(`{hook}{who}`); }}").unwrap();
    }
    let expected = [
        "deck, deal_size, on_start, books 0, books 1",
        // Ann's turn.
        "is_over, on_turn 0, moves 0, can_ask",
        // She gets the last seven. `books` is called until it finds none, then for Bob.
        "answer, books 0, points, on_book, books 0, books 1, on_ask",
        // The hit keeps her turn, but she has no cards.
        "is_over, moves 0, on_pass 0",
        // Bob has nobody to ask, and two passes in a row are the end.
        "is_over, on_turn 1, moves 1, on_pass 1",
        "on_end, winners",
    ];
    let test = format!("{ANN_AND_BOB}moves = ['ask Bob 7']\nexpect = {{ winners = ['Ann'] }}");
    let expected: Vec<&str> = expected.iter().flat_map(|calls| calls.split(", ")).collect();
    // How often a rule hook is called isn't fixed, so further calls of one are left out.
    let mut calls: Vec<String> = Vec::new();
    for call in printed(&script, &test) {
        let is_repeat = !call.starts_with("on_") && calls.contains(&call);
        if !is_repeat || expected.get(calls.len()) == Some(&call.as_str()) {
            calls.push(call);
        }
    }
    assert_eq!(calls, expected);
}

#[test]
fn stacked_scripts_compose_in_layer_order() {
    let folder = Folder::new()
        .with("double.rhai", "fn points(game, book, points) { points * 2 } fn on_ask(game, ask) { print(`a`) }")
        .with("plus.rhai", "const N = 3; fn points(game, book, points) { points + N } fn on_ask(game, ask) { print(`b`) }")
        .with("keep.rhai", "const N = 9; fn points(game, book, points) {} fn can_ask(game, ask) { true }")
        .with("deny.rhai", "fn can_ask(game, ask) { false }");
    for (with, expect, order) in [
        ("'double.rhai', 'keep.rhai', 'plus.rhai'", "points = { Ann = 5 }", "a\nb\n"),
        ("'plus.rhai', 'keep.rhai', 'double.rhai'", "points = { Ann = 8 }", "b\na\n"),
        ("'deny.rhai', 'keep.rhai'", "refused = true", ""),
    ] {
        let test = format!(
            "[[tests]]\nwith = [{with}]\n{ANN_AND_BOB}moves = ['ask Bob 7']\nexpect = {{ {expect} }}"
        );
        folder.write("rule.toml", test);
        assert_eq!(folder.run("check rule.toml --games 0").ok().err, order);
    }
}

#[test]
fn a_step_that_is_run_again_repeats_no_event_print_or_random_draw() {
    let script = |ask: &str| {
        format!(
            "fn on_start(game) {{
                for round in 0..3 {{
                    let roll = game.random(1000000);
                    print(roll);
                    game.say(`${{roll}} ${{game.draw(0, 1)}}`);
                    {ask}
                }}
                game.say(`${{game.random(1000000)}} ${{game.pond_size}}`);
            }}"
        )
    };
    let opening = |ask: &str| {
        let folder = Folder::new().with("r.rhai", script(ask));
        let printed = folder.run("simulate r.rhai --games 1 --seed 5 --json --log l").ok().err;
        let events = folder.json_lines("l")[1]["events"].take();
        let before_play = list(&events).iter().take_while(|event| event["type"] != "ask");
        let events: Vec<_> =
            before_play.filter(|event| event["type"] != "choice").cloned().collect();
        (printed, events)
    };
    let (printed, events) = opening("");
    assert_eq!(printed.lines().count(), 3);
    assert_eq!(opening("game.choose(round % 2, `Well?`, [1, 2]);"), (printed, events));
}

#[test]
fn a_remembered_answer_is_not_used_once_what_it_read_has_changed() {
    let test = "hands = { Ann = ['7C'], Bob = ['7D', 'KH', 'QH'] }\npond = ['2C', '3C']\n";
    // By the asker's hand: the second ask for sevens is refused.
    let by_hand = "fn can_ask(game, ask) { game.count(ask.player, `rank`, ask.value) < 2 }";
    stacked(by_hand, &format!("{test}moves = ['Bob 7', 'Ann K', 'Bob 7']\nexpect.refused = true"))
        .ok();
    // By anything else.
    let by_pond = "fn can_ask(game, ask) { ask.value != `7` || game.pond_size == 2 }";
    stacked(
        by_pond,
        &format!("{test}moves = ['Bob 7', 'Bob 7', 'Ann K', 'Bob 7']\nexpect.refused = true"),
    )
    .ok();
}

#[test]
fn next_is_read_and_set_where_the_loop_says() {
    let three = "hands = { Ann = ['7C'], Bob = ['KH'], Cy = ['7D', 'QH'] }\n";
    for (script, moves, turn) in [
        ("fn on_start(game) { game.next = game.right(game.next); }", "", "Cy"),
        (
            "fn on_ask(game, ask) { if game.next == ask.player { game.next = ask.target; } }",
            "'Cy 7'",
            "Cy",
        ),
        ("fn answer(game, ask, cards) { game.next = 1; }", "'Cy 7'", "Bob"),
        ("fn on_turn(game, player) { if player == 1 { game.next = 2; } }", "'Bob 7'", "Cy"),
        ("fn moves(game, player, moves) { [`rest`] }", "'rest'", "Bob"),
        (
            "fn moves(game, p, moves) { [`again`] } fn on_move(game, p, label) { game.next = p; }",
            "'again'",
            "Ann",
        ),
        (
            "fn can_ask(game, ask) { ask.player != 0 } fn on_pass(game, player) { game.next = 2; }",
            "",
            "Cy",
        ),
    ] {
        stacked(script, &format!("{three}moves = [{moves}]\nexpect.turn = '{turn}'")).ok();
    }
}

#[test]
fn rule_hooks_decide_the_ending_and_the_winners() {
    let script =
        "fn is_over(game, over) { game.hand_size(1) == 1 } fn winners(game, winners) { [1] }";
    stacked(
        script,
        "hands = { Ann = ['7C'], Bob = ['7S', 'KH'] }\nmoves = ['7']\nexpect.winners = ['Bob']",
    )
    .ok();
    // A game that is played out can't be prolonged.
    stacked(
        "fn is_over(game, over) { false }",
        &format!("{ANN_AND_BOB}moves = ['7']\nexpect.over = true"),
    )
    .ok();
}

#[test]
fn a_game_is_played_out_only_when_every_player_has_passed() {
    // Ann and Bob have nothing, and pass twice each while the others lose a turn.
    let hands = "hands = { Ann = [], Bob = [], Cy = ['7C'], Di = ['7D'] }\n";
    let skipping = |times: &str| {
        format!(
            "fn on_turn(game, p) {{
                game.data[`${{p}}`] = (game.data[`${{p}}`] ?? 0) + 1;
                if p > 1 && game.data[`${{p}}`] <= {times} {{ game.next = game.left(p); }}
            }}"
        )
    };
    stacked(&skipping("2"), &format!("{hands}expect.turn = 'Cy'")).ok();
    // Those who are skipped for good don't keep it going.
    stacked(&skipping("1000000"), &format!("{hands}expect.over = true")).ok();
}

#[test]
fn a_phase_overlays_every_other_key_and_settles_everyone() {
    let test = "[book]\nsize = 3\n[phases.late]\nbook.size = 2\n---
        set = ['book.size=4']
        hands = { Ann = ['7C', '7D', '2C'], Bob = ['KH', 'KS', '3C'] }
        moves = ['ask Bob 2']
        expect = { phase = 'late', books = { Ann = 1, Bob = 1 } }";
    stacked("fn on_ask(game, ask) { game.start_phase(`late`); }", test).ok();
}

#[test]
fn a_new_deal_gathers_every_card_and_keeps_only_points_data_and_shown_lines() {
    let script = "
        fn on_start(game) {
            let books = game.players.map(|p| game.books(p).len());
            print([game.deal, game.dealer, game.phase, game.active, books, game.pond_size, game.data.ends]);
        }
        fn on_end(game) {
            game.data.ends = (game.data.ends ?? 0) + 1;
            game.show(`Ends`, game.data.ends);
            if game.phase == `main` { game.start_phase(`late`); game.retire(0); }
        }
        fn winners(game, winners) { throw `too soon`; }";
    let test = "match.deals = 2\ndeal.cards = 3\npiles.chest = 'down'\nphases.late.book.size = 2\n---
        hands = { Ann = [], Bob = [], Cy = [] }
        books = { Bob = [['KC', 'KD', 'KH', 'KS']] }
        piles = { chest = ['2C'], discards = ['3C'] }
        points = { Bob = 4 }
        expect = { turn = 'Bob', points.Bob = 4, shown.Ends = '2', piles = { chest = [], discards = [] } }";
    assert_eq!(
        printed(script, test),
        [
            r#"[1, 2, "main", [0, 1, 2], [0, 1, 0], 0, ()]"#,
            r#"[2, 0, "main", [1, 2, 0], [0, 0, 0], 43, 2]"#
        ]
    );
}

#[test]
fn a_match_stalls_after_a_thousand_deals_or_its_moves_in_all() {
    let folder = Folder::new().with("r.rhai", "fn on_end(game) { print(game.deal); }");
    let simulate = "simulate r.rhai --bots random --games 1 --seed 1 --json --set match.points=999";
    let run = folder.run(&format!("{simulate} --set ask.who=nobody")).ok();
    assert_eq!(run.err.lines().last(), Some("1000"));
    assert_eq!(run.json()["results"][0]["stalled"], 1);

    let run = folder.run(&format!("{simulate} --set end.max_moves=300")).ok();
    assert_eq!(run.json()["results"][0]["asks"]["max"], 300);
    assert!(run.err.lines().count() > 1);
}

#[test]
fn a_scripts_move_keeps_a_deal_from_being_played_out_and_a_barred_ask_does_not() {
    let test = |bob: &str, over: bool| {
        let hands = format!("hands = {{ Ann = ['7C'], Bob = ['2C', '{bob}'], Cy = ['3C'] }}");
        format!("ask.who = 'left'\n---\n{hands}\nexpect.over = {over}")
    };
    stacked("fn moves(game, p, moves) { if p == 2 { [`wait`] } }", &test("4C", false)).ok();
    stacked("fn can_ask(game, ask) { ask.player != 1 }", &test("3D", true)).ok();
    stacked("fn can_ask(game, ask) { ask.player != 2 }", &test("3D", false)).ok();
}

#[test]
fn a_wrong_return_names_the_hooks_line_and_what_was_expected() {
    for (hook, wanted) in [
        ("deck(players, cards) { 7 }", "a list of cards"),
        ("deck(players, cards) { [#{ rank: 7 }] }", "a card has no `name`"),
        ("deal_size(players, count) { -1 }", "a number of cards"),
        ("can_ask(game, ask) { 7 }", "`true`, `false` or the reason why not"),
        ("answer(game, ask, cards) { game.hand(ask.player) }", "is not in the hand"),
        ("books(game, player, books) { [[]] }", "a book has no cards"),
        ("books(game, p, books) { [game.hand(p), game.hand(p)] }", "is named twice"),
        ("points(game, book, points) { `two` }", "a number of points"),
        ("moves(game, player, moves) { [1] }", "a label"),
        ("is_over(game, over) { 1 }", "`true` or `false`"),
        ("winners(game, winners) { [9] }", "a player"),
    ] {
        let folder = Folder::new().with("r.rhai", format!("// A rule.\n\nfn {hook}"));
        let name = hook.split('(').next().unwrap();
        let run = folder.run("simulate r.rhai --games 1 --seed 1").exits(1).complains("r.rhai:3:4");
        let run = run.complains(wanted).complains(&format!("in the hook `{name}`")).complains(hook);
        folder.run(&run.repeat_command()).exits(1).complains(wanted);
    }
}

#[test]
fn a_rule_hook_cannot_change_the_game_even_by_a_way_that_the_lint_misses() {
    for change in ["all[0].draw(0, 1)", "all[0].data.x = 1", "all[0].next = 0", "all[0].random(2)"]
    {
        let script =
            format!("fn is_over(game, over) {{ let all = []; all += game; {change}; over }}");
        let run = Folder::new().with("r.rhai", script).run("simulate r.rhai --games 1");
        run.exits(1).complains("forbidden-change").complains("`is_over` may not");
    }
}
