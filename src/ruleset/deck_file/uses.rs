//! Which of a deck's attributes play depends on.

use std::sync::Arc;

use crate::card::{FAMILY, NAME, ROW};
use crate::diagnostic::Source;
use crate::rules::{MustHold, Rules};
use crate::text;

#[derive(Default)]
pub struct Uses {
    /// Those that keys name, books' first.
    named: Vec<String>,
    scripts: Vec<String>,
}

impl Uses {
    pub fn of(rules: &Rules, scripts: &[Arc<Source>]) -> Self {
        let named = rules.all_phases().flat_map(|(_, phase)| {
            let shared = match &phase.ask.must_hold {
                MustHold::Sharing(attribute) => Some(attribute),
                _ => None,
            };
            phase.book.by.iter().chain(&phase.ask.by).chain(shared)
        });
        Self {
            named: named.map(|it| text::fold(it)).collect(),
            scripts: scripts.iter().map(|script| text::fold(&script.text)).collect(),
        }
    }

    pub fn includes(&self, attribute: &str) -> bool {
        let reads =
            [format!("].{attribute}"), format!("card.{attribute}"), format!("\"{attribute}\"")];
        self.named.iter().any(|it| it == attribute)
            || self.scripts.iter().any(|script| reads.iter().any(|it| script.contains(it)))
    }

    /// The attribute that gathers cards into books, whatever the file calls it.
    pub fn family(&self) -> &str {
        let first = self.named.first().map(String::as_str);
        first.filter(|it| ![NAME, ROW].contains(it)).unwrap_or(FAMILY)
    }
}
