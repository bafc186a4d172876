//! `game.quiz`, at the prompt, in saves and logs, and for bots.

use gofish::{Game, Level};
use serde_json::json;

use crate::support::{Folder, Run, events_of, number, stacked, stacked_save};

const SEATS: [(&str, &str); 2] = [("Ann", "7C 9D"), ("Bob:random", "7D KH")];

/// Each ask is a quiz with this answer, which is worth a point.
fn script(answer: &str) -> String {
    format!(
        "fn on_ask_start(game, ask) {{
            if game.quiz(ask.player, \"Password?\", {answer}) {{ game.add_points(ask.player, 1); }}
        }}"
    )
}

fn table(answer: &str) -> Folder {
    let folder = Folder::new().with("rule.rhai", script(answer));
    stacked_save(&folder, "rule.rhai", &SEATS, "");
    folder
}

fn play(folder: &Folder, lines: &str) -> Run {
    folder.typing("play --resume game.json", lines).ok()
}

#[test]
fn an_answer_is_text_a_number_a_card_or_a_list() {
    let cases = [
        ("\"Él Niño\"", "elnino", 1),
        ("\"Él Niño\"", "nino", 0),
        ("-12", " -12 ", 1),
        ("-12", "12", 0),
        ("game.hand(1)[0]", "7d", 1),
        ("game.hand(1)[0]", "seven of diamonds", 1),
        ("game.hand(1)[0]", "7 of Diamonds", 1),
        ("game.hand(1)[0]", "7", 0),
        ("[\"four\", 4]", "4", 1),
        ("[\"four\", 4]", "five", 0),
    ];
    for (answer, typed, points) in cases {
        let test = format!(
            "hands = {{ Ann = ['7C'], Bob = ['7D', 'KH'] }}\nmoves = ['ask Bob 7', '{typed}']
            expect = {{ points = {{ Ann = {points} }}, hands = {{ Bob = ['KH'] }} }}"
        );
        stacked(&script(answer), &test).ok();
    }
}

#[test]
fn an_answer_that_nobody_could_type_is_an_error_with_a_cure() {
    let cases = [
        ("[]", "test the list's `len()`"),
        ("\" \"", "give what the player should type"),
        ("()", "an attribute that a card lacks"),
        ("[[1]]", "text, a number or a card"),
    ];
    for (answer, cure) in cases {
        let folder = Folder::new().with("rule.rhai", script(answer));
        folder.run("check rule.rhai --games 1").exits(1).complains("rule.rhai:2:").complains(cure);
    }
}

#[test]
fn any_line_is_the_answer_and_a_command_needs_a_slash() {
    let folder = table("\"quit\"");
    play(&folder, "bob 7\n/hint\nquit\n/quit\n")
        .says("Password? (type your answer, or `/hint`)")
        .says("The answer starts with \"q\".")
        .says("You answer: quit. Right!");
    play(&folder, "bob 7\nhint\n").says("You answer: hint. That isn't it.");
    play(&folder, "bob 7\n\n").says("You don't know.");
    play(&folder, &format!("bob 7\n{}\nquit\n", "x".repeat(1001))).says("too long").says("Right!");
}

#[test]
fn a_quiz_cannot_be_tried_on_the_line_of_its_move() {
    let script = r#"fn moves(game, player, moves) { ["dare"] }
        fn on_move(game, player, label) { if game.quiz(player, "Word?", "cod") { game.say("Yes"); } }"#;
    let folder = Folder::new().with("rule.rhai", script);
    stacked_save(&folder, "rule.rhai", &SEATS, "");
    let [right, wrong] = ["cod", "eel"].map(|word| {
        play(&folder, &format!("dare {word}\n")).says("nothing was played").out.replace(word, "")
    });
    assert_eq!(right, wrong);
}

#[test]
fn a_save_keeps_an_open_quiz_and_what_was_typed() {
    let folder = table("\"cod\"");
    play(&folder, "bob 7\n/save game.json\n");
    play(&folder, " C\u{1b}od \nsave game.json\n").says("Password?");
    let save: serde_json::Value = serde_json::from_str(&folder.read("game.json")).unwrap();
    assert_eq!(save["moves"][1], json!({ "type": "reply", "player": 0, "text": "C\u{fffd}od" }));
    play(&folder, "undo\ncod\n").says("Right!");
}

#[test]
fn a_review_lists_what_was_missed_with_the_answers() {
    let ending = "\nfn is_over(game, over) { game.hand_size(0) > 2 }";
    let folder = Folder::new().with("rule.rhai", script("[\"cod\", \"ling\"]") + ending);
    stacked_save(&folder, "rule.rhai", &SEATS, "");
    play(&folder, "bob 7\neel\n").never_says("cod");
    play(&folder, "bob 7\neel\nreview\n")
        .says("Password? You said \"eel\". The answer is \"cod\".");
    play(&folder, "bob 7\nling\nreview\n").never_says("The answer is");
}

#[test]
fn an_answer_may_be_typed_as_ones_language_shows_it() {
    let folder = Folder::new().with("rule.rhai", script("ask.cards[0]"));
    stacked_save(
        &folder,
        "animals --with rule.rhai",
        &[("Ann", "Dog Owl"), ("Bob:random", "Dog Pig")],
        "",
    );
    let lines = "bob perro\n/pista\nPERRO\nguardar game.json\n";
    folder
        .typing("play --resume game.json --lang es", lines)
        .ok()
        .says("«P»")
        .says("Perro. ¡Correcto!");
    play(&folder, "history\n").says("You answer: Dog. Right!");
}

#[test]
fn each_level_is_right_as_often_as_it_should_be() {
    let folder = Folder::new().with("rule.rhai", script("\"cod\""));
    for (level, share) in [("random", 0.25), ("casual", 0.7), ("sharp", 0.9), ("expert", 1.0)] {
        let games = folder.logged(&format!("rule.rhai --games 40 --seed 1 --bots {level}"));
        let quizzes: Vec<_> = games.iter().flat_map(|game| events_of(game, "quiz")).collect();
        let right = quizzes.iter().filter(|quiz| quiz["right"] == true && quiz["text"] == "cod");
        let right = number(&right.count().into()) / number(&quizzes.len().into());
        let noise = if level == "expert" { 0.0 } else { 0.04 };
        assert!((right - share).abs() <= noise, "{level}: {right}");
    }
}

#[test]
fn a_program_can_have_a_bot_answer() {
    let folder = Folder::new().with("rule.rhai", script("\"cod\""));
    let mut game = Game::new(&folder.ruleset("rule.rhai"), &["Ann", "Bob"], 1).unwrap();
    let ask = game.legal().unwrap().remove(0);
    game.decide(&ask).unwrap();
    assert_eq!(game.question(), Some("Password?"));
    assert_eq!(game.legal().unwrap(), [""]);
    assert_eq!(game.suggest(Level::Expert).unwrap().as_deref(), Some("cod"));
}
