//! The children's table, played with keys alone.

use crate::pty::{DOWN, RIGHT, Terminal};
use crate::support::{Folder, stacked_save};

const SEATS: [(&str, &str); 3] =
    [("Ann", "Dog Cat Owl"), ("Bob:random", "Fox Pig Cow"), ("Cy:random", "Cat Frog Lion")];

/// Each page is drawn from the top, and ends by clearing what is below it.
fn pages(terminal: &Terminal) -> usize {
    terminal.written.windows(3).filter(|code| code == b"\x1b[J").count()
}

#[track_caller]
fn press(terminal: &mut Terminal, key: &str) -> String {
    let before = pages(terminal);
    terminal.press(key).await_that(|it| pages(it) > before && it.is_listening());
    terminal.screen()
}

fn start(columns: u16, folder: &Folder, arguments: &str) -> Terminal {
    let arguments = format!("play --kids --pace 0 {arguments}");
    let mut terminal = Terminal::of_width(columns, folder, &arguments, &[]);
    press(&mut terminal, "");
    terminal
}

fn stacked(columns: u16, folder: &Folder, seats: &[(&str, &str)]) -> Terminal {
    stacked_save(folder, "animals", seats, "");
    start(columns, folder, "--resume game.json")
}

#[test]
fn a_whole_game_is_played_with_the_arrows_and_enter() {
    let folder = Folder::new();
    let mut terminal = start(80, &folder, "--seed 3");
    let mut screen = terminal.screen();
    while !screen.contains('🏆') {
        if screen.contains('👆') {
            press(&mut terminal, RIGHT);
            press(&mut terminal, DOWN);
        }
        screen = press(&mut terminal, "\r");
    }
    assert!(screen.contains('🎉') && screen.contains("again"));
    folder.run("replay").ok().says("animals").says("Game over");

    assert!(!press(&mut terminal, "x\r").contains('🏆'));
    terminal.press("q").await_that(|it| it.screen().contains("The game is kept"));
    assert_eq!(terminal.exit_code(), Some(0));
}

#[test]
fn an_ask_and_its_result_fit_a_narrow_and_a_usual_terminal() {
    let screens = [40, 80].map(|columns| {
        let folder = Folder::new();
        let mut terminal = stacked(columns, &folder, &SEATS);
        press(&mut terminal, RIGHT);
        [press(&mut terminal, DOWN), press(&mut terminal, "\r")].join("\n\n")
    });
    insta::assert_snapshot!("kids", screens.join("\n\n"));
}

#[test]
fn one_key_for_whom_and_one_for_what_make_an_ask_in_either_order() {
    for [first, second] in [["3", "b"], ["B", "3"]] {
        let folder = Folder::new();
        let mut terminal = stacked(80, &folder, &SEATS);
        assert!(!press(&mut terminal, first).contains("You ask"));
        let result = press(&mut terminal, second);
        assert!(result.contains("You ask Cy for Cat") && result.contains('🎉'), "{result}");
    }
}

#[test]
fn stars_are_points_and_the_piles_are_in_sight() {
    let folder = Folder::new().with("r.rhai", "fn on_start(game) { game.add_points(0, 3); }");
    let screen = start(80, &folder, "market --with r.rhai --seed 1").screen();
    assert!(screen.contains("⭐⭐⭐") && screen.contains("Market: "), "{screen}");
}

#[test]
fn children_who_share_a_keyboard_see_only_their_own_cards() {
    let folder = Folder::new();
    let mut terminal = stacked(80, &folder, &[("Ann", "Dog Owl"), ("Bob", "Fox Pig")]);
    assert!(terminal.screen().contains("Pass to Ann") && !terminal.screen().contains('🦉'));
    assert!(press(&mut terminal, "\r").contains('🦉'));
    assert!(press(&mut terminal, "\r").contains('❌'));
    let between = press(&mut terminal, "\r");
    assert!(between.contains("Pass to Bob") && !between.contains(['🦉', '🦊']), "{between}");
    let bobs = press(&mut terminal, "\r");
    assert!(bobs.contains('🦊') && !bobs.contains('🦉'), "{bobs}");
}
