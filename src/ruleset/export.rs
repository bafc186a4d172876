//! A merged ruleset as one TOML file, for `gofish show`.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;
use std::sync::Arc;

use super::format::FORMAT;
use super::format::write::{toml_key, toml_lines, toml_string, toml_value};
use super::loaded::Ruleset;
use crate::diagnostic::{Provenance, Source};
use crate::rules::node::{Data, Node};
use crate::rules::{Key, Translation};
use crate::text;

/// A list that would make a line longer than this gets a line for each item.
const MAX_LINE_LENGTH: usize = 80;

/// Lines are padded to this width, so that their comments line up.
const CODE_WIDTH: usize = 40;

impl Ruleset {
    /// The merged keys as TOML, each with the file and line that it came from.
    pub fn to_toml(&self) -> String {
        let merged = &self.merged;
        let mut toml = format!("format = {FORMAT}\nname = {}\n", toml_string(&self.name));
        if let Some(summary) = &self.summary {
            writeln!(toml, "summary = {}", toml_string(summary)).ok();
        }
        if !merged.allowed.is_empty() {
            let codes: Vec<String> =
                merged.allowed.iter().map(|code| toml_string(code.name())).collect();
            writeln!(toml, "allow = [{}]", codes.join(", ")).ok();
        }
        write_scripts(&mut toml, &self.scripts);
        write_sections(&mut toml, "", &self.settings_as_they_apply());
        if !merged.params.is_empty() {
            toml += "\n[params]\n";
            for (name, node) in &merged.params {
                write_entry(&mut toml, name, node);
            }
        }
        if !merged.piles.is_empty() {
            toml += "\n[piles]\n";
            for pile in merged.piles.values() {
                write_entry(&mut toml, &pile.key, &pile.value);
            }
        }
        for phase in merged.phases.values() {
            let table = format!("phases.{}", toml_key(&phase.name.text));
            if phase.settings.is_empty() {
                writeln!(toml, "\n[{table}]").ok();
            }
            write_sections(&mut toml, &format!("{table}."), &phase.settings);
        }
        write_translations(&mut toml, self.translations_that_apply());
        toml
    }

    /// It leaves out those that are shipped for words that a later layer has replaced.
    fn translations_that_apply(&self) -> impl Iterator<Item = &Translation> {
        let phases = self.merged.phases.values();
        let nodes = self
            .merged
            .settings
            .values()
            .chain(phases.clone().flat_map(|phase| phase.settings.values()));
        let names = phases.map(|phase| phase.name.text.clone()).chain([self.name.clone()]);
        let texts = nodes.flat_map(Node::texts).chain(names).chain(self.summary.clone());
        let texts: HashSet<String> =
            texts.map(|written| text::with_single_spaces(&written)).collect();
        let scripts: String =
            self.scripts.iter().map(|script| script.text.replace("//", "")).collect();
        let scripts = text::with_single_spaces(&scripts);
        self.rules.translations.iter().filter(move |Translation { written, place, .. }| {
            !place.is_embedded()
                || texts.contains(written)
                || written.contains(' ') && scripts.contains(written)
        })
    }

    /// An inherited table size gives way to what can be dealt, but a stated one doesn't. Since the
    /// exported file states every key, it must have the sizes that really apply.
    fn settings_as_they_apply(&self) -> BTreeMap<Key, Node> {
        let mut settings = self.merged.settings.clone();
        if let Some(largest) = self.table_sizes().last() {
            replace_count(&mut settings, Key::PlayersMax, *largest);
            replace_count(&mut settings, Key::PlayersDefault, self.default_players(0));
        }
        settings
    }
}

fn replace_count(settings: &mut BTreeMap<Key, Node>, key: Key, count: usize) {
    if let Some(node) = settings.get_mut(&key)
        && let Ok(count) = i64::try_from(count)
    {
        node.data = Data::Integer(count);
    }
}

/// Writes the `rhai` key that holds these scripts, in order.
fn write_scripts(toml: &mut String, scripts: &[Arc<Source>]) {
    match scripts {
        [] => {}
        [script] => {
            writeln!(toml, "# script: {}\nrhai = {}", script.name, toml_lines(&script.text)).ok();
        }
        several => {
            *toml += "rhai = [\n";
            for script in several {
                writeln!(toml, "# script: {}\n{},", script.name, toml_lines(&script.text)).ok();
            }
            *toml += "]\n";
        }
    }
}

/// `prefix` goes before the name of each section.
fn write_sections(toml: &mut String, prefix: &str, settings: &BTreeMap<Key, Node>) {
    let mut current_section = None;
    for (key, node) in settings {
        if current_section != Some(key.section()) {
            current_section = Some(key.section());
            writeln!(toml, "\n[{prefix}{}]", key.section().name()).ok();
        }
        write_entry(toml, key.name(), node);
    }
}

fn write_translations<'a>(toml: &mut String, translations: impl Iterator<Item = &'a Translation>) {
    let mut current_language = None;
    for Translation { language, written, shown, .. } in translations {
        if current_language.replace(language) != Some(language) {
            writeln!(toml, "\n[translations.{}]", language.tag()).ok();
        }
        writeln!(toml, "{} = {}", toml_key(written), toml_string(shown)).ok();
    }
}

/// Writes a key and its value, with a comment that says where the value is from.
fn write_entry(toml: &mut String, key: &str, node: &Node) {
    let key = toml_key(key);
    let origin = match node.place.source.provenance {
        Provenance::CommandLine => "--set".to_owned(),
        Provenance::File | Provenance::Embedded => node.place.to_string(),
    };
    let line = format!("{key} = {}", toml_value(node));
    if let Data::List(items) = &node.data
        && line.len() > MAX_LINE_LENGTH
    {
        let opening = format!("{key} = [");
        writeln!(toml, "{opening:<CODE_WIDTH$} # {origin}").ok();
        for item in items {
            writeln!(toml, "    {},", toml_value(item)).ok();
        }
        *toml += "]\n";
    } else {
        writeln!(toml, "{line:<CODE_WIDTH$} # {origin}").ok();
    }
}
