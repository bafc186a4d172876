//! `gofish check`.

use clap::{Args, ValueHint};
use indexmap::IndexSet;
use serde_json::json;

use super::failure::{Failure, Result};
use super::options::Layers;
use super::output;
use crate::check::{self, DEFAULT_GAMES, Verdict};
use crate::diagnostic::{Blame, Diagnostic, Place};
use crate::language::Language;
use crate::ruleset::{DEFAULT, FileSource};
use crate::text::{self, count};
use crate::{file, terminal};

/// The version of what `--json` prints.
const JSON_FORMAT: u32 = 1;

/// A summary names only so many of the places that never ran. `--json` lists them all.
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

/// What has been found in all the rulesets so far.
#[derive(Default)]
struct Findings {
    problems: Vec<Diagnostic>,
    /// The file and line of each block of script that never ran.
    unreached: IndexSet<(String, usize)>,
}

impl Findings {
    /// Returns the problems that are new. Several files may share a faulty base, which is to be
    /// reported once.
    fn add(&mut self, verdict: &Verdict) -> &[Diagnostic] {
        for place in &verdict.unreached {
            self.unreached.insert((place.source.name.clone(), place.line()));
        }
        let known = self.problems.len();
        for problem in verdict.problems.iter() {
            if !self.problems[..known].iter().any(|earlier| earlier.repeats(problem)) {
                self.problems.push(problem.clone());
            }
        }
        &self.problems[known..]
    }

    fn to_json(&self, is_ok: bool) -> serde_json::Value {
        let diagnostics: Vec<_> = self.problems.iter().map(|problem| problem.to_json()).collect();
        let unreached: Vec<_> = self
            .unreached
            .iter()
            .map(|(file, line)| json!({ "file": file, "line": line }))
            .collect();
        json!({
            "format": JSON_FORMAT,
            "ok": is_ok,
            "diagnostics": diagnostics,
            "unreached": unreached,
        })
    }
}

impl Check {
    pub fn run(self) -> Result {
        let mut findings = Findings::default();
        for argument in &self.rulesets {
            let path = file::find(argument.as_ref());
            for target in check::targets(&path.to_string_lossy()) {
                match target {
                    Ok(name) => self.check_ruleset(&name, &mut findings)?,
                    Err(problem) => self.record(&Verdict::of(problem), &mut findings),
                }
            }
        }

        let blame = self.blame_for_failure(&findings.problems);
        if self.json {
            output::print(&findings.to_json(blame.is_none()).to_string())?;
        }
        match blame {
            Some(blame) => Err(Failure::Reported(blame)),
            None => Ok(()),
        }
    }

    fn check_ruleset(&self, name: &str, findings: &mut Findings) -> Result {
        let verdict = check::check(&self.layers.on(name), FileSource::current_folder(), self.games);
        self.record(&verdict, findings);
        if !self.json {
            output::print(&self.summary(name, &verdict))?;
        }
        Ok(())
    }

    /// Adds the verdict to the findings, and prints what is new unless that is left for the JSON.
    fn record(&self, verdict: &Verdict, findings: &mut Findings) {
        let new_problems = findings.add(verdict);
        if !self.json {
            for problem in new_problems {
                terminal::eprint(&format!("{}\n", problem.styled()));
            }
        }
    }

    /// None if the check passes. The command line is to blame only when no file is.
    fn blame_for_failure(&self, problems: &[Diagnostic]) -> Option<Blame> {
        let mut blame = None;
        for problem in problems.iter().filter(|problem| self.fails_on(problem)) {
            if !problem.is_error() || problem.blame == Blame::File {
                return Some(Blame::File);
            }
            blame = Some(Blame::CommandLine);
        }
        blame
    }

    fn fails_on(&self, problem: &Diagnostic) -> bool {
        problem.is_error() || self.deny_warnings
    }

    fn summary(&self, name: &str, verdict: &Verdict) -> String {
        let name = output::theme(Language::ENGLISH).bold(&text::printable(name));
        let counts = describe_counts(&verdict.problems);
        let note = unreached_note(&verdict.unreached);
        if verdict.problems.iter().any(|problem| self.fails_on(problem)) {
            format!("{name}: failed, with {counts}{note}")
        } else if verdict.problems.is_empty() {
            format!("{name}: ok ({}){note}", verdict.tried())
        } else {
            format!("{name}: ok, with {counts} ({}){note}", verdict.tried())
        }
    }
}

/// "2 errors and 1 warning".
fn describe_counts(problems: &[Diagnostic]) -> String {
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    let warnings = problems.len() - errors;
    let mut counts = Vec::new();
    if errors > 0 {
        counts.push(count(errors, "error"));
    }
    if warnings > 0 {
        counts.push(count(warnings, "warning"));
    }
    text::and(counts)
}

/// The note goes on the summary's line, so that each ruleset still has just one line.
fn unreached_note(unreached: &[Place]) -> String {
    if unreached.is_empty() {
        return String::new();
    }
    format!("; note: no trial game or test ran {}", text::some_of(unreached, MOST_UNREACHED_SHOWN))
}
