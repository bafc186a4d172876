//! A ruleset's text under another name, with a script of that name beside it.

use std::ops::Range;
use std::path::{self, Path};

use super::file_source::{self, FileKind, FileSource};
use super::files::{self, Copied};
use super::shipped::{SHIPPED, Shipped};
use super::write::toml_string;
use super::{deck_file, own, parse};
use crate::diagnostic::{Place, Problems};
use crate::rules::deck_path;
use crate::rules::node::{Entry, Node};
use crate::sheet::Format;
use crate::text;

pub struct Duplicate {
    pub ruleset: String,
    /// None if the original has no script file of its own.
    pub script: Option<String>,
    /// The CSV text of a shipped deck, which has no file to stay in.
    pub deck: Option<&'static str>,
}

impl Duplicate {
    /// Of the ruleset or script with this name or path, to be written in `folder`. None if there
    /// is no such name.
    pub fn of(original: &str, name: &str, folder: &Path) -> Option<Result<Self, Problems>> {
        let path = match Shipped::named(original) {
            Some(shipped) => file_source::shipped_path(shipped.name),
            None if own::is_path(original) => original.to_owned(),
            None => own::find(original, "", disk())?,
        };
        Some(Self::of_file(&path, &Place::argument("--from", original), name, folder))
    }

    fn of_file(path: &str, mention: &Place, name: &str, folder: &Path) -> Result<Self, Problems> {
        if FileKind::of(path) == Some(FileKind::Script) {
            let script = Some(disk().read(path, FileKind::Script, mention)?.text);
            return Ok(Self { script, ..Self::of_text(String::new(), name)? });
        }
        let original = if Format::of(path).is_some() {
            let sheet = disk().read_deck(path, mention)?.sheet;
            let text = deck_file::suggest(&sheet, files::file_name(path))?.toml;
            Copied { id: String::new(), text }
        } else {
            disk().read(path, FileKind::Ruleset, mention)?
        };
        let source = file_source::source(path, &original);
        let entries = parse::file(&source)?;
        let read = |node: &Node| {
            disk().read(&files::beside(path, &node.name()?), FileKind::Script, &node.place)
        };
        let script = find(&entries, "script").map(read).transpose()?.map(|copied| copied.text);

        // Other files stay where they are, so the copy must reach them from its own folder.
        let variations = find(&entries, "variations").and_then(|it| it.table().ok());
        let tables = || variations.into_iter().flatten().filter_map(|it| it.value.table().ok());
        let deck = SHIPPED
            .iter()
            .find(|it| file_source::shipped_path(it.name) == path)
            .and_then(|it| it.csv);
        let own_deck = deck_file(&entries);
        let others = (tables().flat_map(|it| [find(it, "script"), deck_file(it)]))
            .chain([find(&entries, "extends"), own_deck.filter(|_| deck.is_none())])
            .flatten();
        let is_moved = Path::new(path).parent() != Some(folder);
        let redirect = |node: &Node| {
            let named = node.name().ok().filter(|it| is_moved && Shipped::named(it).is_none())?;
            let mut target =
                own::find(&named, path, disk()).unwrap_or_else(|| files::beside(path, &named));
            if folder != Path::new("") {
                target = path::absolute(target).ok()?.to_string_lossy().into_owned();
            }
            Some((node.place.bytes.clone(), toml_string(&target)))
        };
        let renamed_deck = deck
            .and(own_deck)
            .map(|node| (node.place.bytes.clone(), toml_string(&format!("{name}.csv"))));
        let edits = others.filter_map(redirect).chain(renamed_deck).collect();
        Ok(Self { ruleset: renamed(&source.text, &entries, name, edits), script, deck })
    }

    /// Of a ruleset that refers to no other file.
    pub fn of_text(text: String, name: &str) -> Result<Self, Problems> {
        let source = file_source::source(name, &Copied { id: String::new(), text });
        let ruleset = renamed(&source.text, &parse::file(&source)?, name, Vec::new());
        Ok(Self { ruleset, script: None, deck: None })
    }
}

fn disk() -> FileSource<'static> {
    FileSource::Disk(Path::new(""))
}

fn find<'a>(entries: &'a [Entry], key: &str) -> Option<&'a Node> {
    entries.iter().find(|entry| text::same(&entry.key, key)).map(|entry| &entry.value)
}

/// A layer's `deck.cards`, if that is a path.
fn deck_file(layer: &[Entry]) -> Option<&Node> {
    find(find(layer, "deck")?.table().ok()?, "cards").filter(|cards| deck_path(cards).is_some())
}

/// `edits` are further bytes to replace.
fn renamed(
    toml: &str,
    entries: &[Entry],
    name: &str,
    mut edits: Vec<(Range<usize>, String)>,
) -> String {
    let is_comment = |line: &&str| line.trim().is_empty() || line.trim().starts_with('#');
    let top = toml.split_inclusive('\n').take_while(|it| is_comment(it) && it.ends_with('\n'));
    let top: usize = top.map(str::len).sum();
    for (key, value) in
        [("name", toml_string(name)), ("script", toml_string(&format!("{name}.rhai")))]
    {
        edits.push(match find(entries, key).filter(|node| node.text().is_ok()) {
            Some(node) => (node.place.bytes.clone(), value),
            None => (top..top, format!("{key} = {value}\n")),
        });
    }
    edits.sort_by_key(|(bytes, _)| bytes.start);
    let mut toml = toml.to_owned();
    for (bytes, replacement) in edits.into_iter().rev() {
        toml.replace_range(bytes, &replacement);
    }
    toml
}
