//! What helps someone who is learning: open hands, the review, and answers to slips.

use crate::support::{Folder, Run, gofish, stacked_save};

const PEOPLE: [(&str, &str); 2] = [("Ann", "2C 7C 9C"), ("Bob", "3D 7D KH")];
const WITH_BOT: [(&str, &str); 2] = [("Ann", "2C 7C 9C"), ("Bob:random", "3D 7D KH")];

/// Ends with the first book, so that a test can play to the end.
const ONE_BOOK: &str = "fn is_over(game, over) { game.players.some(|p| game.points(p) > 0) }";

fn at_table(arguments: &str, seats: &[(&str, &str)], lines: &str) -> Run {
    let folder = Folder::new();
    stacked_save(&folder, "", seats, "6H 8H 4H");
    folder.typing(&format!("play --resume game.json {arguments}"), lines).ok()
}

/// A game of pairs between two people, each of whose turns is given as its lines.
fn finished(folder: &Folder, pond: &str, turns: &[&str], then: &str) -> Run {
    folder.write("one.rhai", ONE_BOOK);
    stacked_save(folder, "pairs --with one.rhai", &PEOPLE, pond);
    let lines = turns.iter().flat_map(|turn| ["\n", turn, "\n"]).collect::<String>() + then;
    folder.typing("play --resume game.json", lines).ok().says("Game over")
}

#[test]
fn open_hands_are_all_shown_and_need_no_hand_over() {
    at_table("--open", &PEOPLE, "bob 2\nann 3\n")
        .says("Bob: 3D 7D KH")
        .says("Ann draws 6H")
        .says("Bob draws 8H")
        .never_says("Pass to");
}

#[test]
fn the_last_finished_game_is_told_again_and_in_the_open_if_asked() {
    let folder = Folder::new();
    folder.run("replay").exits(2).complains("no game has been finished");
    finished(&folder, "6H 8H", &["bob 2", "ann 7"], "");
    folder.run("replay").ok().says("Bob asks Ann for sevens").never_says("6H");
    folder.run("replay --open").ok().says("Ann draws 6H").says("Bob: 3D KH");
}

#[test]
fn a_review_tells_of_a_sure_hit_that_was_missed_and_how_one_could_have_known() {
    // Ann asks for twos, so holds one. Bob draws a two, and still asks for kings.
    let turns = ["bob 2", "ann 3", "bob 9", "ann k", "bob 7"];
    finished(&Folder::new(), "6H 2D 8H 4H", &turns, "review\n")
        .says("For Ann: From what you could see, you missed no sure hit. For Bob: You asked Ann for kings.")
        .says("Asking Ann for twos was a sure hit. It would have made a pair.")
        .says("Ann had asked for twos");
}

#[test]
fn a_review_cites_a_card_that_was_seen_rather_than_an_ask() {
    let folder = Folder::new().with("one.rhai", "fn is_over(game, over) { game.pond_size < 43 }");
    stacked_save(&folder, "--with one.rhai", &PEOPLE, "6H 7H 8H");
    // Ann gets Bob's seven. He draws another, and then asks for kings instead.
    let lines = "\nbob 7\nbob 2\n\nann 3\n\nbob 9\n\nann k\nreview\n";
    folder.typing("play --resume game.json", lines).ok().says("You had given Ann 7D");
}

#[test]
fn a_review_blames_nobody_for_what_they_could_not_know() {
    // Each had a hit in sevens all along, which nothing had shown.
    finished(&Folder::new(), "6H 8H", &["bob 2", "ann 3", "bob 7"], "review\n")
        .says("For Ann: From what you could see, you missed no sure hit.")
        .says("For Bob: From what you could see, you missed no sure hit.");
    at_table("", &WITH_BOT, "review\n").says("once the hand is over");
    Folder::new().typing("play easy --seed 58", "review\n").ok().says("none of your choices");
}

#[test]
fn children_face_bots_that_remember_nothing_unless_others_are_named() {
    for (options, level) in [("--kids", "random"), ("--kids --bots sharp", "sharp"), ("", "casual")]
    {
        let folder = Folder::new();
        folder.typing(&format!("play animals {options} --seed 1"), "save game.json\n").ok();
        let save: serde_json::Value = serde_json::from_str(&folder.read("game.json")).unwrap();
        assert_eq!(save["seats"][1]["bot"], level);
    }
}

#[test]
fn a_slip_gets_an_answer_that_helps() {
    for (lines, reply) in [
        ("go fish", "The table answers for you"),
        ("Go fish!", "The table answers for you"),
        ("draw", "You draw without typing it"),
        ("pass", "You can't pass while you have a move"),
        ("how do I play?", "deal 3 cards to each"),
        ("back", "There is no move to take back"),
        ("bob 7\nback", "Do you mean `undo`"),
        ("bob 7\nback\nyes\nbob 7\nbob 2", "You ask Bob for twos"),
    ] {
        at_table("", &WITH_BOT, &format!("{lines}\n")).says(reply);
    }
}

#[test]
fn a_new_deal_has_several_names_and_asks_first_in_mid_hand() {
    for line in ["again", "new game", "restart", "play again"] {
        at_table("", &WITH_BOT, &format!("bob 7\n{line}\nno\n")).never_says("hand 2");
        at_table("", &WITH_BOT, &format!("bob 7\n{line}\nyes\n")).says("hand 2");
    }
    finished(&Folder::new(), "", &["bob 7"], "again\n")
        .says("or `again` for the next")
        .says("hand 2");
}

#[test]
fn a_card_keeps_its_name_though_a_new_command_has_it_too() {
    let folder = Folder::new().with("words.txt", "again\nback\ndraw\npass\nreview\nnew\n");
    let table =
        "play words.txt --seed 1 --humans Ann,Bob --players 2 --open --set ask.must_hold=false";
    for word in ["again", "back", "draw"] {
        folder
            .typing(table, format!("{word}\n"))
            .ok()
            .says(&format!("Ann asks Bob for \"{word}\""));
    }
}

#[test]
fn the_first_screen_tells_of_an_unfinished_game_and_of_other_games() {
    let folder = Folder::new();
    folder
        .typing("play --seed 12", "marlin 3\n")
        .ok()
        .says("gofish list")
        .never_says("You have an unfinished");
    folder
        .run("play pairs --seed 1")
        .ok()
        .says("You have an unfinished game")
        .never_says("gofish list");
}

#[test]
fn a_hand_that_ends_before_a_move_says_why() {
    let layer = Folder::new().with("r.rhai", "fn is_over(game, over) { true }");
    layer.run("play r.rhai --seed 1").ok().says("ended before anyone could move: the house rule");
    gofish("play easy --seed 58").ok().says("ended before your turn came").says("asks again");
}

#[test]
fn a_refused_table_size_says_how_to_allow_it() {
    gofish("play gofilte --players 2").exits(2).complains("--set players.min=2");
    gofish("play gofilte --players 2 --set players.min=2 --seed 1").ok().says("2 players");
}
