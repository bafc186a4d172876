//! One line, one move: a label with its answers, offers, and lists of cards.

use gofish::Game;
use serde_json::{Value, json};

use crate::support::{Folder, list, stacked, stacked_save};

const SEATS: [(&str, &str); 3] =
    [("Player", "2C 7C 7D KH"), ("Bo Peep:random", "3D 4D 9D QH"), ("Cy:random", "4S 5S 6S 8S")];

const SCRIPT: &str = r#"
    fn moves(game, p, moves) {
        if p != 0 { return; }
        ["pull", "pull hard", "play", "give", "claim low clubs", "trade", "dump", "bid", "rest", "hand", "swap"]
    }
    fn on_move(game, p, label) {
        game.next = p;
        let others = game.players.filter(|other| other != p);
        switch label {
            "pull" | "pull hard" | "hand" => game.choose_player(p, "From whom?", others),
            "play" => game.choose(p, "Which rank?", ["7", "K"]),
            "give" => {
                game.choose_player(p, "To whom?", others);
                game.choose(p, "Which card?", game.hand(p));
            }
            "claim low clubs" => for card in 0..3 { game.choose_player(p, "Who?", game.players); },
            "trade" => {
                game.choose_player(p, "With whom?", others);
                game.choose_cards(p, "Which cards?", game.hand(p), 1, 3);
            }
            "dump" => game.choose_cards(p, "Which cards?", game.hand(p), 0, 9),
            "swap" => {
                game.choose(1, "Which card?", game.hand(1));
                game.choose(p, "Which card?", game.hand(p));
                game.choose(2, "Which card?", game.hand(2));
                game.choose(p, "Keep it?", ["keep", "return"]);
            }
            "bid" => {
                game.offer(p, "Double?", ["double"]);
                game.offer(p, "Pass which card?", game.hand(p));
            }
        }
    }"#;

fn table() -> Folder {
    let folder = Folder::new().with("r.rhai", SCRIPT);
    stacked_save(&folder, "r.rhai", &SEATS, "");
    folder
}

/// The first player's decisions, as a save has them once these lines are typed.
fn decisions(folder: &Folder, lines: &str) -> String {
    std::fs::remove_file(folder.path("after")).ok();
    folder.typing("play --resume game.json", format!("{lines}\n/save after\n")).ok();
    let word = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let brief = |decision: &Value| match decision["type"].as_str().unwrap() {
        "move" => word(&decision["label"]),
        "choice" => word(&decision["choice"]),
        "cards" => {
            let cards: Vec<_> =
                list(&decision["cards"]).iter().map(|card| word(&card["choice"])).collect();
            format!("[{}]", cards.join(" "))
        }
        other => other.to_owned(),
    };
    let save = folder.json_lines("after").remove(0);
    let own = list(&save["moves"]).iter().filter(|decision| decision["player"] == 0);
    own.map(brief).collect::<Vec<_>>().join("/")
}

#[track_caller]
fn assert_decisions(cases: &[(&str, &str)]) {
    let folder = table();
    for (lines, expected) in cases {
        assert_eq!(decisions(&folder, lines), *expected, "{lines:?}");
    }
}

#[test]
fn the_rest_of_a_line_answers_the_moves_questions_in_order() {
    assert_decisions(&[
        ("pull cy", "pull/2"),
        ("PULL from Bo Peep, please", "pull/1"),
        ("pull bo", "pull/1"),
        ("pull 3", "pull/2"),
        ("give bo peep the king of hearts", "give/1/KH"),
        ("give cy 7D", "give/2/7D"),
        ("claim low clubs me bo peep cy", "claim low clubs/0/1/2"),
        ("claim low clubs me me me", "claim low clubs/0/0/0"),
        ("I claim low clubs: cy, cy and player", "claim low clubs/2/2/0"),
        ("hand cy", "hand/2"),
    ]);
}

#[test]
fn the_longest_label_wins_unless_the_line_already_means_something() {
    assert_decisions(&[
        ("pull hard cy", "pull hard/2"),
        ("pull hard", "pull hard"),
        ("pull h", "pull hard"),
        ("claim clubs", "claim low clubs"),
        ("rest please", "rest"),
        ("give cy 7", "ask"),
        // It also reads as the player asking themselves for kings.
        ("play k", "play/K"),
    ]);
}

#[test]
fn questions_left_over_are_put_as_usual() {
    assert_decisions(&[
        ("claim low clubs me", "claim low clubs/0"),
        ("claim low clubs me\ncy\nbo", "claim low clubs/0/2/1"),
        ("claim low clubs\ncy bo me", "claim low clubs/2/1/0"),
        ("give\ncy kh", "give/2/KH"),
        ("trade cy\n2c", "trade/2/[2C]"),
    ]);
    table()
        .typing("play --resume game.json", "give cy\n")
        .ok()
        .says("Which card? (2C, 7C, 7D or KH)");
    let run = table().typing("play --resume game.json", "claim low clubs cy me bo\n").ok();
    run.says("You answer: Cy, Player, Bo Peep.");
}

#[test]
fn answers_wait_while_other_players_are_asked() {
    assert_decisions(&[
        ("swap kh", "swap/KH"),
        ("swap kh return", "swap/KH/return"),
        ("swap\nkh keep", "swap/KH/keep"),
        ("rest\nswap kh return\nundo", "rest"),
    ]);
    let test = "hands = { Ann = ['2C', 'KH'], Bob = ['3D', 'KD'], Cy = ['4S', '5S'] }
        moves = ['swap kh keep', 'kd', '4s', 'ask bob k']
        expect.hands.Ann = ['2C', 'KH', 'KD']";
    stacked(SCRIPT, test).ok();

    let folder = table();
    let ruleset = folder.ruleset("r.rhai");
    let mut games = (0..20).map(|seed| Game::new(&ruleset, &["Ann", "Bob", "Cy"], seed).unwrap());
    let mut game = games.find(|game| game.awaited() == Some(0)).unwrap();
    game.decide(&format!("swap {}", game.hand(0)[0])).unwrap();
    assert_eq!(game.awaited(), Some(1));
    game.decide(&game.hand(1)[0]).unwrap();
    assert_eq!(game.awaited(), Some(2));
}

#[test]
fn a_waiting_answer_that_no_longer_fits_is_dropped() {
    let script = "fn moves(game, p, moves) { [`dare`] }
        fn on_move(game, p, label) {
            let kind = game.choose(1, `Which?`, [`color`, `size`]);
            let choices = if kind == `color` { [`red`, `blue`] } else { [`big`, `small`] };
            game.data.got = game.choose(p, `Well?`, choices);
        }";
    for (moves, got) in [("'dare big', 'size'", "big"), ("'dare red', 'size', 'small'", "small")] {
        let hands = "hands = { Ann = ['2C'], Bob = ['3D'] }";
        stacked(script, &format!("{hands}\nmoves = [{moves}]\nexpect.data.got = '{got}'")).ok();
    }
}

#[test]
fn a_list_of_cards_takes_the_rest_of_the_line_in_its_order() {
    assert_decisions(&[
        ("trade bo peep kh 2c", "trade/1/[KH 2C]"),
        ("dump 7D, seven of clubs and the king", "dump/[7D 7C KH]"),
        ("dump none", "dump/[]"),
        ("dump\nnone", "dump/[]"),
        ("dump\nKH, 7C", "dump/[KH 7C]"),
        ("dump\n7c 7c", "dump"),
        ("dump\n7c 9d", "dump"),
        ("dump\nks", "dump"),
        ("dump\n", "dump"),
        ("trade cy\nnone", "trade/2"),
    ]);
    table()
        .typing("play --resume game.json", "trade cy\n2c 7c 7d kh\n2c\ndump\n")
        .ok()
        .says("Which cards? (1 to 3 cards, on one line, from 2C, 7C, 7D and KH)")
        .says("Name 1 to 3 cards of those listed, as in `2C`.")
        .says("(up to 4 cards, on one line, from 2C, 7C, 7D and KH; or `none`)");
}

#[test]
fn an_offer_is_declined_by_pass_or_enter_even_with_one_choice() {
    assert_decisions(&[
        ("bid\n\n", "bid/decline/decline"),
        ("bid\npass\nI pass", "bid/decline/decline"),
        ("bid\nyes\npass kh", "bid/double/KH"),
        ("bid double 2c", "bid/double/2C"),
        ("bid pass pass", "bid/decline/decline"),
        ("bid no 7d", "bid/decline/7D"),
    ]);
    let run = table().typing("play --resume game.json", "bid\n\n").ok();
    run.says("Double? (double; Enter or `pass` declines)").says("You pass.");
}

#[test]
fn a_line_that_has_used_a_secret_is_played_as_far_as_it_fits() {
    // A swap starts by looking at another player's hand.
    assert_decisions(&[("swap 3d", "swap"), ("swap kh keep keep", "swap")]);
}

#[test]
fn a_bad_answer_cancels_the_whole_line() {
    let lines = [
        "pull zed",
        "pull player",
        "pull cy cy",
        "rest cy",
        "play q",
        "give cy 9d",
        "trade cy ks",
        "claim low clubs me cy zed",
        "trade cy 2c 7c 7d kh",
        "trade cy none",
        "trade me cy 2c",
        "dump 2c 2c",
        "dump 7",
        "dump 2c 2s",
    ];
    assert_decisions(&lines.map(|line| (line, "")));
    let run = table().typing("play --resume game.json", "give cy 9d\n").ok();
    run.says("nothing was played").never_says("Which card?");
}

#[test]
fn undo_takes_back_a_whole_line_even_after_a_reload_or_a_resume() {
    assert_decisions(&[
        ("rest\ngive cy kh\nundo", "rest"),
        ("give\ncy\nkh\nundo", "give/2"),
        ("give cy kh\nundo\ngive\ncy\nundo", "give"),
        ("rest\ngive cy kh\nreload\nundo", "rest"),
    ]);
    let folder = table();
    folder.typing("play --resume game.json", "rest\ngive cy kh\nsave\n").ok();
    assert_eq!(folder.json_lines("game.json")[0]["same_line"], json!([2, 3]));
    assert_eq!(decisions(&folder, "undo"), "rest");
}

#[test]
fn any_label_reads_well_and_a_gathered_book_is_no_gift() {
    let script = "fn moves(game, p, moves) { [`Snap!`] }
        fn on_move(game, p, label) { game.lay(p, [game.hand(0)[0], game.hand(2)[0]]); }";
    let folder = Folder::new().with("r.rhai", script);
    stacked_save(&folder, "r.rhai", &[SEATS[0], ("Bob", SEATS[1].1), ("Cy", SEATS[2].1)], "");
    let run = folder.typing("play --resume game.json", "snap\n").ok();
    run.says("You call \"Snap\". Cy puts down 4S. You lay a book: 2C 4S.").never_says("gives");
}
