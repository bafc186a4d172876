//! A bar chart of how long a run's games were.

use std::fmt::Write;

use super::run_result::RunResult;
use crate::text::count;

const MOST_BARS: usize = 8;
const LONGEST_BAR: u64 = 36;

/// The games beyond this percentile share the last bar, so that a few don't flatten the rest.
const CHARTED_PERCENTILE: u64 = 99;

pub fn histogram(RunResult { plan, tally, .. }: &RunResult) -> String {
    let (unit, lengths) = if tally.asks.are_all_zero() {
        ("Decisions", &tally.decisions)
    } else {
        ("Asks", &tally.asks)
    };
    let shortest = lengths.percentile(0);
    let longest = lengths.percentile(100);
    let step = (lengths.percentile(CHARTED_PERCENTILE) - shortest) / MOST_BARS + 1;
    let last_bar = ((longest - shortest) / step).min(MOST_BARS - 1);
    let mut games_by_bar = vec![0; last_bar + 1];
    for (length, games) in lengths.iter() {
        let bar = (length - shortest) / step;
        games_by_bar[bar.min(last_bar)] += games;
    }

    let mut out = format!(
        "\n{unit} a game: {}, {}\n",
        plan.ruleset.title(),
        count(tally.players(), "player")
    );
    let most_games = games_by_bar.iter().copied().max().unwrap_or(0).max(1);
    for (bar, games) in games_by_bar.into_iter().enumerate() {
        let from = shortest + bar * step;
        let to = if bar == last_bar { longest } else { from + step - 1 };
        let range = if from == to { from.to_string() } else { format!("{from}-{to}") };
        let marks = "#".repeat((games * LONGEST_BAR).div_ceil(most_games) as usize);
        let line = format!("{range:>13} {:>5.1}% {marks}", 100.0 * tally.share(games).mean);
        writeln!(out, "{}", line.trim_end()).ok();
    }
    out
}
