//! Params that no script reads, and phases that none starts.

use crate::diagnostic::{Code, Diagnostic, Problems};
use crate::ruleset::{Mention, Ruleset};
use crate::script::{Interpreter, UsedNames};
use crate::text::{self, quote};

/// `lint` is what has been found in the scripts, which may already report the same misspelling.
pub fn find(ruleset: &Ruleset, scripts: &Interpreter, lint: &Problems) -> Problems {
    let lacks = |code| lint.iter().all(|problem| problem.code != code);
    let mut problems = Problems::default();
    if let UsedNames::Only(read) = scripts.params_read()
        && lacks(Code::UnknownParam)
    {
        let unread = ruleset.params().filter(|param| !read.contains(&param.text));
        problems.extend(of_author(unread).map(|Mention { text: name, place }| {
            Diagnostic::new(
                Code::UnusedParam,
                format!("no script reads the param {}", quote(&name)),
            )
            .at(&place)
            .help(text::suggest(&name, "params that scripts read", &read))
        }));
    }
    if let UsedNames::Only(started) = scripts.phases_started()
        && lacks(Code::UnknownPhase)
    {
        let is_idle = |phase: &Mention| !started.iter().any(|it| text::same(it, &phase.text));
        let idle = ruleset.later_phases().filter(is_idle);
        problems.extend(of_author(idle).map(|Mention { text: name, place }| {
            let known = started.iter().map(String::as_str).chain([crate::rules::MAIN_PHASE]);
            let help = match text::nearest(&name, known) {
                Some(near) => format!("did you mean {}?", quote(near)),
                None => format!("start it from a script, with `game.start_phase(\"{name}\")`"),
            };
            Diagnostic::new(
                Code::UnusedPhase,
                format!("no script starts the phase {}", quote(&name)),
            )
            .at(&place)
            .help(help)
        }));
    }
    problems
}

fn of_author(names: impl Iterator<Item = Mention>) -> impl Iterator<Item = Mention> {
    names.filter(|name| !name.place.is_embedded()).take(Problems::MOST)
}
