//! `check` on rulesets and scripts that have been damaged at random.

use std::cell::Cell;
use std::fs;
use std::ops::Range;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::holds;
use crate::bot::Level;
use crate::check::check;
use crate::game::{Mode, PrintSink, Seed};
use crate::ruleset::{FileSource, Ruleset, SHIPPED, Selection, Shipped};
use crate::simulate::Plan;

const VALUES: &[&str] = &[
    "0",
    "1",
    "2",
    "3",
    "-1",
    "9",
    "17",
    "1025",
    "9223372036854775807",
    "true",
    "false",
    "[]",
    "{}",
    "\"\"",
    "\"all\"",
    "\"none\"",
    "\"name\"",
    "\"suit\"",
    "\"everyone\"",
    "\"asked\"",
    "\"pond-empty\"",
    "\"hand-empty\"",
    "\"until-found\"",
    "[\"color\", \"rank\"]",
    "{ 3 = 20 }",
    "1.5",
    "\"é🐟\"",
];
const SCRAPS: &[&str] = &[
    "",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "\"",
    "`",
    "=",
    ".",
    ",",
    ";",
    "|",
    "\\",
    "\n",
    "\0",
    "é",
    "\u{202e}",
    "()",
    "game",
    "player",
    "cards",
    "-1",
    "return",
    "throw",
    "game.draw(0, 1)",
    "|x| x",
    "#{}",
];

#[derive(Debug, Clone)]
enum Edit {
    /// Gives a key another value.
    Value(&'static str),
    Word(&'static str),
    DropLine,
    RepeatLine,
}

fn edits() -> impl Strategy<Value = Vec<(Index, Edit)>> {
    let edit = prop_oneof![
        4 => select(VALUES).prop_map(Edit::Value),
        2 => select(SCRAPS).prop_map(Edit::Word),
        2 => Just(Edit::DropLine),
        1 => Just(Edit::RepeatLine),
    ];
    prop::collection::vec((any::<Index>(), edit), 1..3)
}

fn mutate(text: &str, edits: &[(Index, Edit)]) -> String {
    let mut text = text.to_owned();
    for (index, edit) in edits {
        let span = |part: &str| {
            let start = part.as_ptr().addr() - text.as_ptr().addr();
            start..start + part.len()
        };
        let lines = text.lines().filter(|line| !line.starts_with(['#', '/']));
        let spans: Vec<Range<usize>> = match edit {
            Edit::Value(_) => {
                lines.filter_map(|line| Some(span(line.split_once(" = ")?.1))).collect()
            }
            Edit::Word(_) => {
                lines.flat_map(|line| line.split([' ', '.', '(', ')']).map(span)).collect()
            }
            Edit::DropLine | Edit::RepeatLine => lines.map(span).collect(),
        };
        let Some(span) = spans.get(index.index(spans.len().max(1))).cloned() else { continue };
        let new = match edit {
            Edit::Value(new) | Edit::Word(new) => (*new).to_owned(),
            Edit::DropLine => String::new(),
            Edit::RepeatLine => format!("{0}\n{0}", &text[span.clone()]),
        };
        text.replace_range(span, &new);
    }
    text
}

fn has_script(shipped: &Shipped) -> bool {
    shipped.rhai.is_some() || shipped.toml.contains("\nrhai = ")
}

/// The ruleset, if `check` passes it. Every problem is rendered, as it would be for a user.
fn checked(shipped: &Shipped, toml: &str, rhai: &str) -> Option<Ruleset> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mutant.toml"), toml).unwrap();
    fs::write(folder.path().join(format!("{}.rhai", shipped.name)), rhai).unwrap();
    // Stalls are what takes time, and a low limit finds them as well as a high one.
    let selection =
        Selection { set: vec!["end.max_moves=800".into()], ..Selection::of("mutant.toml") };
    let file_source = FileSource::Disk(folder.path());
    let problems = check(&selection, file_source, 2).problems;
    for problem in problems.iter() {
        assert!(problem.help.is_some());
        assert_eq!(problem.to_json()["code"], problem.code.name());
        assert!(!problem.to_string().contains(|c: char| c.is_control() && c != '\n'));
    }
    (!problems.has_errors()).then(|| Ruleset::load(&selection, file_source).unwrap())
}

#[test]
fn a_mutant_ruleset_that_passes_check_plays_without_error() {
    let unscripted = SHIPPED.iter().filter(|shipped| !has_script(shipped));
    let passed = Cell::new(0);
    let originals = select(unscripted.chain([&SHIPPED[0]; 8]).collect::<Vec<_>>());
    let mutants = (originals, edits(), any::<bool>(), any::<u64>());
    holds(600, &mutants, |(shipped, edits, has_tests, seed)| {
        let toml =
            if has_tests { shipped.toml } else { shipped.toml.split("[[tests]]").next().unwrap() };
        let Some(ruleset) = checked(shipped, &mutate(toml, &edits), "") else { return };
        passed.update(|count| count + 1);
        assert!(!ruleset.table_sizes().is_empty());
        for players in ruleset.table_sizes() {
            let plan = Plan {
                ruleset: &ruleset,
                bots: vec![Level::Random; players],
                seed: Seed(seed),
                games: 0..3,
            };
            let mut table = plan.card_table(Mode::ResultOnly, PrintSink::Off).unwrap();
            assert!(plan.games.clone().all(|number| table.play(number).is_ok()));
        }
    });
    assert!(
        (60..540).contains(&passed.get()),
        "{} passed: the mutants are all alike",
        passed.get()
    );
}

#[test]
fn check_survives_mutant_scripts_and_their_rulesets() {
    let scripted = select(SHIPPED.iter().filter(|shipped| has_script(shipped)).collect::<Vec<_>>());
    let refused = Cell::new(0);
    holds(250, &(scripted, edits(), 0..4), |(shipped, edits, target)| {
        let ruleset = match shipped.rhai {
            Some(rhai) if target > 0 => checked(shipped, shipped.toml, &mutate(rhai, &edits)),
            rhai => checked(shipped, &mutate(shipped.toml, &edits), rhai.unwrap_or_default()),
        };
        refused.update(|count| count + u32::from(ruleset.is_none()));
    });
    assert!(
        (25..225).contains(&refused.get()),
        "{} refused: the mutants are all alike",
        refused.get()
    );
}
