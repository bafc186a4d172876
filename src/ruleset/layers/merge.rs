//! Laying the layers over one another.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use enumset::EnumSet;
use indexmap::IndexMap;

use super::named_layer::NamedLayer;
use crate::card::Face;
use crate::diagnostic::{Code, Diagnostic, Place, Problems};
use crate::rules::node::{Entry, Mention, Node};
use crate::rules::{
    AfterMiss, Key, MAIN_PHASE, Param, PhaseRules, RetypedParam, Rules, Section, Translation,
    Translations, Who, read_pile,
};
use crate::ruleset::format::Layer;
use crate::text;

const MAX_PHASES: usize = 32;
const MAX_PILES: usize = 32;

/// The value that won for each key.
#[derive(Debug, Clone, Default)]
pub struct Merged {
    pub settings: BTreeMap<Key, Node>,
    pub params: IndexMap<String, Node>,
    /// By folded name.
    pub piles: IndexMap<String, Entry>,
    /// By folded name.
    pub phases: IndexMap<String, MergedPhase>,
    /// Those of later layers come later.
    translations: Vec<Translation>,
    /// How many of them are from layers beneath the last one that lists the cards.
    translations_before_cards: usize,
    /// The warnings that are intended.
    pub allowed: Vec<Code>,
    /// Each param as the first layer to set it has it.
    first_params: BTreeMap<String, Node>,
    /// See [`Rules::changed_after_remove`].
    changed_after_remove: Option<Key>,
    /// See [`Rules::stated`].
    stated: EnumSet<Key>,
}

#[derive(Debug, Clone)]
pub struct MergedPhase {
    /// As it was first written.
    pub name: Mention,
    pub settings: BTreeMap<Key, Node>,
}

impl Merged {
    /// `own_layer` is the position of the first layer that isn't inherited.
    pub fn new(layers: &[NamedLayer], own_layer: usize) -> Self {
        let mut merged = Self::default();
        for (index, NamedLayer { layer, .. }) in layers.iter().enumerate() {
            let keys: EnumSet<Key> = layer.settings.iter().map(|(key, _)| *key).collect();
            merged.forget_outdated_statements(layer, keys);
            if index >= own_layer {
                merged.stated |= keys;
            }
            merged.note_change_of_cards(keys);
            merged.add_values(layer);
            if let Some(codes) = &layer.allow {
                // A file replaces the list that it inherits; what is stacked on it adds its own.
                if index <= own_layer {
                    merged.allowed.clear();
                }
                merged.allowed.extend(codes);
            }
        }
        merged
    }

    /// What was stated of the table's size stops being a promise once a layer may have changed
    /// what it rested on. `keys` are those that the layer sets.
    fn forget_outdated_statements(&mut self, layer: &Layer, keys: EnumSet<Key>) {
        let may_change_the_deal = !keys.is_disjoint(Key::deciding_the_deal())
            || !layer.params.is_empty()
            || layer.has_script();
        if may_change_the_deal {
            self.stated.clear();
        }
        if !keys.is_disjoint(Section::Players.keys()) {
            self.stated.remove(Key::PlayersDefault);
        }
    }

    fn note_change_of_cards(&mut self, keys: EnumSet<Key>) {
        if keys.contains(Key::DeckRemove) {
            self.changed_after_remove = None;
        } else if keys.contains(Key::DeckCards) {
            self.changed_after_remove = Some(Key::DeckCards);
        } else if keys.contains(Key::DeckJokers) {
            self.changed_after_remove = Some(Key::DeckJokers);
        }
    }

    fn add_values(&mut self, layer: &Layer) {
        self.settings.extend(layer.settings.iter().cloned());
        if layer.settings.iter().any(|(key, _)| *key == Key::DeckCards) {
            self.translations_before_cards = self.translations.len();
        }
        self.translations.extend(layer.translations.iter().cloned());
        for Entry { key, value, .. } in &layer.params {
            self.first_params.entry(key.clone()).or_insert_with(|| value.clone());
            self.params.insert(key.clone(), value.clone());
        }
        for pile in &layer.piles {
            self.piles.insert(text::fold(&pile.key), pile.clone());
        }
        for (name, settings) in &layer.phases {
            let new_phase = || MergedPhase { name: name.clone(), settings: BTreeMap::new() };
            let phase = self.phases.entry(text::fold(&name.text)).or_insert_with(new_phase);
            phase.settings.extend(settings.iter().cloned());
        }
    }

    /// Each value was checked when its layer was read, so the problems are those between keys.
    pub fn rules(&self, problems: &mut Problems) -> Rules {
        let mut rules = Rules {
            changed_after_remove: self.changed_after_remove,
            stated: self.stated,
            ..Rules::default()
        };
        set_all(&self.settings, &mut rules, problems);
        self.set_params(&mut rules, problems);
        self.set_piles(&mut rules, problems);
        self.set_phases(&mut rules, problems);
        self.set_translations(&mut rules);
        for (_, phase) in rules.all_phases() {
            problems.ok_or_record(check_next_player(phase));
        }
        rules
    }

    /// A list's words are its lesson, so a card isn't translated by a table that was written for
    /// other cards: one in a layer beneath the deck's, or one that is shipped.
    fn set_translations(&self, rules: &mut Rules) {
        let is_shipped_deck = rules.place(Key::DeckCards).is_some_and(Place::is_embedded);
        let faces = rules.deck.cards.iter();
        let values: HashSet<String> =
            faces.flat_map(Face::attributes).map(|(_, value)| value.to_string()).collect();
        let mut translations = Translations::default();
        for (position, translation) in self.translations.iter().enumerate() {
            let is_for_other_cards = position < self.translations_before_cards
                || translation.place.is_embedded() && !is_shipped_deck;
            if !(is_for_other_cards && values.contains(&translation.written)) {
                translations.insert(translation.clone());
            }
        }
        rules.translations = Arc::new(translations);
    }

    fn set_params(&self, rules: &mut Rules, problems: &mut Problems) {
        for (name, node) in &self.params {
            let Some(param) = problems.ok_or_record(Param::read(node)) else { continue };
            if let Ok(first) = Param::read(&self.first_params[name])
                && first.kind() != param.kind()
            {
                rules.retyped_params.push(RetypedParam {
                    name: name.clone(),
                    was: first.kind(),
                    is: param.kind(),
                    place: node.place.clone(),
                });
            }
            rules.params.insert(name.clone(), param);
        }
    }

    fn set_piles(&self, rules: &mut Rules, problems: &mut Problems) {
        if let Some((_, extra)) = self.piles.get_index(MAX_PILES) {
            problems.push(too_many("piles", self.piles.len(), MAX_PILES, &extra.key_place));
        }
        for pile in self.piles.values().take(MAX_PILES) {
            if let Ok(facing) = read_pile(pile) {
                rules.piles.insert(pile.key.trim().to_owned(), facing);
            }
        }
    }

    fn set_phases(&self, rules: &mut Rules, problems: &mut Problems) {
        if let Some((_, extra)) = self.phases.get_index(MAX_PHASES) {
            problems.push(too_many("phases", self.phases.len(), MAX_PHASES, &extra.name.place));
        }
        // Every phase starts from the keys outside any phase, and so not from `[phases.main]`.
        let base = Rules { main: rules.main.clone(), ..Rules::default() };
        for (folded_name, phase) in self.phases.iter().take(MAX_PHASES) {
            let mut in_phase = base.clone();
            set_all(&phase.settings, &mut in_phase, problems);
            if folded_name == MAIN_PHASE {
                rules.main = in_phase.main;
            } else {
                rules.phases.insert(phase.name.text.clone(), in_phase.main);
            }
        }
    }
}

fn set_all(settings: &BTreeMap<Key, Node>, rules: &mut Rules, problems: &mut Problems) {
    for (key, node) in settings {
        problems.ok_or_record(key.set(node, rules));
    }
}

fn check_next_player(phase: &PhaseRules) -> Result<(), Diagnostic> {
    if phase.ask.who != Who::Everyone || phase.turn.next != AfterMiss::Asked {
        return Ok(());
    }
    let message = "the turn can't go to the player asked when everyone is asked at once";
    Err(Diagnostic::new(Code::ClashingKeys, message)
        .at(phase.place(Key::TurnNext))
        .and(phase.place(Key::AskWho), "everyone is asked")
        .help("set `turn.next = \"left\"` or `ask.who = \"anyone\"`"))
}

fn too_many(things: &str, count: usize, limit: usize, place: &Place) -> Diagnostic {
    Diagnostic::new(Code::OverLimit, format!("there are {count} {things}; the limit is {limit}"))
        .at(place)
        .help("keep what differs in `game.data`")
}
