//! The results of simulations, for a person.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::layout::{Figure, Section, Sheet};
use super::plan::Plan;
use super::statistics::{Estimate, Lengths};
use super::tally::{Frequency, Tally};
use crate::game::{Counts, Player};
use crate::text::{self, count, grouped};

const BINS: usize = 8;
const BAR_WIDTH: u64 = 36;
const TITLE_CHARS: usize = 60;

/// The most tallies, and the most moves, that are shown.
const SHOWN_LABELS: usize = 60;

/// The mark on a figure that chance alone could explain.
const NOISE: &str = "~";

/// What came of one ruleset at one table size.
pub struct RunResult<'a> {
    pub plan: Plan<'a>,
    pub tally: Tally,
    /// The tally of an expert in the first seat among random bots.
    pub skill: Option<Tally>,
}

/// `wanted` is how many games there would be if none were slow, and `seconds` is how long people
/// take over a decision.
pub fn report(findings: &[RunResult], wanted: u64, seconds: f64, width: usize) -> String {
    let Some(first) = findings.first() else { return String::new() };
    let mut out = format!("{} each, seed {}\n", count(first.tally.games, "game"), first.plan.seed);
    if first.tally.games < wanted {
        let usual = grouped(wanted);
        let note = format!("That is fewer than {usual}, to save time. For more, use --games.");
        writeln!(out, "{}", text::wrap(&note, width, "")).ok();
    }
    let sheet = Runs(findings).sheet(seconds);
    out += "\n";
    match sheet.in_columns(width) {
        Some(columns) => {
            out += &columns;
            for finding in findings {
                write_histogram(&mut out, finding);
            }
        }
        None => out += &sheet.in_rows(width),
    }
    let others = if findings.len() > 1 { " for wins, and the first run for the rest" } else { "" };
    let note = format!(
        "+/- is a 95% interval. {NOISE} marks a difference that is within the noise, from a fair \
         share{others}."
    );
    format!("{out}\n{}\n", text::wrap(&note, width, ""))
}

/// At least one.
#[derive(Clone, Copy)]
struct Runs<'a>(&'a [RunResult<'a>]);

impl Runs<'_> {
    fn sheet(self, seconds: f64) -> Sheet {
        let (mut asks, mut decisions) =
            (self.lengths(|it| &it.asks), self.lengths(|it| &it.decisions));
        let minutes = self.figure("minutes", |it| format!("{:.1}", it.tally.minutes(seconds)));
        if self.0.iter().all(|it| it.tally.other_decisions == 0) {
            decisions.clear();
            asks.push(minutes);
        } else {
            asks.retain(|_| !self.0.iter().all(|it| it.tally.asks.are_all_zero()));
            decisions.push(minutes);
        }
        let sections = [
            ("Asks a game", asks),
            ("Decisions a game: asks, moves and answers", decisions),
            (
                "Wins by seat, from the dealer's left",
                self.by_seat(|it, seat| wins(it.wins_at(seat), it)),
            ),
            (
                "Mean points by seat",
                self.by_seat(|it, seat| format!("{:.2}", it.mean_points_at(seat))),
            ),
            ("Wins by bot", self.by_bot()),
            ("Wins by team", self.by_team()),
            ("Endings", self.endings()),
            ("Tallies: the mean a game, and the share of games", self.by_label(|it| &it.tallies)),
            ("Moves: the mean a game, and the share of games", self.by_label(|it| &it.moves)),
            ("Skill: an expert among random bots", self.skill()),
        ];
        let sections = sections.into_iter().filter(|(_, figures)| !figures.is_empty());
        let sections = sections.map(|(heading, figures)| Section { heading, figures }).collect();
        Sheet { titles: self.titles(), sections }
    }

    fn titles(self) -> Vec<Vec<String>> {
        let parts = |RunResult { plan, .. }: &RunResult| {
            let selection = &plan.ruleset.selection;
            let mut parts = vec![plan.ruleset.name.clone()];
            parts.extend(selection.with.iter().map(|name| format!("with {name}")));
            parts.extend(selection.set.iter().cloned());
            parts.push(format!("{} players", plan.bots.len()));
            parts
        };
        let runs: Vec<Vec<String>> = self.0.iter().map(parts).collect();
        let cell = |part: &String| text::printable(&text::shorten(part, TITLE_CHARS));
        let row = |at| runs.iter().map(|it| it.get(at).map(cell).unwrap_or_default()).collect();
        (0..runs[0].len()).map(row).collect()
    }

    fn figure(self, label: impl Into<String>, cell: impl Fn(&RunResult) -> String) -> Figure {
        Figure { label: label.into(), cells: self.0.iter().map(cell).collect() }
    }

    /// A figure that is marked where it may be no different from the first run's.
    fn compared(
        self,
        label: &str,
        of: impl Fn(&Tally) -> Estimate,
        show: fn(Estimate, Option<Estimate>) -> String,
    ) -> Figure {
        let first = &self.0[0].tally;
        self.figure(label, |it| {
            show(of(&it.tally), (!std::ptr::eq(&raw const it.tally, first)).then(|| of(first)))
        })
    }

    fn lengths(self, of: fn(&Tally) -> &Lengths) -> Vec<Figure> {
        let mut figures = vec![self.compared("mean", |it| of(it).estimate(), number)];
        figures.extend([("median", 50), ("95% end within", 95), ("longest", 100)].map(
            |(label, percent)| {
                self.figure(label, |it| of(&it.tally).percentile(percent).to_string())
            },
        ));
        figures
    }

    fn by_seat(self, cell: impl Fn(&Tally, usize) -> String) -> Vec<Figure> {
        let seats = self.0.iter().map(|it| it.tally.players()).max().unwrap_or(0);
        let figure = |seat: usize| {
            let label = format!("seat {}{}", seat + 1, if seat == 0 { " (starts)" } else { "" });
            self.figure(label, |RunResult { tally, .. }| {
                if seat < tally.players() { cell(tally, seat) } else { String::new() }
            })
        };
        (0..seats).map(figure).collect()
    }

    fn by_bot(self) -> Vec<Figure> {
        let bots = self.0[0].plan.bots.iter().cycle();
        let mut figures = self.by_seat(|it, seat| wins(it.wins_of(Player::new(seat)), it));
        for ((figure, bot), seat) in figures.iter_mut().zip(bots).zip(1..) {
            figure.label = format!("{seat} {bot}");
        }
        figures
    }

    fn by_team(self) -> Vec<Figure> {
        let teams = self.0.iter().map(|it| it.tally.wins_by_team().len()).max().unwrap_or(0);
        let figure = |team: usize| {
            self.figure(format!("with bot {}", team + 1), |RunResult { tally, .. }| {
                let fair = fair_share(tally, tally.wins_by_team().len());
                tally.wins_by_team().nth(team).map(|it| percent(it, fair)).unwrap_or_default()
            })
        };
        (0..teams).map(figure).collect()
    }

    fn endings(self) -> Vec<Figure> {
        let mut figures = Vec::new();
        if self.0.iter().any(|run| run.tally.is_decided_by_points()) {
            figures.push(self.figure("margin", |run| format!("{:.2}", run.tally.margin())));
            figures.push(self.compared("comebacks", |tally| tally.share(tally.comebacks), percent));
        }
        for figure in &mut figures {
            let cells = figure.cells.iter_mut().zip(self.0);
            cells
                .filter(|(_, run)| !run.tally.is_decided_by_points())
                .for_each(|(cell, _)| cell.clear());
        }
        figures.push(self.compared("ties", |tally| tally.share(tally.ties), percent));
        if self.0.iter().any(|run| run.tally.lost > 0) {
            figures.push(self.compared("no winner", |tally| tally.share(tally.lost), percent));
        }
        figures.push(self.figure("stalled", |run| count(run.tally.stalled, "game")));
        figures
    }

    /// The commonest, in the order of their labels.
    fn by_label(self, of: fn(&Tally) -> &Counts<Frequency>) -> Vec<Figure> {
        let mut games = BTreeMap::<&str, u64>::new();
        for (label, frequency) in self.0.iter().flat_map(|it| of(&it.tally).iter()) {
            *games.entry(label).or_default() += frequency.games;
        }
        let mut labels: Vec<&str> = games.keys().copied().collect();
        labels.sort_by_key(|label| std::cmp::Reverse(games[label]));
        labels.truncate(SHOWN_LABELS);
        labels.sort_unstable();
        let figure = |label: &&str| {
            self.figure(text::shorten(label, TITLE_CHARS), |RunResult { tally, .. }| {
                let frequency = of(tally).get(label).copied().unwrap_or_default();
                let (mean, share) =
                    (tally.mean(frequency.total), tally.share(frequency.games).mean);
                let digits = if share > 0.0 && share < 0.01 { 4 } else { 2 };
                format!("{mean:.digits$} in {:.*}%", digits / 2, 100.0 * share)
            })
        };
        let mut figures: Vec<Figure> = labels.iter().map(figure).collect();
        if games.len() > labels.len() {
            let label = format!("{} more", grouped(games.len() - labels.len()));
            figures.push(self.figure(label, |_| "see --json".to_owned()));
        }
        figures
    }

    fn skill(self) -> Vec<Figure> {
        let figure = |label, cell: fn(&Tally) -> String| {
            self.figure(label, |it| it.skill.as_ref().map(cell).unwrap_or_default())
        };
        vec![
            figure("wins", |it| wins(it.wins_of(Player::new(0)), it)),
            figure("a fair share", |tally| {
                let fair = fair_share(tally, tally.players()).map_or(0.0, |share| share.mean);
                format!("{:.1}%", 100.0 * fair)
            }),
            figure("games", |it| grouped(it.games)),
        ]
    }
}

fn mark(estimate: Estimate, baseline: Option<Estimate>) -> String {
    let is_noise = baseline.is_some_and(|baseline| !estimate.differs_from(baseline));
    if is_noise { format!(" {NOISE}") } else { String::new() }
}

fn number(estimate: Estimate, baseline: Option<Estimate>) -> String {
    format!("{:.1} +/-{:.1}{}", estimate.mean, estimate.ci95, mark(estimate, baseline))
}

fn percent(share: Estimate, baseline: Option<Estimate>) -> String {
    format!("{:.1}% +/-{:.1}{}", 100.0 * share.mean, 100.0 * share.ci95, mark(share, baseline))
}

fn wins(share: Estimate, tally: &Tally) -> String {
    percent(share, fair_share(tally, tally.players()))
}

/// An equal share of the games that were won, if any were.
fn fair_share(tally: &Tally, rivals: usize) -> Option<Estimate> {
    let won: f64 = (0..tally.players()).map(|position| tally.wins_at(position).mean).sum();
    tally.has_winners().then(|| Estimate::exactly(won / rivals as f64))
}

/// The longest 1% of games share the last bar, so that a few don't flatten the rest.
fn write_histogram(out: &mut String, RunResult { plan, tally, .. }: &RunResult) {
    let has_asks = !tally.asks.are_all_zero();
    let (what, lengths) =
        if has_asks { ("Asks", &tally.asks) } else { ("Decisions", &tally.decisions) };
    let (shortest, longest) = (lengths.percentile(0), lengths.percentile(100));
    let step = (lengths.percentile(99) - shortest) / BINS + 1;
    let mut bins = vec![0; ((longest - shortest) / step + 1).min(BINS)];
    let last = bins.len() - 1;
    lengths
        .iter()
        .for_each(|(length, games)| bins[((length - shortest) / step).min(last)] += games);

    writeln!(out, "\n{what} a game: {}, {} players", plan.ruleset.title(), tally.players()).ok();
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
