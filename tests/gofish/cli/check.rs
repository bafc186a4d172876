//! `check` as a command. Each diagnostic's own wording is pinned beside the library's tests.

use serde_json::json;

use crate::support::{Folder, HEAVY_TEXT, gofish, stacked};

fn problems_of(ruleset: &str) -> Vec<String> {
    Folder::new().with("r.toml", ruleset).run("check r.toml --json --games 5").problems()
}

fn lint_of(script: &str) -> Vec<String> {
    Folder::new().with("r.rhai", script).run("check r.rhai --json --games 0").problems()
}

#[test]
fn a_clean_run_says_what_was_tried_and_is_the_same_every_time() {
    let run = gofish("check pairs --games 7").ok();
    assert_eq!(
        run.out,
        "pairs: ok (126 trial games at 2 to 10 players; the variation jokers; 1 test)\n"
    );
    assert_eq!(run.err, "");
    let stalling = Folder::new().with("r.toml", "end.max_moves = 100");
    let [first, second] = [(); 2].map(|()| stalling.run("check r.toml").complains("stalled").err);
    assert_eq!(first, second);
}

#[test]
fn json_gives_each_problems_place() {
    let report =
        Folder::new().with("r.toml", "[ask]\n  wo = 1").run("check r.toml --json").exits(1).json();
    assert_eq!(report["format"], 1);
    assert_eq!(report["ok"], false);
    let fields = ["severity", "code", "file", "line", "column", "help"]
        .map(|field| &report["diagnostics"][0][field]);
    assert_eq!(
        json!(fields),
        json!(["error", "unknown-key", "r.toml", 2, 3, "did you mean `who`?"])
    );

    let missing = gofish("check gone.toml --json").exits(1).json();
    assert!(["line", "column"].iter().all(|field| missing["diagnostics"][0][field].is_null()));
}

#[test]
fn a_warning_fails_only_when_denied_and_can_be_allowed() {
    let folder = Folder::new().with("r.toml", "deck.jokers = 1");
    folder.run("check r.toml").ok().says("ok, with 1 warning");
    assert_eq!(folder.run("check r.toml --deny-warnings --json").exits(1).json()["ok"], false);
    folder.write("r.toml", "deck.jokers = 1\nallow = ['unbookable-cards']");
    folder.run("check r.toml --deny-warnings").ok();
}

#[test]
fn a_folder_is_checked_whole_and_a_shared_fault_is_told_once() {
    let folder = Folder::new()
        .with("rules/base.toml", "deal.crads = 1")
        .with("rules/deep/child.toml", "extends = '../base.toml'")
        .with("rules/fine.toml", "script = 'fine.rhai'\nparams.n = 1")
        .with("rules/fine.rhai", "fn points(game, book, points) { params.n }")
        .with("rules/lone.rhai", "fn on_start(game) { game.shout(1); }")
        .with("rules/notes.txt", "not a ruleset");
    let run = folder.run("check rules --json --games 1").exits(1);
    assert_eq!(
        run.problems(),
        ["unknown-key rules/base.toml:1", "unknown-function rules/lone.rhai:1"]
    );
    Folder::new().run("check .").exits(1).complains("no `.toml` or `.rhai` file");
}

#[test]
fn independent_problems_come_together_without_cascades() {
    let ruleset = "\
        [players]\nmax = 8\n\
        [deal]\ncards = 7\n\
        [ask]\nby = 'colour'\nsize = 2\n\
        [turn]\nnext = 'askd'\n\
        [variations.off]\nturn.draw = true";
    let expected = [
        "cannot-deal r.toml:2",
        "unknown-attribute r.toml:6",
        "unknown-key r.toml:7",
        "bad-value r.toml:9",
        "wrong-type r.toml:11",
    ];
    assert_eq!(problems_of(ruleset), expected);
    // Nothing is said of `family`, which the faulty deck would have had.
    assert_eq!(
        problems_of("ask.by = 'family'\n[deck]\ncrads = { Bun = ['Mr Bun'] }"),
        ["unknown-key r.toml:3"]
    );
}

#[test]
fn a_variation_is_tried_even_when_off() {
    assert_eq!(problems_of("[variations.odd]\nask.by = 'shape'"), ["unknown-attribute r.toml:2"]);
    assert_eq!(problems_of("[variations.odd]\nend.max_moves = 3"), ["always-stalls r.toml:2"]);
}

#[test]
fn a_problem_between_two_layers_shows_both() {
    let folder = Folder::new()
        .with("a.toml", "ask.who = 'everyone'")
        .with("b.toml", "extends = 'a.toml'\nturn.next = 'asked'");
    folder.run("check b.toml").exits(1).complains("a.toml:1").complains("b.toml:2");
}

#[test]
fn a_script_that_fails_at_one_table_size_is_caught_there() {
    let script = "fn on_start(game) { if game.players.len() == 7 { game.hand(7); } }";
    let folder = Folder::new().with("r.rhai", script);
    let run = folder.run("check r.rhai --games 1").exits(1).complains("--players 7");
    folder.run(&run.repeat_command()).exits(1).complains("r.rhai:1");
}

#[test]
fn the_lint_finds_mistakes_on_lines_that_never_run() {
    for (code, problem) in [
        ("game.hnad(0)", "unknown-function"),
        ("game.draw(0)", "unknown-function"),
        ("game.hand(0).filter(|card| card.rnak == `A`)", "unknown-property"),
        ("ask.gott", "unknown-property"),
        ("game.hand(0).having(`rank`, 1).total(\"size\")", "unknown-attribute"),
        ("ask.got[0].suit == \"Hearts\"", "misspelled-value"),
        ("game.holds(0, \"rank\", \"jack\")", "misspelled-value"),
        ("game.hand(0).push(ask.got[0])", "edits-copy"),
        ("nobody + 1", "unknown-variable"),
        ("game.start_phase(\"late\")", "unknown-phase"),
        ("ask.got[0].rank == 8", "text-vs-number"),
        ("ask.value in [7, 8]", "text-vs-number"),
        ("ask.value in 2..=9", "text-vs-number"),
        ("switch ask.value { 2..5 => 1 }", "text-vs-number"),
        ("switch ask.value { 40 => 1 }", "text-vs-number"),
        ("switch ask.got[0].value { \"8\" => 1 }", "text-vs-number"),
        ("switch ask.got[0].rank { \"A\" | \"Ten\" => 1 }", "misspelled-value"),
        ("ask.value !in [\"A\", \"king\"]", "misspelled-value"),
        ("let suit = ask.got[0].suit; [\"Club\"].contains(suit)", "misspelled-value"),
        ("game.players.reverse()[0]", "misused-result"),
        ("let got = ask.got; got = got.retain(|c| c.value > 2); print(got)", "misused-result"),
        ("let got = ask.got; let kept = got.retain(|c| true); print(kept)", "misused-result"),
        ("let notes = game.data; notes.seen = 1", "edits-copy"),
        ("game.data.log = []; let log = game.data.log ?? []; log.push(1)", "edits-copy"),
        ("ask.got.clear()", "edits-copy"),
        ("game.data.turns = 1; print(game.data[\"trns\"])", "unset-data"),
        ("for card in [#{ n: 1 }] { card.n = 2; }", "edits-copy"),
    ] {
        let script = format!("fn on_ask(game, ask) {{\n  if false {{ {code}; }}\n}}");
        assert_eq!(lint_of(&script), [format!("{problem} r.rhai:2")], "{code}");
    }
}

#[test]
fn an_answer_that_is_edited_but_not_returned_is_caught() {
    assert_eq!(
        lint_of("fn moves(game, p, moves) { moves.push(`rest`); }"),
        ["edits-copy r.rhai:1"]
    );
    assert_eq!(lint_of("fn points(game, book, n) { if n > 0 { n = 2; } n }"), [""; 0]);
}

#[test]
fn slow_games_are_fewer() {
    // This answer is remembered, so it is charged after every move but seldom worked out.
    let script = "fn is_over(game, over) { for i in 0..15000 {} over }";
    let run = Folder::new().with("r.rhai", script).run("check r.rhai --set players.max=2").ok();
    let games: u32 = run.out.split(['(', ' ']).find_map(|word| word.parse().ok()).unwrap();
    assert!((1..50).contains(&games), "{}", run.out);
}

#[test]
fn endless_work_in_can_ask_is_a_runaway() {
    let work = format!("{HEAVY_TEXT} for i in 0..1000 {{ text.len(); }}");
    let script = format!("fn can_ask(game, ask) {{ {work} game.pond_size >= 0 }}");
    let endless = "--set book.size=none --set ask.must_hold=false --set ask.empty_handed=true";
    let run = Folder::new().with("r.rhai", script).run(&format!("check r.rhai {endless}"));
    run.exits(1).complains("in one game, with `can_ask`");
}

#[test]
fn endless_work_in_the_reruns_after_questions_is_a_runaway() {
    let asking = "for i in 0..100 { game.choose(0, `?`, [1]); for j in 0..10 { text.len(); } }";
    let script = format!("fn on_ask(game, ask) {{ {HEAVY_TEXT} {asking} }}");
    let run = Folder::new().with("r.rhai", script).run("check r.rhai");
    run.exits(1).complains("in one game, with `can_ask` and the reruns");
}

#[test]
fn a_files_tests_are_not_run_under_the_command_lines_layers() {
    gofish("check standard --set turn.lucky=never --games 1").ok().says("1 test");
}

#[test]
fn the_lint_lets_sound_scripts_be() {
    let script = "
        const BONUS = #{ Q: 2 };
        fn mine(game, player) { game.hand(player) }
        fn can_ask(game, ask) { mine(game, ask.player).len() > 0 && game.hand_size(ask.target) > 0 }
        fn points(game, book, points) { BONUS[book.cards[0].rank] ?? params.usual ?? points }
        fn on_ask(game, ask) {
            if ask.got.some(|card| card.rank == \"Joker\") || game.holds(0, \"rank\", \"q\") { return; }
            let note = #{ who: ask.player };
            game.data.notes = (game.data.notes ?? []) + [note];
            for entry in game.data.notes { if entry.who == game.turn && ask.value == `7` { print(entry); } }
        }";
    assert_eq!(lint_of(script), [""; 0]);
}

#[test]
fn a_test_fails_on_any_difference_and_on_any_move_that_goes_wrong() {
    let table = "hands = { Ann = ['7C'], Bob = ['7D', 'KH'] }\n";
    for wrong in [
        "turn = 'Bob'",
        "hands.Ann = ['7C']",
        "points.Ann = 1",
        "books.Bob = 1",
        "pond = 1",
        "phase = 'late'",
        "over = true",
        "winners = []",
        "said = 'hello'",
        "refused = true",
    ] {
        let run = stacked("", &format!("{table}moves = ['Bob 7']\nexpect.{wrong}")).exits(1);
        run.complains("expected:").complains("actual:").complains("Bob hands over 7D");
    }
    for (moves, message) in
        [("'Bob K', 'Bob K'", "move 1 is refused"), ("'Bob banana'", "move 1 isn't understood")]
    {
        stacked("", &format!("{table}moves = [{moves}]\nexpect.refused = true"))
            .exits(1)
            .complains(message);
    }
    stacked("", &format!("{table}expect = {{}}")).exits(1).complains("expects nothing");
}

#[test]
fn tests_are_not_inherited() {
    let folder = Folder::new().with("r.toml", "extends = 'hard'\nask.by = 'rank'");
    folder.run("check r.toml --games 0").ok().says("0 tests");
}

#[test]
fn the_lint_follows_results_arguments_and_operators() {
    for (script, problem) in [
        ("fn winners(game, best) { if true { game.players.reverse() } }", "misused-result"),
        ("fn mark(d) { d.x = 1; } fn on_start(game) { mark(game.data); }", "edits-copy"),
        ("fn contains(a, b) { false } fn on_start(game) { 1 in [1]; }", "shadowed-function"),
        ("const R = [\"Ace\"]; fn on_ask(game, ask) { ask.value in R; }", "misspelled-value"),
    ] {
        assert_eq!(lint_of(script), [format!("{problem} r.rhai:1")], "{script}");
    }
}

#[test]
fn sound_edits_keys_and_escapes_raise_no_alarm() {
    let script = r"
        fn contains(a, b) { a == b }
        fn bump(g) { g.data.n = (g.data.n ?? 0) + 1; }
        fn on_start(game) {
            bump(game);
            let hand = game.hand(0);
            let low = hand.retain(|card| card.value > 5);
            print(`\${escaped} ${low} ${hand} \${again} ${contains(1, 2)}`);
            let seen = game.players;
            for p in 0..3 { if seen.len() < 4 { seen.push(p); } }
            let all = game.players;
            let size = || all.len();
            all.push(1);
            let notes = game.data;
            notes.size = size.call();
            game.data = notes;
            game.data[`p${0}`] = 1;
            print(game.data.p0);
            print(loop { break #{ deep: 1 }; }.deep + loop { break [#{ far: 1 }]; }[0].far);
        }";
    assert_eq!(lint_of(script), [""; 0]);
}

#[test]
fn a_param_or_phase_is_unused_only_if_no_script_could_use_it() {
    gofish("check gofilte --set params.categorys=4 --games 0")
        .ok()
        .complains("unused-param")
        .complains("did you mean `categories`?");
    let keys = "params.goal = 1\nphases.late.turn.draw = 2\n";
    let script = "fn on_start(game) { for key in params.keys() { game.start_phase(`la` + key); } }";
    for rest in ["script = 's.rhai'", "variations.v.script = 's.rhai'"] {
        let folder = Folder::new().with("r.toml", format!("{keys}{rest}")).with("s.rhai", script);
        folder.run("check r.toml --deny-warnings --games 0").ok();
    }
}

#[test]
fn trials_reach_what_people_reach_and_say_how_to_repeat_it() {
    for script in [
        "fn moves(game, p, moves) { [`stop`, `halt`, `rest`, `wait`, `stay`, `quit`] }
         fn on_move(game, p, label) { game.data.over = true; }
         fn is_over(game, over) { if game.pond_size == 0 { throw `late`; } game.data.over ?? over }",
        "fn on_turn(game, p) { game.data.over = game.choose(p, `Stop?`, [`no`, `yes`]) == `yes`; }
         fn is_over(game, over) { if game.pond_size == 0 { throw `late`; } game.data.over ?? over }",
        "fn on_turn(game, p) { if game.name(p).contains(` `) { throw `two words`; } }",
        "fn on_turn(game, p) { if game.name(p).len() != game.name(p).bytes() { throw `accent`; } }",
        "fn on_start(game) { if game.name(1).starts_with(game.name(0)) { throw `prefix`; } }",
    ] {
        let folder = Folder::new().with("r.rhai", script);
        let first = folder.run("check r.rhai --set players.max=2").exits(1).complains("bots named");
        assert_eq!(folder.run(&first.repeat_command()).exits(1).err.trim(), first.err.trim());
    }
}

#[test]
fn a_large_deck_gets_fewer_trial_games() {
    let cards: Vec<String> = (0..500).map(|number| format!("'c{number}'")).collect();
    let keys = "ask.by = 'name'\nbook = { by = 'name', size = 2 }\nplayers.max = 2";
    let ruleset = format!("{keys}\n[deck]\ncopies = 2\ncards = [{}]", cards.join(","));
    Folder::new().with("r.toml", ruleset).run("check r.toml").ok().never_says("(50 trial games");
}

#[test]
fn a_failure_is_put_down_to_its_cause() {
    let discards = "fn on_start(g) { let c = g.hand(0)[0]; g.discard(0, c); g.discard(0, c); }";
    for (file, text, words) in [
        ("r.toml", "deal.cards = 0x", "this is not a number"),
        ("r.toml", "extends = 'gofilte'\ndeck.cards = ['Cat']", "--> r.toml:2"),
        ("r.toml", "extends = 'gofilte'\ndeck.cards = ['Cat']", "`remove = []`"),
        ("r.rhai", "fn on_start(game) { game.deck.groups(); }", "takes 1 or 2 arguments, not 0"),
        ("r.rhai", "const A = 1; fn on_start(game) { global::A }", "write `N`"),
        ("r.rhai", "fn on_start(game) { game.players.sort()[0]; }", "in place"),
        ("r.rhai", discards, "has been discarded"),
    ] {
        Folder::new().with(file, text).run(&format!("check {file}")).exits(1).complains(words);
    }
    gofish("simulate tens --set params.total=ten --games 1")
        .exits(1)
        .complains("`params.total` was a number, but is now text");
}

#[test]
fn an_exact_label_wins_over_one_in_another_case() {
    let script = "
        fn moves(game, p, moves) { [`go`, `GO`] }
        fn on_move(game, p, label) { game.say(label + game.choose(p, `Which?`, [`x`, `X`])); }";
    let table = "hands = { Ann = ['7C'], Bob = ['7D'] }";
    stacked(script, &format!("{table}\nmoves = ['GO', 'X']\nexpect.over = true")).complains("GOX");
}

#[test]
fn an_event_is_told_in_the_words_of_its_own_phase() {
    let script = "fn on_ask(game, ask) { if game.phase == `main` { game.start_phase(`late`); } }";
    let test = "phases.late.text.miss = 'Nope!'\n---
        hands = { Ann = ['7C'], Bob = ['8D'] }
        moves = ['Bob 7', 'Ann 8']
        expect.over = true";
    stacked(script, test).complains("sevens. \"Go fish!\"").complains("eights. \"Nope!\"");
}

#[test]
fn counting_hidden_cards_is_no_peek() {
    let check = |condition: &str| {
        let script = format!("fn can_ask(game, ask) {{ {condition} }}");
        Folder::new().with("r.rhai", script).run("check r.rhai --games 0 --json").problems()
    };
    assert!(check("game.pile(`pond`).len() < 99 && !game.hand(ask.target).is_empty()").is_empty());
    assert_eq!(check("game.hand(ask.target).filter(|card| card.rank == `Q`).len() < 9").len(), 1);
}
