//! Questions from a script to a player.
//!
//! `choose` reads as a plain call, yet the game never waits inside a script. The first time, the
//! call halts the step. With the answer, the game runs the step again, and the call returns it.

use std::rc::Rc;

use rhai::{Dynamic, Engine};

use super::{GameHandle, arguments, hosted};
use crate::diagnostic::Code;
use crate::game::{Choice, MAX_CHOICES, Question, Unanswered};
use crate::script::host::Host;
use crate::script::meter::Stop;
use crate::script::mistake::{Mistake, RhaiResult};

type Reader = fn(&Host, &Dynamic) -> Result<Choice, Mistake>;

pub fn register(engine: &mut Engine, host: &Rc<Host>) {
    let kinds: [(&str, Reader); 2] = [
        ("choose", |_, choice| read_choice(choice)),
        ("choose_player", |host, choice| host.player(choice).map(Choice::Player)),
    ];
    for (name, read) in kinds {
        let choose = hosted!(host, move |_: &mut GameHandle,
                                         player: Dynamic,
                                         text: Dynamic,
                                         choices: Dynamic|
              -> RhaiResult<Dynamic> {
            let mut choices = arguments::options(choices, "a list of choices")?;
            let question = Question {
                player: host.player(&player)?,
                text: arguments::line(&arguments::words(&text, "a question, which is text")?),
                choices: choices
                    .iter()
                    .map(|choice| read(&host, choice))
                    .collect::<Result<_, _>>()?,
            };
            Ok(choices.swap_remove(put(&host, name, question)?))
        });
        engine.register_fn(name, choose);
    }
}

fn read_choice(choice: &Dynamic) -> Result<Choice, Mistake> {
    if choice.is_string() {
        return arguments::label(choice).map(Choice::Text);
    }
    let number = choice.as_int().ok().map(Choice::Number);
    let other = number.or_else(|| arguments::card(choice).ok().map(Choice::Card));
    other.ok_or_else(|| Mistake::expected("a choice: text, a number or a card", choice))
}

fn put(host: &Host, name: &str, question: Question) -> RhaiResult<usize> {
    if question.choices.is_empty() {
        let help = "test `is_empty()` before asking";
        return Err(Mistake::new("there is nothing to choose from").help(help).into());
    }
    let answer = host.act(name, question.text.len())?.choose(question);
    answer.map_err(|unanswered| match unanswered {
        Unanswered::Awaited(question) => {
            host.question.replace(Some(question));
            host.meter.halt(Stop::Question);
            Mistake::new("the question awaits its answer").into()
        }
        Unanswered::TooMany => {
            Mistake::new(format!("more than {MAX_CHOICES} questions were put without a move"))
                .coded(Code::ScriptRunaway)
                .help("look for a loop around `choose` that never ends")
                .into()
        }
    })
}
