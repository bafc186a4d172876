//! Everything that a script reads and changes.

use crate::support::{Folder, stacked};

const TABLE: &str = "
    set = ['deck.jokers=1', 'refill.to=0']
    hands = { Ann = ['KH', '8C', '8D', 'Joker'], Bob = ['2C', '2D', '2H', '2S', '8H'], Cy = ['3C'] }
    pond = ['4C', '5C', '6C']
";
const KEYS: &str = "allow = ['unbookable-cards']\n[params]\ngoal = 3\nnames = { a = ['x'] }\n---";

/// Each expression, on Ann's first turn, shows as the text beside it.
fn assert_reads(top: &str, cases: &[(&str, &str)]) {
    let prints: Vec<String> =
        cases.iter().map(|(code, _)| format!("print(`${{{code}}}`);")).collect();
    let script = format!(
        "{top}\nfn on_turn(game, player) {{ let hand = game.hand(0); {} }}",
        prints.concat()
    );
    let run = stacked(&script, &format!("{KEYS}{TABLE}expect.turn = 'Ann'")).ok();
    let found: Vec<_> = cases.iter().map(|(code, _)| *code).zip(run.err.lines()).collect();
    assert_eq!(found, cases);
}

#[test]
fn the_game_can_be_read() {
    assert_reads(
        "",
        &[
            ("game.players", "[0, 1, 2]"),
            ("[game.dealer, game.turn, game.next, game.left(2), game.right(0)]", "[2, 0, 0, 0, 2]"),
            ("game.phase", "main"),
            (
                "[game.deck.len(), game.pond_size, game.hand_size(0), game.points(1)]",
                "[53, 3, 4, 1]",
            ),
            ("game.leaders", "[1]"),
            ("hand", "[8C, 8D, KH, Joker]"),
            (
                "game.books(1).map(|book| [book.player, book.cards, book.points])",
                "[[1, [2C, 2D, 2H, 2S], 1]]",
            ),
            ("game.name(1)", "Bob"),
            ("[game.holder(hand[0]), game.holder(game.deck[0])]", "[0, ()]"),
            (
                r#"[game.count(0, "rank", 8), game.count(0, "rank", "8"), game.count(0, "value", "8")]"#,
                "[2, 2, 2]",
            ),
            (r#"[game.holds(0, "rank", "k"), game.holds(1, "rank", "K")]"#, "[true, false]"),
            ("[params.goal, params.names.a[0], game.data.missing]", r#"[3, "x", ()]"#),
        ],
    );
}

#[test]
fn cards_and_lists_of_them_can_be_read() {
    assert_reads(
        "",
        &[
            (
                r#"[hand[2].name, hand[2].rank, hand[2]["suit"], hand[2].color, hand[2].value]"#,
                r#"["KH", "K", "hearts", "red", 13]"#,
            ),
            ("[hand[3].suit, hand[3].value]", "[(), 0]"),
            ("[hand[0] == hand[0], hand[0] == hand[1], hand[0] != hand[1]]", "[true, false, true]"),
            (
                "[hand.contains(hand[1]), hand.index_of(hand[2]), hand[0] in game.hand(1)]",
                "[true, 2, false]",
            ),
            (r#"hand.having("rank", 8)"#, "[8C, 8D]"),
            (r#"hand.values("color")"#, r#"["black", "red"]"#),
            (r#"hand.groups("color")"#, "[[8C], [8D, KH]]"),
            (r#"hand.groups("rank", 2)"#, "[[8C, 8D]]"),
            (r#"hand.total("value")"#, "29"),
            (r#"hand.join(" & ")"#, "8C & 8D & KH & Joker"),
            (r#"[[].values("rank"), [].total("value")]"#, "[[], 0]"),
        ],
    );
}

#[test]
fn closures_and_constants_work_as_an_author_expects() {
    assert_reads(
        "const GOAL = params.goal * 2; const RANKS = [`K`]; fn goal() { GOAL + params.goal }",
        &[
            ("game.players.filter(|p| game.points(p) > 0)", "[1]"),
            ("hand.filter(|c| hand.having(`rank`, c.rank).len() > 1)", "[8C, 8D]"),
            ("hand.filter(|c| hand.contains(c) && c.rank in RANKS)", "[KH]"),
            (
                "game.players.map(|p| game.hand(p).filter(|c| game.holder(c) == p).len())",
                "[4, 1, 1]",
            ),
            ("{ hand.sort(|a, b| b.value - a.value); hand }", "[KH, 8C, 8D, Joker]"),
            ("goal()", "9"),
        ],
    );
}

#[test]
fn an_ask_can_be_read_before_and_after_it_is_answered() {
    let script = "
        fn answer(game, ask, cards) { print(`${ask.player} ${ask.target} ${ask.value} ${ask.cards} ${cards}`); }
        fn on_ask(game, ask) { print(`${[ask.target]} ${ask.got} ${ask.drawn} ${ask.hit} ${ask.lucky}`); }";
    let test = "ask.who = 'everyone'\n---
        hands = { Ann = ['7C'], Bob = ['7D', 'KH'], Cy = ['QH'] }
        pond = ['7S', '2C']
        moves = ['7', '7']
        expect.turn = 'Ann'";
    let expected = "\
        0 1 7 [7C, 7D, 7H, 7S] [7D]\n0 2 7 [7C, 7D, 7H, 7S] []\n[()] [7D] [] true false\n\
        0 1 7 [7C, 7D, 7H, 7S] []\n0 2 7 [7C, 7D, 7H, 7S] []\n[()] [] [7S] false true\n";
    assert_eq!(stacked(script, test).ok().err, expected);
}

#[test]
fn each_change_does_what_it_says() {
    for (code, moves, expect) in [
        (
            "game.say(`${game.draw(2, 9)}`)",
            "",
            "said = '[4C, 5C, 6C]', pond = 0, hands.Cy = ['3C', '4C', '5C', '6C']",
        ),
        (
            "game.give(0, 2, hand[2])",
            "",
            "hands = { Ann = ['8C', '8D', 'Joker'], Cy = ['3C', 'KH'] }",
        ),
        ("game.put_back(0, hand.having(`rank`, 8))", "", "pond = 5, hands.Ann = ['KH', 'Joker']"),
        ("game.discard(0, hand[3])", "", "pond = 3, hands.Ann = ['8C', '8D', 'KH'], books.Ann = 0"),
        (
            "game.lay(2, [hand[0], game.hand(1)[0]])",
            "",
            "points.Cy = 1, hands = { Bob = [], Cy = ['3C'] }",
        ),
        // The book is laid again at once, and scores again.
        ("game.take_back(1)", "", "points.Bob = 2, books.Bob = 1"),
        (
            "game.give_book(game.books(1)[0], 2)",
            "",
            "points = { Bob = 0, Cy = 1 }, books = { Bob = 0, Cy = 1 }",
        ),
        ("game.add_points(0, -4)", "", "points.Ann = -4"),
        ("game.tell(1, `psst`)", "", "said = 'psst'"),
        (
            "game.discard(0, game.choose(0, `Which?`, hand))",
            "'king of hearts'",
            "hands.Ann = ['8C', '8D', 'Joker']",
        ),
        ("game.draw(1, game.choose(2, `How many?`, [1, 2]))", "'2'", "pond = 1"),
        ("game.add_points(game.choose_player(0, `Who?`, [1, 2]), 5)", "'cy'", "points.Cy = 5"),
        ("game.say(game.choose(0, `Sure?`, [`yes`]))", "'yes'", "said = 'yes'"),
    ] {
        let script = format!("fn on_turn(game, player) {{ let hand = game.hand(0); {code}; }}");
        stacked(&script, &format!("{KEYS}{TABLE}moves = [{moves}]\nexpect = {{ {expect} }}")).ok();
    }
}

#[test]
fn data_lasts_for_the_game_and_can_be_read_in_a_rule_hook() {
    let script = "
        fn on_start(game) { game.data.seen = []; }
        fn on_ask(game, ask) { game.data.seen.push(ask.value); game.data.last = ask.got; }
        fn can_ask(game, ask) { !game.data.seen.contains(ask.value) }";
    stacked(script, &format!("{KEYS}{TABLE}moves = ['Bob 8', 'Cy 8']\nexpect.refused = true")).ok();
}

#[test]
fn the_deck_hook_edits_plain_maps() {
    let script = r#"
        fn deck(players, cards) {
            let low = cards.groups("rank").extract(0, players).reduce(|all, group| all + group, []);
            print(`${low.total("value")} ${low.values("suit")} ${low.having("value", "2").len()}`);
            low + [#{ name: "Old Maid", rank: "Maid", value: 0 }]
        }
        fn deal_size(players, count) { 2 }"#;
    let test = "allow = ['unbookable-cards']\n---\nhands = { Ann = ['old maid'], Bob = ['2C'] }\nexpect.pond = 0";
    assert_eq!(
        stacked(script, test).ok().err,
        "12 [\"clubs\", \"diamonds\", \"hearts\", \"spades\"] 4\n"
    );
}

#[test]
fn a_misuse_is_an_error_at_its_line() {
    for (code, message) in [
        ("game.give(1, 0, game.hand(0))", "is not in the hand of player 1"),
        ("game.discard(0, [game.hand(0)[0], game.hand(0)[0]])", "is named twice"),
        ("game.lay(0, game.deck)", "is in nobody's hand"),
        ("game.lay(0, [])", "a book needs at least one card"),
        ("game.reveal(`KH`)", "expected a list of cards"),
        ("game.hand(3)", "a number from 0 to 2"),
        ("game.draw(0, -1)", "a count of 0 or more"),
        ("game.random(0)", "a number above 0"),
        ("game.choose(0, `Which?`, [])", "nothing to choose from"),
        ("game.data.work = || 1", "numbers, text, flags and cards"),
        ("game.hand(0)[0][`si` + `ze`]", "no card has the attribute `size`"),
        ("game.start_phase(`la` + `te`)", "there is no phase `late`"),
    ] {
        let folder = Folder::new().with("r.rhai", format!("fn on_start(game) {{\n    {code};\n}}"));
        folder.run("simulate r.rhai --games 1").exits(1).complains("r.rhai:2").complains(message);
    }
}

#[test]
fn only_those_concerned_see_a_gift_a_whisper_or_a_choice() {
    let script = "fn on_start(game) {
        game.give(0, 1, game.hand(0)[0]);
        game.tell(1, `psst`);
        game.choose(1, `Which?`, [`secret`]);
        game.reveal(game.hand(2)[0]);
    }";
    let folder = Folder::new().with("r.rhai", script);
    let ruleset = gofish::Ruleset::load(folder.path("r.rhai").to_str().unwrap()).unwrap();
    let mut game = gofish::Game::new(&ruleset, &["Ann", "Bob", "Cy"], 1).unwrap();
    game.decide("secret").unwrap();
    let [ann, bob, cy] = [0, 1, 2].map(|player| game.story(Some(player)).join(" "));
    assert!(bob.contains("psst") && bob.contains("secret") && !bob.contains("a card"));
    assert!(!ann.contains("psst") && !ann.contains("secret") && !ann.contains("a card"));
    assert!(cy.contains("Ann gives Bob a card."));
    assert!(ann.contains(&format!("Cy shows {}.", game.hand(2)[0])));
}
