//! What Tab can complete: the commands, and just those moves that are legal now.

use super::command;
use crate::game::{Decision, View};
use crate::phrase::{Voice, typed_value};

/// Whole lines that may be typed, each in the parts that Tab takes one at a time.
#[derive(Debug, Clone, Default)]
pub struct Completions(Vec<Vec<String>>);

/// One way to go on with a line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Completion {
    /// The line, to the end of the part that is being typed.
    pub line: String,
    pub part: String,
}

impl Completions {
    pub fn new(view: View, legal: &[Decision]) -> Self {
        let mut lines = Vec::new();
        for decision in legal {
            let Decision::Ask(ask) = decision else {
                lines.push(vec![Voice::plain(view).typed(decision)]);
                continue;
            };
            let target = ask.target.map(|target| view.name(target).to_owned());
            let parts: Vec<_> =
                target.into_iter().chain([typed_value(view.phase(), ask.value)]).collect();
            lines.push([vec!["ask".to_owned()], parts.clone()].concat());
            lines.push(parts);
        }
        lines.extend(command::names().map(|name| vec![name.to_owned()]));
        Self(lines)
    }

    pub fn of(&self, typed: &str) -> Vec<Completion> {
        let typed = typed.trim_start().to_lowercase();
        let mut found = indexmap::IndexMap::new();
        for parts in &self.0 {
            let mut line = String::new();
            for (index, part) in parts.iter().enumerate() {
                line += part;
                let is_last = index + 1 == parts.len();
                line.extend((!is_last).then_some(' '));
                let folded = line.to_lowercase();
                if folded.starts_with(&typed) && (is_last || folded.len() > typed.len()) {
                    found.entry(line).or_insert(part);
                    break;
                }
            }
        }
        found.into_iter().map(|(line, part)| Completion { line, part: part.clone() }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(typed: &str) -> Vec<String> {
        let known = [&["ask", "Bo Peep", "7"][..], &["ask", "Bo Peep", "K"], &["ask", "Cy", "7"]];
        let known = known.map(|parts| parts.iter().map(ToString::to_string).collect());
        Completions(known.into()).of(typed).into_iter().map(|it| it.line).collect()
    }

    #[test]
    fn a_line_is_completed_one_part_at_a_time() {
        assert_eq!(lines("a"), ["ask "]);
        assert_eq!(lines("ask "), ["ask Bo Peep ", "ask Cy "]);
        assert_eq!(lines("ASK bo p"), ["ask Bo Peep "]);
        assert_eq!(lines("ask bo peep "), ["ask Bo Peep 7", "ask Bo Peep K"]);
        assert!(lines("ask cy k").is_empty());
    }
}
