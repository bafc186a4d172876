//! The reference pages name everything that there is.

use enumset::EnumSet;

use super::reference;
use crate::game::Hook;
use crate::rules::{Key, Shape};
use crate::ruleset::{self, Collection, SHIPPED};
use crate::script;

fn assert_names<S: AsRef<str>>(page: &str, names: impl IntoIterator<Item = S>) {
    let text = reference(page);
    let names: Vec<S> = names.into_iter().collect();
    let missing: Vec<&str> =
        names.iter().map(S::as_ref).filter(|name| !text.contains(name)).collect();
    assert!(!names.is_empty() && missing.is_empty(), "{page} lacks {missing:?}");
}

fn words(shape: Shape) -> Vec<&'static str> {
    match shape {
        Shape::Word(words) => words,
        Shape::OneOrMany { item: inner, .. } | Shape::Table { value: inner, .. } => words(*inner),
        Shape::AnyOf(shapes) => shapes.into_iter().flat_map(words).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn the_table_of_keys_agrees_with_their_declarations_and_the_default_ruleset() {
    let default: toml::Table = SHIPPED[0].toml.parse().unwrap();
    let row = |key: Key| {
        let section = key.section().name();
        let name = key.name();
        let description = key.description();
        for word in words(key.shape()) {
            assert!(description.contains(&format!("`\"{word}\"`")), "{key:?} lacks {word}");
        }
        let value = default.get(section).and_then(|section| section.get(name));
        let value = value.unwrap_or_else(|| panic!("standard.toml lacks {section}.{name}"));
        let tick = if value.is_integer() { "" } else { "`" };
        format!("| `{section}.{name}` | {description} | {tick}{value}{tick} |\n")
    };
    let rows: String = EnumSet::all().iter().map(row).collect();
    let table = format!("|---|\n{rows}\n");
    assert!(reference("rulesets.md").contains(&table), "the rows under Rules should be:\n{rows}");
    assert_names("rulesets.md", ruleset::other_keys().map(|key| format!("| `{key}` |")));
}

#[test]
fn every_hook_and_all_of_the_api_are_in_the_reference() {
    let hooks = Hook::all().iter().map(|hook| (hook.signature(), hook.description()));
    let row = |(usage, words): (String, &str)| format!("| `{usage}` | {} |\n", words.trim());
    assert_names(
        "scripts.md",
        hooks.chain(script::described_calls().map(|call| (call.usage, call.description))).map(row),
    );
}

#[test]
fn every_game_and_example_is_described() {
    for shipped in SHIPPED {
        let is_game = shipped.collection == Collection::Games;
        let page = if is_game { "games.md" } else { "house-rules.md" };
        assert_names(page, [format!("`{}`", shipped.name)]);
    }
}
