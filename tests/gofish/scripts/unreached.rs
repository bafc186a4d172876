//! The lines that `check` never ran.

use crate::support::{Folder, list};

/// Each as `file:line`.
fn unreached(folder: &Folder, arguments: &str) -> Vec<String> {
    let report = folder.run(&format!("check {arguments} --json")).ok().json();
    let place = |block: &serde_json::Value| {
        format!("{}:{}", block["file"].as_str().unwrap(), block["line"])
    };
    list(&report["unreached"]).iter().map(place).collect()
}

/// The lines that say so.
fn marked(name: &str, text: &str) -> Vec<String> {
    let lines = text.lines().zip(1..).filter(|(line, _)| line.ends_with("// never"));
    lines.map(|(_, number)| format!("{name}:{number}")).collect()
}

#[test]
fn the_outermost_block_of_each_kind_is_listed() {
    let script = "
        fn helper(game) // never
        {
            if game.pond_size > 3 { 1 } else { 2 }
        }
        fn on_start(game) {
            let size = game.pond_size;
            if size > 52 { // never
                for p in game.players { helper(game); }
            } else if size >= 0 {
                size += 0;
            } else { // never
                size = 1;
            }
            switch size {
                100 => size = 1, // never
                101 | 102 => { // never
                    size = 2;
                }
                _ => size += 0,
            }
            for card in game.pile(`discards`) { size += 1; } // never
            while size > 52 { size -= 1; } // never
            game.pile(`discards`).filter(|card| card.value > size); // never
            game.deck.filter(|card| card.value > size);
            game.pile(`discards`).reduce(|a, b| { // never
                a.value - size
            });
        }";
    let folder = Folder::new().with("r.rhai", script);
    assert_eq!(unreached(&folder, "r.rhai --games 1"), marked("r.rhai", script));
    let run = folder.run("check r.rhai --games 1 --deny-warnings").ok().says("r.rhai: ok (");
    run.says("note: no trial game or test ran r.rhai:2, r.rhai:8, r.rhai:12,");
}

#[test]
fn tests_and_variations_reach_lines_and_an_inline_script_has_its_files_lines() {
    let ruleset = "params = { mode = 0 }
        rhai = '''
        fn on_start(game) {
            if params.mode == 1 { game.say(`one`); }
            if params.mode == 2 { game.say(`two`); }
            if params.mode == 3 { game.say(`three`); } // never
            if game.name(0) == `Zed` { game.say(`four`); }
        }
        '''
        [variations.one]
        params = { mode = 1 }
        [[tests]]
        set = ['params.mode=2']
        hands = { Zed = ['2C'], Bob = ['7D'] }
        expect = { turn = 'Zed' }";
    let folder = Folder::new().with("r.toml", ruleset);
    assert_eq!(unreached(&folder, "r.toml --games 1"), marked("r.toml", ruleset));
}

#[test]
fn what_a_bot_only_imagines_is_not_reached() {
    // A bot asks the worth of every rank's book, but `books` lets none be laid.
    let ruleset = "end = { when = 'pond-empty' }
        players = { min = 2, max = 2, default = 2 }
        rhai = '''
        fn books(game, player, books) { [] }
        fn points(game, book, points) { points + 1 } // never
        '''";
    let folder = Folder::new().with("r.toml", ruleset);
    assert_eq!(unreached(&folder, "r.toml --games 7"), marked("r.toml", ruleset));
}

#[test]
fn a_shipped_script_is_listed_only_when_it_is_the_one_checked() {
    let folder = Folder::new().with("r.toml", "extends = 'rank-scoring'");
    assert_eq!(unreached(&folder, "r.toml --games 0"), [""; 0]);
    assert_eq!(unreached(&folder, "standard --with liar --games 0"), [""; 0]);
    // Its tests have no bots, so nothing calls its bot hooks.
    assert!(
        unreached(&folder, "literature --games 0").iter().any(|place| place.contains("literature"))
    );
}

#[test]
fn nothing_is_listed_when_an_error_cut_the_games_short() {
    let script = "fn on_start(game) { throw `no`; }\nfn on_end(game) { game.say(`bye`); }";
    let run = Folder::new().with("r.rhai", script).run("check r.rhai --json").exits(1);
    assert!(list(&run.json()["unreached"]).is_empty());
}
