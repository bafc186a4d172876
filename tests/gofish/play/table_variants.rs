//! Teams, matches, piles, shown lines and wider asks: at the table, in saves and logs, and in the
//! library.

use gofish::{Game, Level};
use serde_json::{Value, json};

use crate::support::{Folder, Run, events_of, has, list, number, stacked_save};

const FOUR: [(&str, &str); 4] =
    [("Ann", "2C 7C 9C"), ("Bob", "3D 7D KH"), ("Cy", "4S 5S 6S"), ("Di", "8D JD QD")];

/// Eight cards, whose order in the deck shows which of them match.
const FRACTIONS: &str = r#"
    deck.cards = [
        { name = "2/4", amount = "half" }, { name = "0.5", amount = "half" },
        { name = "50%", amount = "half" }, { name = "1/2", amount = "half" },
        { name = "25%", amount = "quarter" }, { name = "1/4", amount = "quarter" },
        { name = "0.25", amount = "quarter" }, { name = "2/8", amount = "quarter" },
    ]
    players = { min = 2, max = 2, default = 2 }
    deal.cards = 3
    ask = { by = "amount", say = "name" }
    book.by = "amount"
"#;

fn rules(keys: &str, script: &str) -> Folder {
    let folder = Folder::new().with("r.rhai", script);
    folder.with("r.toml", format!("script = 'r.rhai'\n{keys}"))
}

fn at_table(keys: &str, script: &str, seats: &[(&str, &str)], lines: &str) -> Run {
    let folder = rules(keys, script);
    stacked_save(&folder, "r.toml", seats, if keys == FRACTIONS { "" } else { "6H 8H 4H 5H" });
    folder.typing("play --resume game.json", lines).ok()
}

/// What was printed in reply to the last time that this line was typed.
fn reply<'a>(run: &'a Run, line: &str) -> &'a str {
    let (_, after) = run.out.rsplit_once(&format!("> {line}\n")).expect(&run.out);
    after.split_once('>').map_or(after, |(reply, _)| reply)
}

#[test]
fn the_table_shows_piles_teams_the_match_and_who_is_out() {
    let keys = "players.teams = 2\nmatch = { points = 15, deals = 3 }
        piles = { market = 'up', kitty = 'down', spare = 'up' }";
    let script = "fn on_start(game) {
        game.put(`market`, game.pile(`pond`).extract(0, 2));
        game.put(`kitty`, game.pile(`pond`).extract(0, 2));
        game.discard(1, [game.hand(1)[0]]);
        game.add_points(0, 2);
        game.add_points(2, 1);
        game.retire(3);
    }";
    let run = at_table(keys, script, &FOUR, "\ndi 7\n");
    run.says("4 Di (out) 0 cards")
        .says("Pond: 39 cards Discards: 3D")
        .says("Market: 6H 8H")
        .says("Kitty: 2 cards")
        .says("Spare: empty")
        .says("Team 1 (you and Cy): 6 cards, 3 points Team 2 (Bob and Di): 2 cards, 0 points")
        .says("Deal 1 of at most 3, playing to 15 points")
        .says("Di is out of this deal. You could type")
        .never_says("4H");
}

#[test]
fn a_line_shown_to_one_person_is_on_no_other_screen() {
    let script = "fn on_start(game) {
            game.show(`Hits`, 0);
            game.show_to(0, `Role`, `spy`);
            game.show_to(1, `Role`, `cook`);
        }
        fn on_ask(game, ask) { if ask.player == 0 { game.show(`Hits`, 1); } }";
    let run = at_table("", script, &FOUR[..2], "table\n\nbob 7\nbob 2\ntable\nhistory\n\ntable\n");
    let screens: Vec<&str> = run.out.split("\n----").collect();
    let seen =
        |words| screens.iter().map(|screen| screen.contains(words)).take(4).collect::<Vec<_>>();
    assert_eq!(seen("Role: spy"), [false, true, false, false], "{}", run.out);
    assert_eq!(seen("Role: cook"), [false, false, false, true]);
    assert_eq!(seen("Hits: "), [true; 4]);
    // In the middle of a turn, only what has changed is shown again.
    assert!(reply(&run, "bob 7").contains("Hits: 1") && !reply(&run, "bob 7").contains("Role"));
}

#[test]
fn a_refusal_says_whom_you_may_ask() {
    for (keys, line, why) in [
        (
            "ask.who = 'left'",
            "cy 7",
            "You may ask only Bob, on your left. You could type `ask Bob 7`",
        ),
        (
            "ask.who = 'right'",
            "cy 7",
            "You may ask only Di, on your right. You could type `ask Di 7`",
        ),
        ("ask.who = 'right'", "7", "You ask Di for sevens."),
        ("ask.who = 'right'", "k", "you have no kings."),
        (
            "ask.who = 'opponents'\nplayers.teams = 2",
            "cy 7",
            "Cy is on your team: ask an opponent.",
        ),
        ("ask.who = 'opponents'\nplayers.teams = 2", "7", "Whom do you ask for sevens: Bob or Di?"),
    ] {
        at_table(keys, "", &FOUR, &format!("{line}\n")).says(why);
    }
}

#[test]
fn a_sure_miss_is_refused_with_its_reason_once_there_is_nothing_to_draw() {
    let keys = "piles.aside = 'up'\nask = { bluff = true, empty_target = true }";
    let script = "fn on_start(game) {
            game.put(`aside`, game.pile(`pond`) + game.hand(1) + game.hand(0).having(`rank`, `7`));
        }
        fn moves(game, p, moves) { [`wait`] }
        fn on_move(game, p, label) {}";
    at_table(keys, script, &FOUR[..3], "bob 2\ncy 2\n")
        .says("Bob has no cards. A sure miss needs a card to draw")
        .says("you hold all that are left. A sure miss needs a card to draw");
}

#[test]
fn where_nobody_is_asked_nothing_speaks_of_asking() {
    let script = "fn moves(game, p, moves) { [`pull`] }
        fn on_move(game, p, label) {
            game.choose_player(p, `From whom?`, game.players.filter(|other| other != p));
        }";
    let lines = "\nhelp\nhint\nbob\nbob 7\n7\n\npul x\npull zed\npull\nhelp\nzed\nbob\nhistory\n";
    let run =
        at_table("ask.who = 'nobody'", script, &FOUR[..3], lines).says("You may type `pull`.");
    let (_, played) = run.out.split_once("3 players").unwrap();
    assert!(!played.to_lowercase().contains("ask"), "{played}");

    let folder = rules("ask.who = 'nobody'\nend.max_moves = 6", script);
    folder
        .run("simulate r.toml --games 3")
        .ok()
        .says("Decisions a game: asks, moves and answers mean 6.0")
        .never_says("Asks");
}

#[test]
fn an_ask_is_told_and_understood_in_the_rulesets_words() {
    for (template, line, told) in [
        ("{target}, ¿tienes {what}?", "Bob, ¿tienes 7?", "You ask: \"Bob, ¿tienes 7?\""),
        ("{target}, ¿tienes {what}?", "bob tienes 7", "You ask: \"Bob, ¿tienes 7?\""),
        ("{target}, ¿tienes {what}?", "ask bob 7", "You ask: \"Bob, ¿tienes 7?\""),
        ("{target}, ¿tienes {what}?", "\nhelp", "or `Bob, ¿tienes 2?`"),
        ("As-tu un {what} ?", "cy, as-tu un 9 ?", "You ask Cy: \"As-tu un 9 ?\""),
        ("{target}さん、{what}はある？", "Bobさん、7はある？", "You ask: \"Bobさん、7はある？\""),
    ] {
        at_table(&format!("text.ask = '{template}'"), "", &FOUR[..3], &format!("{line}\n"))
            .says(told);
    }
}

#[test]
fn where_names_are_spoken_nothing_shows_which_cards_match() {
    let seats = [("Ann", "2/4 0.5 1/4"), ("Bob:random", "50% 25% 2/8")];
    let lines = "hint\nhelp\nbob 1/2\nbob hlaf\nbob 2/4\nhint\nhistory\ntable\n";
    at_table(FRACTIONS, "", &seats, lines)
        .says("Your hand: 0.5, 1/4, 2/4")
        .says("Name a card of your own: you don't hold 1/2. You could type `ask Bob 0.5`.")
        .says("You ask Bob for 2/4. Bob hands over 50%.")
        .says("Your hand: 0.5, 1/4, 2/4, 50%")
        .never_says("half")
        .never_says("quarter")
        .never_says("need");
}

/// A match of two deals with every kind of decision.
fn every_kind() -> Folder {
    let script = "fn moves(game, p, moves) { if game.hand(p).len() > 1 { [`bury`] } }
        fn on_move(game, p, label) {
            game.put_under(`pond`, game.choose_cards(p, `Which?`, game.hand(p), 0, 2));
        }
        fn on_ask(game, ask) {
            if game.offer(ask.target, `Cheer?`, [`cheer`]) != () { game.show(`Cheered`, game.deal); }
        }";
    rules(&format!("match.deals = 2\n{FRACTIONS}"), script)
}

/// The lines of a whole game of [`every_kind`], as the library plays it.
fn played_by_library(folder: &Folder) -> (Game, Vec<String>) {
    let ruleset = folder.ruleset("r.toml");
    let mut game = Game::new(&ruleset, &["Ann", "Bob"], 4).unwrap();
    let mut lines = Vec::new();
    while let Some(suggested) = game.suggest(Level::Random).unwrap() {
        let legal = game.legal().unwrap();
        for line in &legal {
            assert_eq!(game.clone().decide(line), Ok(()), "{line}");
        }
        // The last is a script's move, a pass or no cards.
        let line = if lines.len() % 5 < 2 { legal.last().unwrap().clone() } else { suggested };
        game.decide(&line).unwrap();
        lines.push(line);
    }
    (game, lines)
}

#[test]
fn the_library_plays_every_kind_of_decision_and_shows_the_table() {
    let (game, lines) = played_by_library(&every_kind());
    for kind in ["ask ", "bury", "none", "pass", "cheer"] {
        assert!(lines.iter().any(|line| line.starts_with(kind)), "{kind}: {lines:?}");
    }
    assert_eq!(game.points().iter().sum::<i64>(), 4);
    assert!(has(&game.table(None), "Deal 2 of 2 Cheered:"), "{}", game.table(None));
}

#[test]
fn a_match_is_one_save_and_one_line_of_a_log() {
    let folder = every_kind();
    let (game, lines) = played_by_library(&folder);
    let typed = |lines: &[String]| lines.iter().map(|line| line.clone() + "\n").collect::<String>();
    let start = "play r.toml --humans Ann,Bob --seed 4";
    let run = folder.typing(&format!("{start} --log whole"), typed(&lines) + "save end\n").ok();
    run.says("Deal 1 is over.").says("Matches won");
    let log = folder.json_lines("whole");
    assert_eq!(log.len(), 2);
    assert_eq!(log[1]["scores"], json!(game.points()));

    let events = |kind: &str| events_of(&log[1], kind);
    let [redeal] = events("redeal")[..] else { panic!("{log:?}") };
    assert_eq!(redeal["deal"], 2);
    assert_ne!(redeal["dealer"], log[1]["dealer"]);
    let cards = list(&log[0]["cards"]);
    let is_card =
        |ask: &&Value| cards.contains(&json!({ "name": ask["name"], "amount": ask["value"] }));
    assert!(events("ask").iter().all(is_card));
    for answer in [json!(null), json!([]), json!("cheer")] {
        assert!(events("choice").iter().any(|event| event["choice"] == answer), "{answer}");
    }
    folder.run("replay end").ok().says("Deal 1 is over.").says("Deal 2 of 2").says("Game over");

    for cut in (1..lines.len()).step_by(lines.len() / 8) {
        folder.typing(start, format!("{}save {cut}\n", typed(&lines[..cut]))).ok();
        let rest = format!("reload\nundo\n{}", typed(&lines[cut - 1..]));
        folder.typing(&format!("play --resume {cut} --log {cut}.log"), rest).ok();
        assert_eq!(folder.json_lines(&format!("{cut}.log")), log, "{cut}");
    }
}

#[test]
fn a_teams_win_is_no_tie() {
    // Thirteen books can't be split evenly.
    let arguments = "simulate --set players.teams=2 --players 4 --games 30 --seed 1 --json";
    let result = Folder::new().run(arguments).ok().json()["results"][0].take();
    assert_eq!(result["tie_share"], 0.0);
    assert_eq!(result["by_player"][0]["win_share"], result["by_player"][2]["win_share"]);

    let folder = Folder::new().with("r.rhai", "fn winners(game, winners) { game.players }");
    assert_eq!(
        folder.run(&format!("{arguments} --with r.rhai")).ok().json()["results"][0]["tie_share"],
        1.0
    );
}

#[test]
fn a_matchs_seats_count_from_its_first_dealer() {
    let script =
        "fn on_start(game) { if game.deal == 1 { game.add_points(game.players[0], 99); } }";
    let run = rules("match.deals = 2", script).run("simulate r.toml --games 6 --json").ok();
    let result = &run.json()["results"][0];
    assert_eq!(result["games"], 6);
    assert!(number(&result["by_position"][0]["win_share"]) > 0.999, "{result}");
}
