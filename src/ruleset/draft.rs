//! From a selection to a ruleset.

use std::sync::Arc;

use enumset::EnumSet;

use super::deal::check_player_range;
use super::format::DocumentReader;
use super::layers::{Merged, Selection, Stack};
use super::load::{FileSource, source_of};
use super::loaded::{Ruleset, Variation};
use crate::diagnostic::{Place, Problems};
use crate::rules::{Key, Section};

/// As much of a ruleset as could be read, and what was wrong with it.
#[derive(Debug)]
pub struct Draft {
    pub ruleset: Option<Ruleset>,
    pub problems: Problems,
    /// Keys whose values may not be what the author meant, because of one of the problems.
    pub invalid_keys: EnumSet<Key>,
}

impl Draft {
    pub fn read(selection: &Selection, file_source: FileSource) -> Self {
        Self::of(selection, Stack::gather(selection, file_source, &[]))
    }

    fn of(selection: &Selection, mut stack: Stack) -> Self {
        let mut merged = Merged::new(&stack.layers, stack.own_layer);
        let mut rules = merged.rules(&mut stack.reader.problems);
        // The rules say how to read a deck file, and its cards then take the place of its path.
        if let Some(cards) = stack.read_deck(&rules) {
            merged.settings.insert(Key::DeckCards, cards);
            rules = merged.rules(&mut stack.reader.problems);
        }
        let variations = variations(&stack);
        let place = top_of_root(&stack);

        let DocumentReader { mut problems, invalid_keys } = stack.reader;
        let Some(own) = stack.layers.get(stack.own_layer) else {
            return Self { ruleset: None, problems, invalid_keys };
        };
        if invalid_keys.is_disjoint(Section::Players.keys()) {
            problems.ok_or_record(check_player_range(&rules));
        }
        let ruleset = Ruleset {
            name: own.name.clone().unwrap_or_default(),
            summary: own.layer.summary.clone(),
            selection: selection.clone(),
            rules,
            scripts: stack.scripts,
            variations,
            files: stack.files,
            place,
            coverage: None,
            note: stack.deck_files.note,
            merged,
            root: stack.root,
            parsed_files: stack.parsed_files,
        };
        Self { ruleset: Some(ruleset), problems, invalid_keys }
    }

    fn finish(self) -> Result<Ruleset, Problems> {
        match self.ruleset {
            Some(ruleset) if !self.problems.has_errors() => Ok(ruleset),
            _ => Err(self.problems),
        }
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
        let stack = Stack::gather(selection, file_source, &self.parsed_files);
        Draft::of(selection, stack).finish()
    }
}

fn variations(stack: &Stack) -> Vec<Variation> {
    let root_path = stack.root.as_ref().map_or(&stack.root_path, |root| &root.path);
    let mut variations = Vec::new();
    for file in &stack.parsed_files {
        for (name, layer) in &file.document.variations {
            variations.push(Variation {
                name: name.clone(),
                summary: layer.summary.clone(),
                is_own: file.path == *root_path,
                has_script: layer.has_script(),
            });
        }
    }
    variations
}

/// The top of the ruleset or the script that was selected, if it could be read.
fn top_of_root(stack: &Stack) -> Option<Place> {
    let source = match &stack.root {
        Some(root) => Arc::clone(&root.loaded.source),
        None => source_of(&stack.root_path, &stack.files.get(&stack.root_path)?.text),
    };
    Some(source.place(0..0))
}
