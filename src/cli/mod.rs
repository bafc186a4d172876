//! The command line, one file to a subcommand.

mod arguments;
mod check;
mod completions;
mod failure;
mod host;
mod list;
mod new;
mod options;
mod output;
mod play;
mod print;
mod replay;
mod rules;
mod show;
mod simulate;
mod vary;
mod watch;

use std::process::ExitCode;

use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::{deck, ruleset, script};
use failure::Result;

/// Play Go Fish and its variants, write house rules, and put them to the test.
#[derive(Debug, Parser)]
#[command(name = "gofish", bin_name = "gofish", version, max_term_width = 100)]
#[command(
    after_help = "With no command, gofish deals a game, and takes the flags of `play`. `gofish list` shows what it can play."
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    /// When to use color
    #[arg(long, global = true, value_name = "WHEN", default_value_t, display_order = 100)]
    color: ColorChoice,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Play at a prompt, against bots or each other
    Play(play::Play),
    /// Serve a table that everyone joins from their own phone
    Host(host::Host),
    /// List the games, their variations, and the example house rules
    List,
    /// Explain how a ruleset is played
    Rules(rules::Rules),
    /// Make a ruleset's cards and rules into a page to print
    Print(print::Print),
    /// Print a ruleset's merged keys, and where each value came from
    Show(show::Show),
    /// Start a house rule: a ruleset, a script and a test
    New(new::New),
    /// Find the mistakes in rulesets and scripts, and run their tests
    #[command(visible_alias = "validate")]
    Check(check::Check),
    /// Let bots play many games, and report on their length and fairness
    Simulate(simulate::Simulate),
    /// Show one game between bots, with every hand open
    Watch(watch::Watch),
    /// Tell a saved game again, move by move
    Replay(replay::Replay),
    /// Print a JSON Schema of a ruleset, for editors
    Schema,
    /// Print a completion script for a shell
    Completions(completions::Completions),
}

impl Command {
    fn run(self) -> Result {
        match self {
            Self::Play(play) => play.run(),
            Self::Host(host) => host.run(),
            Self::List => list::run(),
            Self::Rules(rules) => rules.run(),
            Self::Print(print) => print.run(),
            Self::Show(show) => show.run(),
            Self::New(new) => new.run(),
            Self::Check(check) => check.run(),
            Self::Simulate(simulate) => simulate.run(),
            Self::Watch(watch) => watch.run(),
            Self::Replay(replay) => replay.run(),
            Self::Schema => output::print(&format!("{:#}", ruleset::schema())),
            Self::Completions(completions) => completions.run(Arguments::command()),
        }
    }
}

/// Does what the process's arguments ask. This is the whole of the `gofish` binary.
#[must_use]
pub fn run_command_line() -> ExitCode {
    let arguments = parse_or_exit();
    output::set_color(arguments.color);

    // With this signal caught, a limit on file size is an ordinary error and leaves no half file.
    // Every command works without that, so a failure to catch it is ignored.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default()).ok();
    silence_caught_panics();

    let command = arguments.command.unwrap_or_else(|| Command::Play(play::Play::default()));
    match script::with_stack(|| command.run()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn parse_or_exit() -> Arguments {
    let program = Arguments::command().color(arguments::color_asked_for());
    let words = arguments::with_play_implied(&program);
    let matches = match program.try_get_matches_from(words) {
        Ok(matches) => matches,
        Err(error) => arguments::explained(error).exit(),
    };
    Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

/// A panic in a script or in reading a workbook is caught and reported as an error in that file,
/// so Rust's own message would only confuse.
fn silence_caught_panics() {
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !script::is_running() && !deck::is_being_read() {
            report_panic(panic);
        }
    }));
}
