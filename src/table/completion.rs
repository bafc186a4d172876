//! What Tab can complete: the commands, just those moves that are legal now, and their answers.

use std::cell::LazyCell;
use std::rc::Rc;

use indexmap::IndexMap;

use super::command;
use crate::game::{Decision, Game, Picks, Player};
use crate::parse;
use crate::text;
use crate::wording::{Narrator, typed_value};

/// How far back from the cursor the answer that is being typed may start.
const MAX_WORDS_OF_ANSWER: usize = 12;

#[derive(Clone, Default)]
pub struct Completions {
    /// Whole lines that may be typed, each in the parts that Tab takes one at a time.
    lines: Vec<Vec<String>>,
    /// The scripts' moves, by label.
    moves: Vec<(String, Rc<OpeningAnswers>)>,
    /// What may come later in a run of answers, or anywhere in a list of cards.
    answers: Vec<String>,
}

/// Lazy, since finding them runs the move's script.
type OpeningAnswers = LazyCell<Option<Vec<String>>, Box<dyn FnOnce() -> Option<Vec<String>>>>;

/// One way to go on with a line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Completion {
    /// The line, to the end of the part that is being typed.
    pub line: String,
    pub part: String,
}

impl Completions {
    pub fn new(game: &Game, viewer: Option<Player>, legal: &[Decision]) -> Self {
        let (view, mut lines) = (game.view(viewer), Vec::new());
        let list = view.question().filter(|it| matches!(it.picks, Picks::Cards { .. }));
        for decision in legal.iter().filter(|it| list.is_none() || **it == Decision::DECLINE) {
            let Decision::Ask(ask) = decision else {
                lines.push(vec![Narrator::plain(view).typed(decision)]);
                continue;
            };
            let target = ask.target.map(|target| view.name(target).to_owned());
            let parts: Vec<_> =
                target.into_iter().chain([typed_value(view.phase(), ask.value)]).collect();
            lines.push([vec!["ask".to_owned()], parts.clone()].concat());
            lines.push(parts);
        }
        lines.extend(command::names().map(|name| vec![name.to_owned()]));
        if view.moves().is_empty() {
            let answers = list.map(|list| Narrator::plain(view).choices(list)).unwrap_or_default();
            return Self { lines, moves: Vec::new(), answers };
        }
        let game = Rc::new(game.clone());
        let moves = view.moves().iter().enumerate().map(|(position, label)| {
            let game = Rc::clone(&game);
            let find = Box::new(move || parse::opening_answers(&game, position));
            (label.clone(), Rc::new(OpeningAnswers::new(find)))
        });
        Self { lines, moves: moves.collect(), answers: parse::known_answers(view) }
    }

    pub fn of(&self, typed: &str) -> Vec<Completion> {
        let typed = typed.trim_start();
        let mut found = self.of_answer(typed);
        // A label that is already whole gives way to what may follow it.
        let goes_on = !found.is_empty();
        found.extend(self.of_line(typed).filter(|(line, _)| !(goes_on && text::same(line, typed))));
        found.into_iter().map(|(line, part)| Completion { line, part: part.clone() }).collect()
    }

    /// Completes the last answer of a move, or the last card of a list.
    fn of_answer(&self, typed: &str) -> IndexMap<String, &String> {
        let (line, start, opening) = if self.moves.is_empty() {
            (typed.to_owned(), 0, &self.answers)
        } else {
            let labelled = self.moves.iter().filter_map(|(label, opening)| {
                let (start, rest) = typed.split_at_checked(label.len())?;
                let is_it = text::same(start, label) && (rest.is_empty() || rest.starts_with(' '));
                is_it.then(|| (format!("{label} {}", rest.trim_start()), label.len() + 1, opening))
            });
            let Some((line, start, opening)) = labelled.max_by_key(|(_, start, _)| *start) else {
                return IndexMap::new();
            };
            let Some(opening) = &***opening else { return IndexMap::new() };
            (line, start, opening)
        };
        let later = line[start..].rmatch_indices([' ', ',']).take(MAX_WORDS_OF_ANSWER);
        let later = later.map(|(at, _)| (start + at + 1, &self.answers)).collect::<Vec<_>>();
        let mut tries =
            [(start, opening)].into_iter().chain(later.into_iter().rev()).map(|(at, answers)| {
                let (done, begun) = (&line[..at], line[at..].to_lowercase());
                let fitting = answers.iter().filter(|it| it.to_lowercase().starts_with(&begun));
                fitting.map(|it| (format!("{done}{it}"), it)).collect::<IndexMap<_, _>>()
            });
        tries.find(|found| !found.is_empty()).unwrap_or_default()
    }

    fn of_line(&self, typed: &str) -> impl Iterator<Item = (String, &String)> {
        let typed = typed.to_lowercase();
        let mut found = IndexMap::new();
        for parts in &self.lines {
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
        found.into_iter()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(typed: &str) -> Vec<String> {
        let known = [&["ask", "Bo Peep", "7"][..], &["ask", "Bo Peep", "K"], &["ask", "Cy", "7"]];
        let known = known.map(|parts| parts.iter().map(ToString::to_string).collect());
        Completions { lines: known.into(), ..Completions::default() }
            .of(typed)
            .into_iter()
            .map(|it| it.line)
            .collect()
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
