//! The validator: static checks, trial games, and a ruleset's own tests.

mod dealing;
mod deck_checks;
mod expect;
mod static_checks;
mod targets;
mod test_layout;
mod test_runner;
mod trials;
mod unused;
mod words;

pub use dealing::Sizes;
pub use static_checks::{Ready, ready};
pub use targets::targets;
pub use trials::{DEFAULT_GAMES, Humanlike, starter_cannot_lose};

use std::path::Path;

use crate::diagnostic::{Code, Diagnostic, Place, Problems};
use crate::ruleset::{Draft, FileSource, Ruleset, Selection, describe_players};
use crate::script::Coverage;
use crate::text::{self, count};
use static_checks::Examined;

/// Up to this many variations each get the full number of trial games. More share that total.
const FULL_VARIATIONS: u64 = 8;

/// The summary names at most this many variations.
const VARIATIONS_NAMED: usize = 4;

/// These errors show only in play, so they don't keep a ruleset's tests from running.
const FOUND_IN_PLAY: [Code; 3] = [Code::AlwaysStalls, Code::NoDecisions, Code::ScriptError];

/// What `check` found in one ruleset, and what it tried.
#[derive(Debug, Default)]
pub struct Verdict {
    pub problems: Problems,
    /// The first line of each block that ran in no game and no test, unless there is an error.
    pub unreached: Vec<Place>,
    coverage: Coverage,
    sizes: Vec<usize>,
    games: u64,
    variations: Vec<String>,
    tests: usize,
}

impl Verdict {
    /// The verdict on something that couldn't even be looked at.
    pub fn of(problem: Diagnostic) -> Self {
        Self { problems: problem.into(), ..Self::default() }
    }

    /// Says what was tried, as in "450 trial games at 2 to 10 players; the variation short; 1 test".
    pub fn tried(&self) -> String {
        let mut tried = vec![format!(
            "{} at {}",
            count(self.games, "trial game"),
            describe_players(&self.sizes)
        )];
        if !self.variations.is_empty() {
            let plural = if self.variations.len() > 1 { "s" } else { "" };
            let names = text::some_of(&self.variations, VARIATIONS_NAMED);
            tried.push(format!("the variation{plural} {names}"));
        }
        tried.push(count(self.tests, "test"));
        tried.join("; ")
    }

    /// Runs the static checks on one selection, and its trial games if it passes them.
    fn examine(
        &mut self,
        selection: &Selection,
        file_source: FileSource,
        games: u64,
    ) -> (Option<Ruleset>, Problems) {
        let mut draft = Draft::read(selection, file_source);
        draft.ruleset = draft.ruleset.map(|ruleset| self.with_coverage(ruleset));
        let Examined { sizes, mut problems, is_scripted } =
            static_checks::examine(&draft, Sizes::All);
        let Some(ruleset) = draft.ruleset else { return (None, problems) };
        if !problems.has_errors() {
            let results = if is_scripted && games > 0 {
                trials::run_scripted(&ruleset, &sizes, games)
            } else {
                trials::run_unscripted(&ruleset, &sizes, games)
            };
            self.games += results.games;
            problems.extend(results.problems);
        }
        problems.retain(|problem| !ruleset.allows(problem.code));
        if self.sizes.is_empty() {
            self.sizes = sizes;
        }
        (Some(ruleset), problems)
    }

    /// Has the ruleset's scripts note which of their blocks run.
    fn with_coverage(&self, ruleset: Ruleset) -> Ruleset {
        ruleset.covered_by(Some(self.coverage.clone()))
    }

    fn examine_own_variations(&mut self, ruleset: &Ruleset, file_source: FileSource, games: u64) {
        let own: Vec<_> = ruleset.variations.iter().filter(|variation| variation.is_own).collect();
        let share = games.saturating_mul(FULL_VARIATIONS).div_ceil(own.len().max(1) as u64);
        for variation in own {
            self.examine_variation(ruleset, &variation.name, file_source, games.min(share));
        }
    }

    fn examine_variation(
        &mut self,
        ruleset: &Ruleset,
        name: &str,
        file_source: FileSource,
        games: u64,
    ) {
        if ruleset.has_on(name) {
            return;
        }
        let mut selection = ruleset.selection.clone();
        selection.with.push(name.to_owned());
        let (_, problems) = self.examine(&selection, file_source, games);
        // A variation may be meant not to go with something else that is selected.
        if problems.iter().any(|problem| problem.code == Code::Conflict) {
            return;
        }
        self.variations.push(name.to_owned());
        for problem in problems {
            let note = format!("with the variation {}", text::quote(name));
            self.problems.push_if_new_place(problem.note(note));
        }
    }

    /// The tests are always read, but are run only if the ruleset is playable.
    fn examine_tests(&mut self, ruleset: &Ruleset, file_source: FileSource, is_playable: bool) {
        for test in ruleset.tests() {
            self.tests += 1;
            let Some(test) = self.problems.ok_or_record(test) else { continue };
            if is_playable && let Err(failures) = test_runner::run(ruleset, &test, file_source) {
                for failure in failures {
                    self.problems.push_if_new_place(failure);
                }
            }
        }
    }
}

pub fn check(selection: &Selection, file_source: FileSource, games: u64) -> Verdict {
    let mut verdict = Verdict::default();
    let (ruleset, problems) = verdict.examine(selection, file_source, games);
    // After a static error, tests would fail for that reason and not their own.
    let is_playable =
        problems.iter().all(|problem| !problem.is_error() || FOUND_IN_PLAY.contains(&problem.code));
    let is_over_limit = problems.iter().any(|problem| problem.code == Code::OverLimit);
    let games_per_variation = if problems.has_errors() { 0 } else { games };
    verdict.problems = problems;
    let Some(mut ruleset) = ruleset else { return verdict };

    if !is_over_limit {
        verdict.examine_own_variations(&ruleset, file_source, games_per_variation);
    }
    // A file's tests are of the file, and needn't hold under whatever the command line stacks on it.
    let file_alone = Selection::of(&selection.ruleset);
    if file_alone != *selection
        && let Ok(alone) = Ruleset::load(&file_alone, file_source)
    {
        ruleset = verdict.with_coverage(alone);
    }
    verdict.examine_tests(&ruleset, file_source, is_playable);
    verdict.problems.sort();
    if !verdict.problems.has_errors() {
        verdict.unreached = unreached(&ruleset, &verdict.coverage);
    }
    verdict
}

/// The lines that never ran. A shipped script counts only if it belongs to the ruleset being checked.
fn unreached(ruleset: &Ruleset, coverage: &Coverage) -> Vec<Place> {
    let stem = |place: &Place| Path::new(&place.source.name).with_extension("");
    let shipped = ruleset.place.as_ref().filter(|place| place.is_embedded()).map(stem);
    let mut places = coverage.unreached();
    places.retain(|place| !place.is_embedded() || Some(stem(place)) == shipped);
    places.sort_by_cached_key(|place| (place.source.name.clone(), place.line()));
    places.dedup_by_key(|place| (place.source.name.clone(), place.line()));
    places
}
