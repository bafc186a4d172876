//! `gofish watch`.

use std::io::{self, IsTerminal};
use std::rc::Rc;
use std::time::Duration;

use clap::{Args, value_parser};

use super::failure::Result;
use super::options::{self, BotLevel, LanguageOption, OneRuleset};
use super::output;
use crate::check::{Humanlike, Ready};
use crate::diagnostic::Diagnostic;
use crate::game::{self, Binding, Deal, Game, PrintSink, Seed};
use crate::language::say;
use crate::ruleset::Ruleset;
use crate::script::Transcript;
use crate::simulate::{GameTrace, Plan, Players, play_out};
use crate::terminal;
use crate::text::{self, count};
use crate::ui::Commentary;
use crate::wording;

#[derive(Debug, Args)]
pub struct Watch {
    #[command(flatten)]
    rules: OneRuleset,

    /// How many bots play
    #[arg(long, value_name = "N")]
    players: Option<usize>,

    /// One level for all, or one for each seat [default: casual]
    #[arg(long, value_name = "LEVEL", value_delimiter = ',', ignore_case = true)]
    bots: Vec<BotLevel>,

    /// Show a game that `simulate` plays with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The number of that game
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u64).range(..u64::MAX))]
    first: u64,

    /// Show instead this one of the games in which `check` has bots play as people do
    #[arg(long, value_name = "N", conflicts_with_all = ["bots", "seed", "first"])]
    trial: Option<u64>,

    /// Show each call of a hook, with its arguments and its result
    #[arg(long)]
    trace: bool,

    /// The pause before each move on a terminal, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 0)]
    pace: u16,

    #[command(flatten)]
    language: LanguageOption,
}

impl Watch {
    pub fn run(self) -> Result {
        let listed = (self.bots.len() > 1).then_some(self.bots.len());
        let size = options::table_size(self.players.or(listed));
        let Ready { ruleset, players, .. } = options::ready(&self.rules.selection(), size)?;
        let fault = match self.trial {
            Some(number) => self.show_trial(&ruleset, players, number)?,
            None => self.show_simulated(&ruleset, players)?,
        };
        fault.map_or(Ok(()), |fault| Err(fault.into()))
    }

    fn show_simulated(&self, ruleset: &Ruleset, players: usize) -> Result<Option<Diagnostic>> {
        let seed = self.seed.map_or_else(Seed::random, Seed);
        let number = self.first;
        let bots = options::levels(&self.bots, players)?;
        let plan = Plan { ruleset, bots, seed, games: number..number + 1 };
        let which = say!(
            self.language.get(),
            "intro-simulated",
            count = players,
            seed = seed.to_string(),
            number = number.to_string()
        );
        let (binding, transcript) = self.set_up(ruleset, &Plan::names(players), &which)?;

        let (seed, dealer) = plan.start_of(number);
        let mut bots: Vec<_> = plan.seat_bots(seed).collect();
        let deal = Deal::shuffled(&binding.setup, seed, dealer);
        let fault = self.show(&binding, &transcript, deal, &mut bots[..])?;
        Ok(fault.map(|fault| plan.locate(fault, number)))
    }

    fn show_trial(
        &self,
        ruleset: &Ruleset,
        players: usize,
        number: u64,
    ) -> Result<Option<Diagnostic>> {
        let names = Humanlike::names(players, number);
        let which = format!("{}, trial game {number}.", count(players, "player"));
        let (binding, transcript) = self.set_up(ruleset, &names, &which)?;
        let (deal, mut bots) = Humanlike::seat(&binding.setup, number);
        let fault = self.show(&binding, &transcript, deal, &mut bots)?;
        Ok(fault.map(|fault| Humanlike::locate(fault, ruleset, players, number)))
    }

    fn print_sink(&self) -> PrintSink {
        if self.trace { PrintSink::Traced } else { PrintSink::Kept }
    }

    /// Says which game it is, and makes its binding.
    fn set_up(
        &self,
        ruleset: &Ruleset,
        names: &[String],
        which: &str,
    ) -> Result<(Rc<Binding>, Rc<Transcript>)> {
        let theme = output::theme(self.language.get());
        let heading = wording::heading(&wording::full_title(ruleset, theme), ruleset, theme);
        output::print(&text::wrap(&format!("{heading}\n{which}"), terminal::width(), ""))?;
        output::print("")?;
        let scripts = ruleset.interpreter(self.print_sink())?;
        let transcript = scripts.transcript();
        let setup = ruleset.setup(&scripts, names.len())?;
        Ok((ruleset.bind(scripts, setup, names), transcript))
    }

    /// Plays and tells the game, to its end or to the script's fault that it returns.
    fn show(
        &self,
        binding: &Rc<Binding>,
        transcript: &Transcript,
        deal: Deal,
        players: &mut (impl Players + ?Sized),
    ) -> Result<Option<Diagnostic>> {
        let mut commentary = Commentary::new(output::theme(self.language.get()), terminal::width());
        let mut game = Game::undealt(binding, deal, game::Mode::Unattended, self.print_sink());
        let mut played = game.open();
        if played.is_ok() {
            self.tell_news(&game, &mut commentary, transcript)?;
            let mut told = Ok(());
            played = play_out(&mut game, players, &mut GameTrace::default(), |game, _| {
                told = self.tell_news(game, &mut commentary, transcript);
                told.is_ok()
            });
            told?;
        }
        if played.is_err() {
            print_lines(commentary.news(&game, transcript.take()))?;
        }
        output::print(&commentary.table(&game))?;
        Ok(played.err())
    }

    /// Tells what has just happened. Between moves, it also shows the changed hands and pauses.
    fn tell_news(
        &self,
        game: &Game,
        commentary: &mut Commentary,
        transcript: &Transcript,
    ) -> Result {
        print_lines(commentary.news(game, transcript.take()))?;
        if game.is_mid_move() || game.outcome().is_some() {
            return Ok(());
        }
        print_lines(commentary.changed_hands(game))?;
        if io::stdout().is_terminal() {
            std::thread::sleep(Duration::from_millis(self.pace.into()));
        }
        Ok(())
    }
}

fn print_lines(lines: impl IntoIterator<Item = String>) -> Result {
    for line in lines {
        output::print(&line)?;
    }
    Ok(())
}
