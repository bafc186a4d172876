//! Trial games between thinking bots, which may go round in circles where random ones don't.

use std::thread;

use super::job::Job;
use super::random::LongestGames;
use super::series::{Series, WorkBudget, play_series};
use super::stalls::{Progress, StallCause, at_hook};
use crate::bot::Level;
use crate::diagnostic::{Code, Diagnostic, Problems};
use crate::game::{Game, Hook, Mode, Outcome, PrintSink, Seed};
use crate::ruleset::Ruleset;
use crate::simulate::{CardTable, Plan, cost};
use crate::text::grouped;

const SEED: Seed = Seed(1);

/// The default level comes first, since its stalls matter most.
const LEVELS: [Level; 3] = [Level::Casual, Level::Sharp, Level::Expert];

/// Each level plays this many games at the usual table size, and then one at each other size.
const GAMES_AT_USUAL_SIZE: u64 = 3;

/// Each level's budget, in a script's operations, for each trial game that is asked for.
const WORK_PER_GAME_ASKED: u64 = 5000;

/// A game that takes this much is given up, and shows nothing.
const MOST_WORK_PER_GAME: u64 = 6_000_000;

/// A game is stuck once it has got nowhere for this many moves a card, and also for this many times
/// as long as the longest game between random bots.
const IDLE_MOVES_PER_CARD: usize = 12;
const IDLE_RANDOM_GAMES: usize = 2;

/// One that keeps changing is stuck once it has lasted this many times as long as that.
const PATIENCE_WITH_CHANGE: usize = 10;

/// `longest_games` are those between random bots. The error is a fault, or the warning of a stall.
pub fn run(ruleset: &Ruleset, longest_games: &LongestGames, games: u64) -> Result<(), Problems> {
    thread::scope(|scope| {
        let jobs = LEVELS.map(|level| {
            Job::start(scope, move || run_level(ruleset, level, longest_games, games))
        });
        for job in jobs {
            job.result()?;
        }
        Ok(())
    })
}

fn run_level(
    ruleset: &Ruleset,
    level: Level,
    longest_games: &LongestGames,
    games: u64,
) -> Result<(), Problems> {
    // The budget may run out, so the sizes nearest to the usual one come first.
    let usual_size = ruleset.default_players(0);
    let mut sizes: Vec<usize> = longest_games.keys().copied().collect();
    sizes.sort_by_key(|players| players.abs_diff(usual_size));

    let mut budget = WorkBudget::new(games, WORK_PER_GAME_ASKED);
    for (rank, players) in sizes.into_iter().enumerate() {
        if budget.left() == 0 {
            break;
        }
        let games = if rank == 0 { games.min(GAMES_AT_USUAL_SIZE) } else { 1 };
        let plan = Plan { ruleset, bots: vec![level; players], seed: SEED, games: 0..games };
        let mut series = LevelSeries {
            plan: &plan,
            table: plan.card_table(Mode::Unattended, PrintSink::Off)?,
            longest_at_random: longest_games[&players],
        };
        play_series(&mut series, plan.games.clone(), &mut budget)?;
    }
    Ok(())
}

struct LevelSeries<'a> {
    plan: &'a Plan<'a>,
    table: CardTable<'a>,
    longest_at_random: usize,
}

impl Series for LevelSeries<'_> {
    fn goes_on(&self, budget: WorkBudget) -> bool {
        budget.left() > 0
    }

    fn play(&mut self, number: u64, _: WorkBudget) -> Result<u64, Problems> {
        let level = self.plan.bots[0];
        let cards = self.table.setup().deck.len();
        let patience =
            (IDLE_MOVES_PER_CARD * cards).max(IDLE_RANDOM_GAMES * self.longest_at_random);

        let mut progress = Progress::default();
        let mut work = 0;
        let (game, trace) = self.table.play_while(number, |game, bots| {
            progress.note(game);
            work = cost::of_game(game, bots, cost::of_trial_decision(level, game.view(None)));
            !is_stuck(&progress, patience) && work < MOST_WORK_PER_GAME
        })?;
        let has_stalled = match game.outcome() {
            Some(outcome) => outcome == Outcome::Stalled,
            None => is_stuck(&progress, patience),
        };
        if has_stalled {
            let cause = StallCause::of(game, &trace.moves);
            return Err(stall_warning(self.plan, number, game, &cause).into());
        }
        Ok(work)
    }
}

fn is_stuck(progress: &Progress, patience: usize) -> bool {
    progress.idle_moves > patience || progress.moves > PATIENCE_WITH_CHANGE * patience
}

fn stall_warning(plan: &Plan, number: u64, game: &Game, cause: &StallCause) -> Diagnostic {
    let level = plan.bots[0];
    let players = plan.bots.len();
    let decisions = game.view(None).decisions();
    let message = format!(
        "with {players} players, a trial game between {level} bots stalled: it was no nearer its \
         end after {} moves",
        grouped(decisions)
    );
    let command = format!("{} --set end.max_moves={decisions}", plan.command(number));
    let problem = cause
        .explain(plan.ruleset, Code::SometimesStalls, message)
        .note(format!("to repeat it: {command}"));
    if game.view(None).has_hook(Hook::BotMove) {
        let help = "these bots follow `bot_move`, so make sure that its advice leads to an end";
        at_hook(plan.ruleset, Hook::BotMove, problem).help(help)
    } else {
        problem
    }
}
