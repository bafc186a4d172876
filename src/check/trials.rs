//! Trial games between random bots, with fixed seeds.

use std::collections::BTreeMap;

use super::stalls::{Cause, about};
use crate::bot::Level;
use crate::diagnostic::{Code, Diagnostic, Problems};
use crate::game::{Hook, Mode, Outcome, PrintSink, Seed, View};
use crate::rules::Key;
use crate::ruleset::{Ruleset, describe_sizes};
use crate::simulate::Plan;
use crate::text::count;

const SEED: Seed = Seed(1);

/// Trial games at each table size, unless more or fewer are asked for.
pub const DEFAULT_GAMES: u64 = 50;

/// Fewer games than this can't show that the starter never loses.
const GAMES_FOR_NEVER: u64 = 200;

/// The work that a trial game is expected to take at most, in a script's operations. Games that take
/// more use up the others' share, so that a slow or stalling ruleset gets fewer. Counting work, not
/// time, keeps the results the same.
const WORK_PER_GAME: u64 = 300_000;

/// One stalled game doesn't show that all do.
const GAMES_FOR_ALWAYS: u64 = 3;

/// What came of the games at one table size.
#[derive(Debug, Default)]
struct Trial {
    games: u64,
    stalled: u64,
    /// The number of the first game to stall, and why it did.
    first_stall: Option<(u64, Cause)>,
    most_decisions: usize,
    without_decisions: u64,
    starter_lost: u64,
    starter_won_alone: u64,
}

impl Trial {
    fn play(plan: &Plan) -> Result<Self, Problems> {
        let mut table = plan.card_table(Mode::ResultOnly, PrintSink::Off)?;
        let (mut trial, mut work) = (Self::default(), 0);
        let budget = plan.games.end.max(DEFAULT_GAMES).saturating_mul(WORK_PER_GAME);
        for number in plan.games.clone() {
            let (game, trace) = table.play(number)?;
            let decisions = game.view(None).decisions();
            let winners = game.outcome().map(Outcome::winners).unwrap_or_default();
            let starter_won = winners.contains(game.starter());
            trial.games += 1;
            trial.most_decisions = trial.most_decisions.max(decisions);
            trial.without_decisions += u64::from(decisions == 0);
            trial.starter_lost += u64::from(!starter_won);
            trial.starter_won_alone +=
                u64::from(starter_won && winners == game.binding().setup.team(game.starter()));
            if game.outcome() == Some(Outcome::Stalled) {
                trial.first_stall.get_or_insert_with(|| (number, Cause::of(game, &trace.moves)));
                trial.stalled += 1;
            }
            work += decisions as u64 * work_per_decision(game.view(None)) + game.work().total();
            if work > budget && (trial.stalled < trial.games || trial.games >= GAMES_FOR_ALWAYS) {
                break;
            }
        }
        Ok(trial)
    }

    fn favors_starter(&self) -> bool {
        self.starter_lost == 0 && self.starter_won_alone > 0 && self.without_decisions < self.games
    }
}

/// It grows with the deck. Where scripts add or forbid moves, a bot also lists every ask.
fn work_per_decision(view: View) -> u64 {
    let lists_asks = view.has_hook(Hook::Moves) || view.has_hook(Hook::CanAsk);
    let asks = if lists_asks { view.phase().asks.len() * view.setup().players } else { 0 };
    ((view.setup().deck.len() + asks) as u64 / 4).max(10)
}

fn plan(ruleset: &Ruleset, players: usize, games: u64) -> Plan<'_> {
    Plan { ruleset, bots: vec![Level::Random; players], seed: SEED, games: 0..games }
}

pub fn starter_cannot_lose(ruleset: &Ruleset, players: usize) -> bool {
    let holds = |games| {
        Trial::play(&plan(ruleset, players, games))
            .is_ok_and(|it| it.games == games && it.favors_starter())
    };
    holds(GAMES_FOR_NEVER / 20) && holds(GAMES_FOR_NEVER)
}

/// By table size, the most decisions that a game took.
pub type Lengths = BTreeMap<usize, usize>;

/// What the games showed.
pub struct Trials {
    pub played: u64,
    pub lengths: Lengths,
    pub problems: Problems,
}

pub fn run(ruleset: &Ruleset, sizes: &[usize], games: u64) -> Trials {
    let mut played = 0;
    let mut lengths = Lengths::new();
    let mut problems = Problems::default();
    let (mut idle, mut unfair, mut stalling) = (Vec::new(), Vec::new(), Vec::new());
    for &players in sizes.iter().filter(|_| games > 0) {
        let plan = plan(ruleset, players, games);
        let trial = match Trial::play(&plan) {
            Ok(trial) => trial,
            Err(faults) => {
                let is_runaway = faults.iter().any(|fault| fault.code == Code::ScriptRunaway);
                faults.into_iter().for_each(|fault| problems.push_if_new_place(fault));
                if is_runaway {
                    break;
                }
                continue;
            }
        };
        played += trial.games;
        lengths.insert(players, trial.most_decisions);
        if trial.stalled == trial.games {
            problems.extend(stalls(Code::AlwaysStalls, &plan, &trial));
            stalling.clear();
            break;
        } else if trial.stalled > 0 {
            stalling.push((plan, trial));
        } else if trial.without_decisions == trial.games {
            idle.push(players);
        } else if trial.favors_starter() && starter_cannot_lose(ruleset, players) {
            unfair.push(players);
        }
    }
    if let Some((plan, trial)) = stalling.first()
        && let Some(problem) = stalls(Code::SometimesStalls, plan, trial)
    {
        let sizes: Vec<usize> = stalling.iter().map(|(plan, _)| plan.bots.len()).collect();
        problems.push(match &sizes[1..] {
            [] => problem,
            others => {
                problem.note(format!("games also stalled with {} players", describe_sizes(others)))
            }
        });
    }
    if !idle.is_empty() {
        let message = format!(
            "with {} players, every trial game ended before anyone had a decision",
            describe_sizes(idle)
        );
        problems.push(
            about(ruleset, Code::NoDecisions, message, &[Key::AskWho, Key::EndWhen, Key::AskBy, Key::BookSize, Key::DealCards])
                .help("check that there is something to ask for after the deal, or a script's move to make, and that the ending isn't met at once"),
        );
    }
    if !unfair.is_empty() {
        let message = format!(
            "with {} players, the starter never lost in {GAMES_FOR_NEVER} trial games",
            describe_sizes(unfair)
        );
        problems.push(
            about(ruleset, Code::StarterCannotLose, message, &[Key::DealCards, Key::PlayersMin])
                .help("raise `players.min`, leave a pond, or pass the turn after a hit; if it is meant, allow `starter-cannot-lose`"),
        );
    }
    Trials { played, lengths, problems }
}

fn stalls(code: Code, plan: &Plan, trial: &Trial) -> Option<Diagnostic> {
    let (number, cause) = trial.first_stall.as_ref()?;
    let message = format!(
        "with {} players, {} of {} stalled at the limit of {}",
        plan.bots.len(),
        trial.stalled,
        count(trial.games, "trial game"),
        cause.limit(plan.ruleset)
    );
    let problem = cause.explain(plan.ruleset, code, message);
    Some(problem.note(format!("to repeat it: {}", plan.command(*number))))
}
