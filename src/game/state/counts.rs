//! Counts by label, for a limited number of labels.

use std::collections::BTreeMap;
use std::sync::Arc;

/// As many as a deck can have cards.
pub const MAX_LABELS: usize = 1024;

/// Of too many labels it keeps those that sort first, so the order of counting doesn't matter.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Counts<T = i64> {
    by_label: BTreeMap<Arc<str>, T>,
    /// Some labels were left out.
    pub is_partial: bool,
}

impl<T: Default> Counts<T> {
    pub fn update(&mut self, label: &str, change: impl FnOnce(&mut T)) {
        match self.by_label.get_mut(label) {
            Some(count) => change(count),
            None => change(self.by_label.entry(label.into()).or_default()),
        }
        if self.by_label.len() > MAX_LABELS {
            self.by_label.pop_last();
            self.is_partial = true;
        }
    }

    pub fn merge<U: Default>(&mut self, other: &Counts<U>, add: impl Fn(&mut T, &U)) {
        self.is_partial |= other.is_partial;
        for (label, more) in other.iter() {
            self.update(label, |count| add(count, more));
        }
    }

    pub fn get(&self, label: &str) -> Option<&T> {
        self.by_label.get(label)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &T)> {
        self.by_label.iter().map(|(label, count)| (&**label, count))
    }
}
