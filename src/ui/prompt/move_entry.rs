//! From typed lines to moves that are played, or else to a reply that says what is wrong.

use std::io;

use super::command::{Command, Query, TypedCommand};
use super::phrases;
use super::screen::Screen;
use crate::game::{Illegal, Player};
use crate::language::say;
use crate::parse::{MaybeCommand, ParseError, PartialAsk, TypedMove};
use crate::seat::Refusal;
use crate::text;

/// The move that a person is typing, which may take more than one line.
#[derive(Default)]
pub struct MoveEntry {
    begun: Option<PartialAsk>,
}

impl MoveEntry {
    pub fn clear(&mut self) {
        self.begun = None;
    }

    pub fn is_begun(&self) -> bool {
        self.begun.is_some()
    }

    /// The command that a line gives, unless it is meant as a move.
    pub fn command_in(&self, screen: &mut Screen, line: &str) -> Option<Command> {
        let language = screen.language();
        let for_pond = || {
            let command = Command::Query(Query::Pond);
            let is_named = text::same(&screen.view().pond?.name, line);
            is_named.then(|| TypedCommand { command, yielding: Some(phrases::bare_words(line)) })
        };
        let TypedCommand { command, yielding } =
            TypedCommand::parse(line, language).or_else(for_pond)?;
        // Whoever is at the keyboard between two people mustn't learn what the next may do.
        if screen.awaits_hand_over() && screen.console.is_live() {
            return Some(command);
        }
        let yielding = yielding.as_deref().filter(|words| !words.is_empty());
        let maybe = MaybeCommand { line, language, begun: self.begun.as_ref(), yielding };
        (!screen.table.takes_as_move(maybe)).then_some(command)
    }

    pub fn enter(&mut self, screen: &mut Screen, line: &str) -> io::Result<()> {
        let view = screen.view();
        let narrator = screen.narrator(&view);
        let Some(person) = screen.table.person_awaited() else {
            return screen.console.say(&if screen.table.is_over() {
                say!(narrator, "game-is-over", game = narrator.hand_or_match())
            } else {
                say!(narrator, "game-is-stuck")
            });
        };
        let is_blank = line.trim().is_empty();
        let begun = self.begun.take();
        let understood = match screen.table.only_answer() {
            Some(answer) if is_blank => Ok(answer),
            _ => screen.table.understand(line, begun.as_ref(), view.language),
        };
        let reply = match understood {
            Ok(typed) => return play(screen, person, typed),
            Err(ParseError::Fault(fault)) => return screen.report(fault, line),
            Err(ParseError::BadAnswer(why)) => narrator.spell_out(&why),
            Err(ParseError::Incomplete(question, begun)) => {
                self.begun = Some(begun);
                narrator.spell_out(&question)
            }
            Err(ParseError::NotUnderstood(_)) if is_blank => {
                [narrator.advice(None), say!(narrator, "advice-help")].join(" ")
            }
            Err(ParseError::NotUnderstood(why)) => match phrases::nearest(line, view.language) {
                Some(command) => {
                    screen.suggest(format!("/{command}"));
                    say!(narrator, "unclear-command", command = command)
                }
                None => [why, narrator.advice(None), say!(narrator, "advice-help")].join(" "),
            },
        };
        screen.console.say(&reply)
    }
}

fn play(screen: &mut Screen, person: Player, typed: TypedMove) -> io::Result<()> {
    let before = screen.view();
    let narrator = screen.narrator(&before);
    let misfit = typed.misfit.clone();
    let reply = match screen.table.act_as_typed(
        person,
        screen.table.prompt_id(person),
        typed,
        before.language,
    ) {
        Ok(()) => {
            screen.note_move(&before);
            let Some(misfit) = misfit else { return Ok(()) };
            misfit
        }
        Err(Refusal::Fault) => return screen.show_fault(),
        Err(Refusal::Illegal { why: Illegal::WrongCount(_), .. }) => narrator.advice(None),
        Err(refusal) => {
            format!("{} {}", narrator.refusal(&refusal), narrator.advice(refusal.ask()))
        }
    };
    screen.console.say(&reply)
}
