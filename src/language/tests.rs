//! The catalogs, held against each other and against the source that says their messages.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentResource;

use super::{CATALOGS, Language};

type Names = BTreeSet<String>;

/// Each message's id, with its text as it stands in the file.
fn messages(catalog: &str) -> BTreeMap<&str, String> {
    let mut messages: Vec<(&str, String)> = Vec::new();
    for line in catalog.lines().filter(|line| !line.starts_with('#')) {
        match (line.split_once(" ="), messages.last_mut()) {
            (Some((id, text)), _) if !line.starts_with([' ', '}']) => {
                messages.push((id, text.into()));
            }
            (_, Some((_, text))) => text.push_str(line),
            _ => {}
        }
    }
    let count = messages.len();
    let messages = BTreeMap::from_iter(messages);
    assert_eq!(messages.len(), count, "a message is there twice");
    messages
}

fn name_at_start(text: &str) -> String {
    text.chars().take_while(|c| c.is_ascii_alphanumeric() || "-_".contains(*c)).collect()
}

/// The messages that a message's text refers to.
fn references(text: &str) -> impl Iterator<Item = String> {
    let names = text.split('{').skip(1).map(|placeable| name_at_start(placeable.trim_start()));
    names.filter(|name| !name.is_empty())
}

/// The variables that a message needs, those of the messages that it refers to among them.
fn variables(id: &str, messages: &BTreeMap<&str, String>) -> Names {
    let text = messages.get(id).unwrap_or_else(|| panic!("there is no message {id}"));
    let own = text.split('$').skip(1).map(name_at_start);
    own.chain(references(text).flat_map(|other| variables(&other, messages))).collect()
}

/// Each `say!` under a folder, as its id and the variables that it gives.
fn calls_in(folder: &Path, calls: &mut Vec<(String, Names)>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            calls_in(&path, calls);
        } else if path.extension().is_some_and(|ending| ending == "rs") && !path.ends_with(file!())
        {
            let source = fs::read_to_string(&path).unwrap();
            calls.extend(source.split("say!(").skip(1).map(call));
        }
    }
}

/// `source` starts just inside the call's bracket.
fn call(source: &str) -> (String, Names) {
    let mut depth = 0;
    let mut arguments = vec![String::new()];
    for c in source.chars() {
        match c {
            ')' if depth == 0 => break,
            ',' if depth == 0 => arguments.push(String::new()),
            _ => {
                depth += i32::from("([".contains(c)) - i32::from(")]".contains(c));
                arguments.last_mut().unwrap().push(c);
            }
        }
    }
    let mut given: Names = arguments[2..].iter().map(|given| name_at_start(given.trim())).collect();
    if arguments[0].contains("about") {
        given.extend(["who", "player"].map(str::to_owned));
    }
    if arguments[0].contains("toward") {
        given.insert("target".to_owned());
    }
    (arguments[1].trim().trim_matches('"').to_owned(), given)
}

fn calls() -> Vec<(String, Names)> {
    let mut calls = Vec::new();
    calls_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut calls);
    calls
}

#[test]
fn every_catalog_is_listed_and_is_well_formed() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/language/catalogs");
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let tag = path.file_stem().unwrap().to_str().unwrap();
        assert!(Language::of_tag(tag).is_some(), "add {tag} to CATALOGS");
    }
    for (tag, source) in CATALOGS {
        if let Err((_, errors)) = FluentResource::try_new((*source).to_owned()) {
            let at = errors[0].pos.start;
            panic!("{tag}.ftl, line {}: {}", source[..at].lines().count(), errors[0]);
        }
    }
}

#[test]
fn every_language_has_each_message_that_is_said_and_no_other() {
    let said: Names = calls().into_iter().map(|(id, _)| id).collect();
    for (tag, source) in CATALOGS {
        let present: Names = messages(source).into_keys().map(str::to_owned).collect();
        let missing: Vec<_> = said.difference(&present).collect();
        assert!(missing.is_empty(), "{tag}.ftl lacks {missing:?}");
        let unused: Vec<_> = present.difference(&said).collect();
        assert!(unused.is_empty(), "nothing says {unused:?} of {tag}.ftl");
    }
}

#[test]
fn every_message_is_given_the_variables_that_it_needs() {
    let mut faults = Vec::new();
    for (tag, source) in CATALOGS {
        let messages = messages(source);
        for (id, given) in calls() {
            let needed = variables(&id, &messages);
            faults.extend(
                needed.difference(&given).map(|name| format!("{tag}.ftl: {id} has no ${name}")),
            );
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_locale_names_its_language() {
    let tags = ["es_MX.UTF-8", "DE", "he-IL", "C", "est"]
        .map(|tag| Language::of_tag(tag).map(Language::tag));
    assert_eq!(tags, [Some("es"), Some("de"), Some("he"), None, None]);
}
