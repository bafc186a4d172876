//! Each code's example in `docs/reference/diagnostics.md` is checked, and what is printed for it is pinned.

use std::fs;

use super::reference;
use crate::check::{DEFAULT_GAMES, check};
use crate::diagnostic::Code;
use crate::ruleset::{FileSource, Selection};
use crate::script::with_stack;

#[test]
fn every_code_has_an_example_that_gives_it_a_cure_and_a_snapshot() {
    let page = reference("diagnostics.md");
    let sections: Vec<_> =
        page.split("\n### ").skip(1).filter_map(|section| section.split_once('\n')).collect();
    let names = Code::ALL.iter().map(|code| code.name());
    assert_eq!(
        sections.iter().map(|(name, _)| *name).collect::<Vec<_>>(),
        names.collect::<Vec<_>>()
    );

    for ((name, section), code) in sections.into_iter().zip(Code::ALL) {
        let (language, example) = section.split("```").nth(1).unwrap().split_once('\n').unwrap();
        assert!(section.contains("\nCure: "), "{name} has no cure");
        let bytes = match code {
            Code::BadEncoding => example.chars().map(|latin_1| latin_1 as u8).collect(),
            _ => example.as_bytes().to_vec(),
        };
        let folder = tempfile::tempdir().unwrap();
        let file = format!("mine.{language}");
        fs::write(folder.path().join(&file), bytes).unwrap();
        if let Some(list) = section.split("```").find_map(|block| block.strip_prefix("csv\n")) {
            fs::write(folder.path().join("drinks.csv"), list).unwrap();
        }

        // Without a large stack, one would be allocated for every call of a script.
        let file_source = FileSource::Disk(folder.path());
        let problems =
            with_stack(|| check(&Selection::of(&file), file_source, DEFAULT_GAMES).problems);
        assert_eq!(
            problems.iter().map(|problem| problem.code).collect::<Vec<_>>(),
            [*code],
            "{problems}"
        );
        insta::assert_snapshot!(name, problems.to_string());
    }
}
