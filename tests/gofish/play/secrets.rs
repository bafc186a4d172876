//! Nothing hidden can be learned by trying a line, and no bot's thought reaches the game.

use gofish::{Error, Game, Level};

use crate::support::{Folder, list, stacked_save};

/// A game at Ann's turn, in which the move `dare` runs these statements for the player `p`.
fn dare(statements: &str, seed: u64) -> Game {
    let script = format!(
        "fn moves(game, p, moves) {{ [`dare`] }}
        fn on_start(game) {{ game.next = 0; game.data.secret = game.random(2); }}
        fn on_move(game, p, label) {{ {statements} }}"
    );
    let folder = Folder::new().with("dare.rhai", script);
    let ruleset = folder.ruleset("dare.rhai");
    Game::new(&ruleset, &["Ann", "Bob"], seed).unwrap()
}

#[test]
fn a_wrong_guess_at_anything_hidden_costs_the_move() {
    let peeks = [
        "game.random(2)",
        "game.hand(1)",
        "game.holds(1, `rank`, `A`)",
        "game.holder(game.deck[0])",
        "game.pile(`pond`)",
        "game.draw(p, 1)",
        "game.put_back(p, game.hand(p)[0])",
        "game.data.secret",
        "game.to_string()",
    ];
    for peek in peeks {
        let mut game = dare(&format!("{peek}; game.choose(p, `Well?`, [`yes`, `no`]);"), 1);
        game.decide("dare maybe").unwrap();
        assert_eq!(game.legal().unwrap(), ["yes", "no"], "{peek}");
    }
}

#[test]
fn a_slip_that_touched_no_secret_costs_nothing() {
    for read in ["game.hand(p)", "game.hand_size(1)", "game.pile(`discards`)", "print(game)"] {
        let mut game = dare(&format!("{read}; game.choose(p, `Well?`, [`yes`, `no`]);"), 1);
        assert!(matches!(game.decide("dare maybe"), Err(Error::Refused(_))), "{read}");
        assert!(game.legal().unwrap().contains(&"dare".to_owned()), "{read}");
    }
}

#[test]
fn another_players_answer_is_a_secret_once_it_is_given() {
    let statements = "let hidden = game.choose(1, `Hide which?`, [`left`, `right`]);
        let guess = game.choose(p, `Which hand?`, [`left`, `right`]);
        game.choose(p, `And now?`, if guess == hidden { [`collect`] } else { [`pay`] });";
    let mut game = dare(statements, 1);
    for line in ["dare", "left", "right collect"] {
        game.decide(line).unwrap();
    }
    assert_eq!(game.legal().unwrap(), ["pay"]);
}

#[test]
fn a_toss_can_be_lost() {
    let statements = "let is_heads = game.random(2) == 0;
        game.choose(p, `Well?`, [if is_heads { `collect` } else { `pay` }]);
        game.add_points(p, if is_heads { 100 } else { -100 });";
    let mut losses = 0;
    for seed in 0..20 {
        let mut game = dare(statements, seed);
        game.decide("dare collect").unwrap();
        if game.points()[0] < 100 {
            game.decide("pay").unwrap();
            losses += 1;
        }
    }
    assert!((1..20).contains(&losses), "{losses}");
}

#[test]
fn the_table_says_what_was_left_out_and_puts_the_question() {
    let script = "fn moves(game, p, moves) { [`spy`] }
        fn on_move(game, p, label) { game.choose(p, `Take which?`, game.hand(1)); }";
    let folder = Folder::new().with("spy.rhai", script);
    stacked_save(&folder, "spy.rhai", &[("Ann", "2C 3C"), ("Bob:random", "4D 5D")], "");
    let run = folder.typing("play --resume game.json", "spy AS\n").ok();
    run.says("the rest is left out").says("Take which? (4D or 5D)");
}

const POND_POINTS: &str = "fn points(game, book, points) { game.pile(`pond`).len() }
    fn on_book(game, book) { if book.points != game.pond_size { throw `a wrong score`; } }";

#[test]
fn a_book_scores_what_the_real_pond_holds_whoever_has_thought_about_it() {
    let folder = Folder::new().with("pond.rhai", POND_POINTS);
    let logs = ["1", "2"].map(|threads| {
        folder.logged(&format!("pond.rhai --bots casual --games 20 --seed 1 --threads {threads}"))
    });
    assert_eq!(logs[0], logs[1]);
    assert!(logs[0].iter().flat_map(|game| list(&game["scores"])).any(|score| score != 0));

    let ruleset = folder.ruleset("pond.rhai");
    let mut game = Game::new(&ruleset, &["Ann", "Bob"], 1).unwrap();
    while let Some(hint) = game.suggest(Level::Expert).unwrap() {
        game.decide(&hint).unwrap();
    }
}
