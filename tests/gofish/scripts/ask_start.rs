//! `on_ask_start`, `game.cancel_ask` and `ask.card`.

use crate::support::{Folder, events_of, stacked};

const THREE_HANDS: &str = "hands = { Ann = ['7C'], Bob = ['7D', 'KH'], Cy = ['2D'] }\n";

#[test]
fn a_canceled_ask_gets_nothing_draws_nothing_and_passes_the_turn_left() {
    let script = "fn on_ask_start(game, ask) { game.cancel_ask(); }
        fn on_ask(game, ask) { throw \"answered\"; }";
    for target in ["Bob", "Cy"] {
        let test = format!(
            "turn.next = 'asked'\n---\n{THREE_HANDS}pond = ['7S']\nmoves = ['ask {target} 7']
            expect = {{ turn = 'Bob', hands = {{ Ann = ['7C'] }}, pond = 1 }}"
        );
        stacked(script, &test).ok();
    }
}

#[test]
fn the_hook_may_say_who_is_next_and_only_its_own_ask_is_canceled() {
    let script = "fn on_ask_start(game, ask) {
        if ask.target == 2 { game.next = ask.player; game.cancel_ask(); }
    }";
    let test = "moves = ['ask Cy 7', 'ask Bob 7']\nexpect.hands = { Ann = ['7C', '7D'] }";
    stacked(script, &format!("{THREE_HANDS}{test}")).ok();
}

#[test]
fn the_target_answers_from_the_hand_that_the_hook_leaves() {
    let script = "fn on_ask_start(game, ask) { game.give(1, 2, game.hand(1)[0]); }";
    let test = "pond = ['3S']\nmoves = ['ask Bob 7']\nexpect.hands = { Ann = ['3S', '7C'] }";
    stacked(script, &format!("{THREE_HANDS}{test}")).ok();
}

#[test]
fn a_later_script_hears_nothing_of_a_canceled_ask_and_the_log_has_it() {
    let folder = Folder::new()
        .with(
            "a.rhai",
            "fn on_ask_start(game, ask) { if game.random(2) == 0 { game.cancel_ask(); } }",
        )
        .with("b.rhai", "fn on_ask_start(game, ask) { game.say(\"heard\"); }");
    let games = folder.logged("a.rhai --with b.rhai --games 1 --seed 1");
    let count = |kind| events_of(&games[0], kind).len();
    assert!(count("cancel-ask") > 0);
    assert_eq!(count("cancel-ask") + count("say"), count("ask"));
}

#[test]
fn cancelling_anywhere_else_is_found_without_playing() {
    for hook in ["on_ask(game, ask)", "answer(game, ask, cards)", "can_ask(game, ask)"] {
        let folder =
            Folder::new().with("rule.rhai", format!("fn {hook} {{\n game.cancel_ask();\n}}"));
        let run = folder.run("check rule.rhai --games 0").exits(1);
        run.complains("rule.rhai:2:").complains("move it to `fn on_ask_start(game, ask)`");
    }
}

#[test]
fn the_named_card_is_the_askers_own_copy_and_otherwise_there_is_none() {
    let script =
        "fn on_ask_start(game, ask) { game.discard(ask.player, ask.card); game.cancel_ask(); }";
    let test = "extends = 'spanish-animals'\ndeck.copies = 2\n---
        hands = { Ann = ['dog', 'cat'], Bob = ['dog', 'cow'] }
        moves = ['ask Bob cat', 'ask Ann dog']\nexpect.piles = { discards = ['dog', 'cat'] }";
    stacked(script, test).ok();

    let script = "fn on_ask(game, ask) { game.data.has_none = ask.card == (); }";
    let test = "moves = ['ask Bob 7']\nexpect.data = { has_none = true }";
    stacked(script, &format!("{THREE_HANDS}{test}")).ok();
}
