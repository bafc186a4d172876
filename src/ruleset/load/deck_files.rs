//! Reading the deck files that a ruleset names, or that stand in for one.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::file_source::{FileSource, LoadedFile};
use super::files::{Copied, Files, file_name};
use super::guessed_ruleset::guessed_ruleset;
use crate::deck::{Guess, SheetCards, Uses};
use crate::diagnostic::{Place, Problems, Provenance, Source};
use crate::rules::node::{Mention, Node};
use crate::rules::{Rules, Section};
use crate::text;

/// Reads a ruleset's deck files, and keeps what the user should be told of them.
#[derive(Default)]
pub struct DeckFiles {
    /// By the id of a file, what was assumed in playing it with no ruleset.
    assumptions: BTreeMap<String, Vec<String>>,
    /// How the cards were read, in one line, if there is anything to say.
    pub note: Option<String>,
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
        let copied = if let FileSource::Saved(saved) = file_source
            && let Some(copied) = saved.get(&name)
        {
            copied.clone()
        } else {
            let file = file_source.read_deck(path, mention)?;
            let guess = Guess::of(&file.sheet)?;
            let text = guessed_ruleset(&guess, file_name(path));
            self.assumptions.insert(file.copied.id.clone(), guess.remarks);
            Copied { id: file.copied.id, text }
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
        let file = file_source.read_deck(&path.text, &path.place)?;
        let listed = SheetCards::read(&file.sheet, &rules.layout, &Uses::of(rules, scripts))?;
        let node = listed.to_node()?;

        let mut remarks = self.assumptions.remove(&file.copied.id).unwrap_or_default();
        let was_guessed = !remarks.is_empty();
        if was_guessed && user_sets_a_deck_key(rules) {
            // Other layers have overruled what was assumed.
            remarks = vec![format!("read {}", text::count(listed.cards.len(), "name"))];
        }
        remarks.extend(listed.remarks);
        if let Some(encoding) = file.assumed_encoding {
            remarks
                .push(format!("took it as {encoding}, so save it as UTF-8 if letters look wrong"));
        }
        if was_guessed {
            let path = text::shell_word(&path.text);
            remarks.push(format!("to change this: gofish new mine --from {path}"));
        }
        if !remarks.is_empty() {
            let name = &file.sheet.place.source.name;
            self.note = Some(format!("{name}: {}", remarks.join("; ")));
        }
        files.insert(&path.text, file.copied);
        Ok((node, listed.warnings))
    }
}

fn user_sets_a_deck_key(rules: &Rules) -> bool {
    let mut places = Section::Deck.keys().iter().filter_map(|key| rules.place(key));
    places.any(|place| !place.is_embedded())
}
