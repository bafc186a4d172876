//! Finding, parsing, layering and validating ruleset files.

mod cards;
mod decode;
mod document;
mod file_source;
mod keys;
mod merge;
mod node;
mod parse;
mod seating;
mod shipped;
mod stack;
mod test;

use std::collections::BTreeSet;
use std::fmt::{self, Write};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use file_source::{FileKind, FileSource, Files};
pub use node::{Mention, toml_string};
pub use seating::describe_sizes;
pub use shipped::{Collection, DEFAULT, SHIPPED, Shipped};
pub use test::{ByPlayer, Expectation, Test};

use crate::diagnostic::{Code, Place, Problems, Source};
use crate::rules::{Key, Rules};
use crate::text::{self, shell_word};
use merge::Merged;
use node::Node;
use stack::{Opened, Stack};

/// A ruleset as a command line names it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selection {
    pub ruleset: String,
    pub with: Vec<String>,
    pub set: Vec<String>,
}

impl Selection {
    pub fn of(ruleset: &str) -> Self {
        Self { ruleset: ruleset.to_owned(), with: Vec::new(), set: Vec::new() }
    }
}

/// The arguments, fit to paste into a shell.
impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&shell_word(&self.ruleset))?;
        self.with.iter().try_for_each(|name| write!(f, " --with {}", shell_word(name)))?;
        self.set.iter().try_for_each(|setting| write!(f, " --set {}", shell_word(setting)))
    }
}

#[derive(Debug, Clone)]
pub struct Variation {
    pub name: String,
    pub summary: Option<String>,
    /// Written in the selected file, not inherited.
    pub is_own: bool,
    pub has_script: bool,
}

/// Merged rules and the sources of their scripts. It can be shared between threads.
#[derive(Debug, Clone)]
pub struct Ruleset {
    pub name: String,
    pub summary: Option<String>,
    pub selection: Selection,
    pub rules: Rules,
    pub scripts: Vec<Arc<Source>>,
    pub variations: Vec<Variation>,
    /// All that it was read from, for a saved game to keep.
    pub files: Files,
    /// The top of the selected file, for problems of the ruleset as a whole.
    pub place: Option<Place>,
    merged: Merged,
    root: Option<Arc<Opened>>,
    opened: Vec<Arc<Opened>>,
}

/// As much of a ruleset as could be read, and what was wrong with it.
#[derive(Debug)]
pub struct Draft {
    pub ruleset: Option<Ruleset>,
    pub problems: Problems,
    /// Keys whose values may not be what the author meant, because of one of the problems.
    pub doubts: BTreeSet<Key>,
}

impl Draft {
    pub fn read(selection: &Selection, file_source: FileSource) -> Self {
        Self::of(selection, Stack::gather(selection, file_source, &[]))
    }

    fn of(selection: &Selection, stack: Stack) -> Self {
        let document::Reader { mut problems, doubts } = stack.reader;
        if stack.layers.is_empty() {
            return Self { ruleset: None, problems, doubts };
        }
        let merged = Merged::new(&stack.layers, stack.own_layer);
        let own = &stack.layers[stack.own_layer];
        let root_path = stack.root.as_ref().map_or(&selection.ruleset, |root| &root.path);
        let variations = stack.opened.iter().flat_map(|file| {
            file.document.variations.iter().map(|(name, layer)| Variation {
                name: name.clone(),
                summary: layer.summary.clone(),
                is_own: file.path == *root_path,
                has_script: layer.script.is_some(),
            })
        });
        let script = || stack.files.get(root_path).map(|root| file_source::source(root_path, root));
        let source = stack.root.as_ref().map(|root| Arc::clone(&root.source)).or_else(script);
        let ruleset = Ruleset {
            name: own.name.clone().unwrap_or_default(),
            summary: own.layer.summary.clone(),
            selection: selection.clone(),
            rules: merged.rules(&mut problems),
            scripts: stack.scripts,
            variations: variations.collect(),
            place: source.map(|source| source.place(0..0)),
            root: stack.root.clone(),
            opened: stack.opened.clone(),
            files: stack.files,
            merged,
        };
        if doubts.range(Key::PlayersMin..=Key::PlayersDefault).next().is_none() {
            problems.keep(ruleset.check_player_range());
        }
        Self { ruleset: Some(ruleset), problems, doubts }
    }

    fn finish(self) -> Result<Ruleset, Problems> {
        self.ruleset.filter(|_| !self.problems.has_errors()).ok_or(self.problems)
    }
}

impl Ruleset {
    /// Reads a ruleset whose keys are all in order. Its scripts and its deal are yet to be tried.
    pub fn load(selection: &Selection, file_source: FileSource) -> Result<Self, Problems> {
        Draft::read(selection, file_source).finish()
    }

    /// Like [`Self::load`], without parsing this ruleset's files again. The result lacks them in
    /// its `files`, so it is for tests, and not for a game that may be saved.
    pub fn reselect(
        &self,
        selection: &Selection,
        file_source: FileSource,
    ) -> Result<Self, Problems> {
        Draft::of(selection, Stack::gather(selection, file_source, &self.opened)).finish()
    }

    pub fn params(&self) -> impl Iterator<Item = Mention> {
        self.merged.params()
    }

    pub fn later_phases(&self) -> impl Iterator<Item = Mention> {
        self.merged.later_phases()
    }

    pub fn has_on(&self, variation: &str) -> bool {
        self.selection.with.iter().any(|with| text::same(with, variation))
    }

    /// The name, with whatever was stacked on it.
    pub fn title(&self) -> String {
        let with = self.selection.with.iter().map(|name| stack::stem(name));
        let set = self.selection.set.iter().map(|setting| text::printable(setting));
        let extras: Vec<String> = with.chain(set).collect();
        if extras.is_empty() {
            self.name.clone()
        } else {
            format!("{} with {}", self.name, text::and(extras))
        }
    }

    /// Whether the ruleset says that this warning is intended.
    pub fn allows(&self, code: Code) -> bool {
        self.merged.allowed.contains(&code)
    }

    pub fn tests(&self) -> impl Iterator<Item = Result<Test, Problems>> {
        self.root
            .iter()
            .flat_map(|root| &root.document.tests)
            .flat_map(Node::items)
            .zip(1..)
            .map(|(node, number)| Test::read(node, number))
    }

    /// The merged keys as TOML, each with the file and line that it came from.
    pub fn to_toml(&self) -> String {
        let mut preamble = String::new();
        if let Some(summary) = &self.summary {
            writeln!(preamble, "summary = {}", toml_string(summary)).ok();
        }
        if !self.merged.allowed.is_empty() {
            let codes: Vec<String> =
                self.merged.allowed.iter().map(|code| toml_string(code.name())).collect();
            writeln!(preamble, "allow = [{}]", codes.join(", ")).ok();
        }
        preamble.extend(self.scripts.iter().map(|script| format!("# script: {}\n", script.name)));
        // What is inherited is shown as it applies, so that the text is a valid ruleset.
        let mut merged = self.merged.clone();
        if let Some(most) = self.table_sizes().last() {
            merged.adjust(Key::PlayersMax, *most);
            merged.adjust(Key::PlayersDefault, self.default_players(0));
        }
        merged.to_toml(&self.name, &preamble)
    }
}

/// The keys of a file and of its tests that are not rules.
#[cfg(test)]
pub fn other_keys() -> impl Iterator<Item = &'static str> {
    let of_files = document::FILE_KEYS.into_iter().chain(document::LAYER_KEYS);
    of_files.chain(test::KEYS).chain(test::EXPECTATIONS)
}
