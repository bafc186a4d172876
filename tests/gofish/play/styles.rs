//! How each style of table looks on a terminal.

use crate::pty::Terminal;
use crate::support::{Folder, gofish, in_repo, stacked_save};

const SEATS: [(&str, &str); 3] =
    [("Ann", "2C 7C 7H 10D KH"), ("Bob:random", "3D 7D 9D QS QH"), ("Cy:random", "4S 5S 6S 8S 9S")];

fn first_screen(columns: u16, folder: &Folder, arguments: &str) -> String {
    let mut terminal = Terminal::of_width(columns, folder, &format!("{arguments} --pace 0"), &[]);
    terminal.await_line(">");
    let screen = terminal.emulator.screen();
    assert!(
        (0..24).all(|row| !screen.row_wrapped(row)),
        "a line is too long:\n{}",
        screen.contents()
    );
    screen.contents()
}

#[test]
fn the_guide_shows_the_first_screen_as_it_is() {
    let screen = first_screen(80, &Folder::new(), "play --seed 12");
    let guide = std::fs::read_to_string(in_repo("docs/guides/play.md")).unwrap();
    assert!(guide.contains(&format!("$ gofish play --seed 12\n{}", screen.trim_end())), "{screen}");
}

#[test]
fn each_style_fits_a_narrow_and_a_usual_terminal() {
    let folder = Folder::new();
    stacked_save(&folder, "", &SEATS, "");
    for style in ["cards", "text", "spoken"] {
        let arguments = format!("play --resume game.json --style {style}");
        let screens = [40, 80].map(|columns| first_screen(columns, &folder, &arguments));
        insta::assert_snapshot!(style, screens.join("\n\n"));
    }
}

#[test]
fn a_made_up_deck_is_drawn_with_its_pictures() {
    let screens = [40, 80].map(|columns| {
        first_screen(columns, &Folder::new(), "play gofilte --with colors --seed 1 --style cards")
    });
    insta::assert_snapshot!("pictures", screens.join("\n\n"));
}

#[test]
fn cards_are_drawn_by_default_only_on_a_terminal_and_where_they_fit() {
    let is_drawn = |screen: &str| screen.contains('╭');
    assert!(is_drawn(&first_screen(80, &Folder::new(), "play --seed 1")));
    assert!(!is_drawn(&first_screen(80, &Folder::new(), "play --seed 1 --ascii")));
    assert!(!is_drawn(&first_screen(40, &Folder::new(), "play happy-families --seed 1")));
    gofish("play --seed 1").ok().never_says("+---+");
    gofish("play --seed 1 --style cards").ok().says("+---+");
}

#[test]
fn a_spoken_table_writes_no_control_codes() {
    let folder = Folder::new();
    stacked_save(&folder, "", &SEATS, "");
    let mut terminal =
        Terminal::open(&folder, "play --resume game.json --style spoken --pace 0", &[]);
    terminal.await_line(">");
    terminal.press("bob 7\r").await_that(|terminal| {
        terminal.screen().contains("has 6 cards") && terminal.cursor_line() == ">"
    });
    assert!(terminal.screen().contains("seven of diamonds"));
    assert!(!terminal.written.contains(&0x1b));
}
