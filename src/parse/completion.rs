//! What Tab can complete: the commands, just those moves that are legal now, and their answers.

use std::cell::LazyCell;
use std::rc::Rc;

use indexmap::IndexMap;

use super::tab_answers::{known_answers, opening_answers};
use crate::game::{Decision, Game, Picks, Player, Question};
use crate::language::{Language, say};
use crate::seat::Describer;
use crate::text;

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

/// Completed lines, each with the part of it that was completed.
type Found<'a> = IndexMap<String, &'a String>;

impl Completions {
    /// `legal` is every decision that the viewer may make.
    pub fn new(
        game: &Game,
        viewer: Option<Player>,
        legal: &[Decision],
        language: Language,
        commands: Vec<String>,
    ) -> Self {
        let describer = Describer::new(game.view(viewer), language);
        let view = describer.view;
        if view.question().is_some_and(Question::is_quiz) {
            return Self::default();
        }
        let card_list =
            view.question().filter(|question| matches!(question.picks, Picks::Cards { .. }));
        let mut legal = legal.to_vec();
        // A list of cards is completed one card at a time, and not as a whole line.
        legal.retain(|decision| card_list.is_none() || *decision == Decision::DECLINE);
        describer.hide_order(&mut legal, |decision| describer.typed(decision));

        let mut completions = Self::default();
        for decision in &legal {
            completions.add_lines(describer, decision);
        }
        completions.lines.extend(commands.into_iter().map(|command| vec![command]));
        if let Some(question) = card_list {
            let order = describer.order_of_choices(question);
            completions.answers = order
                .iter()
                .map(|position| describer.label(&question.choices[*position]))
                .collect();
        } else if !view.moves().is_empty() {
            completions.answers = known_answers(describer);
            let game = Rc::new(game.clone());
            for (position, label) in describer.moves().into_iter().enumerate() {
                let game = Rc::clone(&game);
                let find = Box::new(move || opening_answers(&game, language, position));
                completions.moves.push((label, Rc::new(OpeningAnswers::new(find))));
            }
        }
        completions
    }

    fn add_lines(&mut self, describer: Describer, decision: &Decision) {
        let Decision::Ask(ask) = decision else {
            return self.lines.push(vec![describer.typed(decision)]);
        };
        let mut parts =
            Vec::from_iter(ask.target.map(|target| describer.view.name(target).to_owned()));
        parts.push(describer.typed_value(ask.value));
        self.lines.push([vec![say!(describer.language, "command-ask")], parts.clone()].concat());
        self.lines.push(parts);
    }

    pub fn of(&self, typed: &str) -> Vec<Completion> {
        let typed = typed.trim_start();
        let mut found = self.of_answer(typed);
        let has_answers = !found.is_empty();
        for (line, part) in self.of_line(typed) {
            // A label that is already whole gives way to what may follow it.
            if !(has_answers && text::same(&line, typed)) {
                found.insert(line, part);
            }
        }
        found.into_iter().map(|(line, part)| Completion { line, part: part.clone() }).collect()
    }

    /// Completes the last answer of a move, or the last card of a list.
    fn of_answer(&self, typed: &str) -> Found<'_> {
        if self.moves.is_empty() {
            return self.of_answer_from(typed, 0, &self.answers);
        }
        let starts_line = |label: &str| {
            typed.split_at_checked(label.len()).is_some_and(|(start, rest)| {
                text::same(start, label) && (rest.is_empty() || rest.starts_with(' '))
            })
        };
        let begun = self.moves.iter().filter(|(label, _)| starts_line(label));
        let Some((label, opening)) = begun.max_by_key(|(label, _)| label.len()) else {
            return Found::new();
        };
        let Some(opening) = LazyCell::force(opening) else { return Found::new() };
        let line = format!("{label} {}", typed[label.len()..].trim_start());
        self.of_answer_from(&line, label.len() + 1, opening)
    }

    /// The first answer begins at `start`, and is one of `opening`. An answer may have several
    /// words, so each later word is tried as the start of the last one.
    fn of_answer_from<'a>(&'a self, line: &str, start: usize, opening: &'a [String]) -> Found<'a> {
        let gaps = line[start..].rmatch_indices([' ', ',']).take(MAX_WORDS_OF_ANSWER);
        let mut tries: Vec<(usize, &[String])> =
            gaps.map(|(gap, _)| (start + gap + 1, &self.answers[..])).collect();
        tries.push((start, opening));
        for (start, answers) in tries.into_iter().rev() {
            let (done, begun) = line.split_at(start);
            let begun = begun.to_lowercase();
            let fitting = answers.iter().filter(|answer| answer.to_lowercase().starts_with(&begun));
            let found: Found = fitting.map(|answer| (format!("{done}{answer}"), answer)).collect();
            if !found.is_empty() {
                return found;
            }
        }
        Found::new()
    }

    fn of_line(&self, typed: &str) -> Found<'_> {
        let typed = typed.to_lowercase();
        let mut found = Found::new();
        for parts in &self.lines {
            let mut line = String::new();
            for (index, part) in parts.iter().enumerate() {
                line += part;
                let is_last = index + 1 == parts.len();
                if !is_last {
                    line.push(' ');
                }
                let folded = line.to_lowercase();
                if folded.starts_with(&typed) && (is_last || folded.len() > typed.len()) {
                    found.entry(line).or_insert(part);
                    break;
                }
            }
        }
        found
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
            .map(|completion| completion.line)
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
