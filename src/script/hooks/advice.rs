//! What the bot hooks return, checked against what is on offer.

use rhai::Dynamic;

use crate::game::{MoveAdvice, Picks, Question};
use crate::script::api::choice_value;
use crate::script::data::plain_value::is_same;
use crate::script::error::{ScriptError, describe};
use crate::text::{self, quote};

pub fn read_move(returned: &Dynamic, moves: &[String]) -> Result<MoveAdvice, ScriptError> {
    if returned.as_bool() == Ok(false) {
        return Ok(MoveAdvice::Ask);
    }
    let Ok(label) = returned.as_immutable_string_ref() else {
        return Err(ScriptError::expected("one of `moves`, `false` or nothing", returned));
    };
    let label = text::printable(&label);
    let Some(index) = moves.iter().position(|offered| *offered == label) else {
        let help =
            format!("return a label only if it is among `moves`, as in `if \"{label}\" in moves`");
        return Err(ScriptError::new(format!("{} is not on offer", quote(&label))).help(help));
    };
    Ok(MoveAdvice::Make(index))
}

/// The positions of the choices that were picked.
pub fn read_answer(returned: &Dynamic, question: &Question) -> Result<Vec<usize>, ScriptError> {
    let list = returned.as_array_ref();
    let picks = match &list {
        Ok(list) if matches!(question.picks, Picks::Cards { .. }) => &list[..],
        _ if returned.as_bool() == Ok(false) => &[],
        _ => std::slice::from_ref(returned),
    };
    // One pick too many is enough to refuse the answer, however long the list is.
    let mut picked = Vec::new();
    for pick in picks.iter().take(question.choices.len() + 1) {
        picked.push(position_of(pick, question)?);
    }
    if question.refusal(&picked).is_none() {
        return Ok(picked);
    }
    let help = match question.picks {
        Picks::Cards { min, max } => format!("return {min} to {max} of `choices`, each once"),
        Picks::One | Picks::Offer | Picks::Typed => {
            "only an offer can be declined: return one of `choices`".to_owned()
        }
    };
    Err(ScriptError::new(format!("that is no answer to {}", quote(&question.text))).help(help))
}

fn position_of(pick: &Dynamic, question: &Question) -> Result<usize, ScriptError> {
    let is_picked = |choice| is_same(&choice_value(choice), pick);
    question.choices.iter().position(is_picked).ok_or_else(|| {
        ScriptError::new(format!("{} is not one of the choices", describe(pick)))
            .help("return an item of `choices`, or nothing for a question that the hook isn't for")
    })
}
