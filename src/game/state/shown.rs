//! The lines that scripts keep on the table.

use std::rc::Rc;

use indexmap::IndexMap;

use crate::game::player::Player;

/// More than any screen has room for.
pub const MAX_SHOWN: usize = 1000;

/// Each value by whom it is for, or None for all, and by its label. Copies of a game share them.
#[derive(Debug, Clone, Default)]
pub struct ShownLines(Option<Rc<Lines>>);

type Lines = IndexMap<(Option<Player>, String), String>;

impl ShownLines {
    pub fn len(&self) -> usize {
        self.0.as_ref().map_or(0, |lines| lines.len())
    }

    /// Shows or removes a line, and says whether that changed anything.
    pub(in crate::game) fn set(
        &mut self,
        to: Option<Player>,
        label: &str,
        value: Option<&str>,
    ) -> bool {
        let lines = self.0.get_or_insert_default();
        let key = (to, label.to_owned());
        let is_change = lines.get(&key).map(String::as_str) != value;
        if is_change {
            match value {
                Some(value) => Rc::make_mut(lines).insert(key, value.to_owned()),
                None => Rc::make_mut(lines).shift_remove(&key),
            };
        }
        is_change
    }

    /// Values by label, in the order first shown. A line for the viewer hides one for all.
    pub(in crate::game) fn seen_by(&self, viewer: Option<Player>) -> IndexMap<&str, &str> {
        let mut seen = IndexMap::new();
        for ((to, label), value) in self.0.iter().flat_map(|lines| lines.iter()) {
            if to.is_none() {
                seen.entry(label.as_str()).or_insert(value.as_str());
            } else if *to == viewer {
                seen.insert(label.as_str(), value.as_str());
            }
        }
        seen
    }
}
