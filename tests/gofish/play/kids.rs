//! The children's table, played with keys alone.

use std::thread::sleep;
use std::time::Duration;

use expectrl::process::unix::Signal;

use crate::pty::{DOWN, RIGHT, Terminal};
use crate::support::{Folder, stacked_save};

const SEATS: [(&str, &str); 3] =
    [("Ann", "Dog Cat Owl"), ("Bob:random", "Fox Pig Cow"), ("Cy:random", "Cat Frog Lion")];

const TWO_CHILDREN: [(&str, &str); 2] = [("Ann", "Dog Owl"), ("Bob", "Fox Pig")];

const ENTER: &str = "\r";

/// Far more than a game takes, so that one that never ends fails its test.
const MOST_PAGES: usize = 500;

/// Longer than an ending must be left alone for.
const A_BREATH: Duration = Duration::from_millis(1500);

/// Each page is drawn from the top, and ends by clearing what is below it.
fn pages(terminal: &Terminal) -> usize {
    terminal.written.windows(3).filter(|code| code == b"\x1b[J").count()
}

#[track_caller]
fn press(terminal: &mut Terminal, key: &str) -> String {
    let before = pages(terminal);
    terminal.press(key).await_that(|terminal| pages(terminal) > before && terminal.is_listening());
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

/// The same deal as `stacked`, under a script.
fn scripted(folder: &Folder, script: &str, seats: &[(&str, &str)]) -> Terminal {
    folder.write("rule.rhai", script);
    stacked_save(folder, "animals --with rule.rhai", seats, "");
    start(80, folder, "--resume game.json")
}

/// Presses the arrows and Enter until the game is over, and returns the last page.
fn play_to_the_end(terminal: &mut Terminal) -> String {
    for _ in 0..MOST_PAGES {
        let screen = terminal.screen();
        if screen.contains("Enter: again") {
            return screen;
        }
        if screen.contains('👆') {
            press(terminal, RIGHT);
            press(terminal, DOWN);
        }
        press(terminal, ENTER);
    }
    panic!("the game doesn't end:\n{}", terminal.screen());
}

#[test]
fn a_whole_game_is_played_with_the_arrows_and_enter() {
    let folder = Folder::new();
    let mut terminal = start(80, &folder, "--seed 3");
    let ending = play_to_the_end(&mut terminal);
    assert!(ending.contains('🏆') && ending.contains('🎉'), "{ending}");
    folder.run("replay").ok().says("animals").says("Game over");

    sleep(A_BREATH);
    assert!(!press(&mut terminal, ENTER).contains('🏆'));
    terminal.press("qq").await_that(|terminal| terminal.screen().contains("The game is kept"));
    assert_eq!(terminal.exit_code(), Some(0));
}

#[test]
fn quick_enters_do_not_run_through_the_ending() {
    let folder = Folder::new();
    let script = "fn on_ask(game, ask) { game.data.asked = true; }
        fn is_over(game, over) { `asked` in game.data }";
    let mut terminal = scripted(&folder, script, &SEATS);
    let presses = 6;
    let before = pages(&terminal);
    terminal.press(&ENTER.repeat(presses));
    terminal.await_that(|terminal| pages(terminal) >= before + presses);
    assert!(terminal.screen().contains('🏆'), "{}", terminal.screen());
}

#[test]
fn a_stalled_game_gets_no_trophy() {
    let folder = Folder::new();
    let ending = play_to_the_end(&mut start(80, &folder, "--seed 3 --set end.max_moves=2"));
    assert!(ending.contains('🏁') && !ending.contains(['🏆', '🎉']), "{ending}");
}

#[test]
fn one_stray_q_only_asks() {
    let folder = Folder::new();
    let mut terminal = stacked(80, &folder, &SEATS);
    let turn = terminal.screen();
    assert!(press(&mut terminal, "q").contains("Leave the game?"));
    assert_eq!(press(&mut terminal, ENTER), turn);
}

/// The animals of the row of large cards, from the left.
fn large_cards(screen: &str) -> Vec<&str> {
    let is_name = |word: &&str| word.chars().all(|letter| letter.is_ascii_alphabetic());
    let rows = screen.lines().filter(|line| line.contains(['│', '┃']));
    rows.flat_map(|row| row.split(['│', '┃', ' ']))
        .filter(|word| word.len() > 1)
        .filter(is_name)
        .collect()
}

#[test]
fn cards_lie_in_one_order_on_every_page() {
    let folder = Folder::new();
    let mut terminal = start(80, &folder, "--seed 5");
    let news = terminal.screen();
    let turn = press(&mut terminal, ENTER);
    assert!(turn.contains('👆') && large_cards(&news).len() > 3, "{news}\n{turn}");
    assert_eq!(large_cards(&turn), large_cards(&news));
}

#[test]
fn a_scripts_fault_is_shown() {
    let folder = Folder::new();
    let script = "fn can_ask(game, ask) { if ask.target == 2 && game.name(2) == `Cy` { throw `oops`; } true }";
    folder.write("rule.rhai", script);
    stacked_save(&folder, "animals --with rule.rhai", &SEATS, "");
    let mut terminal = Terminal::open(&folder, "play --kids --resume game.json", &[]);
    terminal.await_that(|terminal| terminal.screen().contains("oops"));
    assert_eq!(terminal.exit_code(), Some(1));
}

#[test]
fn a_whisper_reaches_only_its_child() {
    let folder = Folder::new();
    let script = "fn on_ask(game, ask) { game.tell(ask.target, `PSST`); }";
    let mut terminal = scripted(&folder, script, &TWO_CHILDREN);
    for page in ["Ann's turn", "her miss", "the hand-over"] {
        assert!(!press(&mut terminal, ENTER).contains("PSST"), "{page}");
    }
    assert!(press(&mut terminal, ENTER).contains("PSST"));
}

#[test]
fn an_undo_is_told_to_the_other_child() {
    let folder = Folder::new();
    stacked_save(&folder, "animals", &TWO_CHILDREN, "Cat");
    folder.typing("play --resume game.json", "\nbob dog\nundo\nyes\nsave\n").ok();
    let mut terminal = start(80, &folder, "--resume game.json");
    // Ann was told at the prompt, so the notice waits for Bob's turn.
    for page in ["Ann's turn", "her miss", "the hand-over"] {
        assert!(!press(&mut terminal, ENTER).contains('⏪'), "{page}");
    }
    assert!(press(&mut terminal, ENTER).contains('⏪'));
}

#[test]
fn a_hidden_history_is_recalled_by_a_hint() {
    let folder = Folder::new();
    stacked_save(&folder, "animals --set table.history=on-hint", &SEATS, "Lion");
    let mut terminal = start(80, &folder, "--resume game.json");
    assert!(press(&mut terminal, ENTER).contains("You ask Bob for the Dog"));
    let turn =
        (0..MOST_PAGES).map(|_| press(&mut terminal, ENTER)).find(|page| page.contains('👆'));
    assert!(!turn.unwrap().contains("Dog."));
    assert!(press(&mut terminal, "?").contains("Bob for the Dog"));
}

#[test]
fn a_held_modifier_or_a_function_key_neither_asks_nor_leaves() {
    let [shift_right, ctrl_left, f2] = ["\x1b[1;2C", "\x1b[1;5D", "\x1bOQ"];
    let folder = Folder::new();
    let mut terminal = stacked(80, &folder, &SEATS);
    let first_card = terminal.screen();
    let second_card = press(&mut terminal, shift_right);
    assert!(second_card != first_card && second_card.contains('👆'), "{second_card}");
    assert_eq!(press(&mut terminal, ctrl_left), first_card);
    assert_eq!(press(&mut terminal, f2), first_card);
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_game_goes_on() {
    let folder = Folder::new();
    let mut terminal = stacked(80, &folder, &SEATS);
    let turn = terminal.screen();
    terminal.written.clear();
    terminal.press("\x1a").await_that(|terminal| terminal.has_written("\x1b[?1049l"));

    terminal.session.get_process_mut().kill(Signal::SIGCONT).unwrap();
    terminal.await_that(|terminal| terminal.screen() == turn && terminal.is_listening());
    terminal.press(ENTER).await_that(|terminal| terminal.screen().contains("You ask"));
}

#[test]
fn a_resized_window_is_drawn_as_if_it_had_always_been_so() {
    let folder = Folder::new();
    let narrow = stacked(40, &folder, &SEATS).screen();
    let mut terminal = stacked(80, &folder, &SEATS);
    terminal.resize(40);
    terminal.await_that(|terminal| terminal.screen() == narrow);
}

#[test]
fn the_scrollback_is_left_as_it_was() {
    let folder = Folder::new();
    let mut terminal = stacked(80, &folder, &TWO_CHILDREN);
    for _ in 0..4 {
        press(&mut terminal, ENTER);
        assert!(terminal.emulator.screen().alternate_screen());
    }
    terminal.press("qy").await_that(|terminal| terminal.screen().contains("The game is kept"));
    assert!(!terminal.emulator.screen().alternate_screen() && !terminal.has_written("\x1b[3J"));
}

#[test]
fn an_ask_and_its_result_fit_a_narrow_and_a_usual_terminal() {
    let screens = [40, 80].map(|columns| {
        let folder = Folder::new();
        let mut terminal = stacked(columns, &folder, &SEATS);
        press(&mut terminal, RIGHT);
        [press(&mut terminal, DOWN), press(&mut terminal, ENTER)].join("\n\n")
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
        assert!(result.contains("You ask Cy for the Cat") && result.contains('🎉'), "{result}");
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
    let mut terminal = stacked(80, &folder, &TWO_CHILDREN);
    assert!(terminal.screen().contains("Pass to Ann") && !terminal.screen().contains('🦉'));
    assert!(press(&mut terminal, ENTER).contains('🦉'));
    assert!(press(&mut terminal, ENTER).contains('❌'));
    let between = press(&mut terminal, ENTER);
    assert!(between.contains("Pass to Bob") && !between.contains(['🦉', '🦊']), "{between}");
    let bobs = press(&mut terminal, ENTER);
    assert!(bobs.contains('🦊') && !bobs.contains('🦉'), "{bobs}");
}

#[test]
fn in_a_quiz_every_key_types() {
    let folder = Folder::new();
    let script = r#"fn on_ask_start(game, ask) { game.quiz(ask.player, "Say?", "a quack"); }"#;
    let mut terminal = scripted(&folder, script, &SEATS);
    assert!(press(&mut terminal, ENTER).contains("Say?"));
    assert!(press(&mut terminal, ENTER).contains("📝 _"));
    for key in ["?", " ", "q", "U", "x", "\x7f", "a", "c"] {
        press(&mut terminal, key);
    }
    assert!(press(&mut terminal, "k").contains("📝 a qUack_"));
    assert!(press(&mut terminal, ENTER).contains("📝 ✅"));
}
