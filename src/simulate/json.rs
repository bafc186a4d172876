//! The results of simulations, for a program.

use serde_json::{Value, json};

use super::run_result::RunResult;
use super::statistics::{Estimate, Lengths};
use super::tally::{Frequency, Tally};
use crate::game::{Counts, Player};

const FORMAT: u32 = 1;

/// `seconds` is how long people take over a decision.
pub fn to_json(runs: &[RunResult], seconds: f64) -> Value {
    let results: Vec<Value> = runs.iter().map(|run| run_to_json(run, seconds)).collect();
    json!({ "format": FORMAT, "results": results })
}

fn run_to_json(RunResult { plan, tally, .. }: &RunResult, seconds: f64) -> Value {
    let by_position = (0..tally.players()).map(|position| {
        let wins = tally.wins_at(position);
        let mean_points = tally.mean_points_at(position);
        json!({ "win_share": wins.mean, "ci95": wins.ci95, "mean_points": mean_points })
    });
    let by_player = Player::all(tally.players()).zip(&plan.bots).map(|(player, level)| {
        let wins = tally.wins_of(player);
        json!({ "bot": level, "win_share": wins.mean, "ci95": wins.ci95 })
    });
    let mut result = json!({
        "ruleset": plan.ruleset.name,
        "with": plan.ruleset.selection.with,
        "set": plan.ruleset.selection.set,
        "players": tally.players(),
        "games": tally.games,
        "seed": plan.seed,
        "stalled": tally.stalled,
        "asks": lengths(&tally.asks),
        "decisions": lengths(&tally.decisions),
        "minutes": tally.minutes(seconds),
        "tie_share": tally.share(tally.ties).mean,
        "no_winner_share": tally.share(tally.lost).mean,
        "margin": tally.margin(),
        "comeback_share": tally.share(tally.comebacks).mean,
        "decided_at_random": tally.other_decisions,
        "tallies": by_label(tally, &tally.tallies),
        "moves": by_label(tally, &tally.moves),
        "by_position": by_position.collect::<Value>(),
        "by_player": by_player.collect::<Value>(),
    });
    if tally.has_one_side() {
        result["won_share"] = tally.won().mean.into();
    }
    if tally.teams() > 0 {
        let team = |wins: Estimate| json!({ "win_share": wins.mean, "ci95": wins.ci95 });
        result["by_team"] = tally.wins_by_team().map(team).collect();
    }
    result
}

fn by_label(tally: &Tally, counts: &Counts<Frequency>) -> Value {
    let figures = |frequency: &Frequency| {
        let mean = tally.mean(frequency.total);
        let share = tally.share(frequency.games).mean;
        json!({ "mean": mean, "share": share })
    };
    counts.iter().map(|(label, frequency)| (label, figures(frequency))).collect()
}

fn lengths(lengths: &Lengths) -> Value {
    let Estimate { mean, sd, .. } = lengths.estimate();
    json!({
        "mean": mean,
        "sd": sd,
        "median": lengths.percentile(50),
        "p95": lengths.percentile(95),
        "max": lengths.percentile(100),
    })
}
