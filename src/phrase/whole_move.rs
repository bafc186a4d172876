//! One line, one move: a label, and then the answers to the questions that the move puts.
//!
//! Only the script knows what it will ask, so the line is tried on a copy of the game.

use indexmap::IndexSet;

use super::lexicon::Fit;
use super::offers::Offers;
use super::parse_error::ParseError;
use super::voice::Voice;
use crate::card::Attribute;
use crate::game::{Choice, Decision, DecisionError, Echo, Game, View};
use crate::text::{self, quote};

/// None unless the words are a label or an answer with more after it.
pub fn read(game: &Game, mut typed: &[String]) -> Option<Result<Vec<Decision>, ParseError>> {
    let view = game.view(Some(game.awaited()?));
    let offers = Offers::new(view);
    let first = match view.question() {
        Some(question) => Decision::Answer(offers.take_answer(question, &mut typed)?),
        None => Decision::Move(offers.take_one(&mut typed, Fit::Close, &[])?),
    };
    (!typed.is_empty()).then(|| with_answers(game, first, typed))
}

fn with_answers(
    game: &Game,
    first: Decision,
    mut typed: &[String],
) -> Result<Vec<Decision>, ParseError> {
    let (speaker, mut trial) = (game.awaited(), game.clone());
    trial.set_echo(Echo::Off);
    // The questions and their choices may be secrets until the move is made, so this names neither.
    let start = quote(Voice::plain(game.view(speaker)).typed(&first));
    let cancelled = || {
        ParseError::BadAnswer(format!(
            "What follows {start} doesn't fit, so nothing was played. Try {start} alone."
        ))
    };
    let mut decisions = Vec::new();
    let mut next = first;
    loop {
        trial.decide(&next).map_err(|error| match error {
            DecisionError::Fault(fault) => ParseError::Fault(fault),
            DecisionError::Refused(_) => cancelled(),
        })?;
        decisions.push(next);
        let view = trial.view(speaker);
        let offers = Offers::new(view);
        let is_spent = offers.is_spent(typed);
        next = match view.question().and_then(|it| offers.take_answer(it, &mut typed)) {
            Some(picked) => Decision::Answer(picked),
            None if is_spent => return Ok(decisions),
            None => return Err(cancelled()),
        };
    }
}

/// What Tab may put right after a move's label, or None if the move puts no question to its player.
///
/// The choices may be secrets until the move is made. So only their kind is looked at, and this
/// gives all of that kind that the player can see.
pub fn opening_answers(game: &Game, label: usize) -> Option<Vec<String>> {
    let (view, mut trial) = (game.view(game.awaited()), game.clone());
    trial.set_echo(Echo::Off);
    trial.decide(&Decision::Move(label)).ok()?;
    let question = trial.view(view.viewer()).question()?;
    Some(match question.choices.first()? {
        Choice::Player(_) => {
            let is_named =
                |it: &_| *it != question.player || question.choices.contains(&Choice::Player(*it));
            view.players().filter(is_named).map(|player| view.name(player).to_owned()).collect()
        }
        _ if question.choices.iter().any(|choice| matches!(choice, Choice::Card(_))) => {
            cards_in_sight(view)
        }
        _ => {
            let deck = &view.setup().deck;
            let values = |attribute: &Attribute| -> IndexSet<String> {
                deck.cards().filter_map(|card| Some(attribute.of(card)?.to_string())).collect()
            };
            let choices = Voice::plain(view).choices(question);
            let has_all = |values: &IndexSet<String>| {
                choices.iter().all(|choice| values.iter().any(|it| text::same(it, choice)))
            };
            let values = deck.attributes().map(values).find(has_all).unwrap_or_default();
            Voice::plain(view).arranged(values.into_iter().collect(), |_, value| value.clone())
        }
    })
}

/// What Tab may put further on in a move: the players, and the cards that the viewer can see.
pub fn known_answers(view: View) -> Vec<String> {
    view.players().map(|player| view.name(player).to_owned()).chain(cards_in_sight(view)).collect()
}

fn cards_in_sight(view: View) -> Vec<String> {
    let (voice, hand) = (Voice::plain(view), view.hand());
    let face_up = view.setup().piles().filter_map(|pile| view.pile(pile)).flatten();
    let cards = voice.arranged_cards(hand.iter().chain(face_up));
    cards.into_iter().map(|card| voice.card(card)).collect()
}
