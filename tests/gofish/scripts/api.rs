//! Everything that a script reads and changes.

use std::fmt::Write;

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
            ("[game.active, game.teammates(1), game.deal]", "[[0, 1, 2], [1], 1]"),
            ("[game.pile(`pond`), game.pile(`discards`)]", "[[4C, 5C, 6C], []]"),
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

/// Ann's first turn, in the middle of a game, runs the code.
fn assert_plays(cases: &[(&str, &str, &str)]) {
    let table = "piles = { market = 'up', chest = 'down' }\n---
        hands = { Ann = ['2C', '3C', '4C'], Bob = ['2D', '3D'], Cy = ['2H'] }
        books = { Bob = [['KC', 'KD']] }
        piles = { market = ['7C', '8C'], chest = ['9C', '10C'] }
        pond = ['5C', '6C']";
    for (code, moves, expect) in cases {
        let script = format!(
            "fn cards(game, names) {{ names.split(` `).map(|name| game.deck.having(`name`, name)[0]) }}
            fn on_turn(game, player) {{
                if game.data.done == () {{ game.data.done = true; {code}; }}
            }}"
        );
        stacked(&script, &format!("{table}\nmoves = [{moves}]\nexpect = {{ {expect} }}")).ok();
    }
}

#[test]
fn cards_go_to_and_from_piles_in_order() {
    assert_plays(&[
        (
            "game.take(2, cards(game, `6C 7C 9C`))",
            "",
            "hands.Cy = ['2H', '6C', '7C', '9C'], piles = { pond = ['5C'], market = ['8C'], chest = ['10C'] }",
        ),
        (
            "game.put(`market`, cards(game, `2C 9C 3D 4C 8C`))",
            "",
            "piles = { market = ['2C', '9C', '3D', '4C', '8C', '7C'], chest = ['10C'] }, hands.Ann = ['3C']",
        ),
        (
            "game.put_under(`pond`, cards(game, `2C 5C 3C`))",
            "",
            "piles.pond = ['6C', '2C', '5C', '3C']",
        ),
        (
            "game.discard(0, cards(game, `3C 2C`)); game.put(`discards`, game.hand(1)[0])",
            "",
            "piles.discards = ['2D', '3C', '2C']",
        ),
        // Everyone is settled afterward.
        ("game.put(`chest`, game.hand(2))", "", "hands.Cy = ['5C', '6C']"),
        ("game.put(`chest`, []); game.take(0, [])", "", "piles.chest = ['9C', '10C']"),
        (
            "let tops = #{};
            for i in 0..40 { game.shuffle(`chest`); tops[game.pile(`chest`)[0].name] = true; }
            game.say(tops.keys().join(` and `))",
            "",
            "said = '10C and 9C', piles = { pond = ['5C', '6C'], market = ['7C', '8C'] }",
        ),
    ]);
}

#[test]
fn a_book_grows_without_scoring_and_is_still_the_same_book() {
    assert_plays(&[(
        "let book = game.books(1)[0];
        game.add_to_book(book, cards(game, `2C 3D`));
        game.give_book(book, 2);
        game.say(game.books(2)[0].cards)",
        "",
        "said = '[KC, KD, 2C, 3D]', books = { Bob = 0, Cy = 1 }, points = { Bob = 0, Cy = 0 }, hands.Bob = ['2D']",
    )]);
}

#[test]
fn a_retired_player_has_no_cards_refills_or_turns_and_cannot_be_asked() {
    assert_plays(&[
        (
            "game.retire(1); game.say([game.active, game.players])",
            "",
            "said = '[[0, 2], [0, 1, 2]]', hands.Bob = [], pond = 4, books.Bob = 1",
        ),
        ("game.retire(1); game.draw(1, 1)", "'ask Bob 2'", "refused = true"),
        ("game.retire(1); game.put(`chest`, game.pile(`pond`))", "'ask Cy 4'", "turn = 'Cy'"),
        ("game.retire(0)", "", "turn = 'Bob'"),
        ("game.add_points(1, 1); game.retire(1); game.retire(2)", "", "winners = ['Bob']"),
    ]);
}

#[test]
fn a_deal_is_played_out_when_only_a_retired_player_has_what_is_wanted() {
    stacked(
        "fn on_start(game) { game.retire(2); game.draw(2, 2); }",
        "hands = { Ann = ['7C'], Bob = ['2C'], Cy = ['7D', '2D'] }\nexpect.over = true",
    )
    .ok();
}

#[test]
fn a_shown_line_stays_until_it_is_shown_again() {
    assert_plays(&[
        ("game.show(`Pot`, 1); game.show(`Pot`, 2)", "'ask Cy 4'", "shown.Pot = '2'"),
        ("game.show(`Pot`, 1); game.show_to(1, `Pot`, 2)", "", "shown.Pot = '1'"),
        ("game.show(`Pot`, 1); game.show_to(1, `Pot`, 2)", "'ask Cy 4'", "shown.Pot = '2'"),
        (
            "game.show(`Pot`, 1); game.show_to(0, `Pot`, 2); game.show_to(0, `Pot`, ())",
            "",
            "shown.Pot = '1'",
        ),
    ]);
}

#[test]
fn an_offer_may_be_declined_and_a_list_of_cards_keeps_its_order() {
    let offer = "game.say([game.offer(2, `Well?`, [`knock`])])";
    let list = "game.say(game.choose_cards(0, `Which?`, game.hand(0), 2, 9))";
    assert_plays(&[
        (offer, "'knock'", "said = '[\"knock\"]'"),
        (offer, "'pass'", "said = '[()]'"),
        ("game.say([game.offer(2, `Well?`, [])])", "", "said = '[()]'"),
        (list, "'4C 2C 3C'", "said = '[4C, 2C, 3C]'"),
        (list, "'four of clubs, three of clubs'", "said = '[4C, 3C]'"),
        (list, "'4C'", "refused = true"),
        (list, "'none'", "refused = true"),
        ("game.say(game.choose_cards(0, `Which?`, game.hand(0), 0, 1))", "'none'", "said = '[]'"),
    ]);
}

#[test]
fn the_rest_of_a_line_answers_the_moves_questions() {
    let script = "
        fn moves(game, player, moves) { [`pay`, `pay up`] }
        fn on_move(game, player, label) {
            if label == `pay up` { return game.retire(player); }
            let to = game.choose_player(player, `To whom?`, [1, 2]);
            game.give(player, to, game.choose_cards(player, `Which?`, game.hand(player), 1, 2));
        }";
    for (moves, expect) in [
        ("'pay cy 2C 4C'", "hands.Ann = ['3C'], turn = 'Bob'"),
        ("'pay cy', '2C'", "hands.Cy = ['2C', '2H']"),
        ("'pay up'", "pond = 3"),
        ("'pay cy KS'", "refused = true, moves = ['pay', 'pay up']"),
        ("'pay cy 2C 3C 4C'", "refused = true, hands.Cy = ['2H']"),
    ] {
        let hands = "hands = { Ann = ['2C', '3C', '4C'], Bob = ['2D'], Cy = ['2H'] }";
        stacked(script, &format!("{hands}\nmoves = [{moves}]\nexpect = {{ {expect} }}")).ok();
    }
}

#[test]
fn a_scripts_own_function_keeps_its_meaning_there_alone_when_a_call_has_its_name() {
    let own = [
        ("team", "game, 0"),
        ("teammates", "game, 0"),
        ("offer", "game, 0, 1, 2"),
        ("take", "game, 0, 1"),
        ("show", "game, 0, 1"),
        ("show_to", "game, 0, 1, 2"),
        ("put", "game, `a`, 1"),
        ("put_under", "game, `a`, 1"),
        ("pile", "game, `mine`"),
        ("shuffle", "game, `mine`"),
        ("add_to_book", "game, 0, 1"),
        ("retire", "game, 9"),
        ("choose_cards", "game, 0, 1, 2, 3, 4"),
        ("deal", "game"),
        ("active", "game"),
    ];
    // Rhai's method style passes what is before the dot as `this`, and not as an argument.
    for is_method in [false, true] {
        let mut functions = String::new();
        let mut calls = String::new();
        for (name, arguments) in own {
            let arguments: Vec<&str> = arguments.split(", ").skip(is_method.into()).collect();
            let parameters = ["a", "b", "c", "d", "e", "f"][..arguments.len()].join(", ");
            let receiver = if is_method { "game." } else { "" };
            writeln!(functions, "fn {name}({parameters}) {{ `{name}` }}").unwrap();
            write!(calls, "{receiver}{name}({}), ", arguments.join(", ")).unwrap();
        }
        let said = own.map(|(name, _)| name).join(" ");
        let rule = format!(
            "script = 'own.rhai'
            rhai = 'fn on_start(game) {{ game.take(1, game.pile(`pond`)[0]); game.show(`Deal`, game.deal); }}'
            [[tests]]
            hands = {{ Ann = ['2C'], Bob = ['2D'] }}
            pond = ['3C']
            expect = {{ said = '{said}', hands.Bob = ['2D', '3C'], shown.Deal = '1' }}"
        );
        let script = format!(
            "{functions}fn is_over(game, over) {{ [{calls}]; over }}
            fn on_start(game) {{ game.say([{calls}].join(` `)); }}"
        );
        let folder = Folder::new().with("own.rhai", script).with("rule.toml", rule);
        folder.run("check rule.toml --deny-warnings --games 1").ok();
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
        ("game.shuffle(`dis` + `card`)", "did you mean `discards`?"),
        ("game.pile(0)", "the name of a pile"),
        ("game.take(0, game.hand(1))", "is in no pile"),
        ("game.take(0, game.pile(`pond`) + game.pile(`pond`))", "is named twice"),
        ("game.put(`pond`, [1])", "expected a card"),
        ("let h = game.hand(0); game.lay(0, h); game.put_under(`pond`, h)", "it is in a book"),
        ("game.add_to_book(0, game.hand(0))", "as from `game.books(p)`"),
        ("game.retire(-1)", "a number from 0 to 2"),
        ("game.teammates(3)", "a number from 0 to 2"),
        ("game.show(``, 1)", "a label must have 1 to 200 characters"),
        ("for n in 0..2000 { game.show_to(0, `${n}`, n); }", "put what changes in the value"),
        ("game.offer(0, `Well?`, `yes`)", "a list of choices"),
        ("game.choose_cards(0, `Which?`, game.hand(0), 2, 1)", "give the smaller number first"),
        ("game.choose_cards(0, `Which?`, game.hand(0), 8, 9)", "8 can't be picked from 7 cards"),
    ] {
        let folder = Folder::new().with("r.rhai", format!("fn on_start(game) {{\n    {code};\n}}"));
        let run = folder.run("simulate r.rhai --games 1").exits(1);
        run.complains("r.rhai:2").complains(message).complains("help:");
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
    let ruleset = folder.ruleset("r.rhai");
    let mut game = gofish::Game::new(&ruleset, &["Ann", "Bob", "Cy"], 1).unwrap();
    game.decide("secret").unwrap();
    let [ann, bob, cy] = [0, 1, 2].map(|player| game.story(Some(player)).join(" "));
    assert!(bob.contains("psst") && bob.contains("secret") && !bob.contains("a card"));
    assert!(!ann.contains("psst") && !ann.contains("secret") && !ann.contains("a card"));
    assert!(cy.contains("Ann gives Bob a card."));
    assert!(ann.contains(&format!("Cy shows {}.", game.hand(2)[0])));
}

#[test]
fn a_card_to_or_from_a_pile_is_seen_by_all_only_if_it_lies_face_up() {
    // Whether Ann and Bob each see it.
    let ann = [true, false];
    let everyone = [true, true];
    let nobody = [false, false];
    for (code, seen_by) in [
        ("game.take(0, card)", ann),
        ("game.put(`chest`, card)", nobody),
        ("game.put_under(`chest`, card); game.take(0, card); game.put(`pond`, card)", ann),
        ("game.put(`market`, card)", everyone),
        ("game.take(0, card); game.put_under(`discards`, card)", everyone),
    ] {
        let rule = format!(
            "piles = {{ market = 'up', chest = 'down' }}
            rhai = 'fn on_start(game) {{ let card = game.pile(`pond`)[0]; {code}; game.say(`[${{card}}]`); }}'"
        );
        let folder = Folder::new().with("r.toml", rule);
        let ruleset = folder.ruleset("r.toml");
        let game = gofish::Game::new(&ruleset, &["Ann", "Bob"], 1).unwrap();
        let saw = |player| {
            let story = game.story(Some(player)).join(" ");
            let (before, said) = story.split_once('[').unwrap();
            before.contains(said.split_once(']').unwrap().0)
        };
        assert_eq!([0, 1].map(saw), seen_by, "{code}");
    }
}
