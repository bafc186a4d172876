//! How many games there is time for. Work is counted, not timed, so a seed gives one report.

use super::plan::Plan;
use crate::bot::Level;
use crate::game::{PrintSink, Setup};

/// In a script's operations, of which a core does about eight million a second.
#[derive(Debug, Clone, Copy)]
pub struct Budget(u64);

/// The games that are played to learn the cost are at most one in so many, as is their work.
const SAMPLE: u64 = 40;

impl Budget {
    pub const GAMES: Self = Self(100_000_000);
    pub const SKILL: Self = Self(40_000_000);

    pub fn times(self, columns: usize) -> Self {
        Self(self.0.saturating_mul(columns as u64))
    }

    /// Cuts the plans to one round number of games, if that is all that they can afford together.
    pub fn fit(self, plans: &mut [Plan]) {
        let for_sample = self.0 / SAMPLE / plans.len().max(1) as u64;
        let costs: Option<u64> = plans.iter().map(|plan| mean_cost(plan, for_sample)).sum();
        // A game that fails is for the run itself to report.
        let Some(cost) = costs else { return };
        let affordable = (self.0 / cost.max(1)).max(1);
        let step = 10_u64.pow(affordable.ilog10().saturating_sub(1));
        for plan in plans {
            plan.games.end = plan.games.start + plan.len().min(affordable / step * step);
        }
    }
}

/// That of the plan's first games, until so much is spent.
fn mean_cost(plan: &Plan, most: u64) -> Option<u64> {
    let mut table = plan.card_table(Level::mode(&plan.bots), PrintSink::Off).ok()?;
    let (mut games, mut spent) = (0, 0);
    while games * SAMPLE < plan.len() && spent <= most {
        let (game, _) = table.play(plan.games.start + games).ok()?;
        let decisions = game.view(None).decisions() as u64;
        spent += game.work().total() + decisions * decision_cost(&plan.bots, &game.binding().setup);
        spent += table.effort();
        games += 1;
    }
    spent.checked_div(games)
}

/// Without scripts. A bot that thinks weighs each card in each hand.
fn decision_cost(bots: &[Level], setup: &Setup) -> u64 {
    let cost = |level: &Level| match level {
        Level::Random => 2,
        Level::Casual | Level::Sharp => 10,
        Level::Expert => 30,
    };
    let size = 1 + setup.deck.len() * setup.players / 256;
    (bots.iter().map(cost).sum::<usize>() * size / bots.len()) as u64
}
