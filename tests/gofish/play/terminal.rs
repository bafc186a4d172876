//! Typing at the table, on a terminal.

use std::io::Write;

use expectrl::process::unix::Signal;
use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};

use crate::pty::{CTRL_C, RIGHT, Terminal, UP};
use crate::support::{Folder, stacked_save};

const CTRL_D: &str = "\x04";
const CTRL_U: &str = "\x15";
const CTRL_Y: &str = "\x19";

/// Far more than one person makes in a game, so that a game that never ends fails its test.
const MOST_ASKS: usize = 200;

const THREE: [(&str, &str); 3] =
    [("Ann", "2C 7C KH"), ("Bob:random", "3D 7D 9D"), ("Cy:random", "4S 5S 6S")];

#[test]
fn a_whole_game_is_played_by_following_the_hints() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, "play --seed 5 --pace 0", &[]);
    terminal.await_line(">");
    let mut asks = 0;
    while !terminal.screen().contains("Hands won") {
        asks += 1;
        assert!(asks <= MOST_ASKS, "the game doesn't end:\n{}", terminal.screen());
        terminal.submit("hint\r");
        terminal.submit(&format!("{}\r", terminal.advice()));
    }
    assert!(terminal.screen().contains("Game over"));
    terminal.press("quit\r").await_that(|terminal| terminal.screen().contains("Goodbye"));
    assert_eq!(terminal.exit_code(), Some(0));
}

#[test]
fn tab_completes_commands_players_and_just_the_legal_asks() {
    let folder = Folder::new();
    let mut terminal = Terminal::stacked(&folder, "", &THREE);
    terminal.press("his\t").await_line("> history");
    terminal.press(&format!("{CTRL_U}ask b\t")).await_line("> ask Bob");
    terminal.press("\t").await_that(|terminal| {
        terminal.screen().lines().any(|line| line.split_whitespace().eq(["2", "7", "K"]))
    });
    terminal.submit("k\t\r");
    assert!(terminal.screen().contains("You ask Bob for kings"));
}

#[test]
fn tab_goes_on_from_a_label_to_its_answers_but_lists_no_secret() {
    let script = "fn moves(game, p, moves) { if p == 0 { [`swap`, `peek`] } }
        fn on_move(game, p, label) {
            game.next = p;
            if label == `peek` { game.choose(p, `Which?`, game.hand(1)); return; }
            game.choose_player(p, `With whom?`, [1, 2]);
            game.choose_cards(p, `Which?`, game.hand(p), 1, 2);
        }";
    let folder = Folder::new().with("r.rhai", script);
    let mut terminal = Terminal::stacked(&folder, "r.rhai", &THREE);
    terminal.press("pe\t\t").await_that(|terminal| {
        terminal.screen().lines().any(|line| line.split_whitespace().eq(["2C", "7C", "KH"]))
    });
    assert!(!["3D", "3♦"].iter().any(|card| terminal.screen().contains(card)));
    terminal.press(&format!("{CTRL_U}sw\t b\t k\t 7\t")).await_line("> swap Bob KH 7C");
    terminal.submit("\r");
    assert!(terminal.screen().contains("You answer: K♥ and 7♣."));
    terminal.submit("swap cy\r");
    terminal.press("2\t k\t").await_line("> 2C KH");
}

#[test]
fn a_hint_shows_inline_and_earlier_lines_come_back() {
    let folder = Folder::new();
    let mut terminal = Terminal::stacked(&folder, "", &THREE);
    terminal.press("ta").await_line("> table");
    terminal.submit(&format!("{RIGHT}\r"));
    assert_eq!(terminal.screen().matches("Pond:").count(), 2);
    terminal.press(UP).await_line("> table");
}

#[test]
fn ctrl_c_clears_the_line_and_ctrl_d_leaves() {
    let folder = Folder::new();
    let mut terminal = Terminal::stacked(&folder, "", &THREE);
    terminal.press("bob 2").await_line("> bob 2");
    terminal.submit(CTRL_C);
    terminal.submit("bob 7\r");
    assert!(terminal.screen().contains("for sevens") && !terminal.screen().contains("for twos"));

    terminal.session.write_all(b"\xff").unwrap();
    terminal.await_that(|terminal| {
        terminal.screen().contains("isn't UTF-8") && terminal.cursor_line() == ">"
    });
    terminal.press(CTRL_D).await_that(|terminal| terminal.screen().contains("The game is kept"));
    assert_eq!(terminal.exit_code(), Some(0));
}

#[test]
fn cards_have_symbols_and_color_where_the_terminal_does() {
    let folder = Folder::new();
    let terminal = Terminal::stacked(&folder, "", &THREE);
    assert!(String::from_utf8_lossy(&terminal.written).contains("\x1b[31mK♥"));

    let mut plain = Terminal::open(
        &folder,
        "play --resume game.json --pace 0",
        &[("NO_COLOR", "1"), ("LANG", "C")],
    );
    plain.await_line(">");
    assert!(plain.screen().contains("Your hand: 2C   7C   KH") && plain.written.is_ascii());
    assert!(!String::from_utf8_lossy(&plain.written).contains("\x1b[1m"));
    plain.press("ta").await_line("> ta  [Tab: table]");
}

#[test]
fn the_hand_over_leaves_nothing_of_the_last_person() {
    let folder = Folder::new();
    let mut terminal = Terminal::stacked(&folder, "", &[("Ann", "2C 7C"), ("Bob", "3D KH")]);
    assert!(!terminal.screen().contains('♣'));
    terminal.submit("\r");
    assert!(terminal.screen().contains("2♣   7♣"));

    terminal.submit(&format!("my secret{CTRL_U}bob two\r"));
    let written = String::from_utf8_lossy(&terminal.written).into_owned();
    assert!(written.rfind("\x1b[2J\x1b[3J") > written.rfind("6♥") && written.contains("6♥"));
    assert!(
        terminal.screen().contains("Ann draws a card") && terminal.screen().contains("Pass to Bob")
    );

    // Only Enter confirms: a stray line shows nothing.
    terminal.submit("hand\r");
    assert!(!terminal.screen().contains(['♣', '♦', '♥']));
    terminal.submit("\r");
    assert!(terminal.screen().contains("3♦   K♥") && !terminal.screen().contains(['♣', '6']));
    terminal.press(&format!("{UP}{CTRL_Y}!")).await_line("Bob> !");
}

#[test]
fn a_killed_game_is_resumed_where_it_stood() {
    let folder = Folder::new();
    let mut terminal = Terminal::stacked(&folder, "", &THREE);
    terminal.submit("bob 7\r");
    terminal.session.get_process_mut().kill(Signal::SIGKILL).unwrap();
    assert_eq!(terminal.exit_code(), None);

    let mut resumed = Terminal::open(&folder, "play --resume --pace 0 --style text", &[]);
    resumed.await_line(">");
    assert!(resumed.screen().contains("2♣   7♣ 7♦   K♥"));
}

#[test]
fn a_key_in_a_pause_only_cuts_it_short() {
    let folder = Folder::new();
    stacked_save(&folder, "", &[("Ann", "2C 7C"), ("Bob", "3D KH")], "6H 8H");
    for key in ["\r", CTRL_C] {
        let mut terminal = Terminal::open(&folder, "play --resume game.json --pace 60000", &[]);
        terminal.await_line(">");
        terminal.submit("\r");
        terminal.press("bob 2\r").await_that(|terminal| {
            terminal.screen().contains("Hiding your cards") && terminal.is_listening()
        });
        terminal.submit(key);
        terminal.submit("table\r");
        assert!(terminal.screen().contains("Pass to Bob") && !terminal.screen().contains('♦'));
    }
}

#[test]
fn a_signal_that_ends_the_game_leaves_the_terminal_as_it_was() {
    for signal in [Signal::SIGTERM, Signal::SIGHUP, Signal::SIGQUIT, Signal::SIGINT] {
        let folder = Folder::new();
        let mut terminal = Terminal::stacked(&folder, "", &THREE);
        assert!(terminal.is_listening());
        terminal.session.get_process_mut().kill(signal).unwrap();
        terminal.await_that(|terminal| !terminal.emulator.screen().bracketed_paste());
        assert!(!terminal.is_listening(), "{signal}");
        assert_eq!(terminal.exit_code(), None);
    }
}

#[test]
fn keys_work_again_when_a_stopped_game_goes_on() {
    let folder = Folder::new();
    let mut terminal = Terminal::stacked(&folder, "", &THREE);
    terminal.session.get_process_mut().kill(Signal::SIGSTOP).unwrap();

    // This is what a shell does when its job stops.
    let handle = terminal.session.get_process().get_raw_handle().unwrap();
    let mut settings = tcgetattr(&handle).unwrap();
    settings.local_modes |= LocalModes::ICANON | LocalModes::ISIG;
    tcsetattr(&handle, OptionalActions::Now, &settings).unwrap();

    terminal.session.get_process_mut().kill(Signal::SIGCONT).unwrap();
    terminal.await_that(Terminal::is_listening);
    terminal.press("ask b\t7").await_line("> ask Bob 7");
}

#[test]
fn a_second_ctrl_c_says_how_to_leave() {
    let folder = Folder::new();
    let mut terminal = Terminal::stacked(&folder, "", &THREE);
    terminal.submit(CTRL_C);
    assert!(!terminal.screen().contains("To leave"));
    terminal.submit(CTRL_C);
    assert!(terminal.screen().contains("To leave, type `quit`"));
}

#[test]
fn pasted_lines_are_taken_one_at_a_time() {
    let folder = Folder::new();
    let mut terminal = Terminal::stacked(&folder, "", &THREE);
    terminal.submit("\x1b[200~bob 7\nhand\n\x1b[201~\r");
    assert!(terminal.screen().contains("You ask Bob for sevens"));
    assert_eq!(terminal.screen().matches("7♣ 7♦").count(), 2, "{}", terminal.screen());
}

#[test]
fn the_second_round_waits_and_then_clears_the_scrollback() {
    let folder = Folder::new();
    let mut terminal =
        Terminal::open(&folder, "play second-round --seed 5 --pace 0 --style text", &[]);
    terminal.await_line(">");
    let mut asks = 0;
    while terminal.cursor_line() == ">" {
        asks += 1;
        assert!(asks <= MOST_ASKS, "the first round doesn't end:\n{}", terminal.screen());
        terminal.submit("hint\r");
        let ask = terminal.advice();
        let before = terminal.prompts();
        terminal.press(&format!("{ask}\r")).await_that(|terminal| {
            terminal.prompts() > before
                && [">", "Press Enter to go on."].contains(&&*terminal.cursor_line())
        });
    }
    assert!(terminal.screen().contains("The first round goes to"));
    terminal.written.clear();
    terminal.submit("\r");
    assert!(String::from_utf8_lossy(&terminal.written).contains("\x1b[3J"));
    assert!(!terminal.screen().contains("0 books"), "{}", terminal.screen());
}

#[test]
fn tab_is_mentioned_only_where_it_completes() {
    let folder = Folder::new();
    for (term, completes) in [("xterm", true), ("dumb", false)] {
        let mut terminal = Terminal::open(&folder, "play --seed 1 --pace 0", &[("TERM", term)]);
        terminal.await_that(|terminal| terminal.screen().contains("Stuck?"));
        assert_eq!(terminal.screen().contains("Tab completes"), completes, "{term}");
    }
}
