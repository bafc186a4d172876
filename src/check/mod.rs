//! The validator: static checks, trial games, and a ruleset's own tests.

mod expect;
mod humanlike_trials;
mod job;
mod level_trials;
mod stalls;
mod static_checks;
mod targets;
mod test_layout;
mod test_runner;
mod trials;
mod unused;

pub use humanlike_trials::Humanlike;
pub use static_checks::{Ready, Sizes, ready};
pub use targets::targets;
pub use trials::{DEFAULT_GAMES, starter_cannot_lose};

use std::path::Path;
use std::thread;

use crate::diagnostic::{Code, Diagnostic, Place, Problems};
use crate::ruleset::{Draft, FileSource, Ruleset, Selection, describe_sizes};
use crate::script::Coverage;
use crate::text::{self, count};
use job::Job;
use static_checks::Examined;
use trials::{Lengths, Trials};

/// Up to this many variations each get the full number of trial games. More share that total.
const FULL_VARIATIONS: u64 = 8;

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
    /// For something that couldn't even be looked at.
    pub fn of(problem: Diagnostic) -> Self {
        Self { problems: problem.into(), ..Self::default() }
    }

    /// "450 trial games at 2 to 10 players, the variation short and 1 test".
    pub fn tried(&self) -> String {
        let mut tried = vec![format!(
            "{} at {} players",
            count(self.games, "trial game"),
            describe_sizes(&self.sizes)
        )];
        if !self.variations.is_empty() {
            let plural = if self.variations.len() > 1 { "s" } else { "" };
            tried.push(format!("the variation{plural} {}", text::some_of(&self.variations, 4)));
        }
        tried.push(count(self.tests, "test"));
        tried.join("; ")
    }

    fn examine(
        &mut self,
        selection: &Selection,
        file_source: FileSource,
        games: u64,
    ) -> (Option<Ruleset>, Problems) {
        let mut draft = Draft::read(selection, file_source);
        draft.ruleset = draft.ruleset.map(|it| it.covered_by(Some(self.coverage.clone())));
        let Examined { sizes, mut problems, is_scripted } =
            static_checks::examine(&draft, Sizes::All);
        let Some(ruleset) = draft.ruleset else { return (None, problems) };
        if !problems.has_errors() {
            problems.extend(if is_scripted && games > 0 {
                self.play_scripted_trials(&ruleset, &sizes, games)
            } else {
                self.play_random_trials(&ruleset, &sizes, games).1
            });
        }
        problems.retain(|problem| !ruleset.allows(problem.code));
        if self.sizes.is_empty() {
            self.sizes = sizes;
        }
        (Some(ruleset), problems)
    }

    fn play_random_trials(
        &mut self,
        ruleset: &Ruleset,
        sizes: &[usize],
        games: u64,
    ) -> (Lengths, Problems) {
        let Trials { played, lengths, problems } = trials::run(ruleset, sizes, games);
        self.games += played;
        (lengths, problems)
    }

    /// Only a script can fail, or lead bots round in circles: under keys alone, a bot that gets
    /// nowhere turns to chance. So only a scripted game needs more than random bots.
    fn play_scripted_trials(&mut self, ruleset: &Ruleset, sizes: &[usize], games: u64) -> Problems {
        thread::scope(|scope| {
            let humanlike = Job::start(scope, move || humanlike_trials::run(ruleset, sizes, games));
            let (lengths, mut problems) = self.play_random_trials(ruleset, sizes, games);
            let has_stalled = problems.iter().any(|problem| problem.code == Code::SometimesStalls);
            let by_level = if problems.has_errors() || has_stalled {
                Ok(())
            } else {
                level_trials::run(ruleset, &lengths, games)
            };
            for result in [humanlike.result(), by_level] {
                if !problems.has_errors() {
                    problems.keep(result);
                }
            }
            problems
        })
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
            self.problems.push_if_new_place(
                problem.note(format!("with the variation {}", text::quote(name))),
            );
        }
    }
}

pub fn check(selection: &Selection, file_source: FileSource, games: u64) -> Verdict {
    let mut verdict = Verdict::default();
    let (ruleset, problems) = verdict.examine(selection, file_source, games);
    // After a static error, tests would fail for that reason and not their own.
    let found_in_play = [Code::AlwaysStalls, Code::NoDecisions, Code::ScriptError];
    let is_playable = problems.iter().all(|it| !it.is_error() || found_in_play.contains(&it.code));
    let games = if problems.has_errors() { 0 } else { games };
    verdict.problems = problems;
    let Some(ruleset) = ruleset else { return verdict };

    let is_refused = verdict.problems.iter().any(|problem| problem.code == Code::OverLimit);
    let own: Vec<_> = ruleset.variations.iter().filter(|it| it.is_own && !is_refused).collect();
    let games = games.min(games.saturating_mul(FULL_VARIATIONS).div_ceil(own.len().max(1) as u64));
    for variation in own {
        verdict.examine_variation(&ruleset, &variation.name, file_source, games);
    }
    // A file's tests are of the file, and needn't hold under whatever the command line stacks on it.
    let alone = Selection::of(&selection.ruleset);
    let ruleset = if alone == *selection {
        ruleset
    } else {
        Ruleset::load(&alone, file_source)
            .unwrap_or(ruleset)
            .covered_by(Some(verdict.coverage.clone()))
    };
    for test in ruleset.tests() {
        verdict.tests += 1;
        let Some(test) = verdict.problems.keep(test).filter(|_| is_playable) else { continue };
        for problem in test_runner::run(&ruleset, &test, file_source).err().into_iter().flatten() {
            verdict.problems.push_if_new_place(problem);
        }
    }
    verdict.problems.sort();
    if !verdict.problems.has_errors() {
        verdict.unreached = unreached(&ruleset, &verdict.coverage);
    }
    verdict
}

/// A shipped script counts only when it is that of the ruleset being checked.
fn unreached(ruleset: &Ruleset, coverage: &Coverage) -> Vec<Place> {
    let stem = |place: &Place| Path::new(&place.source.name).with_extension("");
    let shipped = ruleset.place.as_ref().filter(|place| place.is_embedded()).map(stem);
    let mut places = coverage.unreached();
    places.retain(|place| !place.is_embedded() || Some(stem(place)) == shipped);
    places.sort_by_cached_key(|place| (place.source.name.clone(), place.line()));
    places.dedup_by_key(|place| (place.source.name.clone(), place.line()));
    places
}
