//! What the bot hooks return, checked against what is on offer.

use rhai::Dynamic;

use super::api::choice_value;
use super::error::{ScriptError, describe};
use super::plain_value::is_same;
use crate::game::{MoveAdvice, Picks, Question};
use crate::text::{self, quote};

pub fn read_move(returned: &Dynamic, moves: &[String]) -> Result<MoveAdvice, ScriptError> {
    if returned.as_bool() == Ok(false) {
        return Ok(MoveAdvice::Ask);
    }
    let label = (returned.as_immutable_string_ref())
        .map_err(|_| ScriptError::expected("one of `moves`, `false` or nothing", returned))?;
    let label = text::printable(&label);
    moves.iter().position(|it| *it == label).map(MoveAdvice::Make).ok_or_else(|| {
        ScriptError::new(format!("{} is not on offer", quote(&label))).help(format!(
            "return a label only if it is among `moves`, as in `if \"{label}\" in moves`"
        ))
    })
}

/// The positions of the choices that were picked.
pub fn read_answer(returned: &Dynamic, question: &Question) -> Result<Vec<usize>, ScriptError> {
    let list =
        returned.as_array_ref().ok().filter(|_| matches!(question.picks, Picks::Cards { .. }));
    let picks = match &list {
        Some(list) => &list[..],
        None if returned.as_bool() == Ok(false) => &[],
        None => std::slice::from_ref(returned),
    };
    let position = |pick: &Dynamic| {
        let is_it = |choice| is_same(&choice_value(choice), pick);
        question.choices.iter().position(is_it).ok_or_else(|| {
            ScriptError::new(format!("{} is not one of the choices", describe(pick))).help(
                "return an item of `choices`, or nothing for a question that the hook isn't for",
            )
        })
    };
    let picked = picks
        .iter()
        .take(question.choices.len() + 1)
        .map(position)
        .collect::<Result<Vec<_>, _>>()?;
    let help = match question.picks {
        _ if question.refusal(&picked).is_none() => return Ok(picked),
        Picks::Cards { min, max } => format!("return {min} to {max} of `choices`, each once"),
        Picks::One | Picks::Offer => {
            "only an offer can be declined: return one of `choices`".to_owned()
        }
    };
    Err(ScriptError::new(format!("that is no answer to {}", quote(&question.text))).help(help))
}
