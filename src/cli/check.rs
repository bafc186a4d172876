//! `gofish check`.

use clap::{Args, ValueHint};
use serde_json::json;

use super::failure::{Failure, Result};
use super::options::{self, Layers};
use super::output;
use crate::check::{self, DEFAULT_GAMES, Verdict};
use crate::diagnostic::{Blame, Diagnostic, Place};
use crate::ruleset::DEFAULT;
use crate::text::{self, count};
use crate::{file, terminal};

const FORMAT: u32 = 1;

/// `--json` lists them all.
const MOST_UNREACHED_SHOWN: usize = 12;

#[derive(Debug, Args)]
pub struct Check {
    /// Names from `gofish list`, .toml or .rhai files, folders of them, or lists of cards
    #[arg(value_name = "RULESET", value_hint = ValueHint::AnyPath, default_value = DEFAULT)]
    rulesets: Vec<String>,

    #[command(flatten)]
    layers: Layers,

    /// Trial games at each table size
    #[arg(long, value_name = "N", default_value_t = DEFAULT_GAMES)]
    games: u64,

    /// Fail on a warning too
    #[arg(long)]
    deny_warnings: bool,

    /// Print the problems as JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self) -> Result {
        // Several files may share a faulty base, which is reported once.
        let mut found: Vec<Diagnostic> = Vec::new();
        let mut unreached = indexmap::IndexSet::new();
        let paths = self.rulesets.iter().map(|name| file::find(name.as_ref()));
        for target in paths.flat_map(|path| check::targets(&path.to_string_lossy())) {
            let (name, verdict) = match target {
                Ok(name) => {
                    let verdict = check::check(&self.layers.on(&name), options::disk(), self.games);
                    (Some(name), verdict)
                }
                Err(problem) => (None, Verdict::of(problem)),
            };
            unreached
                .extend(verdict.unreached.iter().map(|it| (it.source.name.clone(), it.line())));
            let known = found.len();
            for problem in verdict.problems.iter() {
                if !found[..known].iter().any(|earlier| earlier.repeats(problem)) {
                    found.push(problem.clone());
                }
            }
            if !self.json {
                found[known..]
                    .iter()
                    .for_each(|it| terminal::eprint(&format!("{}\n", it.styled())));
                name.map(|name| output::print(&self.summary(&name, &verdict))).transpose()?;
            }
        }
        let failing: Vec<&Diagnostic> = found.iter().filter(|it| self.fails_on(it)).collect();
        if self.json {
            let diagnostics: Vec<_> = found.iter().map(Diagnostic::to_json).collect();
            let unreached: Vec<_> = unreached
                .iter()
                .map(|(file, line)| json!({ "file": file, "line": line }))
                .collect();
            let report = json!({
                "format": FORMAT,
                "ok": failing.is_empty(),
                "diagnostics": diagnostics,
                "unreached": unreached,
            });
            output::print(&report.to_string())?;
        }
        let is_in_file =
            |problem: &&Diagnostic| !problem.is_error() || problem.blame == Blame::File;
        match failing.iter().any(is_in_file) {
            _ if failing.is_empty() => Ok(()),
            true => Err(Failure::Reported(Blame::File)),
            false => Err(Failure::Reported(Blame::CommandLine)),
        }
    }

    fn fails_on(&self, problem: &Diagnostic) -> bool {
        problem.is_error() || self.deny_warnings
    }

    fn summary(&self, name: &str, verdict: &Verdict) -> String {
        let name = output::theme().bold(&text::printable(name));
        let errors = verdict.problems.iter().filter(|problem| problem.is_error()).count();
        let counts = [(errors, "error"), (verdict.problems.len() - errors, "warning")];
        let counts = counts.into_iter().filter(|(number, _)| *number > 0);
        let counts = text::and(counts.map(|(number, noun)| count(number, noun)));
        let note = note(&verdict.unreached);
        if verdict.problems.iter().any(|problem| self.fails_on(problem)) {
            format!("{name}: failed, with {counts}{note}")
        } else if counts.is_empty() {
            format!("{name}: ok ({}){note}", verdict.tried())
        } else {
            format!("{name}: ok, with {counts} ({}){note}", verdict.tried())
        }
    }
}

/// It goes on the summary's line, so that each ruleset still has just one.
fn note(unreached: &[Place]) -> String {
    if unreached.is_empty() {
        return String::new();
    }
    format!("; note: no trial game or test ran {}", text::some_of(unreached, MOST_UNREACHED_SHOWN))
}
