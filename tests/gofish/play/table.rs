//! The table, with its lines piped in.

use crate::support::{Folder, GAMES, Run, gofish, has, list, stacked_save};

const THREE: [(&str, &str); 3] =
    [("Ann", "AC 2C 7C 10C JC"), ("Bob:random", "3D 7D 9D KH QH"), ("Cy:random", "4S 5S 6S 8S 9S")];
const PEOPLE: [(&str, &str); 2] = [("Ann", "2C 7C 9C"), ("Bob", "3D 7D KH")];

fn at_table(rules: &str, seats: &[(&str, &str)], lines: impl AsRef<[u8]>) -> Run {
    let folder = Folder::new();
    stacked_save(&folder, rules, seats, "6H 8H 4H");
    folder.typing("play --resume game.json", lines).ok()
}

/// Each line, typed at the start of the same game, gets the reply beside it.
fn assert_replies(rules: &str, seats: &[(&str, &str)], cases: &[(&str, &str)]) {
    let folder = Folder::new();
    stacked_save(&folder, rules, seats, "");
    for (line, reply) in cases {
        folder.typing("play --resume game.json", format!("{line}\n")).ok().says(reply);
    }
}

#[test]
fn an_ask_may_be_typed_loosely() {
    let sevens = [
        "ask bob 7",
        "bob 7",
        "7 bob",
        "ask 2 7",
        "Ask Bob for sevens",
        "Bob, do you have any 7s?",
        "b 7",
        "  BOB   SEVEN ",
        "please can I have your 7's, Bob?",
        "bob\n7",
        "7\nbob",
        "7\n2",
        "bob 7\r",
        "bob sevns\nyes",
        "I'd like to ask Bob for his sevens",
    ];
    assert_replies("", &THREE, &sevens.map(|line| (line, "You ask Bob for sevens.")));
    assert_replies(
        "",
        &THREE,
        &[
            ("bob j", "Bob for jacks"),
            ("bob J", "Bob for jacks"),
            ("bob jacks", "Bob for jacks"),
            ("cy 10", "Cy for tens"),
            ("cy T", "Cy for tens"),
            ("cy tens", "Cy for tens"),
            ("ask 2 2", "Bob for twos"),
            ("ask 3 2", "Cy for twos"),
            ("bob, do you have a 2?", "Bob for twos"),
            ("bob a", "Bob for aces"),
            ("cy, have you got an ace", "Cy for aces"),
        ],
    );
    assert_replies("", &[THREE[0], THREE[1]], &[("7", "You ask Bob for sevens.")]);
}

#[test]
fn an_exact_card_may_be_typed_in_any_of_its_forms() {
    let forms =
        ["bob j\nh", "bob JH", "jh bob", "bob J♥", "Bob, the jack of hearts please", "bob j h"];
    assert_replies("hard", &THREE, &forms.map(|line| (line, "You ask Bob for JH.")));
    assert_replies(
        "hard",
        &THREE,
        &[("bob 7s", "Bob for 7S."), ("bob th", "Bob for 10H."), ("bob as", "Bob for AS.")],
    );
}

#[test]
fn another_value_is_its_words_or_an_unambiguous_start_of_them() {
    for (line, reply) in [
        ("marlin welcome guests", "Marlin for Welcome Guests"),
        ("marlin GIVE", "Marlin for Give Tzedakah"),
        ("be a friend, coral", "Coral for Be a Friend"),
        ("coral animals", "Coral for Be Kind to Animals"),
        ("coral be", "Do you mean `ask Coral Be a Friend` or `ask Coral Be Kind to Animals`?"),
    ] {
        Folder::new().typing("play gofilte --players 4 --seed 1", line).ok().says(reply);
    }
}

#[test]
fn what_is_unclear_gets_a_question_and_a_refusal_gets_a_reason_and_a_legal_ask() {
    let twins = [THREE[0], THREE[1], ("Bonnie:random", THREE[2].1)];
    for (seats, line, reply) in [
        (THREE, "bob 1J", "Who or what is `1j`? You could type `ask Bob A`."),
        (THREE, "7", "Whom do you ask for sevens: Bob or Cy?"),
        (twins, "bo 7", "Do you mean `ask Bob 7` or `ask Bonnie 7`?"),
        (THREE, "cy k", "you have no kings. You could type `ask Cy A`."),
        (THREE, "ann 7", "You can't ask yourself. You could type `ask Bob 7`."),
        (THREE, "bob 7 of clubs", "Here you ask by rank, not for one card. Do you mean `bob 7`?"),
        ([THREE[0], ("Jack:random", THREE[1].1), THREE[2]], "3 jack", "Do you mean `ask Cy J`?"),
        ([THREE[0], ("Anya:random", THREE[1].1), THREE[2]], "any sevens?", "Whom do you ask"),
        (THREE, "hnit", "the command `hint`?"),
    ] {
        let run = at_table("", &seats, format!("{line}\nhand\n")).never_says("You ask");
        let (_, after) = run.out.split_once(&format!("> {line}")).unwrap();
        assert!(has(after, reply), "{after}");
        assert!(after.contains("AC   2C   7C   10C   JC"), "{after}");
    }
}

#[test]
fn odd_input_gets_a_short_message_and_the_game_goes_on() {
    let long = "x ".repeat(500_000);
    let odd = [
        b"".as_slice(),
        "é".as_bytes(),
        b"\xff\xfe",
        b"\x1b[2J\0",
        long.as_bytes(),
        b"ask",
        b"99999999999999999999 7",
    ];
    let run = at_table("", &THREE, [odd.join(&b'\n'), b"\nbob 7".to_vec()].concat())
        .says("You ask Bob for sevens");
    assert!(run.out.len() < 2000 && !run.out.contains('\x1b'));
}

#[test]
fn only_the_drawer_sees_an_ordinary_draw_and_all_see_a_lucky_one() {
    let run = at_table("", &[("Ann", "2C 8C"), ("Bob", "8D KH")], "\nbob 2\n\nann 8\nann 8\n");
    let screens: Vec<&str> = run.out.split("\n----").collect();
    assert!(screens[1].contains("You draw 6H") && !screens[2..].concat().contains("6H"));
    assert!(screens[3].contains("A lucky draw! You show 8H"));
}

#[test]
fn nothing_shows_one_person_anothers_cards() {
    let looks = "hand\ntable\nhistory\nhint\nhelp\nrules\n";
    let run = at_table(
        "liar",
        &PEOPLE,
        format!("table\nhistory\n\n{looks}bob 7\nhistory\n\n{looks}deny\n\n{looks}undo\nhistory\n"),
    );
    for screen in run.out.split("\n----") {
        let is_anns = screen.contains("Ann>");
        let is_bobs = screen.contains("Bob>");
        assert!(is_anns || !["2C", "9C"].iter().any(|card| screen.contains(card)), "{screen}");
        assert!(
            is_bobs || !["3D", "KH", "7D", "deny."].iter().any(|secret| screen.contains(secret)),
            "{screen}"
        );
    }
    at_table("", &PEOPLE, "\nbob 2\nundo\n\nbob 9\n\n").says("taken back since you last looked");
    run.says("Pass to Bob").says("Bob's last move is taken back");
}

#[test]
fn undo_takes_back_a_move_and_the_bots_answers_and_hint_changes_nothing() {
    let after_ask =
        |lines: &str| at_table("", &THREE, lines).out.rsplit_once("> cy 7").unwrap().1.to_owned();
    assert_eq!(after_ask("hint\ncy 2\nhint\nundo\nbob 7\nundo\ncy 7\n"), after_ask("cy 7\n"));
    at_table("", &THREE, "undo\n").says("There is no move to take back");
}

#[test]
fn history_is_kept_back_until_a_hint_where_the_ruleset_says_so() {
    let seats = [("Ann", "2C 7C 7H 7S"), ("Bob:random", "7D KH QH JH")];
    let last_reply = |rules: &str, command: &str| {
        at_table(rules, &seats, format!("7\n2\n{command}\n"))
            .out
            .rsplit_once(&format!("> {command}"))
            .unwrap()
            .1
            .to_owned()
    };
    let hidden = "--set table.history=on-hint";
    assert!(last_reply("", "history").contains("7D"));
    assert!(!last_reply("", "table").contains("7D"));
    assert!(last_reply("--set book.face=up", "table").contains("7C 7D 7H 7S"));
    assert!(!last_reply(hidden, "history").contains("7D"));
    assert!(last_reply(hidden, "hint").contains("You laid sevens"));
}

#[test]
fn a_scripts_move_or_answer_may_be_typed_loosely() {
    let script = "fn moves(game, p, moves) { [`claim low clubs`, `claim high hearts`] }
        fn on_move(game, p, label) { game.choose(p, `Pass which card?`, game.hand(p)); }";
    let folder = Folder::new().with("r.rhai", script);
    stacked_save(&folder, "r.rhai", &THREE, "");
    for lines in
        ["I claim the low clubs\npass 7C", "claim clubs\nseven of clubs", "claim\nlow\n7c please"]
    {
        folder
            .typing("play --resume game.json", lines)
            .ok()
            .says("You call \"claim low clubs\".")
            .says("You answer: 7C.");
    }
}

#[test]
fn a_scripts_label_comes_before_a_command_of_that_name() {
    let folder = Folder::new().with("r.rhai", "fn moves(game, player, moves) { [`hint`] }");
    stacked_save(&folder, "r.rhai", &THREE, "");
    folder
        .typing("play --resume game.json", "/hint\nhint\n")
        .ok()
        .says("Try `")
        .says("You call \"hint\".");
}

/// Lines that play a French game to its end, by trying every ask in turn.
fn every_ask(rounds: usize) -> String {
    let ranks = "A 2 3 4 5 6 7 8 9 10 J Q K".split(' ');
    ranks
        .map(|rank| format!("ask 2 {rank}\nask 3 {rank}\n"))
        .collect::<Vec<_>>()
        .concat()
        .repeat(rounds)
}

#[test]
fn each_game_can_be_played_to_its_end_within_80_columns() {
    for rules in GAMES {
        let lines = match rules {
            "gofilte" => "2 give\n3 friend\n2 guests\n".repeat(20),
            "hard" => ["C", "D", "H", "S"]
                .map(|suit| every_ask(1).replace('\n', &format!("{suit}\n")))
                .concat()
                .repeat(20),
            _ => every_ask(30),
        };
        let folder = Folder::new();
        let run = folder
            .typing(&format!("play {rules} --seed 1"), &lines)
            .ok()
            .says("Game over")
            .says("Hands won");
        assert!(run.out.lines().all(|line| line.chars().count() <= 80), "{rules}");
        assert_eq!(Folder::new().typing(&format!("play {rules} --seed 1"), &lines).out, run.out);
        assert!(folder.kept_games().is_empty());
    }
}

#[test]
fn the_deal_moves_left_with_a_tally_and_each_finished_hand_is_logged_once() {
    let folder = Folder::new();
    let hand = every_ask(30);
    let run = folder
        .typing("play --seed 1 --log l", format!("{hand}undo\n{hand}deal\n{hand}deal\n"))
        .ok()
        .says("hand 3");
    let log = folder.json_lines("l");
    assert_eq!(log.len(), 3);
    assert_eq!(log[0]["ruleset"], "standard");
    assert_eq!(log[2]["dealer"], (log[1]["dealer"].as_u64().unwrap() + 1) % 3);
    let won = [0, 1, 2].map(|seat| {
        log[1..].iter().filter(|hand| list(&hand["winners"]).contains(&seat.into())).count()
    });
    run.says(&format!("Hands won: you {}, Marlin {}, Coral {}.", won[0], won[1], won[2]));
}

#[test]
fn a_seed_that_the_table_picks_is_shown() {
    let opening = gofish("play").ok().out;
    let seed = opening.split_once("seed ").unwrap().1.split('.').next().unwrap();
    assert_eq!(gofish(&format!("play --seed {seed}")).out, opening);
}

#[test]
fn a_large_hand_of_wide_names_stays_within_the_screen() {
    let cards: Vec<String> = (0..30).map(|n| format!("'金魚すくいの名人 {n}'")).collect();
    let ruleset = format!(
        "deck = {{ cards = [{}], copies = 4 }}\ndeal.cards = 30\nask.by = 'name'\nbook.by = 'name'",
        cards.join(",")
    );
    let run = Folder::new()
        .with("r.toml", ruleset)
        .run("play r.toml --seed 1")
        .ok()
        .says("金魚すくいの名人");
    assert!(run.out.lines().all(|line| textwrap::core::display_width(line) <= 80), "{}", run.out);
}

#[test]
fn with_several_people_the_seed_is_shown_only_when_the_hand_ends() {
    let folder = Folder::new();
    let play = "play --humans Ann,Bob --players 3 --seed 987654";
    folder.typing(play, "save s\n").ok().never_says("987654");
    folder.run("replay s").ok().never_says("987654");
    let asks = every_ask(30).replace("ask 3", "ask 1 A\nask 3");
    let asks = asks.clone() + asks.replace("ask 2", "ask 1").as_str();
    let out = folder.typing(play, asks).ok().says("seed 987654").out;
    assert!(out.find("987654") > out.find("Game over"));
}

#[test]
fn a_seed_that_several_people_are_shown_does_not_give_away_the_next_hand() {
    let hands = |seed: &str| {
        let folder = Folder::new();
        let lines = "save first\ndeal\nyes\nsave second\n";
        folder.typing(&format!("play --humans Ann,Bob {seed}"), lines).ok();
        ["first", "second"].map(|save| folder.json_lines(save).remove(0))
    };
    let picked = hands("");
    let given = hands(&format!("--seed {}", picked[0]["seed"]));
    assert_eq!(picked[0]["deck"], given[0]["deck"]);
    assert_ne!(picked[1]["deck"], given[1]["deck"]);
    assert_eq!(hands("--seed 1")[1]["deck"], hands("--seed 1")[1]["deck"]);
}

#[test]
fn a_player_may_be_named_like_a_command() {
    assert_replies(
        "",
        &[THREE[0], ("save:random", THREE[1].1), ("Load:random", THREE[2].1)],
        &[
            ("save 7", "You ask save for sevens."),
            ("Save, do you have any 7s?", "You ask save for sevens."),
            ("load 7", "You ask Load for sevens."),
            ("7\nsave", "You ask save for sevens."),
            ("save", "Saved as game.json"),
            ("save mine.json", "Saved as mine.json"),
            ("/save 7", "Saved as 7"),
            ("save and quit", "Saved as game.json"),
        ],
    );
}
