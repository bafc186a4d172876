//! A deck in a file, and the game that such a file suggests.

mod cards;
mod game;
mod headings;
mod listing;
mod uses;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use game::suggest;

use super::file_source::FileSource;
use super::files::{self, Copied, Files};
use crate::diagnostic::{Place, Problems, Provenance, Source};
use crate::rules::node::{Mention, Node};
use crate::rules::{Rules, Section};
use crate::text;
use uses::Uses;

/// Reads a ruleset's deck files, and keeps what the user should be told of them.
#[derive(Default)]
pub struct DeckFiles {
    /// By the id of a file, what was assumed in playing it with no ruleset.
    assumed: BTreeMap<String, Vec<String>>,
    pub note: Option<String>,
}

impl DeckFiles {
    /// The id and the text of the ruleset that a deck file stands for.
    pub fn ruleset(
        &mut self,
        path: &str,
        mention: &Place,
        from: FileSource,
        files: &mut Files,
    ) -> Result<(String, Arc<Source>), Problems> {
        // A save keeps the text, so that it replays even where a later release would choose otherwise.
        let name = format!("{path} (as a ruleset)");
        let saved = match from {
            FileSource::Saved(saved) => saved.get(&name).cloned(),
            FileSource::Disk(_) => None,
        };
        let copied = if let Some(copied) = saved {
            copied
        } else {
            let file = from.read_deck(path, mention)?;
            let suggestion = suggest(&file.sheet, files::file_name(path))?;
            self.assumed.insert(file.copied.id.clone(), suggestion.remarks);
            Copied { id: file.copied.id, text: suggestion.toml }
        };
        let read =
            (copied.id.clone(), Source::new(&name, copied.text.clone(), Provenance::Embedded));
        files.insert(&name, copied);
        Ok(read)
    }

    /// The cards of the file at `path`, as if `deck.cards` listed them, and any warnings.
    pub fn cards(
        &mut self,
        path: &Mention,
        (rules, scripts): (&Rules, &[Arc<Source>]),
        from: FileSource,
        files: &mut Files,
    ) -> Result<(Node, Problems), Problems> {
        let file = from.read_deck(&path.text, &path.place)?;
        let reading = cards::read(&file.sheet, &rules.layout, &Uses::of(rules, scripts))?;
        let node = reading.to_node()?;

        let mut remarks = self.assumed.remove(&file.copied.id).unwrap_or_default();
        let advice = (!remarks.is_empty()).then(|| {
            format!("to change this: gofish new mine --from {}", text::shell_word(&path.text))
        });
        let mut places = Section::Deck.keys().iter().filter_map(|key| rules.place(key));
        if places.any(|place| !place.is_embedded()) && advice.is_some() {
            // Other layers have overruled what was assumed.
            remarks = vec![format!("read {}", text::count(reading.cards.len(), "name"))];
        }
        remarks.extend(reading.remarks);
        remarks.extend(file.guessed.map(|encoding| {
            format!("took it as {encoding}, so save it as UTF-8 if letters look wrong")
        }));
        remarks.extend(advice);
        let name = &file.sheet.place.source.name;
        self.note = (!remarks.is_empty()).then(|| format!("{name}: {}", remarks.join("; ")));
        files.insert(&path.text, file.copied);
        Ok((node, reading.warnings))
    }
}
