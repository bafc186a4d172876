//! The results of simulations, for a person and as JSON.

use std::fmt::Write;

use serde_json::json;

use super::tally::Estimate;
use super::{Plan, Tally};
use crate::game::Player;
use crate::text::{self, count};

const FORMAT: u32 = 1;
const BINS: usize = 8;
const BAR_WIDTH: u64 = 36;
const COLUMN_WIDTH: usize = 18;
const LABEL_WIDTH: usize = 20;

/// The mark on a figure that chance alone could explain.
const NOISE: &str = "~";

/// What came of one ruleset at one table size.
pub struct Finding<'a> {
    pub plan: Plan<'a>,
    pub tally: Tally,
    /// The tally of an expert in the first seat among random bots.
    pub skill: Option<Tally>,
}

pub fn to_json(findings: &[Finding]) -> serde_json::Value {
    let result = |Finding { plan, tally, .. }: &Finding| {
        let position = |at: usize| {
            let wins = tally.wins_at(at);
            json!({ "win_share": wins.mean, "ci95": wins.ci95, "mean_points": tally.mean_points_at(at) })
        };
        let player = |(player, bot)| {
            let wins = tally.wins_of(player);
            json!({ "bot": bot, "win_share": wins.mean, "ci95": wins.ci95 })
        };
        let [median, p95, max] = [50, 95, 100].map(|percent| tally.percentile(percent));
        json!({
            "ruleset": plan.ruleset.name,
            "with": plan.ruleset.selection.with,
            "set": plan.ruleset.selection.set,
            "players": tally.players(),
            "games": tally.games,
            "seed": plan.seed,
            "stalled": tally.stalled,
            "asks": { "mean": tally.asks().mean, "sd": tally.asks().sd, "median": median, "p95": p95, "max": max },
            "tie_share": tally.share(tally.ties).mean,
            "decided_at_random": tally.other_decisions,
            "by_position": (0..tally.players()).map(position).collect::<Vec<_>>(),
            "by_player": Player::all(tally.players()).zip(&plan.bots).map(player).collect::<Vec<_>>(),
        })
    };
    json!({ "format": FORMAT, "results": findings.iter().map(result).collect::<Vec<_>>() })
}

/// The findings side by side, as many to a row as fit in `width`.
pub fn report(findings: &[Finding], width: usize) -> String {
    let Some(first) = findings.first() else { return String::new() };
    let mut out = format!("{} each, seed {}\n", count(first.tally.games, "game"), first.plan.seed);
    let per_row = (width.saturating_sub(LABEL_WIDTH) / (COLUMN_WIDTH + 2)).max(1);
    for group in findings.chunks(per_row) {
        out += "\n";
        write_table(&mut out, &rows(group, first));
    }
    for finding in findings.iter().filter(|finding| finding.tally.has_asks()) {
        write_histogram(&mut out, finding);
    }
    let against = if findings.len() > 1 {
        "a fair share for wins, and the first column for asks and ties"
    } else {
        "a fair share"
    };
    let note = format!(
        "+/- is a 95% interval. {NOISE} marks a difference that is within the noise, from {against}."
    );
    format!("{out}\n{}\n", text::wrap(&note, width, ""))
}

type Row = (String, Vec<String>);

fn rows(findings: &[Finding], first: &Finding) -> Vec<Row> {
    let row = |label: &str, cell: &dyn Fn(&Finding) -> String| {
        (label.to_owned(), findings.iter().map(cell).collect())
    };
    let heading = |label: &str| (format!("\n{label}"), Vec::new());
    let baseline = |it: &Finding, of: fn(&Tally) -> Estimate| {
        (!std::ptr::eq(it, first)).then(|| of(&first.tally))
    };
    let ties = |tally: &Tally| tally.share(tally.ties);
    let seats = findings.iter().map(|finding| finding.tally.players()).max().unwrap_or(0);

    let mut rows = vec![
        row("", &|it| text::shorten(&it.plan.ruleset.title(), 40)),
        row("", &|it| format!("{} players", it.tally.players())),
    ];
    let asks = [
        heading("Asks a game"),
        row("  mean", &|it| {
            let asks = it.tally.asks();
            format!("{:.1} +/-{:.1}{}", asks.mean, asks.ci95, mark(asks, baseline(it, Tally::asks)))
        }),
        row("  median", &|it| it.tally.percentile(50).to_string()),
        row("  95% end within", &|it| it.tally.percentile(95).to_string()),
        row("  longest", &|it| it.tally.percentile(100).to_string()),
    ];
    if findings.iter().any(|it| it.tally.has_asks()) {
        rows.extend(asks);
    }
    if !findings.iter().all(|it| it.tally.has_asks()) {
        rows.push(row("\nDecisions a game", &|it| format!("{:.1}", it.tally.mean_decisions())));
    }
    rows.push(heading("Wins by seat, from the dealer's left"));
    let seated = |it: &Finding, seat: usize, cell: &dyn Fn() -> String| {
        if seat < it.tally.players() { cell() } else { String::new() }
    };
    rows.extend((0..seats).map(|seat| {
        let label =
            if seat == 0 { "  seat 1 (starts)".to_owned() } else { format!("  seat {}", seat + 1) };
        row(&label, &|it| seated(it, seat, &|| wins(it.tally.wins_at(seat), &it.tally)))
    }));
    rows.push(heading("Wins by bot"));
    rows.extend(Player::all(seats).map(|player| {
        let (seat, bot) =
            (player.index(), first.plan.bots.get(player.index()).unwrap_or(&first.plan.bots[0]));
        row(&format!("  {} {bot}", seat + 1), &|it| {
            seated(it, seat, &|| wins(it.tally.wins_of(player), &it.tally))
        })
    }));
    rows.extend([
        row("\nTies", &|it| percent(ties(&it.tally), baseline(it, ties))),
        row("Stalled", &|it| count(it.tally.stalled, "game")),
        heading("Skill: an expert among random bots"),
        row("  wins", &|it| {
            it.skill
                .as_ref()
                .map(|skill| wins(skill.wins_of(Player::new(0)), skill))
                .unwrap_or_default()
        }),
        row("  a fair share", &|it| format!("{:.1}%", 100.0 / it.tally.players() as f64)),
    ]);
    rows
}

fn mark(estimate: Estimate, baseline: Option<Estimate>) -> String {
    let is_noise = baseline.is_some_and(|baseline| !estimate.differs_from(baseline));
    if is_noise { format!(" {NOISE}") } else { String::new() }
}

fn percent(share: Estimate, baseline: Option<Estimate>) -> String {
    format!("{:.1}% +/-{:.1}{}", 100.0 * share.mean, 100.0 * share.ci95, mark(share, baseline))
}

/// Marked if it is within the noise of an equal share of the games that were won.
fn wins(share: Estimate, tally: &Tally) -> String {
    let won: f64 = (0..tally.players()).map(|position| tally.wins_at(position).mean).sum();
    percent(share, Some(Estimate::exactly(won / tally.players() as f64)))
}

fn write_table(out: &mut String, rows: &[Row]) {
    let width_of = |column: usize| {
        let widths =
            rows.iter().filter_map(|(_, cells)| cells.get(column)).map(|cell| text::width(cell));
        widths.max().unwrap_or(0).max(COLUMN_WIDTH) + 2
    };
    for (label, cells) in rows {
        // A line break before a label takes no room.
        let mut line = format!("{label:0$}", LABEL_WIDTH + label.matches('\n').count());
        for (column, cell) in cells.iter().enumerate() {
            line += &text::pad(cell, width_of(column));
        }
        writeln!(out, "{}", line.trim_end()).ok();
    }
}

/// The longest 1% of games share the last bar, so that a few don't flatten the rest.
fn write_histogram(out: &mut String, Finding { plan, tally, .. }: &Finding) {
    let (shortest, longest) = (tally.percentile(0), tally.percentile(100));
    let step = (tally.percentile(99) - shortest) / BINS + 1;
    let mut bins = vec![0; ((longest - shortest) / step + 1).min(BINS)];
    let last = bins.len() - 1;
    tally.lengths().for_each(|(asks, games)| bins[((asks - shortest) / step).min(last)] += games);

    writeln!(out, "\nAsks a game: {}, {} players", plan.ruleset.title(), tally.players()).ok();
    let tallest = bins.iter().copied().max().unwrap_or(0).max(1);
    for (bin, games) in bins.into_iter().enumerate() {
        let from = shortest + bin * step;
        let to = if bin == last { longest } else { from + step - 1 };
        let range = if from == to { from.to_string() } else { format!("{from}-{to}") };
        let bar = "#".repeat((games * BAR_WIDTH).div_ceil(tallest) as usize);
        let line = format!("{range:>13} {:>5.1}% {bar}", 100.0 * tally.share(games).mean);
        writeln!(out, "{}", line.trim_end()).ok();
    }
}
