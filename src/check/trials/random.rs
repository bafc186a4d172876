//! Trial games between random bots, which show stalls, games without decisions and unfair deals.

use std::collections::BTreeMap;

use super::series::{Series, WorkBudget, play_series};
use super::stalls::{StallCause, problem_at_keys};
use crate::bot::Level;
use crate::diagnostic::{Code, Diagnostic, Problems};
use crate::game::{Game, Mode, Outcome, PrintSink, Seed};
use crate::rules::Key;
use crate::ruleset::{Ruleset, describe_players};
use crate::simulate::{CardTable, GameTrace, Plan, cost};
use crate::text::count;

const SEED: Seed = Seed(1);

/// The work that a game is expected to take at most, in a script's operations.
const WORK_PER_GAME: u64 = 300_000;

/// Fewer games than this can't show that the starter never loses.
const GAMES_FOR_NEVER: u64 = 200;

/// Most starters lose one of this many games, which spares playing the rest.
const GAMES_FOR_FIRST_LOOK: u64 = 10;

/// Fewer games than this can't show that all of them stall.
const GAMES_FOR_ALWAYS: u64 = 3;

/// By table size, the most decisions that a game took.
pub type LongestGames = BTreeMap<usize, usize>;

/// What the games at all the table sizes showed.
#[derive(Default)]
pub struct RandomResults {
    pub games: u64,
    pub longest_games: LongestGames,
    pub problems: Problems,
}

pub fn run(ruleset: &Ruleset, sizes: &[usize], games: u64) -> RandomResults {
    let mut results = RandomResults::default();
    if games == 0 {
        return results;
    }
    let mut stalling = Vec::new();
    let mut sizes_without_decisions = Vec::new();
    let mut unfair_sizes = Vec::new();
    for &players in sizes {
        let plan = plan(ruleset, players, games);
        let tally = match play(&plan) {
            Ok(tally) => tally,
            Err(faults) => {
                let is_runaway = faults.iter().any(|fault| fault.code == Code::ScriptRunaway);
                for fault in faults {
                    results.problems.push_if_new_place(fault);
                }
                // A script that runs away is slow to stop, and would only do so again.
                if is_runaway {
                    break;
                }
                continue;
            }
        };
        results.games += tally.games;
        results.longest_games.insert(players, tally.most_decisions);
        if tally.stalled == tally.games {
            results.problems.extend(stall_problem(Code::AlwaysStalls, &plan, &tally));
            stalling.clear();
            break;
        } else if tally.stalled > 0 {
            stalling.push((plan, tally));
        } else if tally.without_decisions == tally.games {
            sizes_without_decisions.push(players);
        } else if tally.favors_starter() && starter_cannot_lose(ruleset, players) {
            unfair_sizes.push(players);
        }
    }
    results.problems.extend(sometimes_stalls(&stalling));
    if !sizes_without_decisions.is_empty() {
        results.problems.push(no_decisions(ruleset, &sizes_without_decisions));
    }
    if !unfair_sizes.is_empty() {
        results.problems.push(starter_never_lost(ruleset, &unfair_sizes));
    }
    results
}

pub fn starter_cannot_lose(ruleset: &Ruleset, players: usize) -> bool {
    let holds_for = |games| {
        let played = play(&plan(ruleset, players, games));
        played.is_ok_and(|tally| tally.games == games && tally.favors_starter())
    };
    holds_for(GAMES_FOR_FIRST_LOOK) && holds_for(GAMES_FOR_NEVER)
}

fn plan(ruleset: &Ruleset, players: usize, games: u64) -> Plan<'_> {
    Plan { ruleset, bots: vec![Level::Random; players], seed: SEED, games: 0..games }
}

fn play(plan: &Plan) -> Result<SizeTally, Problems> {
    let table = plan.card_table(Mode::ResultOnly, PrintSink::Off)?;
    let mut series = RandomSeries { table, tally: SizeTally::default() };
    let mut budget = WorkBudget::new(plan.len(), WORK_PER_GAME);
    play_series(&mut series, plan.games.clone(), &mut budget)?;
    Ok(series.tally)
}

struct RandomSeries<'a> {
    table: CardTable<'a>,
    tally: SizeTally,
}

impl Series for RandomSeries<'_> {
    fn goes_on(&self, budget: WorkBudget) -> bool {
        let all_have_stalled = self.tally.stalled == self.tally.games;
        !budget.is_overspent() || (all_have_stalled && self.tally.games < GAMES_FOR_ALWAYS)
    }

    fn play(&mut self, number: u64, _: WorkBudget) -> Result<u64, Problems> {
        let (game, trace) = self.table.play(number)?;
        self.tally.count(number, game, trace);
        let per_decision = cost::of_trial_decision(Level::Random, game.view(None));
        Ok(self.table.cost_of_last_game(per_decision))
    }
}

/// What came of the games at one table size.
#[derive(Debug, Default)]
struct SizeTally {
    games: u64,
    stalled: u64,
    /// The number of the first game to stall, and why it did.
    first_stall: Option<(u64, StallCause)>,
    most_decisions: usize,
    without_decisions: u64,
    starter_lost: u64,
    starter_won_alone: u64,
}

impl SizeTally {
    fn count(&mut self, number: u64, game: &Game, trace: &GameTrace) {
        let decisions = game.view(None).decisions();
        self.games += 1;
        self.most_decisions = self.most_decisions.max(decisions);
        self.without_decisions += u64::from(decisions == 0);

        let winners = game.outcome().map(Outcome::winners).unwrap_or_default();
        let setup = &game.binding().setup;
        if !winners.contains(game.starter()) {
            self.starter_lost += 1;
        } else if winners == setup.team(game.starter()) && !setup.has_one_side() {
            self.starter_won_alone += 1;
        }

        if game.outcome() == Some(Outcome::Stalled) {
            self.stalled += 1;
            if self.first_stall.is_none() {
                self.first_stall = Some((number, StallCause::of(game, &trace.moves)));
            }
        }
    }

    fn favors_starter(&self) -> bool {
        self.starter_lost == 0 && self.starter_won_alone > 0 && self.without_decisions < self.games
    }
}

/// None if no game stalled.
fn stall_problem(code: Code, plan: &Plan, tally: &SizeTally) -> Option<Diagnostic> {
    let (number, cause) = tally.first_stall.as_ref()?;
    let message = format!(
        "with {}, {} of {} stalled at the limit of {}",
        count(plan.bots.len(), "player"),
        tally.stalled,
        count(tally.games, "trial game"),
        cause.limit(plan.ruleset)
    );
    let problem = cause.explain(plan.ruleset, code, message);
    Some(plan.locate(problem, *number))
}

/// Reports the first table size at which some games stalled, and only mentions the others.
fn sometimes_stalls(stalling: &[(Plan, SizeTally)]) -> Option<Diagnostic> {
    let ((plan, tally), others) = stalling.split_first()?;
    let problem = stall_problem(Code::SometimesStalls, plan, tally)?;
    if others.is_empty() {
        return Some(problem);
    }
    let other_sizes: Vec<usize> = others.iter().map(|(plan, _)| plan.bots.len()).collect();
    Some(problem.note(format!("games also stalled with {}", describe_players(other_sizes))))
}

fn no_decisions(ruleset: &Ruleset, sizes: &[usize]) -> Diagnostic {
    if sizes == [1] {
        let message = "with one player, every trial game ended before there was a decision";
        return problem_at_keys(ruleset, Code::NoDecisions, message.into(), &[Key::PlayersMin])
            .help(
                "there is nobody to ask, so offer moves in a `moves` hook, or raise `players.min`",
            );
    }
    let message = format!(
        "with {}, every trial game ended before anyone had a decision",
        describe_players(sizes)
    );
    let suspects = [Key::AskWho, Key::EndWhen, Key::AskBy, Key::BookSize, Key::DealCards];
    problem_at_keys(ruleset, Code::NoDecisions, message, &suspects).help(
        "check that there is something to ask for after the deal, or a script's move to make, and \
         that the ending isn't met at once",
    )
}

fn starter_never_lost(ruleset: &Ruleset, sizes: &[usize]) -> Diagnostic {
    let message = format!(
        "with {}, the starter never lost in {GAMES_FOR_NEVER} trial games",
        describe_players(sizes)
    );
    let suspects = [Key::DealCards, Key::PlayersMin];
    problem_at_keys(ruleset, Code::StarterCannotLose, message, &suspects).help(
        "raise `players.min`, leave a pond, or pass the turn after a hit; if it is meant, allow \
         `starter-cannot-lose`",
    )
}
