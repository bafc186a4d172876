//! Laying the layers over one another.

use std::collections::BTreeMap;
use std::fmt::Write;

use enumset::EnumSet;
use indexmap::IndexMap;

use super::document::FORMAT;
use super::stack::NamedLayer;
use super::write::{toml_key, toml_string, write_line, write_sections};
use crate::diagnostic::{Code, Diagnostic, Place, Problems};
use crate::rules::node::{Data, Entry, Mention, Node};
use crate::rules::{
    AfterMiss, Key, MAIN_PHASE, Param, RetypedParam, Rules, Section, Who, read_pile,
};
use crate::text;

const MAX_PHASES: usize = 32;
const MAX_PILES: usize = 32;

type Settings = BTreeMap<Key, Node>;

/// The value that won for each key.
#[derive(Debug, Clone, Default)]
pub struct Merged {
    settings: Settings,
    params: IndexMap<String, Node>,
    /// Each param as the first layer to set it has it.
    first_params: BTreeMap<String, Node>,
    changed_after_remove: Option<Key>,
    /// By folded name.
    piles: IndexMap<String, Entry>,
    /// By folded name, each with its name as first written.
    phases: IndexMap<String, (Mention, Settings)>,
    stated: EnumSet<Key>,
    pub allowed: Vec<Code>,
}

impl Merged {
    pub fn new(layers: &[NamedLayer], own_layer: usize) -> Self {
        let mut merged = Self::default();
        let deal_keys = Key::deciding_the_deal();
        for (index, NamedLayer { layer, .. }) in layers.iter().enumerate() {
            let keys: EnumSet<Key> = layer.settings.iter().map(|(key, _)| *key).collect();
            if !keys.is_disjoint(deal_keys) || !layer.params.is_empty() || layer.has_script() {
                merged.stated.clear();
            }
            if !keys.is_disjoint(Section::Players.keys()) {
                merged.stated.remove(Key::PlayersDefault);
            }
            if index >= own_layer {
                merged.stated |= keys;
            }
            if keys.contains(Key::DeckRemove) {
                merged.changed_after_remove = None;
            } else if let Some(key) = (keys & (Key::DeckCards | Key::DeckJokers)).iter().next() {
                merged.changed_after_remove = Some(key);
            }
            for Entry { key, value, .. } in &layer.params {
                merged.first_params.entry(key.clone()).or_insert_with(|| value.clone());
                merged.params.insert(key.clone(), value.clone());
            }
            merged.settings.extend(layer.settings.iter().cloned());
            merged.piles.extend(layer.piles.iter().map(|it| (text::fold(&it.key), it.clone())));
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
        let Self { stated, changed_after_remove, .. } = *self;
        let mut rules = Rules { changed_after_remove, stated, ..Rules::default() };
        for (key, node) in &self.settings {
            problems.keep(key.set(node, &mut rules));
        }
        for (name, node) in &self.params {
            let Some(param) = problems.keep(Param::read(node)) else { continue };
            let is = param.kind();
            let was = Param::read(&self.first_params[name]).map_or(is, |first| first.kind());
            if was != is {
                let (name, place) = (name.clone(), node.place.clone());
                rules.retyped_params.push(RetypedParam { name, was, is, place });
            }
            rules.params.insert(name.clone(), param);
        }
        for pile in self.piles.values().take(MAX_PILES) {
            rules.piles.extend(read_pile(pile).map(|facing| (pile.key.trim().to_owned(), facing)));
        }
        problems.extend(excess("piles", self.piles.values().map(|it| &it.key_place), MAX_PILES));
        problems.extend(excess("phases", self.phases.values().map(|it| &it.0.place), MAX_PHASES));
        let base = Rules { main: rules.main.clone(), ..Rules::default() };
        for (folded, (name, settings)) in self.phases.iter().take(MAX_PHASES) {
            let mut phase = base.clone();
            for (key, node) in settings {
                problems.keep(key.set(node, &mut phase));
            }
            if folded == MAIN_PHASE {
                rules.main = phase.main;
            } else {
                rules.phases.insert(name.text.clone(), phase.main);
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

    /// Puts a file's cards in the place of its path.
    pub fn list_cards(&mut self, cards: Node) {
        self.settings.insert(Key::DeckCards, cards);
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
        if !self.piles.is_empty() {
            toml += "\n[piles]\n";
            self.piles.values().for_each(|pile| write_line(&mut toml, &pile.key, &pile.value));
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

/// A problem at the first of these things that is one too many.
fn excess<'a>(
    things: &str,
    mut places: impl ExactSizeIterator<Item = &'a Place>,
    most: usize,
) -> Option<Diagnostic> {
    let message = format!("there are {} {things}; the limit is {most}", places.len());
    let problem = Diagnostic::new(Code::OverLimit, message).at(places.nth(most)?);
    Some(problem.help("keep what differs in `game.data`"))
}
