//! Bots under scripts: what they work out, what they can't, and the hooks that advise them.

use serde_json::Value;

use crate::support::{Folder, Run, events_of, number, simulated, stacked_save};

/// The share of the wins that an expert takes from two random bots. A fair share is a third.
fn experts_share(script: &str, arguments: &str) -> f64 {
    let folder = Folder::new().with("r.rhai", script);
    let result = folder.simulated(&format!("r.rhai --bots expert,random,random {arguments}"));
    number(&result["by_player"][0]["win_share"])
}

#[test]
fn an_expert_works_out_a_scripts_decisions_unaided() {
    let guess = "fn answer(game, ask, cards) {
        if game.choose(ask.player, `How many?`, [1, 2, 3]) == cards.len() { cards } else { [] }
    }";
    let waste = "fn moves(game, p, moves) { if game.pond_size > 0 { [`waste`] } }
        fn on_move(game, p, label) { game.add_points(p, -1); }";
    for script in [guess, waste, "fn points(game, book, points) { -1 }"] {
        assert!(experts_share(script, "--games 60") > 0.75, "{script}");
    }
    let liar = simulated("liar --bots expert,random,random --games 60");
    assert!(number(&liar["by_player"][0]["win_share"]) > 0.85);
}

/// A stacked game in which Ann, a person, is to move.
fn hint(script: &str, hands: [&str; 2], lines: &str) -> Run {
    let folder = Folder::new().with("r.rhai", script);
    stacked_save(&folder, "r.rhai", &[("Ann", hands[0]), ("Bob:sharp", hands[1])], "2S 3S 4S");
    folder.typing("play --resume game.json", format!("{lines}hint\n")).ok()
}

#[test]
fn a_move_is_judged_with_its_best_answers_and_a_hint_says_why() {
    // Of 26 ways to bet, only those on a rank of one's own are safe.
    let script = "fn moves(game, p, moves) { [`bet`] }
        fn on_move(game, p, label) {
            let who = game.choose_player(p, `Who?`, game.players);
            let rank = game.choose(p, `What?`, game.deck.values(`rank`));
            game.add_points(p, if game.holds(who, `rank`, rank) { 3 } else { -9 });
        }";
    hint(script, ["KC KD", "5C 6C"], "").says("Try `bet`").says("better off than any other choice");
    hint(script, ["KC KD", "5C 6C"], "bet Ann\n").says("Try `K`");
}

#[test]
fn cards_that_only_the_question_shows_are_taken_into_account() {
    let script = "fn moves(game, p, moves) { [`peek`] }
        fn on_move(game, p, label) {
            game.take(p, game.choose(p, `Which?`, game.pile(`pond`).extract(0, 3)));
        }";
    hint(script, ["3C 3D 3H 2C 4C", "5C 6C 7C 8C 9C"], "peek\n").says("Try `3S`");
}

#[test]
fn a_hint_goes_for_the_book_that_scores() {
    let script = "fn points(game, book, points) { if book.cards[0].rank == `Q` { 10 } else { 0 } }";
    hint(script, ["QC KC KD", "5C 6C 7C"], "").says("Bob Q");
}

#[test]
fn in_a_game_of_pure_guessing_an_expert_wins_a_fair_share() {
    let games = [
        ("game.data.n = game.random(3);", "game.data.n"),
        ("game.data.n = game.hand(game.left(p))[0].value % 3;", "game.data.n"),
        ("", "game.random(3)"),
        ("", "game.pile(`pond`)[p].value % 3"),
        ("let n = game.choose(game.left(p), `Hide`, [0, 1, 2]);", "n"),
        ("game.data.n = game.choose(game.left(p), `Hide`, [0, 1, 2]);", "game.data.n"),
    ];
    for (hide, secret) in games {
        // What is kept in `game.data` is hidden a move before it is guessed at.
        let (before, during) = if hide.starts_with("let") { ("", hide) } else { (hide, "") };
        let script = format!(
            "fn on_turn(game, p) {{ {before} }}
            fn moves(game, p, moves) {{ [`guess`] }}
            fn on_move(game, p, label) {{
                {during}
                if game.choose(p, `Which?`, [0, 1, 2]) == {secret} {{ game.add_points(p, 1); }}
                if p == game.dealer {{ game.start_phase(`over`); }}
            }}
            fn is_over(game, over) {{ game.phase == `over` }}
            fn bot_choose(game, p, question, choices) {{ if question == `Hide` {{ game.random(3) }} }}"
        );
        // With one card each, a note of it says nothing that the odds do.
        let rules = "--set ask.who=nobody --set deal.cards=1 --set phases.over.turn.draw=0 --set \"deck.remove=[{rank='K'}]\"";
        // To cheat would be to win 70%, and 0.08 is over four standard errors.
        let share = experts_share(&script, &format!("{rules} --games 400"));
        assert!((share - 1.0 / 3.0).abs() < 0.08, "{share} with {hide} {secret}");
    }
}

#[test]
fn what_is_imagined_prints_nothing_and_its_faults_are_dropped() {
    let script = "fn moves(game, p, moves) { [`crash`, `spin`] }
        fn on_move(game, p, label) { print(`imagined`); if label == `spin` { loop {} } throw `no`; }";
    hint(script, ["KC KD", "5C 6C"], "").says("Bob K").never_says("imagined");
}

#[test]
fn a_bot_hook_sees_what_its_bot_knows() {
    let script = "
        fn on_start(game) {
            game.data.open = 1;
            game.reveal(game.hand(1)[0]);
            game.data.note = game.hand(1)[1];
        }
        fn on_turn(game, p) { game.data.own = game.hand(p).len(); }
        fn moves(game, p, moves) { [`rest`] }
        fn on_move(game, p, label) { game.offer(p, `Really?`, [`yes`]); }
        fn bot_move(game, p, moves) {
            let cards = [`KC`, `5C`, `6C`].map(|name| game.deck.having(`name`, name)[0]);
            print(`${game.hand(0)} ${game.hand(1)} of ${game.hand_size(1)}, ${game.pile(`pond`)} of ${game.pond_size}`);
            print(`${cards.map(|card| game.holder(card))} ${cards.map(|card| game.chance(1, card))}`);
            print(`${game.data.keys()} ${game.move == ()} ${game.random(1)}`);
            `rest`
        }
        fn bot_choose(game, p, question, choices) { print(`${game.move}: ${question} ${choices}`); false }";
    // One unseen card of Bob's is any of 49, which is 2%.
    hint(script, ["KC KD", "5C 6C"], "")
        .complains("[KC, KD] [5C] of 2, [] of 48")
        .complains("[0, 1, ()] [0, 100, 2]")
        .complains("[\"open\", \"own\"] true 0")
        .says("Try `rest`");
    hint(script, ["KC KD", "5C 6C"], "rest\n")
        .complains("rest: Really? [\"yes\"]")
        .says("Try `pass`");
}

#[test]
fn every_level_but_random_follows_the_last_script_that_answers() {
    let folder = Folder::new()
        .with(
            "a.rhai",
            "fn moves(game, p, moves) { if game.pond_size > 20 { [`dig`] } }
            fn on_move(game, p, label) { game.draw(p, 1); game.add_points(p, -5); }
            fn bot_move(game, p, moves) { if `dig` in moves { `dig` } }",
        )
        .with("b.rhai", "fn bot_move(game, p, moves) { false }")
        .with("c.rhai", "fn bot_move(game, p, moves) {}");
    let moves = |rules: &str, level: &str| {
        let mut result = folder.simulated(&format!("a.rhai {rules} --bots {level} --games 1"));
        result["decided_at_random"].take()
    };
    for level in ["casual", "sharp", "expert"] {
        // Three players are dealt seven each, which leaves 31.
        assert_eq!(moves("--with c.rhai", level), 11);
        assert_eq!(moves("--with b.rhai --with c.rhai", level), 0);
    }
    assert_eq!(moves("", "random"), moves("--with b.rhai", "random"));
}

#[test]
fn a_bot_hook_that_is_misused_gets_its_cure() {
    let question = "fn on_turn(game, p) { game.choose(p, `Which?`, [1, 2]); }";
    for (script, words) in [
        ("fn bot_move(game, p, moves) { `fly` }", "`fly` is not on offer"),
        ("fn bot_move(game, p, moves) { true }", "one of `moves`, `false` or nothing"),
        ("fn bot_move(game, p, moves) { game.draw(p, 1); }", "changes the game"),
        ("fn bot_move(game, p, moves) { game.data.n = 1; }", "changes the game"),
        ("fn bot_choose(game, p, question, choices) { 3 }", "not one of the choices"),
        ("fn bot_choose(game, p, question, choices) { false }", "only an offer can be declined"),
        ("fn on_end(game) { game.chance(0, game.deck[0]); }", "only for `bot_move`"),
    ] {
        let folder = Folder::new().with("r.rhai", format!("{question}\n{script}"));
        folder.run("check r.rhai").exits(1).complains(words).complains("r.rhai:2");
    }
}

#[test]
fn a_scripts_own_function_may_have_a_bot_hooks_name() {
    let script = "fn bot_move(n) { n } fn chance(game, a, b) { a + b }
        fn points(game, book, points) { bot_move(chance(game, points, 1)) }";
    Folder::new().with("r.rhai", script).run("check r.rhai --deny-warnings --games 2").ok();
}

#[test]
fn a_question_that_is_put_until_the_answer_changes_still_ends() {
    let script = "fn on_start(game) { while game.choose(0, `More?`, [`yes`, `no`]) == `yes` { game.add_points(0, 1); } }";
    let folder = Folder::new().with("r.rhai", script);
    assert_eq!(folder.simulated("r.rhai --bots casual --games 2")["stalled"], 0);
}

#[test]
fn literatures_experts_claim_well_and_every_level_finishes() {
    let games = Folder::new().logged("literature --bots expert --games 10 --seed 1");
    let log = Value::from(games).to_string();
    assert!(log.matches("is right").count() >= 68, "eight claims a game make 80");
    let mixed = simulated("literature --bots expert,random,expert,random,expert,random --games 10");
    assert_eq!(mixed["by_player"][1]["win_share"], 0.0);
    for level in ["casual", "sharp"] {
        assert_eq!(simulated(&format!("literature --bots {level} --games 4"))["stalled"], 0);
    }
}

#[test]
fn a_casual_bot_never_asks_again_at_once_for_what_it_has_just_asked() {
    let mut asks_again = 0;
    for game in Folder::new().logged("--bots casual --players 4 --games 50 --seed 1") {
        let asks = events_of(&game, "ask");
        // Early on, there is always someone else to ask.
        for pair in asks[..20].windows(2).filter(|pair| pair[0]["player"] == pair[1]["player"]) {
            let [first, second] = [pair[0], pair[1]].map(|ask| (&ask["target"], &ask["value"]));
            assert_ne!(first, second);
            asks_again += 1;
        }
    }
    assert!(asks_again > 100);
}

#[test]
fn no_hint_is_sure_of_what_a_script_may_refuse() {
    let script =
        "fn on_start(game) { game.reveal(game.hand(1)); } fn answer(game, ask, cards) { [] }";
    hint(script, ["KC 2D", "KD 6C"], "")
        .says("Bob K")
        .says("may let them keep it")
        .never_says("sure");
}
