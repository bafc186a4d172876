//! The results of simulations, for a program.

use serde_json::{Value, json};

use super::report::RunResult;
use super::statistics::{Estimate, Lengths};
use super::tally::Frequency;
use crate::game::{Counts, Player};

const FORMAT: u32 = 1;

/// `seconds` is how long people take over a decision.
pub fn to_json(findings: &[RunResult], seconds: f64) -> Value {
    let results: Vec<Value> = findings.iter().map(|finding| result(finding, seconds)).collect();
    json!({ "format": FORMAT, "results": results })
}

fn result(RunResult { plan, tally, .. }: &RunResult, seconds: f64) -> Value {
    let position = |at: usize| {
        let wins = tally.wins_at(at);
        json!({ "win_share": wins.mean, "ci95": wins.ci95, "mean_points": tally.mean_points_at(at) })
    };
    let player = |(player, bot)| {
        let wins = tally.wins_of(player);
        json!({ "bot": bot, "win_share": wins.mean, "ci95": wins.ci95 })
    };
    let by_label = |counts: &Counts<Frequency>| -> Value {
        let figures = |it: &Frequency| json!({ "mean": tally.mean(it.total), "share": tally.share(it.games).mean });
        counts.iter().map(|(label, frequency)| (label, figures(frequency))).collect()
    };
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
        "tallies": by_label(&tally.tallies),
        "moves": by_label(&tally.moves),
        "by_position": (0..tally.players()).map(position).collect::<Value>(),
        "by_player": Player::all(tally.players()).zip(&plan.bots).map(player).collect::<Value>(),
    });
    if tally.wins_by_team().len() > 0 {
        let team = |wins: Estimate| json!({ "win_share": wins.mean, "ci95": wins.ci95 });
        result["by_team"] = tally.wins_by_team().map(team).collect();
    }
    result
}

fn lengths(lengths: &Lengths) -> Value {
    let Estimate { mean, sd, .. } = lengths.estimate();
    let [median, p95, max] = [50, 95, 100].map(|percent| lengths.percentile(percent));
    json!({ "mean": mean, "sd": sd, "median": median, "p95": p95, "max": max })
}
