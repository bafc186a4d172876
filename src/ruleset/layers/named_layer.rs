//! A layer in its place in the stack, and the conflicts between such layers.

use crate::diagnostic::{Code, Diagnostic, Place};
use crate::ruleset::format::Layer;
use crate::text::{self, quote};

pub struct NamedLayer {
    /// The name of its ruleset or variation, by which others may declare a conflict with it. A
    /// `--set` has none.
    pub name: Option<String>,
    pub layer: Layer,
    /// What brought it in.
    pub mention: Place,
}

impl NamedLayer {
    fn is_named(&self, name: &str) -> bool {
        self.name.as_ref().is_some_and(|own| text::same(own, name))
    }
}

/// A problem for each declared conflict whose other party is among the layers too. `own_layer` is
/// the position of the selected file.
pub fn conflicts(layers: &[NamedLayer], own_layer: usize) -> Vec<Diagnostic> {
    let mut problems = Vec::new();
    for (index, declarer) in layers.iter().enumerate() {
        for conflict in &declarer.layer.conflicts {
            let is_rival =
                |other: &usize| *other != index && layers[*other].is_named(&conflict.text);
            let Some(rival) = (0..layers.len()).find(is_rival) else { continue };

            let name = declarer.name.as_deref().unwrap_or("--set");
            let message = format!("{} conflicts with {}", quote(name), quote(&conflict.text));
            let problem = Diagnostic::new(Code::Conflict, message);
            // What came in last is at fault, unless the files themselves brought both in.
            let first = index.min(rival);
            let last = index.max(rival);
            let problem = if last > own_layer {
                problem.at(&layers[last].mention).and(&conflict.place, "declared here")
            } else {
                problem.at(&conflict.place).and(&layers[first].mention, "brought in here")
            };
            problems.push(problem.help("leave one of them out"));
        }
    }
    problems
}
