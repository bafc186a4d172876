//! `gofish simulate`.

use std::collections::HashSet;
use std::fs::File;
use std::io::Write;
use std::num::NonZero;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, ValueHint, value_parser};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::failure::{Failure, Result};
use super::options::{self, BotLevel, Layers};
use super::output;
use super::vary::{self, Varied};
use crate::bot::Level;
use crate::check::{self, Sizes};
use crate::game::{MAX_LABELS, PrintSink, Seed};
use crate::ruleset::{DEFAULT, FileSource, Ruleset};
use crate::simulate::{self, Budget, Plan, RunResult, Runner, Tally};
use crate::{terminal, text};

/// This is far more than can be played, and few enough that no tally overflows.
const MAX_GAMES: u64 = 1_000_000_000_000;

/// How many are played without `--games`, and the most in the test of skill.
const USUAL_GAMES: u64 = 10_000;

/// A run that is over sooner than this shows no progress.
const PROGRESS_DELAY: Duration = Duration::from_millis(400);

#[derive(Debug, Args)]
pub struct Simulate {
    /// Names from `gofish list`, .toml or .rhai files, to compare side by side
    #[arg(value_name = "RULESET", value_hint = ValueHint::FilePath, default_value = DEFAULT)]
    rulesets: Vec<String>,

    #[command(flatten)]
    layers: Layers,

    /// Values of a key to compare side by side, as in deal.cards=5,7,9
    #[arg(long, value_name = "KEY=A,B,C")]
    vary: Vec<Varied>,

    /// Games for each column [default: 10000, or fewer if they are slow]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_GAMES))]
    games: Option<u64>,

    /// Table sizes, to compare side by side
    #[arg(long, value_name = "N", value_delimiter = ',')]
    players: Vec<usize>,

    /// One level for all, or one for each seat [default: casual]
    #[arg(long, value_name = "LEVEL", value_delimiter = ',', ignore_case = true)]
    bots: Vec<BotLevel>,

    /// How long people take over a decision, for a game's minutes
    #[arg(long, value_name = "N", default_value_t = 10.0, value_parser = parse_seconds)]
    seconds: f64,

    /// Play the same games again
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The number of the first game, to repeat one out of a long run
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u64).range(..=MAX_GAMES))]
    first: u64,

    /// The results are the same on any number [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,

    /// Print the results as JSON
    #[arg(long)]
    json: bool,

    /// Write every game to a file, as JSON Lines
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

fn parse_seconds(argument: &str) -> std::result::Result<f64, &'static str> {
    const SECONDS_IN_A_DAY: f64 = 86_400.0;
    match argument.parse() {
        Ok(seconds) if seconds > 0.0 && seconds <= SECONDS_IN_A_DAY => Ok(seconds),
        _ => Err("give a number of seconds above 0, and no more than a day's"),
    }
}

/// One column of the report: a checked ruleset, and a bot for each seat.
struct ReportColumn {
    ruleset: Ruleset,
    bots: Vec<Level>,
}

impl Simulate {
    pub fn run(self) -> Result {
        let columns = self.columns()?;
        let log = self.log.as_deref().map(open_empty_log).transpose()?;
        // The bar is made before the plans, since its clock should count their sample games.
        let bar = hidden_progress_bar();
        let plans = self.plans(&columns);
        let tests_of_skill = self.tests_of_skill(&plans);
        bar.set_length(plans.iter().chain(&tests_of_skill).map(Plan::len).sum());

        let results = self.play_all(plans, &tests_of_skill, log, &bar);
        bar.finish_and_clear();
        let results = results?;

        note_uncounted_labels(&results);
        let report = if self.json {
            simulate::to_json(&results, self.seconds).to_string()
        } else {
            simulate::report(&results, self.games_wanted(), self.seconds, terminal::width())
        };
        output::print(&report)
    }

    /// Each ruleset with each varied value at each size. All are checked before any is played.
    fn columns(&self) -> Result<Vec<ReportColumn>> {
        let sizes = self.table_sizes();
        let combinations = vary::combinations(&self.vary, self.rulesets.len() * sizes.len())?;
        let mut columns = Vec::new();
        let mut warnings_shown = HashSet::new();
        for name in &self.rulesets {
            let base = self.layers.on(name);
            for settings in &combinations {
                let mut selection = base.clone();
                selection.set.extend_from_slice(settings);
                for size in &sizes {
                    let mut ready = check::ready(&selection, FileSource::current_folder(), *size)?;
                    ready.warnings.retain(|warning| warnings_shown.insert(warning.styled()));
                    terminal::eprint(&ready.warnings.styled());
                    let bots = options::levels(&self.bots, ready.players)?;
                    columns.push(ReportColumn { ruleset: ready.ruleset, bots });
                }
            }
        }
        Ok(columns)
    }

    fn table_sizes(&self) -> Vec<Sizes> {
        if !self.players.is_empty() {
            self.players.iter().copied().map(Sizes::Exactly).collect()
        } else if self.bots.len() > 1 {
            vec![Sizes::Exactly(self.bots.len())]
        } else {
            vec![Sizes::Default { people: 0 }]
        }
    }

    fn games_wanted(&self) -> u64 {
        self.games.unwrap_or(USUAL_GAMES)
    }

    /// The numbers of so many games, starting from `--first`.
    fn game_numbers(&self, games: u64) -> Range<u64> {
        self.first..self.first + games
    }

    /// Each column's games. Slow games are cut to fewer, but not for JSON or with `--games`.
    fn plans<'a>(&self, columns: &'a [ReportColumn]) -> Vec<Plan<'a>> {
        let seed = self.seed.map_or_else(Seed::random, Seed);
        let mut plans = Vec::new();
        for column in columns {
            plans.push(Plan {
                ruleset: &column.ruleset,
                bots: column.bots.clone(),
                seed,
                games: self.game_numbers(self.games_wanted()),
            });
        }
        if !self.json && self.games.is_none() {
            Budget::GAMES.fit(&mut plans);
        }
        plans
    }

    /// A test of skill for each plan, or none at all for JSON, which doesn't report them.
    fn tests_of_skill<'a>(&self, plans: &[Plan<'a>]) -> Vec<Plan<'a>> {
        if self.json {
            return Vec::new();
        }
        let mut tests = Vec::new();
        for plan in plans {
            let games = self.game_numbers(plan.len().min(USUAL_GAMES));
            tests.push(Plan { games, ..plan.test_of_skill() });
        }
        // Whoever names a number of games is ready to wait for each column.
        let budget =
            if self.games.is_some() { Budget::SKILL.times(plans.len()) } else { Budget::SKILL };
        budget.fit(&mut tests);
        tests
    }

    fn play_all<'a>(
        &self,
        plans: Vec<Plan<'a>>,
        tests_of_skill: &[Plan],
        mut log: Option<File>,
        bar: &ProgressBar,
    ) -> Result<Vec<RunResult<'a>>> {
        let mut results = Vec::new();
        for (column, plan) in plans.into_iter().enumerate() {
            let tally = self.play(&plan, PrintSink::On, log.as_mut(), bar)?;
            let skill = match tests_of_skill.get(column) {
                Some(test) => Some(self.play(test, PrintSink::Off, None, bar)?),
                None => None,
            };
            results.push(RunResult { plan, tally, skill });
        }
        Ok(results)
    }

    fn play(
        &self,
        plan: &Plan,
        print_sink: PrintSink,
        log: Option<&mut File>,
        bar: &ProgressBar,
    ) -> Result<Tally> {
        let progress = |games| {
            if bar.is_hidden() && bar.elapsed() > PROGRESS_DELAY {
                // It stays hidden where standard error is not a terminal.
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.inc(games);
        };
        let threads = self.threads.unwrap_or_else(simulate::all_cores);
        let log = log.map(|file| file as &mut (dyn Write + Send));
        let tally = Runner { threads, print_sink, log, progress: &progress }.run(plan);
        tally.map_err(|failure| match (failure, &self.log) {
            (simulate::Failure::Ruleset(problems), _) => problems.into(),
            (simulate::Failure::Log(error), Some(path)) => output::log_failure(path, &error),
            (simulate::Failure::Log(error) | simulate::Failure::Threads(error), _) => {
                Failure::file(format!("can't start a thread: {error}"))
            }
        })
    }
}

fn open_empty_log(path: &Path) -> Result<File> {
    output::open_log(path)?.emptied().map_err(|error| output::log_failure(path, &error))
}

fn hidden_progress_bar() -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left");
    ProgressBar::hidden().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

fn note_uncounted_labels(results: &[RunResult]) {
    let is_partial =
        |result: &RunResult| result.tally.tallies.is_partial || result.tally.moves.is_partial;
    if results.iter().any(is_partial) {
        let most = text::grouped(MAX_LABELS);
        terminal::eprint(&format!(
            "note: of the tallies or moves, only the {most} labels that sort first were counted"
        ));
    }
}
