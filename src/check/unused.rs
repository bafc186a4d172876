//! Params that no script reads, and phases that none starts.

use crate::diagnostic::{Code, Diagnostic, Problems};
use crate::rules::MAIN_PHASE;
use crate::ruleset::{Mention, Ruleset, where_top_key_belongs};
use crate::script::{Interpreter, UsedNames};
use crate::text::{self, quote};

/// `lint` is what has been found in the scripts, which may already report the same misspelling.
pub fn find(ruleset: &Ruleset, scripts: &Interpreter, lint: &Problems) -> Problems {
    let lint_reports = |code| lint.iter().any(|problem| problem.code == code);
    let mut problems = Problems::default();
    if !lint_reports(Code::UnknownParam) {
        report_unread_params(ruleset, scripts, &mut problems);
    }
    if !lint_reports(Code::UnknownPhase) {
        report_unstarted_phases(ruleset, scripts, &mut problems);
    }
    problems
}

fn report_unread_params(ruleset: &Ruleset, scripts: &Interpreter, problems: &mut Problems) {
    let UsedNames::Only(read) = scripts.params_read() else { return };
    let is_in_manual = |name: &str| {
        let mut paragraphs =
            ruleset.rules.all_phases().flat_map(|(_, phase)| phase.manual.own_words());
        paragraphs.any(|words| words.contains(&format!("{{params.{name}")))
    };
    let unread =
        ruleset.params().filter(|param| !read.contains(&param.text) && !is_in_manual(&param.text));
    for Mention { text: name, place } in worth_reporting(unread) {
        let message = format!("no script reads the param {}", quote(&name));
        let help = where_top_key_belongs(&name)
            .unwrap_or_else(|| text::suggest(&name, "params that scripts read", &read));
        problems.push(Diagnostic::new(Code::UnusedParam, message).at(&place).help(help));
    }
}

fn report_unstarted_phases(ruleset: &Ruleset, scripts: &Interpreter, problems: &mut Problems) {
    let UsedNames::Only(started) = scripts.phases_started() else { return };
    let is_started = |phase: &Mention| started.iter().any(|name| text::same(name, &phase.text));
    let unstarted = ruleset.later_phases().filter(|phase| !is_started(phase));
    for Mention { text: name, place } in worth_reporting(unstarted) {
        let message = format!("no script starts the phase {}", quote(&name));
        let known = started.iter().map(String::as_str).chain([MAIN_PHASE]);
        let help = match text::nearest(&name, known) {
            Some(nearest) => format!("did you mean {}?", quote(nearest)),
            None => format!("start it from a script, with `game.start_phase(\"{name}\")`"),
        };
        problems.push(Diagnostic::new(Code::UnusedPhase, message).at(&place).help(help));
    }
}

/// Keeps the names in the author's own files, up to as many as can be shown.
fn worth_reporting(names: impl Iterator<Item = Mention>) -> impl Iterator<Item = Mention> {
    names.filter(|name| !name.place.is_embedded()).take(Problems::MOST)
}
