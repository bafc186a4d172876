//! Reading the deck files that a ruleset names, or that stand in for one.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::file_source::{FileSource, LoadedFile};
use super::files::{Copied, Files, beside, file_name};
use super::guessed_ruleset::guessed_ruleset;
use crate::deck::{Corrections, Guess, List, Note, Sheet, SheetCards, Uses};
use crate::diagnostic::{Place, Problems, Provenance, Source};
use crate::file::DeckFormat;
use crate::rules::node::{Mention, Node};
use crate::rules::{CellText, Key, Rules, SheetChoice, SheetLayout};
use crate::text;

/// Reads a ruleset's deck files, and keeps what the user should be told of them.
#[derive(Default)]
pub struct DeckFiles {
    pub corrections: Corrections,
    /// By the id of a file, what was assumed in playing it with no ruleset.
    assumptions: BTreeMap<String, Note>,
    pub has_guessed: bool,
    /// How the cards were read, in clauses.
    pub note: Vec<String>,
}

/// The guess for a deck file, and the file's id.
pub fn guess(
    path: &str,
    mention: &Place,
    corrections: &Corrections,
    file_source: FileSource,
) -> Result<(Guess, String), Problems> {
    let mut layout = SheetLayout::default();
    if DeckFormat::of(path) == Some(DeckFormat::Workbook) {
        layout.sheet = corrections.sheet.clone().map_or(SheetChoice::Likeliest, SheetChoice::Named);
        layout.cells = CellText::Shown;
    }
    let file = file_source.read_deck(path, mention, &layout)?;
    layout.sheet = file
        .decoded
        .sheet
        .map_or(SheetChoice::First, |sheet| SheetChoice::Named(text::printable(&sheet)));

    let has_file = |named: &str| {
        file.format == DeckFormat::Folder || file_source.has_file(&beside(path, named))
    };
    let list = List { source: &file.source, format: file.format, has_file: &has_file };
    let mut guess = Guess::of(&list, layout, corrections)?;
    if let Some(other) = file.decoded.other_sheets.first().filter(|_| corrections.sheet.is_none()) {
        guess.note.option =
            Some(Corrections { sheet: Some(text::printable(other)), ..Corrections::default() });
    }
    Ok((guess, file.copied.id))
}

impl DeckFiles {
    /// The ruleset that a deck file stands for, which is also added to `files`.
    pub fn ruleset(
        &mut self,
        path: &str,
        mention: &Place,
        file_source: FileSource,
        files: &mut Files,
    ) -> Result<LoadedFile, Problems> {
        // A save keeps the text, so that it replays even if a later release would guess otherwise.
        let name = format!("{path} (as a ruleset)");
        self.has_guessed = true;
        let copied = if let FileSource::Saved(saved) = file_source
            && let Some(copied) = saved.get(&name)
        {
            copied.clone()
        } else {
            let (guess, id) = guess(path, mention, &self.corrections, file_source)?;
            let text = guessed_ruleset(&guess, file_name(path));
            self.assumptions.insert(id.clone(), guess.note);
            Copied { id, text }
        };
        let source = Source::new(&name, copied.text.clone(), Provenance::Embedded);
        let loaded = LoadedFile { id: copied.id.clone(), source };
        files.insert(&name, copied);
        Ok(loaded)
    }

    /// The cards of the file at `path`, as if `deck.cards` listed them, and any warnings. The file
    /// is added to `files`.
    pub fn cards(
        &mut self,
        path: &Mention,
        rules: &Rules,
        scripts: &[Arc<Source>],
        file_source: FileSource,
        files: &mut Files,
    ) -> Result<(Node, Problems), Problems> {
        let file = file_source.read_deck(&path.text, &path.place, &rules.layout)?;
        let sheet = Sheet::read(&file.source, file.format, &rules.layout)?;
        let listed = SheetCards::read(&sheet, &rules.layout, &Uses::of(rules, scripts))?;
        let node = listed.to_node()?;

        let assumed = self.assumptions.remove(&file.copied.id);
        let mut clauses = assumed
            .as_ref()
            .map(|note| still_true(note, rules, listed.cards.len()))
            .unwrap_or_default();
        clauses.extend(file.decoded.remarks);
        clauses.extend(listed.remarks);
        clauses.extend(assumed.map(|note| match note.option {
            Some(option) => format!("for another game, add{option}"),
            None => format!(
                "to change this: gofish new mine --from {}{}",
                text::shell_word(&path.text),
                self.corrections
            ),
        }));
        if let Some(first) = clauses.first_mut() {
            first.insert_str(0, &format!("{}: ", file.source.name));
        }
        self.note = clauses;
        files.insert(&path.text, file.copied);
        Ok((node, listed.warnings))
    }
}

/// The clauses that other layers haven't overruled.
fn still_true(note: &Note, rules: &Rules, names: usize) -> Vec<String> {
    let is_users = |key: Key| rules.place(key).is_some_and(|place| !place.is_embedded());
    let changes_columns = is_users(Key::DeckColumns) || is_users(Key::DeckFamilies);
    let changes_rows = [Key::DeckHeader, Key::DeckRows, Key::DeckIgnore, Key::DeckRepeats]
        .into_iter()
        .any(is_users);
    let mut clauses = note.played.clone();
    if changes_columns || changes_rows {
        clauses = vec![format!("read {}", text::count(names, "different card"))];
    }
    if !changes_columns {
        clauses.extend_from_slice(&note.columns);
    }
    clauses
}
