//! A ruleset's text under another name, with a script of that name beside it.
//!
//! Only the values that must change are replaced, so the author's comments and layout stay.

use std::ops::Range;
use std::path::{self, Path};

use super::format::parse;
use super::format::write::toml_string;
use super::layers::list_options;
use super::load::{
    FileKind, FileSource, SHIPPED, Shipped, beside, file_name, guess, guessed_ruleset, own,
    shipped_path, source_of,
};
use crate::deck::Corrections;
use crate::diagnostic::{Place, Problems};
use crate::file::DeckFormat;
use crate::rules::deck_path;
use crate::rules::node::{Entry, Node};
use crate::text;

pub struct Duplicate {
    pub ruleset: String,
    /// None if the original has no script file of its own.
    pub script: Option<String>,
    /// The CSV text of a shipped deck, which has no file to stay in.
    pub deck: Option<&'static str>,
}

/// Text to put in the place of some bytes.
struct Edit {
    bytes: Range<usize>,
    replacement: String,
}

impl Edit {
    fn of_value(node: &Node, value: &str) -> Self {
        Self { bytes: node.place.bytes.clone(), replacement: toml_string(value) }
    }
}

impl Duplicate {
    /// A copy of the ruleset, script or deck file with this name or path, to be written in
    /// `folder`. None if there is no such name.
    pub fn of(
        original: &str,
        list: &Corrections,
        name: &str,
        folder: &Path,
    ) -> Option<Result<Self, Problems>> {
        let own_path = || {
            own::find(original, "", FileSource::current_folder())
                .or_else(|| FileSource::current_folder().as_folder(original))
        };
        let path = match Shipped::named(original) {
            Some(shipped) if Shipped::reserves(original) => shipped_path(shipped.name),
            Some(shipped) => own_path().unwrap_or_else(|| shipped_path(shipped.name)),
            None => own_path().or_else(|| own::is_path(original).then(|| original.to_owned()))?,
        };
        Some(Self::of_file(&path, &Place::argument("--from", original), list, name, folder))
    }

    fn of_file(
        path: &str,
        mention: &Place,
        list: &Corrections,
        name: &str,
        folder: &Path,
    ) -> Result<Self, Problems> {
        let format = DeckFormat::of(path);
        if let Some(problem) = list_options::unused(list, format.is_some(), format) {
            return Err(problem.into());
        }
        if FileKind::of(path) == Some(FileKind::Script) {
            let script =
                Some(FileSource::current_folder().read(path, FileKind::Script, mention)?.text);
            return Ok(Self { script, ..Self::of_text(String::new(), name)? });
        }
        let toml = read_ruleset(path, mention, list)?;
        let entries = parse::file(&source_of(path, &toml))?;
        let script = match find(&entries, "script") {
            Some(node) => {
                let script_path = beside(path, &node.name()?);
                Some(
                    FileSource::current_folder()
                        .read(&script_path, FileKind::Script, &node.place)?
                        .text,
                )
            }
            None => None,
        };
        let shipped = SHIPPED.iter().find(|shipped| shipped_path(shipped.name) == path);
        let deck = shipped.and_then(|shipped| shipped.csv);

        let mut edits = Vec::new();
        let mut references = references_of_variations(&entries);
        references.extend(find(&entries, "extends"));
        match deck_file(&entries) {
            Some(node) if deck.is_some() => {
                edits.push(Edit::of_value(node, &format!("{name}.csv")));
            }
            Some(node) => references.push(node),
            None => {}
        }
        // Other files stay where they are, so the copy must reach them from its own folder.
        if Path::new(path).parent() != Some(folder) {
            edits.extend(references.iter().filter_map(|node| redirect(node, path, folder)));
        }
        edits.extend(renaming(&toml, &entries, name));
        Ok(Self { ruleset: apply(toml, edits), script, deck })
    }

    /// A copy of a ruleset that refers to no other file.
    pub fn of_text(toml: String, name: &str) -> Result<Self, Problems> {
        let entries = parse::file(&source_of(name, &toml))?;
        let edits = renaming(&toml, &entries, name);
        Ok(Self { ruleset: apply(toml, edits), script: None, deck: None })
    }
}

/// The text of a ruleset, or of the one that a deck file stands for.
fn read_ruleset(path: &str, mention: &Place, list: &Corrections) -> Result<String, Problems> {
    if DeckFormat::of(path).is_none() {
        return Ok(FileSource::current_folder().read(path, FileKind::Ruleset, mention)?.text);
    }
    let (guess, _) = guess(path, mention, list, FileSource::current_folder())?;
    Ok(guessed_ruleset(&guess, file_name(path)))
}

fn find<'a>(entries: &'a [Entry], key: &str) -> Option<&'a Node> {
    entries.iter().find(|entry| text::same(&entry.key, key)).map(|entry| &entry.value)
}

/// The entries of a table. A ruleset with mistakes can be copied too, so anything else has none.
fn entries_in(node: Option<&Node>) -> &[Entry] {
    node.and_then(|node| node.table().ok()).unwrap_or_default()
}

/// A layer's `deck.cards`, if that is a path.
fn deck_file(layer: &[Entry]) -> Option<&Node> {
    let deck = entries_in(find(layer, "deck"));
    find(deck, "cards").filter(|cards| deck_path(cards).is_some())
}

/// The values by which variations name scripts and deck files.
fn references_of_variations(entries: &[Entry]) -> Vec<&Node> {
    let mut references = Vec::new();
    for variation in entries_in(find(entries, "variations")) {
        let layer = entries_in(Some(&variation.value));
        references.extend(find(layer, "script"));
        references.extend(deck_file(layer));
    }
    references
}

/// Makes a reference in the file `original` lead to the same file from a copy in `folder`.
fn redirect(reference: &Node, original: &str, folder: &Path) -> Option<Edit> {
    let named = reference.name().ok()?;
    let own_path = own::find(&named, original, FileSource::current_folder())
        .filter(|_| !Shipped::reserves(&named));
    if own_path.is_none() && Shipped::named(&named).is_some() {
        return None;
    }
    let mut target = own_path.unwrap_or_else(|| beside(original, &named));
    if folder != Path::new("") {
        target = path::absolute(target).ok()?.to_string_lossy().into_owned();
    }
    Some(Edit::of_value(reference, &target))
}

/// Sets `name` and `script`. One that is missing is added under the file's opening comments.
fn renaming(toml: &str, entries: &[Entry], name: &str) -> Vec<Edit> {
    let top = length_of_opening_comments(toml);
    let set = |key: &str, value: &str| match find(entries, key) {
        Some(node) if node.text().is_ok() => Edit::of_value(node, value),
        _ => Edit { bytes: top..top, replacement: format!("{key} = {}\n", toml_string(value)) },
    };
    vec![set("name", name), set("script", &format!("{name}.rhai"))]
}

/// The bytes in the whole lines at the top that are comments or blank.
fn length_of_opening_comments(toml: &str) -> usize {
    let is_comment = |line: &str| line.trim().is_empty() || line.trim().starts_with('#');
    let lines = toml.split_inclusive('\n');
    lines.take_while(|line| is_comment(line) && line.ends_with('\n')).map(str::len).sum()
}

fn apply(mut toml: String, mut edits: Vec<Edit>) -> String {
    // Working from the end leaves the offsets of the other edits as they were.
    edits.sort_by_key(|edit| edit.bytes.start);
    for edit in edits.into_iter().rev() {
        toml.replace_range(edit.bytes, &edit.replacement);
    }
    toml
}
