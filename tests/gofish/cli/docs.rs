//! The docs' examples are run as a reader would run them.
//!
//! A block fenced as `toml file=NAME` or `rhai file=NAME` is written to that file. In a `console`
//! block, each `$ gofish` line is run and must print what follows it, where `...` stands for any
//! lines. What follows a prompt there is typed in.

use std::fs;

use crate::support::{Folder, in_repo};

fn is_match(expected: &[&str], actual: &[&str]) -> bool {
    match expected.split_first() {
        None => actual.is_empty(),
        Some((&"...", rest)) => (0..=actual.len()).any(|skip| is_match(rest, &actual[skip..])),
        Some((line, rest)) => actual.first() == Some(line) && is_match(rest, &actual[1..]),
    }
}

/// Returns how many commands there were.
fn follow(page: &str) -> usize {
    let folder = Folder::new();
    let mut commands = 0;
    for block in fs::read_to_string(in_repo(page)).unwrap().split("\n```").skip(1).step_by(2) {
        let (kind, contents) = block.split_once('\n').unwrap();
        if let Some((_, file)) = kind.split_once(" file=") {
            folder.write(file, contents);
        }
        for transcript in contents.split("$ gofish").skip(1).filter(|_| kind == "console") {
            let (arguments, expected) = transcript.split_once('\n').unwrap_or((transcript, ""));
            let typed: Vec<&str> =
                expected.lines().filter_map(|line| line.strip_prefix("> ")).collect();
            let run = folder.typing(arguments, typed.join("\n"));
            let printed = run.err + run.out.as_str();
            let [expected, actual] =
                [expected, &printed].map(|text| text.trim_end().lines().collect::<Vec<_>>());
            assert!(is_match(&expected, &actual), "{page}: gofish{arguments} printed:\n{printed}");
            commands += 1;
        }
    }
    commands
}

fn pages() -> Vec<String> {
    let mut pages = vec!["README.md".to_owned()];
    for folder in ["docs", "docs/guides", "docs/reference"] {
        let files = fs::read_dir(in_repo(folder)).unwrap().map(Result::unwrap);
        let names = files.filter(|entry| entry.path().is_file()).map(|entry| entry.file_name());
        pages.extend(names.map(|name| format!("{folder}/{}", name.display())));
    }
    pages
}

#[test]
fn every_transcript_is_true() {
    for page in pages() {
        let least = match page.as_str() {
            "README.md" => 1,
            "docs/guides/house-rule.md" | "docs/guides/tune.md" | "docs/guides/cards.md" => 3,
            _ => 0,
        };
        assert!(follow(&page) >= least, "{page} has lost its examples");
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for page in pages() {
        let text = fs::read_to_string(in_repo(&page)).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let path =
                if file.is_empty() { in_repo(&page) } else { in_repo(&page).with_file_name(file) };
            assert!(path.exists(), "{page}: {link}");
            let slug = |heading: &str| {
                heading
                    .trim_start_matches('#')
                    .trim()
                    .replace(['`', '\''], "")
                    .replace(' ', "-")
                    .to_lowercase()
            };
            let has_heading = |text: String| {
                text.lines().any(|line| line.starts_with('#') && slug(line) == anchor)
            };
            assert!(
                anchor.is_empty() || fs::read_to_string(path).is_ok_and(has_heading),
                "{page}: {link}"
            );
        }
    }
}
