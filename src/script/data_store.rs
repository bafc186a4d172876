//! The keys of `game.data` as a game keeps them, and who knows each.
//!
//! A key is secret from a seat when the call that set it had read something hidden from that seat.

use std::collections::BTreeMap;
use std::rc::Rc;

use rhai::{Dynamic, ImmutableString};

use super::plain_value;
use super::weight::MAX_BYTES;
use crate::card::Deck;
use crate::game::{Player, PlayerSet, ScriptState, Secrets};
use crate::rules::Param;

/// A value, which copies of the game share, and its weight in bytes.
pub type Weighed = (Rc<Dynamic>, usize);

#[derive(Debug, Clone, Default)]
pub struct DataStore {
    values: BTreeMap<ImmutableString, Weighed>,
    bytes: usize,
    secrets: BTreeMap<ImmutableString, Secret>,
    /// All that has ever been put in `secrets`. Past a limit, earlier values are forgotten.
    secret_bytes: usize,
}

#[derive(Debug, Clone)]
struct Secret {
    known_by: PlayerSet,
    /// The value that each of the others last knew, if they knew one.
    earlier: Vec<(PlayerSet, Weighed)>,
}

impl DataStore {
    pub fn of(script: &ScriptState) -> Option<&Self> {
        script.data.as_deref()?.downcast_ref()
    }

    pub fn edit<T>(script: &mut ScriptState, edit: impl FnOnce(&mut Self) -> T) -> T {
        let mut data = script.data.take().and_then(|it| it.downcast().ok()).unwrap_or_default();
        let result = edit(Rc::make_mut(&mut data));
        script.data = Some(data);
        result
    }

    pub fn get(&self, key: &str) -> Option<&Rc<Dynamic>> {
        self.values.get(key).map(|(value, _)| value)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&ImmutableString, &Dynamic)> {
        self.values.iter().map(|(key, (value, _))| (key, &**value))
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Who knows one key, or with None all of them.
    pub fn known_by(&self, key: Option<&str>) -> PlayerSet {
        match key {
            Some(key) => self.secrets.get(key).map_or(PlayerSet::EVERYONE, |it| it.known_by),
            None => {
                self.secrets.values().fold(PlayerSet::EVERYONE, |all, it| all.among(it.known_by))
            }
        }
    }

    /// Sets or removes a key, as only `known_by` know.
    pub fn set(&mut self, key: ImmutableString, value: Option<Weighed>, known_by: PlayerSet) {
        let is_removed = value.is_none();
        let old = self.replace(key.clone(), value);
        let secret = self.secrets.remove(&key);
        if known_by == PlayerSet::EVERYONE {
            return;
        }
        let Secret { known_by: knew_before, mut earlier } =
            secret.unwrap_or(Secret { known_by: PlayerSet::EVERYONE, earlier: Vec::new() });
        if let Some(old) = old.filter(|_| !knew_before.except(known_by).is_empty()) {
            self.secret_bytes += old.1;
            earlier.extend((self.secret_bytes <= MAX_BYTES).then_some((knew_before, old)));
        }
        earlier.retain_mut(|(players, _)| {
            *players = players.except(known_by);
            !players.is_empty()
        });
        if !(is_removed && earlier.is_empty()) {
            self.secrets.insert(key, Secret { known_by, earlier });
        }
    }

    fn replace(&mut self, key: ImmutableString, value: Option<Weighed>) -> Option<Weighed> {
        self.bytes += value.as_ref().map_or(0, |(_, bytes)| *bytes);
        let old = match value {
            Some(value) => self.values.insert(key, value),
            None => self.values.remove(&key),
        };
        self.bytes -= old.as_ref().map_or(0, |(_, bytes)| *bytes);
        old
    }

    /// Leaves only what the seat knows.
    pub fn hide_secrets(script: &mut ScriptState, seat: Player, secrets: Secrets) {
        if Self::of(script).is_none_or(|data| data.secrets.is_empty()) {
            return;
        }
        Self::edit(script, |data| {
            for (key, Secret { known_by, earlier }) in std::mem::take(&mut data.secrets) {
                if !known_by.contains(seat) {
                    let last_known =
                        earlier.into_iter().find(|(players, _)| players.contains(seat));
                    let value = last_known.filter(|_| secrets == Secrets::AsLastKnown);
                    data.replace(key, value.map(|(_, value)| value));
                }
            }
        });
    }
}

/// A key's value, for a test to compare.
pub fn data_as_param(script: &ScriptState, deck: &Deck, key: &str) -> Option<Param> {
    plain_value::to_param(DataStore::of(script)?.get(key)?, deck)
}
