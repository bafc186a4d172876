//! `gofish simulate`.

use std::collections::HashSet;
use std::fs::File;
use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueHint, value_parser};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::failure::{Failure, Result};
use super::options::{self, BotLevel, Layers};
use super::output;
use super::vary::{self, Varied};
use crate::bot::Level;
use crate::check::{self, Ready, Sizes};
use crate::game::{MAX_LABELS, PrintSink, Seed};
use crate::ruleset::DEFAULT;
use crate::simulate::{self, Budget, Plan, RunResult, Runner, Tally};
use crate::{terminal, text};

/// Far more than can be played, and few enough that no tally overflows.
const MAX_GAMES: u64 = 1_000_000_000_000;

/// How many are played without `--games`, and the most in the test of skill.
const USUAL_GAMES: u64 = 10_000;

/// A run that is over sooner than this shows no progress.
const PATIENCE: Duration = Duration::from_millis(400);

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
    #[arg(long, value_name = "N", default_value_t = 10.0, value_parser = seconds)]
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

fn seconds(argument: &str) -> std::result::Result<f64, &'static str> {
    let seconds = argument.parse().ok().filter(|seconds| *seconds > 0.0 && *seconds <= 86_400.0);
    seconds.ok_or("give a number of seconds above 0, and no more than a day's")
}

impl Simulate {
    pub fn run(self) -> Result {
        let tables = self.tables()?;
        let open =
            |path| output::open_log(path)?.emptied().map_err(|it| output::log_failure(path, &it));
        let mut log = self.log.as_deref().map(open).transpose()?;
        let bar = ProgressBar::hidden();
        let (plans, tests_of_skill) = self.plans(&tables);
        bar.set_length(plans.iter().chain(&tests_of_skill).map(Plan::len).sum());
        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left");
        bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));

        let findings = plans.into_iter().enumerate().map(|(column, plan)| {
            let tally = self.play(&plan, PrintSink::On, log.as_mut(), &bar)?;
            let skill =
                tests_of_skill.get(column).map(|it| self.play(it, PrintSink::Off, None, &bar));
            Ok(RunResult { plan, tally, skill: skill.transpose()? })
        });
        let findings: Result<Vec<RunResult>> = findings.collect();
        bar.finish_and_clear();
        let (findings, wanted) = (findings?, self.games.unwrap_or(USUAL_GAMES));
        if findings.iter().any(|it| it.tally.tallies.is_partial || it.tally.moves.is_partial) {
            let most = text::grouped(MAX_LABELS);
            terminal::eprint(&format!(
                "note: of the tallies or moves, only the {most} labels that sort first were counted"
            ));
        }
        output::print(&if self.json {
            simulate::to_json(&findings, self.seconds).to_string()
        } else {
            simulate::report(&findings, wanted, self.seconds, terminal::width())
        })
    }

    /// Each column's games, and for a report its test of skill.
    fn plans<'a>(&self, tables: &'a [(Ready, Vec<Level>)]) -> (Vec<Plan<'a>>, Vec<Plan<'a>>) {
        let seed = self.seed.map_or_else(Seed::random, Seed);
        let first = |games: u64| self.first..self.first + games;
        let plan = |(ready, bots): &'a (Ready, Vec<Level>)| Plan {
            ruleset: &ready.ruleset,
            bots: bots.clone(),
            seed,
            games: first(self.games.unwrap_or(USUAL_GAMES)),
        };
        let mut plans: Vec<Plan> = tables.iter().map(plan).collect();
        if self.json {
            return (plans, Vec::new());
        }
        if self.games.is_none() {
            Budget::GAMES.fit(&mut plans);
        }
        let test_of_skill =
            |it: &Plan<'a>| Plan { games: first(it.len().min(USUAL_GAMES)), ..it.test_of_skill() };
        let mut tests: Vec<Plan> = plans.iter().map(test_of_skill).collect();
        // Whoever names a number of games is ready to wait for each column.
        Budget::SKILL.times(self.games.map_or(1, |_| plans.len())).fit(&mut tests);
        (plans, tests)
    }

    /// Each ruleset with each varied value at each size, and its bots. All are checked before any is played.
    fn tables(&self) -> Result<Vec<(Ready, Vec<Level>)>> {
        let sizes = match (&self.players[..], self.bots.len()) {
            ([], 0 | 1) => vec![Sizes::Default { people: 0 }],
            ([], seats) => vec![Sizes::Exactly(seats)],
            (listed, _) => listed.iter().copied().map(Sizes::Exactly).collect(),
        };
        let combinations = vary::combinations(&self.vary, self.rulesets.len() * sizes.len())?;
        let (mut tables, mut warned) = (Vec::new(), HashSet::new());
        for base in self.rulesets.iter().map(|name| self.layers.on(name)) {
            for (settings, size) in
                combinations.iter().flat_map(|it| sizes.iter().map(move |size| (it, *size)))
            {
                let mut selection = base.clone();
                selection.set.extend_from_slice(settings);
                let mut ready = check::ready(&selection, options::disk(), size)?;
                ready.warnings.retain(|warning| warned.insert(warning.styled()));
                terminal::eprint(&ready.warnings.styled());
                let bots = options::levels(&self.bots, ready.players)?;
                tables.push((ready, bots));
            }
        }
        Ok(tables)
    }

    fn play(
        &self,
        plan: &Plan,
        print_sink: PrintSink,
        log: Option<&mut File>,
        bar: &ProgressBar,
    ) -> Result<Tally> {
        let progress = |games| {
            if bar.is_hidden() && bar.elapsed() > PATIENCE {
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
