//! The keys of `game.data` as a game keeps them, and who knows each.
//!
//! A key is secret from a seat when the call that set it, or might have, had read something
//! hidden from that seat.

use std::collections::BTreeMap;
use std::rc::Rc;

use rhai::{Dynamic, ImmutableString};

use super::plain_value;
use crate::card::Deck;
use crate::game::{Player, PlayerSet, ScriptState};
use crate::rules::Param;
use crate::script::sandbox::weight::MAX_BYTES;

#[derive(Debug, Clone)]
pub struct Weighed {
    /// Copies of the game share it.
    pub value: Rc<Dynamic>,
    pub bytes: usize,
}

#[derive(Debug, Clone, Default)]
pub struct DataStore {
    values: BTreeMap<ImmutableString, Weighed>,
    bytes: usize,
    secrets: BTreeMap<ImmutableString, Secret>,
    /// The bytes of all that has ever been put in `secrets`. Past a limit, no more is put there.
    secret_bytes: usize,
}

#[derive(Debug, Clone)]
struct Secret {
    known_by: PlayerSet,
    /// The value that each of the other players last knew, if they knew one.
    earlier: Vec<(PlayerSet, Weighed)>,
}

impl Secret {
    fn last_known_to(self, seat: Player) -> Option<Weighed> {
        let (_, value) = self.earlier.into_iter().find(|(players, _)| players.contains(seat))?;
        Some(value)
    }
}

impl DataStore {
    pub fn of(script: &ScriptState) -> Option<&Self> {
        script.data.as_deref()?.downcast_ref()
    }

    pub fn edit<T>(script: &mut ScriptState, edit: impl FnOnce(&mut Self) -> T) -> T {
        let mut data = script.data.take().and_then(|data| data.downcast().ok()).unwrap_or_default();
        let result = edit(Rc::make_mut(&mut data));
        script.data = Some(data);
        result
    }

    pub fn get(&self, key: &str) -> Option<&Rc<Dynamic>> {
        self.values.get(key).map(|weighed| &weighed.value)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&ImmutableString, &Dynamic)> {
        self.values.iter().map(|(key, weighed)| (key, &*weighed.value))
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// The players who know the value of one key.
    pub fn key_known_by(&self, key: &str) -> PlayerSet {
        self.secrets.get(key).map_or(PlayerSet::EVERYONE, |secret| secret.known_by)
    }

    /// The players who know the value of every key.
    pub fn all_known_by(&self) -> PlayerSet {
        self.secrets.values().fold(PlayerSet::EVERYONE, |all, secret| all.among(secret.known_by))
    }

    /// Sets a key, or with None removes it. Only the players in `known_by` learn of the change.
    pub fn set(&mut self, key: ImmutableString, value: Option<Weighed>, known_by: PlayerSet) {
        let is_removed = value.is_none();
        let old_value = self.replace(key.clone(), value);
        let old_secret = self.secrets.remove(&key);
        let was_secret = old_secret.is_some();
        if known_by == PlayerSet::EVERYONE {
            return;
        }
        let Secret { known_by: knew_old_value, mut earlier } =
            old_secret.unwrap_or(Secret { known_by: PlayerSet::EVERYONE, earlier: Vec::new() });
        // Those who knew the old value, and don't learn of the new one, go on believing the old.
        if let Some(old_value) = old_value
            && !knew_old_value.except(known_by).is_empty()
        {
            self.secret_bytes += old_value.bytes;
            if self.secret_bytes <= MAX_BYTES {
                earlier.push((knew_old_value, old_value));
            }
        }
        for (players, _) in &mut earlier {
            *players = players.except(known_by);
        }
        earlier.retain(|(players, _)| !players.is_empty());
        // Even the lack of a key may be a secret, but keys that are gone mustn't pile up forever.
        if is_removed && !was_secret {
            self.secret_bytes += key.len() + size_of::<Secret>();
        }
        if !is_removed || was_secret || self.secret_bytes <= MAX_BYTES {
            self.secrets.insert(key, Secret { known_by, earlier });
        }
    }

    /// Leaves a key as it is, but only the players in `known_by` learn that it hasn't changed.
    pub fn keep_secretly(&mut self, key: &ImmutableString, known_by: PlayerSet) {
        let value = self.values.get(key).cloned();
        self.set(key.clone(), value, known_by.among(self.key_known_by(key)));
    }

    fn replace(&mut self, key: ImmutableString, value: Option<Weighed>) -> Option<Weighed> {
        self.bytes += value.as_ref().map_or(0, |weighed| weighed.bytes);
        let old = match value {
            Some(value) => self.values.insert(key, value),
            None => self.values.remove(&key),
        };
        self.bytes -= old.as_ref().map_or(0, |weighed| weighed.bytes);
        old
    }

    /// Leaves each key as the seat last knew it, so that not even a change to it shows.
    pub fn hide_secrets(script: &mut ScriptState, seat: Player) {
        if Self::of(script).is_none_or(|data| data.secrets.is_empty()) {
            return;
        }
        Self::edit(script, |data| {
            for (key, secret) in std::mem::take(&mut data.secrets) {
                if secret.known_by.contains(seat) {
                    continue;
                }
                data.replace(key, secret.last_known_to(seat));
            }
        });
    }
}

/// A key's value, for a test to compare.
pub fn data_as_param(script: &ScriptState, deck: &Deck, key: &str) -> Option<Param> {
    plain_value::to_param(DataStore::of(script)?.get(key)?, deck)
}
