//! How many games there is time for. Work is counted, not timed, so a seed gives one report.

use super::cost;
use super::plan::Plan;
use crate::bot::Level;
use crate::game::PrintSink;

/// A number of a script's operations, of which a core does about eight million a second.
#[derive(Debug, Clone, Copy)]
pub struct Budget(u64);

/// A sample is played to learn what a game costs. It takes at most one part in this many, both of the
/// games and of the budget.
const SAMPLE_DIVISOR: u64 = 40;

impl Budget {
    pub const GAMES: Self = Self(28_000_000);
    pub const SKILL: Self = Self(10_000_000);

    pub fn times(self, columns: usize) -> Self {
        Self(self.0.saturating_mul(columns as u64))
    }

    /// Cuts the plans to one round number of games, if that is all that they can afford together.
    pub fn fit(self, plans: &mut [Plan]) {
        let sample_budget = self.0 / SAMPLE_DIVISOR / plans.len().max(1) as u64;
        let cost_of_one_each: Option<u64> =
            plans.iter().map(|plan| mean_cost(plan, sample_budget)).sum();
        // A game that fails is for the run itself to report.
        let Some(cost_of_one_each) = cost_of_one_each else { return };
        let affordable = (self.0 / cost_of_one_each.max(1)).max(1);
        let most_games = round_down_to_two_digits(affordable);
        for plan in plans {
            plan.games.end = plan.games.start + plan.len().min(most_games);
        }
    }
}

fn round_down_to_two_digits(number: u64) -> u64 {
    let step = 10_u64.pow(number.ilog10().saturating_sub(1));
    number / step * step
}

/// The mean cost of the plan's first games. None if one of them fails.
fn mean_cost(plan: &Plan, sample_budget: u64) -> Option<u64> {
    let mut table = plan.card_table(Level::mode(&plan.bots), PrintSink::Off).ok()?;
    let per_decision = cost::of_simulated_decision(&plan.bots, table.setup());
    let mut games = 0;
    let mut spent = 0;
    while games * SAMPLE_DIVISOR < plan.len() && spent <= sample_budget {
        table.play(plan.games.start + games).ok()?;
        spent += table.cost_of_last_game(per_decision);
        games += 1;
    }
    spent.checked_div(games)
}
