//! From typed lines to moves that are played, or else to a reply that says what is wrong.

use std::io;

use super::command;
use super::screen::Screen;
use crate::game::{Illegal, Player};
use crate::parse::{MaybeCommand, ParseError, PartialAsk, TypedMove};
use crate::seat::Refusal;
use crate::text::quote;

/// The move that a person is typing, which may take more than one line.
#[derive(Default)]
pub struct MoveEntry {
    begun: Option<PartialAsk>,
}

impl MoveEntry {
    pub fn clear(&mut self) {
        self.begun = None;
    }

    /// Whether a line that reads as a command is meant as a move.
    pub fn takes_as_move(&self, screen: &mut Screen, line: &str) -> bool {
        // Whoever is at the keyboard between two people mustn't learn what the next may do.
        if screen.awaits_hand_over() && screen.console.is_live() {
            return false;
        }
        let begun = self.begun.as_ref();
        screen.table.takes_as_move(MaybeCommand { line, begun, yields: command::yields(line) })
    }

    pub fn enter(&mut self, screen: &mut Screen, line: &str) -> io::Result<()> {
        let view = screen.view();
        let narrator = screen.narrator(&view);
        let Some(person) = screen.table.person_awaited() else {
            return screen.console.say(&if screen.table.is_over() {
                let hand = narrator.hand_or_match();
                format!("This {hand} is over. Type `again` or `deal` for the next, or `quit`.")
            } else {
                "The game is stuck. Try `reload`, `undo` or `quit`.".to_owned()
            });
        };
        let is_blank = line.trim().is_empty();
        let begun = self.begun.take();
        let understood = match screen.table.only_answer() {
            Some(answer) if is_blank => Ok(answer),
            _ => screen.table.understand(line, begun.as_ref()),
        };
        let reply = match understood {
            Ok(typed) => return play(screen, person, typed),
            Err(ParseError::Fault(fault)) => return screen.report(fault, line),
            Err(ParseError::BadAnswer(why)) => why,
            Err(ParseError::Incomplete(question, begun)) => {
                self.begun = Some(begun);
                question
            }
            Err(ParseError::NotUnderstood(_)) if is_blank => {
                format!("{} Or type `help`.", narrator.advice(None))
            }
            Err(ParseError::NotUnderstood(why)) => match command::nearest(line) {
                Some(command) => format!("Do you mean the command {}?", quote(command)),
                None => format!("{why} {}", narrator.advice(None)),
            },
        };
        screen.console.say(&reply)
    }
}

fn play(screen: &mut Screen, person: Player, typed: TypedMove) -> io::Result<()> {
    let before = screen.view();
    let narrator = screen.narrator(&before);
    let misfit = typed.misfit.clone();
    let reply = match screen.table.act_as_typed(person, screen.table.prompt_id(person), typed) {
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
