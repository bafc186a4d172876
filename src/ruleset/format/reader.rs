//! Reading one file's keys, and checking each on its own.

use std::collections::HashMap;
use std::sync::Arc;

use enumset::EnumSet;
use strum::IntoEnumIterator;

use super::document::{Document, FORMAT, Layer, Settings, TopKey, allowable_codes};
use super::inline_script;
use crate::diagnostic::{Code, Diagnostic, Place, Problems, Severity, Source};
use crate::rules::node::{Data, Entry, Node};
use crate::rules::{Key, Param, Rules, Scope, Section, Translation, read_pile};
use crate::text::{self, quote};

const MAX_VARIATIONS: usize = 256;
const MAX_INLINE_SCRIPTS: usize = 64;

/// Reads as much as is right, and keeps a record of the rest.
#[derive(Debug, Default)]
pub struct DocumentReader {
    pub problems: Problems,
    /// Keys that an author seems to have meant to set, but didn't manage to. Later checks skip
    /// these, so that one mistake isn't reported as several.
    pub invalid_keys: EnumSet<Key>,
}

impl DocumentReader {
    pub fn invalidate_all_keys(&mut self) {
        self.invalid_keys = EnumSet::all();
    }

    /// Keeps the problems of something without which any key, param or pile may seem to be missing.
    pub fn essential<T>(&mut self, result: Result<T, impl Into<Problems>>) -> Option<T> {
        let value = self.problems.ok_or_record(result);
        if value.is_none() {
            self.invalidate_all_keys();
        }
        value
    }

    /// There is no document if the file is of a later format, whose keys can't be judged.
    pub fn document(&mut self, entries: &[Entry]) -> Option<Document> {
        let format = entries.iter().find(|entry| text::same(&entry.key, TopKey::Format.name()));
        if let Some(format) = format
            && self.format(&format.value) > FORMAT
        {
            return None;
        }
        let mut document = Document::default();
        for (name, entry) in self.fold_keys(entries) {
            let node = &entry.value;
            match TopKey::named(&name) {
                Some(TopKey::Format) => {}
                Some(TopKey::Name) => document.name = self.problems.ok_or_record(node.name()),
                Some(TopKey::Extends) => document.extends = self.essential(node.mention()),
                Some(TopKey::Tests) => document.tests = Some(node.clone()),
                Some(TopKey::Variations) => document.variations.extend(self.variations(node)),
                _ => self.layer_entry(&name, entry, &mut document.layer),
            }
        }
        Some(document)
    }

    /// Reads the format's version, and reports one that this release doesn't know.
    fn format(&mut self, node: &Node) -> i64 {
        let format = self.problems.ok_or_record(node.integer()).unwrap_or(FORMAT);
        if format > FORMAT {
            let message = format!(
                "this ruleset is in format {format}, but this gofish reads format {FORMAT}"
            );
            let problem = Diagnostic::new(Code::NewerFormat, message).at(&node.place);
            self.problems.push(problem.help("upgrade gofish to play it"));
        } else if format < 1 {
            let help = format!("write `format = {FORMAT}`");
            self.problems.push(node.bad_value(format!("there is no format {format}"), help));
        }
        format
    }

    fn variations(&mut self, node: &Node) -> Vec<(String, Layer)> {
        let entries = self.table(node);
        self.problems.ok_or_record(node.at_most(entries.len(), MAX_VARIATIONS, "variations"));
        let mut variations = Vec::new();
        for (_, variation) in entries.into_iter().take(MAX_VARIATIONS) {
            let mut layer = Layer::default();
            for (name, entry) in self.table(&variation.value) {
                self.layer_entry(&name, entry, &mut layer);
            }
            variations.push((variation.key.clone(), layer));
        }
        variations
    }

    /// The entries of what should be a table, as `fold_keys` gives them.
    fn table<'a>(&mut self, node: &'a Node) -> Vec<(String, &'a Entry)> {
        let entries = self.problems.ok_or_record(node.table()).unwrap_or_default();
        self.fold_keys(entries)
    }

    /// Each entry with its folded key. TOML allows `cards` beside `Cards`, but here that is an error.
    fn fold_keys<'a>(&mut self, entries: &'a [Entry]) -> Vec<(String, &'a Entry)> {
        let mut seen: HashMap<String, &Place> = HashMap::new();
        let folded: Vec<_> = entries.iter().map(|entry| (text::fold(&entry.key), entry)).collect();
        for (name, entry) in &folded {
            if let Some(first) = seen.insert(name.clone(), &entry.key_place) {
                let message = format!("{} is given twice", quote(name));
                let problem = Diagnostic::new(Code::TomlSyntax, message)
                    .at(&entry.key_place)
                    .and(first, "first here")
                    .help("letter case doesn't tell keys apart: keep one");
                self.problems.push(problem);
            }
        }
        folded
    }

    /// Reads an entry of a kind that both a file and a variation may have.
    fn layer_entry(&mut self, name: &str, entry: &Entry, layer: &mut Layer) {
        if let Some(section) = Section::iter().find(|section| section.name() == name) {
            self.section(section, section.keys(), &entry.value, &mut layer.settings);
            return;
        }
        let node = &entry.value;
        match TopKey::named(name) {
            Some(TopKey::Summary) => layer.summary = self.problems.ok_or_record(node.text()),
            Some(TopKey::Script) => layer.script = self.essential(node.mention()),
            Some(TopKey::Rhai) => {
                layer.inline_scripts = self.essential(inline_scripts(node)).unwrap_or_default();
            }
            Some(TopKey::Conflicts) => {
                layer.conflicts =
                    self.problems.ok_or_record(node.each(Node::mention)).unwrap_or_default();
            }
            Some(TopKey::Allow) => {
                let codes = node.items().iter().map(allowed_code);
                layer.allow =
                    Some(codes.filter_map(|code| self.problems.ok_or_record(code)).collect());
            }
            Some(TopKey::Params) => {
                // Scripts tell names apart by letter case, so these keys aren't folded.
                for param in self.problems.ok_or_record(node.table()).unwrap_or_default() {
                    if self.essential(Param::read(&param.value)).is_some() {
                        layer.params.push(param.clone());
                    }
                }
            }
            Some(TopKey::Piles) => {
                for (_, pile) in self.table(node) {
                    if self.essential(read_pile(pile)).is_some() {
                        layer.piles.push(pile.clone());
                    }
                }
            }
            Some(TopKey::Phases) => {
                for (_, phase) in self.table(node) {
                    let settings = self.phase(&phase.value);
                    layer.phases.push((phase.key_mention(), settings));
                }
            }
            Some(TopKey::Translations) => {
                for (_, table) in self.table(node) {
                    self.translations(table, &mut layer.translations);
                }
            }
            Some(
                TopKey::Format
                | TopKey::Name
                | TopKey::Extends
                | TopKey::Variations
                | TopKey::Tests,
            )
            | None => self.report_unknown_in_layer(name, entry),
        }
    }

    /// Reads one language's table, whose keys are text, and so aren't folded.
    fn translations(&mut self, table: &Entry, translations: &mut Vec<Translation>) {
        let Some(language) = self.problems.ok_or_record(Translation::language_of(table)) else {
            return;
        };
        for entry in self.problems.ok_or_record(table.value.table()).unwrap_or_default() {
            translations.extend(self.problems.ok_or_record(Translation::read(language, entry)));
        }
    }

    fn phase(&mut self, node: &Node) -> Settings {
        let phase_keys = keys_where(|key| key.scope() == Scope::Phase);
        let sections = || Section::iter().filter(|section| !section.keys().is_disjoint(phase_keys));
        let mut settings = Vec::new();
        for (name, entry) in self.table(node) {
            if let Some(section) = sections().find(|section| section.name() == name) {
                self.section(section, section.keys() & phase_keys, &entry.value, &mut settings);
            } else {
                let names = sections().map(Section::name);
                let help = where_it_belongs(&name)
                    .unwrap_or_else(|| text::suggest(&name, "sections of a phase", names));
                self.problems.push(entry.unknown(" in a phase", help));
            }
        }
        settings
    }

    /// Reads a section in which only the keys `known` may be set.
    fn section(
        &mut self,
        section: Section,
        known: EnumSet<Key>,
        node: &Node,
        settings: &mut Settings,
    ) {
        let Data::Table(entries) = &node.data else {
            let keys = text::or(known.iter().map(|key| quote(key.name())));
            let help = format!("write `[{}]`, and under it {keys}", section.name());
            self.problems.push(node.wrong_type("a section").help(help));
            self.invalid_keys |= known;
            return;
        };
        for (name, entry) in self.fold_keys(entries) {
            let Some(key) = known.iter().find(|key| key.name() == name) else {
                self.report_unknown_in_section(section, known, &name, entry);
                continue;
            };
            // The value is only checked here. It takes effect once the layers are merged.
            match self.problems.ok_or_record(key.set(&entry.value, &mut Rules::default())) {
                Some(()) => settings.push((key, entry.value.clone())),
                None => self.invalid_keys |= key,
            }
        }
    }

    fn report_unknown_in_section(
        &mut self,
        section: Section,
        known: EnumSet<Key>,
        name: &str,
        entry: &Entry,
    ) {
        let names = || known.iter().map(Key::name);
        let nearest = text::nearest(name, names()).unwrap_or(name);
        self.invalid_keys |= keys_where(|key| key.name() == nearest || key.name() == name);
        if let Some(TopKey::Extends | TopKey::Script | TopKey::Rhai) = TopKey::named(name) {
            self.invalidate_all_keys();
        }
        let help = match where_it_belongs(name) {
            Some(home) if nearest == name => home,
            Some(home) => format!("did you mean `{nearest}`? Otherwise {home}"),
            None => text::suggest(name, "keys here", names()),
        };
        self.problems.push(entry.unknown(&format!(" in `[{}]`", section.name()), help));
    }

    fn report_unknown_in_layer(&mut self, name: &str, entry: &Entry) {
        use TopKey::{Extends, Params, Phases, Piles, Rhai, Script};

        let known = || TopKey::iter().map(TopKey::name).chain(Section::iter().map(Section::name));
        let nearest = text::nearest(name, known()).unwrap_or(name);
        if let Some(Extends | Script | Rhai | Params | Piles | Phases) = TopKey::named(nearest) {
            self.invalidate_all_keys();
        }
        self.invalid_keys |=
            keys_where(|key| key.section().name() == nearest || key.name() == name);
        let may_be_param = entry.key_place.is_on_command_line() && entry.value.table().is_err();
        let help = match where_it_belongs(name) {
            Some(home) => home,
            None if may_be_param => format!(
                "give a key with its section, as in `deal.cards`, or a param as {}",
                quote(format!("params.{}", entry.key))
            ),
            None => text::suggest(name, "keys and sections", known()),
        };
        self.problems.push(entry.unknown("", help));
    }
}

fn keys_where(test: impl Fn(Key) -> bool) -> EnumSet<Key> {
    EnumSet::all().iter().filter(|key| test(*key)).collect()
}

fn inline_scripts(node: &Node) -> Result<Vec<Arc<Source>>, Problems> {
    node.at_most(node.items().len(), MAX_INLINE_SCRIPTS, "scripts")?;
    node.each(inline_script::read)
}

/// Reads an item of `allow`.
fn allowed_code(node: &Node) -> Result<Code, Diagnostic> {
    let name = node.name()?;
    let Some(code) = Code::ALL.iter().find(|code| text::same(code.name(), &name)) else {
        let message = format!("there is no warning {}", quote(&name));
        let help = text::suggest(&name, "warnings", allowable_codes());
        return Err(Diagnostic::new(Code::UnknownCode, message).at(&node.place).help(help));
    };
    if code.severity() != Severity::Warning {
        let message = format!("{} is an error", quote(&name));
        return Err(node.bad_value(message, "only warnings can be allowed"));
    }
    Ok(*code)
}

/// Advice for a name under some section, if it is a key of the file itself.
pub fn where_top_key_belongs(name: &str) -> Option<String> {
    TopKey::named(name)
        .map(|_| format!("`{name}` belongs at the top of the file, before any `[section]`"))
}

/// Advice for a key that exists, but is in the wrong place.
fn where_it_belongs(name: &str) -> Option<String> {
    if let Some(advice) = where_top_key_belongs(name) {
        return Some(advice);
    }
    let keys = keys_where(|key| key.name() == name);
    if keys.is_empty() {
        return None;
    }
    let sections = keys.iter().map(|key| format!("`[{}]`", key.section().name()));
    Some(format!("`{name}` belongs under {}", text::or(sections)))
}
