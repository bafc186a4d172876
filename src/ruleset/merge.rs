//! Laying the layers over one another.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use indexmap::IndexMap;

use super::document::FORMAT;
use super::keys;
use super::node::{Data, Entry, Mention, Node, toml_key, toml_string};
use super::stack::Stacked;
use crate::diagnostic::{Code, Diagnostic, Problems, Provenance};
use crate::rules::{AfterMiss, Key, MAIN_PHASE, RetypedParam, Rules, Who};
use crate::text;

const MAX_PHASES: usize = 32;

type Settings = BTreeMap<Key, Node>;

/// The value that won for each key.
#[derive(Debug, Clone, Default)]
pub struct Merged {
    settings: Settings,
    params: IndexMap<String, Node>,
    /// Each param as the first layer to set it has it.
    first_params: BTreeMap<String, Node>,
    changed_after_remove: Option<Key>,
    /// By folded name, each with its name as first written.
    phases: IndexMap<String, (Mention, Settings)>,
    /// The keys of the table's size that are stated rather than inherited: no later layer has
    /// changed the cards or the deal under them.
    pub stated: BTreeSet<Key>,
    pub allowed: Vec<Code>,
}

impl Merged {
    pub fn new(layers: &[Stacked], own_layer: usize) -> Self {
        let mut merged = Self::default();
        for (index, Stacked { layer, .. }) in layers.iter().enumerate() {
            let keys = || layer.settings.iter().map(|(key, _)| *key);
            let changes_deal = keys()
                .any(|key| (Key::DeckCards..=Key::DealCards).contains(&key) || key == Key::EndWhen)
                || !layer.params.is_empty()
                || layer.script.is_some();
            if changes_deal {
                merged.stated.clear();
            }
            if keys().any(|key| matches!(key, Key::PlayersMin | Key::PlayersMax)) {
                merged.stated.remove(&Key::PlayersDefault);
            }
            if index >= own_layer {
                merged.stated.extend(keys());
            }
            if keys().any(|key| key == Key::DeckRemove) {
                merged.changed_after_remove = None;
            } else if let Some(key) =
                keys().filter(|key| matches!(key, Key::DeckCards | Key::DeckJokers)).min()
            {
                merged.changed_after_remove = Some(key);
            }
            for Entry { key, value, .. } in &layer.params {
                merged.first_params.entry(key.clone()).or_insert_with(|| value.clone());
                merged.params.insert(key.clone(), value.clone());
            }
            merged.settings.extend(layer.settings.iter().cloned());
            for (name, settings) in &layer.phases {
                let phase = merged.phases.entry(text::fold(&name.text));
                phase
                    .or_insert_with(|| (name.clone(), Settings::new()))
                    .1
                    .extend(settings.iter().cloned());
            }
            if let Some(codes) = &layer.allow {
                // A file replaces the list that it inherits; what is stacked on it adds its own.
                merged.allowed.retain(|_| index > own_layer);
                merged.allowed.extend(codes);
            }
        }
        merged
    }

    /// Each value was checked when its layer was read, so the problems are those between keys.
    pub fn rules(&self, problems: &mut Problems) -> Rules {
        let mut rules = Rules::default();
        for (key, node) in &self.settings {
            problems.keep(keys::apply(*key, node, &mut rules));
        }
        rules.deck.changed_after_remove = self.changed_after_remove;
        for (name, node) in &self.params {
            let Some(param) = problems.keep(keys::param(node)) else { continue };
            let is = param.kind();
            let was = keys::param(&self.first_params[name]).map_or(is, |first| first.kind());
            if was != is {
                let (name, place) = (name.clone(), node.place.clone());
                rules.retyped_params.push(RetypedParam { name, was, is, place });
            }
            rules.params.insert(name.clone(), param);
        }
        if self.phases.len() > MAX_PHASES {
            let message =
                format!("there are {} phases; the limit is {MAX_PHASES}", self.phases.len());
            let place = self.phases[MAX_PHASES].0.place.clone();
            problems.push(
                Diagnostic::new(Code::OverLimit, message)
                    .at(&place)
                    .help("keep what differs in `game.data`"),
            );
        }
        let base = rules.main.clone();
        for (folded, (name, settings)) in self.phases.iter().take(MAX_PHASES) {
            let mut phase = base.clone();
            for (key, node) in settings {
                problems.keep(keys::apply_to_phase(*key, node, &mut phase));
            }
            if folded == MAIN_PHASE {
                rules.main = phase;
            } else {
                rules.phases.insert(name.text.clone(), phase);
            }
        }
        for (_, phase) in rules.all_phases() {
            if phase.ask.who == Who::Everyone && phase.turn.next == AfterMiss::Asked {
                let message =
                    "the turn can't go to the player asked when everyone is asked at once";
                problems.push(
                    Diagnostic::new(Code::ClashingKeys, message)
                        .at(phase.place(Key::TurnNext))
                        .and(phase.place(Key::AskWho), "everyone is asked")
                        .help("set `turn.next = \"left\"` or `ask.who = \"anyone\"`"),
                );
            }
        }
        rules
    }

    /// Each param's name, where its value is given.
    pub fn params(&self) -> impl Iterator<Item = Mention> {
        self.params
            .iter()
            .map(|(name, node)| Mention { text: name.clone(), place: node.place.clone() })
    }

    /// The phases that only a script can start.
    pub fn later_phases(&self) -> impl Iterator<Item = Mention> {
        let later = self.phases.iter().filter(|(folded, _)| *folded != MAIN_PHASE);
        later.map(|(_, (name, _))| name.clone())
    }

    pub fn adjust(&mut self, key: Key, count: usize) {
        if let Some((node, count)) = self.settings.get_mut(&key).zip(count.try_into().ok()) {
            node.data = Data::Integer(count);
        }
    }

    /// As one TOML file, with each value's origin in a comment. `preamble` goes after the name.
    pub fn to_toml(&self, name: &str, preamble: &str) -> String {
        let mut toml = format!("format = {FORMAT}\nname = {}\n{preamble}", toml_string(name));
        write_sections(&mut toml, "", &self.settings);
        if !self.params.is_empty() {
            toml += "\n[params]\n";
            self.params.iter().for_each(|(name, node)| write_line(&mut toml, name, node));
        }
        for (name, settings) in self.phases.values() {
            let prefix = format!("phases.{}", toml_key(&name.text));
            if settings.is_empty() {
                writeln!(toml, "\n[{prefix}]").ok();
            }
            write_sections(&mut toml, &format!("{prefix}."), settings);
        }
        toml
    }
}

fn write_sections(toml: &mut String, prefix: &str, settings: &Settings) {
    let mut section = "";
    for (key, node) in settings {
        if std::mem::replace(&mut section, key.section()) != section {
            writeln!(toml, "\n[{prefix}{section}]").ok();
        }
        write_line(toml, key.name(), node);
    }
}

fn write_line(toml: &mut String, key: &str, node: &Node) {
    let (key, place) = (toml_key(key), &node.place);
    let line = format!("{key} = {node}");
    let origin = match place.source.provenance {
        Provenance::CommandLine => "--set".to_owned(),
        _ => place.to_string(),
    };
    if line.len() > 80 && matches!(node.data, Data::List(_)) {
        writeln!(toml, "{:<40} # {origin}", format!("{key} = [")).ok();
        toml.extend(node.items().iter().map(|item| format!("    {item},\n")));
        *toml += "]\n";
    } else {
        writeln!(toml, "{line:<40} # {origin}").ok();
    }
}
