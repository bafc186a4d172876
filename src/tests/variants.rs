//! Generated variants: teams, matches and wider asks, under a script that makes any calls.

use proptest::prelude::*;
use proptest::sample::select;

use super::cases::{Case, setting};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/tests/any_call.toml");

const KEYS: [(&str, &[&str]); 7] = [
    ("ask.who", &["left", "right", "opponents", "nobody"]),
    ("ask.bluff", &["true"]),
    ("ask.empty_target", &["true"]),
    ("ask.say", &["name"]),
    ("players.teams", &["1", "2", "2", "3"]),
    ("match.deals", &["2", "3"]),
    ("text.ask", &["'{target}, ¿tienes {what}?'"]),
];

const HOOKS: [&str; 8] = ["start", "turn", "ask_start", "ask", "book", "move", "pass", "end"];

#[rustfmt::skip]
const CALLS: &[&str] = &[
    "take", "put", "put_under", "shuffle", "add_to_book", "retire", "show", "show_to", "offer",
    "choose_cards", "quiz",
];

fn keys() -> impl Strategy<Value = Vec<String>> {
    (Vec::from(KEYS.map(setting)), prop::option::of(1..20)).prop_map(|(keys, goal)| {
        let mut keys: Vec<String> = keys.into_iter().flatten().collect();
        // Alone, the goal would be out of reach wherever no books are laid.
        let is_match = keys.iter().any(|key| key.starts_with("match."));
        keys.extend(goal.filter(|_| is_match).map(|goal| format!("match.points={goal}")));
        keys
    })
}

fn calls() -> impl Strategy<Value = Vec<String>> {
    let param = |hook: &'static str| {
        prop::collection::vec(select(CALLS), 0..3)
            .prop_map(move |calls| format!("params.on_{hook}={calls:?}"))
    };
    let chest = select(&["piles.chest=down", "piles.chest=up"][..]).prop_map(String::from);
    (Vec::from(HOOKS.map(param)), chest).prop_map(|(params, chest)| [params, vec![chest]].concat())
}

/// Playable variants of these cases.
pub fn of(cases: impl Strategy<Value = Case>) -> impl Strategy<Value = Case> {
    let variants = (cases, keys(), prop::option::weighted(0.6, calls()));
    variants.prop_filter_map("it can be played", |(case, keys, calls)| {
        let mut selection = case.ruleset.selection.clone();
        selection.set.extend(keys);
        if let Some(calls) = calls {
            selection.with.push(SCRIPT.to_owned());
            selection.set.extend(calls);
        }
        Case::new(&selection, case.players, case.seed)
    })
}
