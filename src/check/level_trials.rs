//! Trial games between thinking bots, which may go round in circles where random ones don't.

use std::thread;

use super::job::Job;
use super::stalls::{Cause, Progress, at_hook};
use super::trials::{DEFAULT_GAMES, Lengths};
use crate::bot::{Bot, Level};
use crate::diagnostic::{Code, Diagnostic, Problems};
use crate::game::{Game, Hook, Mode, Outcome, PrintSink, Seed, View};
use crate::ruleset::Ruleset;
use crate::simulate::Plan;
use crate::text::grouped;

const SEED: Seed = Seed(1);

/// The default level comes first, since its stalls matter most.
const LEVELS: [Level; 3] = [Level::Casual, Level::Sharp, Level::Expert];

/// At each level: so many games at the usual table size, and then one at each other size.
const GAMES_AT_USUAL_SIZE: u64 = 3;

/// No game is begun at a level once it has taken this much, in a script's operations.
const WORK_PER_LEVEL: u64 = 250_000;

/// A game that takes this much is given up, and shows nothing.
const MOST_WORK_PER_GAME: u64 = 6_000_000;

/// A game is stuck once it has got nowhere for so many moves a card.
const IDLE_MOVES_PER_CARD: usize = 12;

/// One that keeps changing is stuck once it has lasted this many times as long as that.
const PATIENCE_WITH_CHANGE: usize = 10;

/// `lengths` are those of the games between random bots.
pub fn run(ruleset: &Ruleset, lengths: &Lengths, games: u64) -> Result<(), Problems> {
    thread::scope(|scope| {
        let start = |level| Job::start(scope, move || run_level(ruleset, level, lengths, games));
        LEVELS.map(start).into_iter().try_for_each(Job::result)
    })
}

fn run_level(
    ruleset: &Ruleset,
    level: Level,
    lengths: &Lengths,
    games: u64,
) -> Result<(), Problems> {
    let usual = ruleset.default_players(0);
    let mut sizes: Vec<usize> = lengths.keys().copied().collect();
    sizes.sort_by_key(|players| players.abs_diff(usual));
    let budget = WORK_PER_LEVEL.saturating_mul(games.max(DEFAULT_GAMES)) / DEFAULT_GAMES;

    let mut work = 0;
    for (rank, &players) in sizes.iter().enumerate() {
        let games = if rank == 0 { games.min(GAMES_AT_USUAL_SIZE) } else { 1 };
        let plan = Plan { ruleset, bots: vec![level; players], seed: SEED, games: 0..games };
        if work < budget {
            work += play(&plan, lengths[&players], budget - work)?;
        }
    }
    Ok(())
}

/// Returns the work that the games took. The error is a fault, or the warning of a stall.
fn play(plan: &Plan, longest_at_random: usize, budget: u64) -> Result<u64, Problems> {
    let mut table = plan.card_table(Mode::Unattended, PrintSink::Off)?;
    let mut work = 0;
    for number in plan.games.clone() {
        let mut progress = Progress::default();
        let mut is_stuck = false;
        let mut game_work = 0;
        let (game, trace) = table.play_while(number, |game, bots| {
            let decisions = game.view(None).decisions();
            let cards = game.binding().setup.deck.len();
            let patience = (IDLE_MOVES_PER_CARD * cards).max(2 * longest_at_random);
            progress.note(game);
            is_stuck =
                progress.idle_moves > patience || progress.moves > PATIENCE_WITH_CHANGE * patience;
            let effort: u64 = bots.iter().map(Bot::effort).sum();
            game_work = effort
                + game.work().total()
                + decisions as u64 * work_per_decision(game.view(None), plan.bots[0]);
            !is_stuck && game_work < MOST_WORK_PER_GAME
        })?;
        if game.outcome().map_or(is_stuck, |outcome| outcome == Outcome::Stalled) {
            return Err(warning(plan, number, game, &Cause::of(game, &trace.moves)).into());
        }
        work += game_work;
        if work >= budget {
            break;
        }
    }
    Ok(work)
}

/// A bot looks at each card and ask, and an expert at each card's chance of each value.
pub fn work_per_decision(view: View, level: Level) -> u64 {
    let values = view.phase().asks.len();
    let passes = if level == Level::Expert { values } else { 1 };
    (view.setup().deck.len() * passes + values * view.setup().players) as u64
}

fn warning(plan: &Plan, number: u64, game: &Game, cause: &Cause) -> Diagnostic {
    let (level, players) = (plan.bots[0], plan.bots.len());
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
