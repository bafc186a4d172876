//! From typed lines to decisions that are played, or else to a reply that says what is wrong.

use std::io;

use super::command;
use super::screen::Screen;
use super::session::Session;
use crate::card::Attribute;
use crate::game::{Ask, Decision, DecisionError, Picks, Refusal, View};
use crate::parse::{self, Line, ParseError, PartialAsk};
use crate::text::{self, quote};
use crate::wording::{self, Narrator};

/// The move that a person is typing, which may take more than one line.
#[derive(Default)]
pub struct MoveEntry {
    partial_ask: Option<PartialAsk>,
}

impl MoveEntry {
    pub fn clear(&mut self) {
        self.partial_ask = None;
    }

    pub fn enter(
        &mut self,
        session: &mut Session,
        screen: &mut Screen,
        line: &str,
    ) -> io::Result<()> {
        if session.is_over() {
            let hand = screen.narrator(session).hand_or_match();
            let reply =
                format!("This {hand} is over. Type `again` or `deal` for the next, or `quit`.");
            return screen.console.say(&reply);
        }
        if session.person_awaited().is_none() {
            return screen.console.say("The game is stuck. Try `reload`, `undo` or `quit`.");
        }
        let reply = match self.understand(session, line) {
            Ok(understood) => return play(session, screen, understood),
            Err(ParseError::BadAnswer(why)) => why,
            Err(ParseError::Fault(fault)) => return screen.report(session, fault, line),
            Err(ParseError::Incomplete(question, half)) => {
                self.partial_ask = Some(half);
                question
            }
            Err(ParseError::NotUnderstood(_)) if line.trim().is_empty() => {
                format!("{} Or type `help`.", advice(session, None))
            }
            Err(ParseError::NotUnderstood(why)) => match command::nearest(line) {
                Some(command) => format!("Do you mean the command {}?", quote(command)),
                None => format!("{why} {}", advice(session, None)),
            },
        };
        screen.console.say(&reply)
    }

    fn understand(&mut self, session: &mut Session, line: &str) -> Result<Line, ParseError> {
        let whole = self.partial_ask.take().map(|half| half.completed_by(line));
        let legal = session.legal(session.person_awaited());
        if let [only @ Decision::Answer(_)] = &legal[..]
            && line.trim().is_empty()
        {
            return Ok(only.clone().into());
        }
        match whole.map(|whole| session.understand(&whole)) {
            Some(Ok(understood)) => Ok(understood),
            _ => session.understand(line),
        }
    }

    /// Whether the line is a legal answer to an open question, or to the question that half an ask
    /// has led to. A command that only starts or resembles an answer is still the command.
    fn is_answer(&self, session: &mut Session, screen: &Screen, line: &str) -> bool {
        let whole = match &self.partial_ask {
            _ if screen.viewer() != session.person_awaited() => return false,
            Some(half) => half.completed_by(line),
            None if screen.narrator(session).view.question().is_some() => line.to_owned(),
            None => return false,
        };
        let Ok(understood) = session.understand(&whole) else { return false };
        let first = &understood.decisions[0];
        let spelled = screen.narrator(session).typed(first);
        let is_spelled_out = if line.starts_with('/') {
            text::same(&spelled, line)
        } else {
            let spelled = parse::words(&spelled);
            parse::words(line).iter().any(|word| spelled.contains(word))
        };
        is_spelled_out && session.allows(first)
    }

    /// Whether a line that reads as a command is meant as a move: it is the very label of one, an
    /// answer, a label and its answers, or it asks a player who is named like the command.
    pub fn is_move(&self, session: &mut Session, screen: &Screen, line: &str) -> bool {
        let (legal, narrator) = (session.legal(screen.viewer()), screen.narrator(session));
        if legal.iter().any(|decision| text::same(&narrator.typed(decision), line)) {
            return true;
        }
        if self.is_answer(session, screen, line) {
            return true;
        }
        let Some(asker) = session.person_awaited().filter(|_| !line.starts_with('/')) else {
            return false;
        };
        if command::gives_way(line) && is_in_use(session, line) {
            return true;
        }
        let narrator = screen.narrator(session);
        let words = |text: &str| -> Vec<String> {
            let words = text.split(|c: char| !c.is_alphanumeric());
            words.filter(|word| !word.is_empty()).map(text::fold).collect()
        };
        let (view, typed) = (narrator.view, words(line));
        let others = || view.players().filter(|player| *player != asker);
        let starts_it =
            |label: &String| typed.len() > words(label).len() && typed.starts_with(&words(label));
        let may_be_whole_move = view.moves().iter().any(starts_it);
        if matches!(self.partial_ask, Some(PartialAsk::Value(_)))
            && others().any(|other| text::same(view.name(other), line))
        {
            return true;
        }
        let may_be_ask = typed.len() > 1
            && others().any(|other| words(view.name(other)).iter().any(|it| typed.contains(it)));
        (may_be_ask || may_be_whole_move)
            && match session.understand(line) {
                Ok(understood) => match understood.decisions[..] {
                    [Decision::Ask(Ask { target: Some(_), .. })] => may_be_ask,
                    _ => understood.has_answers(),
                },
                Err(ParseError::Incomplete(_, PartialAsk::Start(_))) => may_be_ask,
                Err(_) => false,
            }
    }
}

/// Whether the line answers a question, starts a label, or is a word of a card's or a player's name.
fn is_in_use(session: &mut Session, line: &str) -> bool {
    let view = session.view(session.person_awaited());
    let is_named = !text::same(line, "go fish")
        && has_word(view, line.split_whitespace().last().unwrap_or_default());
    is_named
        || session.understand(line).is_ok_and(|it| !matches!(it.decisions[0], Decision::Ask(_)))
}

fn has_word(view: View, word: &str) -> bool {
    let values =
        view.setup().deck.attributes().flat_map(Attribute::values).map(ToString::to_string);
    let mut names = values.chain(view.players().map(|player| view.name(player).to_owned()));
    names.any(|name| name.split(' ').any(|it| text::same(it, word)))
}

fn play(session: &mut Session, screen: &mut Screen, line: Line) -> io::Result<()> {
    let first = line.decisions[0].clone();
    let (typed, phase) = (screen.narrator(session).typed(&first), session.view(None).phase_id());
    let misfit = line.misfit.clone();
    match session.play(line) {
        Ok(()) => {
            session.autosave();
            screen.note_move(session, phase);
            misfit.map_or(Ok(()), |why| screen.console.say(&why))
        }
        Err(DecisionError::Refused(Refusal::WrongCount(_))) => {
            screen.console.say(&advice(session, None))
        }
        Err(DecisionError::Refused(refusal)) => {
            let reason = screen.narrator(session).refusal(&refusal);
            screen.console.say(&format!("{reason} {}", advice(session, Some(&first))))
        }
        Err(DecisionError::Fault(fault)) => screen.report(session, fault, &typed),
    }
}

/// Something legal for the awaited person to type, as close as possible to the refused decision.
pub fn advice(session: &mut Session, refused: Option<&Decision>) -> String {
    let person = session.person_awaited();
    let (legal, narrator) = (session.legal(person), Narrator::plain(session.view(person)));
    let typed = |decision: &Decision| quote(narrator.typed(decision));
    match narrator.view.question().map(|question| question.picks) {
        Some(picks @ Picks::Cards { .. }) => {
            let example = legal.first().map(typed).unwrap_or_default();
            return format!("Name {} of those listed, as in {example}.", wording::how_many(picks));
        }
        Some(Picks::One | Picks::Offer) => {
            return format!("Answer {}, or `undo`.", text::one_of(legal.iter().map(typed), 8));
        }
        None => {}
    }
    let distance = |decision: &&Decision| match (decision, refused) {
        (Decision::Ask(ask), Some(Decision::Ask(tried))) => {
            (ask.value != tried.value, ask.target != tried.target)
        }
        _ => (true, true),
    };
    let nearest = legal.iter().min_by_key(distance);
    nearest.map(|decision| format!("You could type {}.", typed(decision))).unwrap_or_default()
}
