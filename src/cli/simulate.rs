//! `gofish simulate`.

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
use crate::bot::Level;
use crate::check::{Ready, Sizes};
use crate::game::{Echo, Seed};
use crate::ruleset::DEFAULT;
use crate::simulate::{self, Finding, Plan, Runner, Tally};
use crate::terminal;

/// Far more than can be played, and few enough that no tally overflows.
const MAX_GAMES: u64 = 1_000_000_000_000;

/// A run that is over sooner than this shows no progress.
const PATIENCE: Duration = Duration::from_millis(400);

#[derive(Debug, Args)]
pub struct Simulate {
    /// Names from `gofish list`, .toml or .rhai files, to compare side by side
    #[arg(value_name = "RULESET", value_hint = ValueHint::FilePath, default_value = DEFAULT)]
    rulesets: Vec<String>,

    #[command(flatten)]
    layers: Layers,

    /// Games for each ruleset and table size
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u64).range(1..=MAX_GAMES))]
    games: u64,

    /// Table sizes, to compare side by side
    #[arg(long, value_name = "N", value_delimiter = ',')]
    players: Vec<usize>,

    /// One level for all, or one for each seat [default: casual]
    #[arg(long, value_name = "LEVEL", value_delimiter = ',', ignore_case = true)]
    bots: Vec<BotLevel>,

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

impl Simulate {
    pub fn run(self) -> Result {
        let tables = self.tables()?;
        let (seed, games) =
            (self.seed.map_or_else(Seed::random, Seed), self.first..self.first + self.games);
        let open =
            |path| output::open_log(path)?.emptied().map_err(|it| output::log_failure(path, &it));
        let mut log = self.log.as_deref().map(open).transpose()?;
        let bar = ProgressBar::hidden();
        bar.set_length(self.games.saturating_mul(tables.len() as u64));
        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left");
        bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));

        let findings = tables.iter().map(|(ready, bots)| {
            let plan =
                Plan { ruleset: &ready.ruleset, bots: bots.clone(), seed, games: games.clone() };
            let tally = self.play(&plan, Echo::On, log.as_mut(), &bar)?;
            let skill = (!self.json).then(|| plan.test_of_skill(&tally)).map(|plan| {
                bar.inc_length(plan.games.end - plan.games.start);
                self.play(&plan, Echo::Off, None, &bar)
            });
            Ok(Finding { plan, tally, skill: skill.transpose()? })
        });
        let findings: Result<Vec<Finding>> = findings.collect();
        bar.finish_and_clear();
        output::print(&match findings? {
            findings if self.json => simulate::to_json(&findings).to_string(),
            findings => simulate::report(&findings, terminal::width()),
        })
    }

    /// Each ruleset at each size, with its bots. All are checked before any is played.
    fn tables(&self) -> Result<Vec<(Ready, Vec<Level>)>> {
        let sizes = match (&self.players[..], self.bots.len()) {
            ([], 0 | 1) => vec![Sizes::Default { people: 0 }],
            ([], seats) => vec![Sizes::Exactly(seats)],
            (listed, _) => listed.iter().copied().map(Sizes::Exactly).collect(),
        };
        let mut tables = Vec::new();
        for (name, size) in
            self.rulesets.iter().flat_map(|name| sizes.iter().map(move |it| (name, it)))
        {
            let ready = options::ready(&self.layers.on(name), *size)?;
            let bots = options::levels(&self.bots, ready.players)?;
            tables.push((ready, bots));
        }
        Ok(tables)
    }

    fn play(
        &self,
        plan: &Plan,
        echo: Echo,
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
        let tally = Runner { threads, echo, log, progress: &progress }.run(plan);
        tally.map_err(|failure| match (failure, &self.log) {
            (simulate::Failure::Ruleset(problems), _) => problems.into(),
            (simulate::Failure::Log(error), Some(path)) => output::log_failure(path, &error),
            (simulate::Failure::Log(error) | simulate::Failure::Threads(error), _) => {
                Failure::file(format!("can't start a thread: {error}"))
            }
        })
    }
}
