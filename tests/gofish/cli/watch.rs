//! `gofish watch`.

use crate::support::{Folder, Run, gofish, has, list, stacked};

fn watched(script: &str, arguments: &str) -> Run {
    Folder::new().with("r.rhai", script).run(&format!("watch r.rhai --seed 1 {arguments}"))
}

fn starting<'a>(run: &'a Run, start: &str) -> Vec<&'a str> {
    run.out.lines().map(str::trim).filter(|line| line.starts_with(start)).collect()
}

#[test]
fn it_is_the_game_that_simulate_plays_traced_or_not() {
    let script = "fn on_ask(game, ask) { print(ask); }\nfn on_end(game) { print(game); }";
    let folder = Folder::new().with("r.rhai", script);
    for table in
        ["standard --bots random", "liar --bots casual,random,casual", "market", "rank-scoring"]
    {
        let game = format!("{table} --with r.rhai --seed 5 --first 7");
        let simulated = folder.run(&format!("simulate {game} --games 1 --json")).ok();
        let expected: Vec<String> =
            simulated.err.lines().map(|line| format!("print: {line}")).collect();
        assert!(expected.len() > 5);
        for trace in ["", "--trace"] {
            let run = folder.run(&format!("watch {game} {trace}")).ok().says("Game over");
            assert_eq!(starting(&run, "print:"), expected, "{table} {trace}");
        }
    }
}

#[test]
fn every_card_is_named() {
    let game = Folder::new().logged("--players 2 --seed 4 --games 1").remove(0);
    let hand = |seat: usize| {
        let cards = list(&game["events"][seat]["cards"]).iter();
        cards.map(|card| card.as_str().unwrap()).collect::<Vec<_>>().join(" ")
    };
    let run = gofish("watch --players 2 --seed 4").ok().never_says("a card");
    run.says(&format!("Marlin is dealt {}. Coral is dealt {}.", hand(0), hand(1)));
}

#[test]
fn a_print_stands_between_the_events_around_it_and_a_question_repeats_nothing() {
    let script = "fn on_start(game) {
        game.say(`One.`); print(`two`); game.say(`Three.`);
        game.choose(1, `Four?`, [`yes`]); print(`five`);
        game.choose(0, `Six?`, [7]); print(8);
    }";
    let run = watched(script, "--players 2 --trace").ok().says(
        r#"hook: on_start(game) One. print: two Three. "Four?" Coral answers: yes. print: five
           "Six?" Marlin answers: 7. print: 8 hook: on_start -> ()"#,
    );
    assert_eq!(starting(&run, "print:").len(), 3);
    assert_eq!(starting(&run, "hook:").len(), 2);
    assert_eq!(run.err, "");
}

#[test]
fn a_trace_has_each_real_call_even_of_an_answer_that_could_be_remembered() {
    // Bots ask what each book would be worth, which is neither shown nor a reason to skip a call.
    let script = "fn deal_size(players, count) { 6 }
        fn points(game, book, points) { 3 }
        fn on_turn(game, player) {}";
    let run = watched(script, "--players 2 --bots expert --trace").ok();
    let run = run.says("hook: deal_size(2, 7) -> 6").says("hook: on_turn(game, Marlin) -> ()");
    let calls = starting(&run, "hook: points(game, book {player: ");
    assert_eq!(calls.len(), 13, "{calls:?}");
    assert!(calls.iter().all(|call| call.ends_with("]}, 1) -> 3")), "{calls:?}");

    let run = watched("fn points(game, book, points) { print(1); }", "--bots expert").ok();
    assert_eq!(starting(&run, "print:").len(), 13);
    run.never_says("hook:");
}

#[test]
fn an_error_comes_under_the_move_and_the_hands_that_led_to_it() {
    for question in ["", "game.choose(0, `Well?`, [1]);"] {
        let script = format!(
            "fn on_ask(game, ask) {{ {question} print(game.hand(1).join(` `)); throw `oops`; }}"
        );
        let run =
            watched(&script, "--players 2").exits(1).complains("oops").says("Marlin asks Coral");
        let hand = starting(&run, "print:")[0].replace("print", "Coral");
        assert!(run.out.trim_end().ends_with(&hand), "{}", run.out);
    }
    let run = watched("fn on_start(game) { print(`hello`); throw `oops`; }", "").exits(1);
    run.says("Marlin is dealt").says("print: hello").complains("r.rhai:1");
}

#[test]
fn an_ask_a_book_and_the_game_print_what_they_hold() {
    let script = "fn on_ask(game, ask) { game.data.seen = [1]; print(ask); print(`${game}`); }
        fn on_book(game, book) { print([book]); }";
    let test = "hands = { Ann = ['7C', '7D', '7H', '2C'], Bob = ['7S', '3C'] }
        moves = ['ask Bob 7']
        expect = { turn = 'Ann' }";
    let printed = stacked(script, test).ok().err;
    for words in [
        r#"ask {player: Ann, target: Bob, value: "7", hit: true, got: [7S], drawn: [], lucky: false}"#,
        "[book {player: Ann, cards: [7C, 7D, 7H, 7S], points: 1}]",
        "points: {Ann: 1, Bob: 0}, hands: {Ann: [2C], Bob: [3C]}, data: #{seen: [1]}}",
    ] {
        assert!(has(&printed, words), "{printed}");
    }
}

#[test]
fn a_bot_hook_prints_no_card_that_its_bot_has_not_seen() {
    let script = "fn on_start(game) { game.choose(0, `Well?`, [1, 2]); }
        fn bot_choose(game, player, question, choices) { print(game); }";
    watched(script, "--players 2").ok().says("Coral: []}");
}

#[test]
fn endless_printing_is_cut_short_and_stays_text() {
    let script = r#"fn on_start(game) { let line = "\x1b[2J"; line.pad(999, "x"); for i in 0..5000 { print(line); } }"#;
    let run = watched(script, "").ok().says("output is left out").says("Game over");
    assert!(!run.out.contains('\x1b'));
}
