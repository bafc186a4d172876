//! The reference pages name everything that there is.

use super::doc;
use crate::game::Hook;
use crate::rules::Key;
use crate::ruleset::{self, Collection, SHIPPED};
use crate::script;

fn assert_names<S: AsRef<str>>(page: &str, names: impl IntoIterator<Item = S>) {
    let text = doc(page);
    let names: Vec<S> = names.into_iter().collect();
    let missing: Vec<&str> =
        names.iter().map(S::as_ref).filter(|name| !text.contains(name)).collect();
    assert!(!names.is_empty() && missing.is_empty(), "{page} lacks {missing:?}");
}

#[test]
fn every_key_is_in_the_reference_and_spelled_out_in_the_default_ruleset() {
    assert_names("rulesets.md", Key::ALL.iter().map(|key| format!("| `{key}` |")));
    assert_names("rulesets.md", ruleset::other_keys().map(|key| format!("| `{key}` |")));
    let default: toml::Table = SHIPPED[0].toml.parse().unwrap();
    assert!(Key::ALL.iter().all(|key| default[key.section()].get(key.name()).is_some()));
}

#[test]
fn every_hook_and_all_of_the_api_are_in_the_reference() {
    let hooks = Hook::all().iter().map(|hook| (hook.signature(), hook.description()));
    let row = |(usage, words): (String, &str)| format!("| `{usage}` | {} |\n", words.trim());
    assert_names("scripts.md", hooks.chain(script::described_calls()).map(row));
}

#[test]
fn every_game_and_example_is_described() {
    for (collection, page) in
        [(Collection::Games, "games.md"), (Collection::Examples, "house-rules.md")]
    {
        let shipped = SHIPPED.iter().filter(|it| it.collection == collection);
        assert_names(page, shipped.map(|it| format!("`{}`", it.name)));
    }
}
