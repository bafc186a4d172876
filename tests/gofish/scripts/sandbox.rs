//! No script reaches outside its game, hangs, or brings the program down.

use crate::support::{Folder, HEAVY_TEXT, Run, stacked_save};

/// A map that takes 2 MB, and weighs a thousand times that.
const SHARED: &str =
    "let s = ``; s.pad(2000000, `x`); let m = #{}; for i in 0..1000 { m[`k${i}`] = s; }";

fn on_start(code: &str) -> Run {
    let script = format!(
        "fn on_start(game) {{\n{code}\n}}\nfn deeper(n) {{ if n > 0 {{ deeper(n - 1) }} }}"
    );
    Folder::new().with("r.rhai", script).run("simulate r.rhai --games 1 --seed 1 --json")
}

#[test]
fn a_runaway_ends_in_an_error_with_its_place_and_a_way_to_repeat_it() {
    for (code, limit) in [
        ("loop {}", "1,000,000 operations"),
        // Callbacks escape Rhai's own count, or swallow its error.
        ("let a = []; a.pad(2000, 0); a.map(|x| a.map(|y| 1).len());", "1,000,000 operations"),
        ("let a = [3, 2, 1]; a.sort(|x, y| { loop {} });", "1,000,000 operations"),
        ("let a = [1, 1]; a.dedup(|x, y| { loop {} });", "1,000,000 operations"),
        ("deeper(40);", "32 nested calls"),
        ("let s = `x`; loop { s += s; }", "too large"),
        ("let a = [1]; loop { a += a; }", "too large"),
        ("let s = ``; s.pad(9000000000, `x`);", "too large"),
        ("let a = []; a.pad(9000000000, 1);", "too large"),
        ("let s = ``; s.pad(4000000, `x`); s.split(``);", "too large"),
        // Rhai's limits on size miss the keys of a map, what is assigned through an index or to
        // `this`, and what a closure captures.
        (
            "let s = ``; s.pad(1000000, `x`); let m = #{}; for i in 0..9999 { m[s + i] = 1; }",
            "MiB of memory",
        ),
        (&format!("{SHARED} game.say(m);"), "too large"),
        (&format!("{SHARED} `${{m}}`;"), "too large"),
        (&format!("{SHARED} loop {{ switch m {{ 1 => 2, _ => 3 }} }}"), "too large"),
        (&format!("{SHARED} m.to_json();"), "too large"),
        (&format!("{SHARED} let f = || m.len; switch f {{ 1 => 2 }}"), "too large"),
        (
            "let m = [``]; m[0].pad(2000000, `x`); m.pad(900, 0); m.call(|| { for i in 1..900 { this[i] = this[0]; } print(this); });",
            "too large",
        ),
        ("let a = []; loop { a = [a]; }", "nested over 256 deep"),
        ("let f = || 0; loop { let g = f; f = || g.call(); }", "nested over 256 deep"),
        ("let a = []; let b = []; b.pad(100, || a); a = b; print(a);", "too large"),
        // Each of these operations is within the limits, but slow.
        ("let s = ``; s.pad(4000000, `x`); loop { s.len(); }", "steps through large values"),
        ("let s = ``; s.pad(2000000, `é`); loop { s.len(); }", "steps through large values"),
        ("loop { game.choose(0, `Again?`, [1]); }", "256 questions"),
    ] {
        let run = on_start(code).exits(1).complains("script-runaway").complains(limit);
        run.complains("r.rhai:")
            .complains("in the hook `on_start`")
            .complains("to repeat it: gofish watch");
    }
}

#[test]
fn a_runaway_is_reported_at_its_own_loop_or_function() {
    for (code, line) in [
        ("let n = 0;\nloop {\nfor i in 0..9 { deeper(3); }\n}", 3),
        ("for i in 0..3 {\nwhile true {}\n}", 3),
        ("let s = `x`;\ndo { s += s; } while true;", 3),
        ("\ndeeper(99);", 5),
    ] {
        on_start(code).exits(1).complains(&format!("r.rhai:{line}:"));
    }
}

#[test]
fn large_values_may_be_indexed_freely_and_the_checks_cost_no_operations() {
    on_start("let a = []; a.pad(60000, 0); for i in 1..60000 { a[i] = a[0]; }").ok();
    on_start("let a = []; for i in 0..5000 { a.push(i); }").ok();
    on_start("for i in 0..999000 {}").ok();
    on_start("for i in 0..1001000 {}").exits(1);
}

#[test]
fn what_rhais_parser_cannot_bear_is_refused() {
    let lets: Vec<String> = (0..40_000).map(|n| format!("let v{n};\n")).collect();
    for script in [lets.concat(), "\n".repeat(70_000) + "1", "1;".repeat(40_000)] {
        Folder::new().with("r.rhai", script).run("rules r.rhai").exits(1).complains("over-limit");
    }
}

#[test]
fn a_remembered_answer_costs_the_same_on_any_number_of_threads() {
    let folder = Folder::new().with("r.rhai", "fn can_ask(game, ask) { for i in 0..900000 {} }");
    // There are only four asks to remember, and only the second game is long enough to fail. One
    // thread comes to it with every answer remembered, and the second of two with none.
    let rules = "r.rhai --players 2 --set ask.by=color --set ask.must_hold=false \
        --set book.size=none --set deck.copies=7";
    let [one, two] = [1, 2].map(|threads| {
        let run = format!("simulate {rules} --bots random --games 2 --seed 3 --threads {threads}");
        let run = folder.run(&run).exits(1).complains("200,000,000 operations in one game");
        run.complains("--first 1").err
    });
    assert_eq!(one, two);
}

#[test]
fn hints_cost_the_game_nothing() {
    // Remembered or not, these would be past every limit together.
    let folder = Folder::new().with("r.rhai", "fn can_ask(game, ask) { for i in 0..900000 {} }");
    let run = folder.typing("play r.rhai --players 2 --seed 12", "hint\n".repeat(700)).ok();
    assert_eq!(run.out.matches("Try `").count(), 700);
}

#[cfg(target_os = "linux")]
#[test]
fn little_address_space_is_enough() {
    let folder =
        Folder::new().with("r.rhai", format!("fn on_start(game) {{ {SHARED} print(m); }}"));
    for (arguments, code) in [("list", 0), ("simulate gofilte --games 9", 0), ("check r.rhai", 1)] {
        let line = format!("ulimit -v 250000; exec '{}' {arguments}", env!("CARGO_BIN_EXE_gofish"));
        let mut shell = std::process::Command::new("sh");
        let output = shell.args(["-c", &line]).current_dir(folder.path("")).output().unwrap();
        assert_eq!(output.status.code(), Some(code), "{output:?}");
    }
}

#[test]
fn a_script_cannot_keep_the_turn_loop_from_reaching_a_move() {
    for (script, what, hook) in [
        ("fn on_turn(game, p) { game.next = game.left(p); }", "10,000 turns", "on_turn"),
        ("fn on_book(game, book) { game.take_back(book.player); }", "10,000 books", "on_book"),
        ("fn on_end(game) { game.start_phase(`main`); }", "10,000", "on_end"),
        (
            "fn on_start(game) { for i in 0..10001 { game.start_phase(`main`); } }",
            "10,000 phase starts",
            "on_start",
        ),
    ] {
        let run = Folder::new().with("r.rhai", script).run("simulate r.rhai --games 1").exits(1);
        run.complains(what)
            .complains(&format!("the last hook to run was `{hook}`"))
            .complains("r.rhai:1");
    }
}

#[test]
fn a_game_has_a_budget_of_its_own() {
    let heavy =
        format!("fn on_ask(game, ask) {{ {HEAVY_TEXT} for i in 0..1000 {{ text.len(); }} }}");
    // A remembered answer is charged each time, though its operations aren't run again.
    let long = "fn is_over(game, over) { for i in 0..900000 {} over }";
    for (script, limit) in [
        (heavy.as_str(), "4,000,000,000 steps through large values in one game"),
        (long, "100,000,000 operations in one game"),
    ] {
        let folder = Folder::new().with("r.rhai", script);
        let run =
            folder.run("simulate r.rhai --with hard --players 6 --bots random --games 1 --seed 1");
        run.exits(1).complains(limit);
    }
}

#[test]
fn nothing_outside_the_game_can_be_reached() {
    for code in [
        "eval(`1`);",
        "import `x` as x;",
        "Fn(`deeper`);",
        "try { throw 1; } catch {}",
        "let f = |x| x; f.curry(1);",
    ] {
        on_start(code).exits(1).complains("not available in house rules");
    }
    for code in ["sleep(100);", "timestamp();", "open_file(`x`);", "exit();"] {
        on_start(code).exits(1).complains("unknown-function");
    }
}

#[test]
fn what_would_hang_rhai_does_not() {
    on_start("let s = `x`; s.pad(100, ``); print(s);").ok().complains("x");
    on_start("print(#{ a: [1, `b`] }.to_json());").ok().complains(r#"{"a":[1,"b"]}"#);
    on_start("let m = #{}; m.f = || m; m.to_json();").exits(1).complains("script-error");
    on_start("let a = [1, 2, 3, 4]; a.sort(|x, y| 1 - game.random(3));").ok();
}

#[test]
fn ordinary_depth_is_allowed_in_every_build() {
    on_start(&format!("deeper(30); let x = {}1{};", "(1 + ".repeat(12), ")".repeat(12))).ok();
    on_start(&format!("let x = {}1{};", "(".repeat(5000), ")".repeat(5000)))
        .exits(1)
        .complains("nested too deeply");
}

#[test]
fn a_scripts_text_puts_no_control_code_on_the_terminal() {
    let script = r#"
        const BAD = "a\x1b[2J\x07\u009bb";
        fn deck(players, cards) { cards[0].name = BAD; cards }
        fn moves(game, player, moves) { ["z" + BAD] }
        fn can_ask(game, ask) { BAD }
        fn on_start(game) { print(BAD); debug(BAD); game.say(BAD); game.reveal(game.deck[0]); game.choose(0, BAD, [BAD]); }
        fn on_move(game, player, label) { if player == 0 { throw BAD; } }"#;
    let folder = Folder::new().with("r.rhai", script);
    let run = folder.typing("play r.rhai --seed 1 --color never", "\nMarlin 7\nza\n").exits(1);
    let all = run.out + run.err.as_str();
    assert!(all.matches("a\u{fffd}[2J").count() >= 6, "{all}");
    assert!(!all.contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn a_fault_leaves_the_game_as_it_was_so_that_it_can_be_saved_and_mended() {
    let faulty = "fn on_ask(game, ask) { game.draw(0, 5); loop {} }";
    let folder = Folder::new().with("r.rhai", faulty);
    stacked_save(&folder, "r.rhai", &[("Ann", "7C 9D"), ("Bob:random", "7D KH")], "");
    let run = folder.typing("play --resume game.json", "bob 7\nhand\nsave\n").exits(1);
    let run = run.complains("to repeat it: gofish play --resume").complains("type `ask Bob 7`");
    assert_eq!(run.out.matches("Your hand: 7C   9D\n").count(), 2);

    folder.write("r.rhai", "");
    folder.typing("play --resume game.json", "reload\nbob 7\n").ok().says("Your hand: 7C 7D 9D");
}

#[test]
fn a_search_for_a_large_value_is_counted_and_right() {
    let large = "let a = []; a.pad(50000, 0); let b = a;";
    on_start(&format!("{large} if b in a || a.index_of(#{{ x: b }}) != -1 {{ throw 1; }}")).ok();
    on_start(&format!("{large} a = []; a.pad(50000, []); a.contains(b);"))
        .exits(1)
        .complains("steps through large values");
    on_start(
        "let a = [1, [2], #{ x: 3 }, [2]];
        let found = [a.index_of([2]), a.index_of([2], 2), a.index_of([2], -1), a.index_of([3])];
        if found != [1, 3, 3, -1] || !(#{ x: 3 } in a) || a.contains([1]) { throw found; }",
    )
    .ok();
}
