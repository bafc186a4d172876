//! Ordinary lines at the prompt, and the sentences that it answers in.

use crate::support::{Folder, Run, stacked_save};

const SEATS: [(&str, &str); 3] =
    [("Ann", "3C JC JD KC KD"), ("Bob:random", "3D 4H 5H KH 9S"), ("Cy:random", "2C 2D 6C 7C 8C")];

fn typing(rules: &str, script: &str, options: &str, lines: &str) -> Run {
    let folder = Folder::new().with("r.rhai", script);
    stacked_save(&folder, rules, &SEATS, "");
    folder.typing(&format!("play --resume game.json {options}"), format!("{lines}\n")).ok()
}

/// All that is printed between the last line's prompt and the next.
fn reply(rules: &str, lines: &str) -> String {
    let out = typing(rules, "", "", lines).out;
    let last = out.rsplit("\n> ").nth(1).unwrap();
    last.split_once('\n').unwrap().1.replace('\n', " ")
}

#[test]
fn a_short_question_gets_a_line_for_an_answer() {
    for (line, answer) in [
        ("whose turn is it", "It is your turn."),
        ("pond", "The pond has 37 cards."),
        ("How many cards are left?", "The pond has 37 cards."),
        ("how many are in the pond", "The pond has 37 cards."),
        ("score", "Score: you 0, Bob 0, Cy 0."),
        ("how many books do I have", "Score: you 0, Bob 0, Cy 0."),
        ("how many jacks do I have", "You have 2: JC JD."),
        ("do I have any queens?", "You have none."),
        ("how many diamonds have I got", "You have 2: JD KD."),
        ("how many cards do I have", "You have 5 cards."),
        ("how many cards does Bob have", "Bob has 5 cards."),
        ("bob 3\nrepeat", "You ask Bob for threes. Bob hands over 3D."),
    ] {
        assert_eq!(reply("", line), answer, "{line}");
    }
}

#[test]
fn counting_tells_nothing_of_which_cards_match() {
    let folder = Folder::new();
    stacked_save(
        &folder,
        "fractions",
        &[("Ann", "1/2 0.5 1/4"), ("Bob:random", "2/4 50% 0.2")],
        "",
    );
    folder
        .typing("play --resume game.json", "how many half do I have\nhow many 1/2\n")
        .says("I can't count that.")
        .says("You have 1: 1/2.");
}

#[test]
fn any_other_line_is_told_how_to_ask_and_where_help_is() {
    for line in ["what do I do", "this is boring", "yes", "zzz"] {
        let said = reply("", line);
        assert!(said.contains("`ask Bob 3`") && said.contains("`help`"), "{line}: {said}");
        assert!(!said.contains("Who or what"), "{line}: {said}");
    }
    assert!(reply("", "yo bob, threes?").starts_with("You ask Bob for threes."));
    assert!(reply("", "dude, bob got threes\nyes").starts_with("You ask Bob for threes."));
}

#[test]
fn giving_up_is_confirmed() {
    typing("", "", "", "i give up\nyes\nscore").never_says("Score:");
    typing("", "", "", "stop\nno\nscore").says("Play goes on.").says("Score:");
}

#[test]
fn a_yes_takes_what_was_just_offered_and_nothing_older() {
    assert!(reply("", "hint\nok").starts_with("You ask "));
    assert!(reply("", "helo\nyes").contains("this list"));
    assert!(reply("", "hint\nscore\nok").starts_with("I don't understand"));
    let script = "fn on_start(game) { game.choose(0, `Sure?`, [`yes`, `no`]); }
        fn bot_choose(game, p, question, choices) { `no` }";
    typing("r.rhai", script, "", "hint\nyes").says("Try `no`").says("You answer: yes.");
}

#[test]
fn only_legal_asks_are_offered_for_an_unclear_one() {
    assert_eq!(reply("hard", "bob kings"), "Do you mean `ask Bob KH` or `ask Bob KS`?");
    assert!(reply("hard", "bob queens").contains("you must hold a card of the same rank"));
}

fn with_move(start: &str) -> String {
    format!(
        "fn moves(game, p, moves) {{ [`swap`] }}
        fn on_move(game, p, label) {{
            {start};
            game.choose(p, `Which?`, game.hand(p));
            game.choose(p, `Sure?`, [`left`, `right`]);
        }}"
    )
}

#[test]
fn cancel_takes_back_a_move_unless_it_has_shown_something() {
    typing("r.rhai", &with_move("1"), "", "swap\n3C\ncancel\nbob 3")
        .says("That move is dropped.")
        .says("You ask Bob for threes.");
    for peek in ["game.draw(p, 1)", "game.hand(1)", "game.random(6)"] {
        typing("r.rhai", &with_move(peek), "", "swap\ncancel").says("gone too far");
    }
    assert_eq!(reply("", "bob\ncancel"), "That move is dropped.");
    assert_eq!(reply("", "bob 3\ncancel"), "There is no move under way for you to cancel.");
}

#[test]
fn a_new_command_gives_way_to_a_card_of_its_name() {
    let deck = "ask.by = 'name'\nbook.by = 'name'\ndeck = { copies = 4, cards = ['pond', 'stop', 'what'] }";
    let folder = Folder::new().with("r.toml", deck);
    stacked_save(
        &folder,
        "r.toml",
        &[("Ann", "pond stop what"), ("Bob:random", "pond stop what")],
        "",
    );
    folder
        .typing("play --resume game.json", "pond\nstop\nwhat\n/pond\n")
        .says("You ask Bob for \"pond\"")
        .says("You ask Bob for \"stop\"")
        .says("You ask Bob for \"what\"")
        .says("The pond has");
}

#[test]
fn a_listener_hears_cards_in_words_and_can_type_them_back() {
    let script = "fn on_start(game) { game.say(`Mind ${game.deck[7]}!`); }";
    typing("hard --with r.rhai", script, "--style spoken", "hint\nask Bob three of diamonds")
        .says("Mind two of spades!")
        .says("Two jacks (clubs and diamonds).")
        .says("Bob hands over the three of diamonds.")
        .never_says("3D")
        .never_says("KH");
    let folder = Folder::new();
    stacked_save(&folder, "", &[("Ann", "10C 10D 10H 2C"), ("Bob:random", "10S 3C 4C 5C")], "");
    folder.typing("play --resume game.json --style spoken", "bob 10\n").says("a book: four tens.");
}

#[test]
fn an_answer_that_a_script_goes_on_to_tell_is_not_echoed() {
    let script =
        "fn on_start(game) { game.choose(0, `Well?`, [`give`, `deny`]); game.say(`Denied!`); }";
    typing("r.rhai", script, "", "deny").says("Denied!").never_says("You answer");
}

#[test]
fn a_family_is_not_named_again_beneath_its_heading() {
    let ruleset = "extends = 'happy-families'
        [deck.cards]
        Baker = ['Father', 'Son', 'Aunt', 'Uncle']
        Smith = ['Father', 'Son', 'Aunt', 'Uncle']
        Cook = ['Father', 'Son', 'Aunt', 'Uncle']";
    let folder = Folder::new().with("r.toml", ruleset);
    let run = folder.typing("play r.toml --seed 2 --bots random", "").ok();
    let hand = run.out.split("Your hand:").nth(1).unwrap().split("To ask").next().unwrap();
    assert!(hand.contains("(need "), "{hand}");
    assert!(["(Baker)", "(Smith)", "(Cook)"].iter().all(|family| !hand.contains(family)), "{hand}");
}

#[test]
fn only_an_author_is_told_of_reload() {
    assert!(!reply("", "help").contains("reload"));
    typing("r.rhai", "fn points(game, book, points) { 2 }", "", "help").says("reload");
}
