//! The results of simulations, for a person.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::figures::{Figure, FigureTable, Section};
use super::histogram::histogram;
use super::run_result::RunResult;
use super::statistics::{Estimate, Lengths};
use super::tally::{Frequency, Tally};
use crate::game::{Counts, Player};
use crate::text::{self, count, grouped};

/// A title or a label is cut to this many characters.
const TITLE_CHARS: usize = 60;

/// The most tallies, and the most moves, that are shown.
const SHOWN_LABELS: usize = 60;

/// What happens in less than this share of games is shown with more digits.
const RARE_SHARE: f64 = 0.01;

/// The mark on a figure that chance alone could explain.
const NOISE: &str = "~";

/// `wanted` is how many games there would be if none were slow, and `seconds` is how long people
/// take over a decision.
pub fn report(runs: &[RunResult], wanted: u64, seconds: f64, width: usize) -> String {
    let Some(first) = runs.first() else { return String::new() };
    let paragraph = |words: &str| text::wrap(words, width, "") + "\n";

    let mut out = format!("{} each, seed {}\n", count(first.tally.games, "game"), first.plan.seed);
    if first.tally.games < wanted {
        let usual = grouped(wanted);
        out += &paragraph(&format!(
            "That is fewer than {usual}, to save time. For more, use --games."
        ));
    }
    out += "\n";

    let table = Comparison { runs }.table(seconds);
    match table.in_columns(width) {
        Some(columns) => {
            out += &columns;
            for run in runs {
                out += &histogram(run);
            }
        }
        None => out += &table.in_rows(width),
    }
    out += "\n";

    let others =
        if runs.len() > 1 { " Other figures are compared with the first run's." } else { "" };
    out += &paragraph(&format!(
        "+/- is a 95% interval. {NOISE} marks a difference that may be only luck. Each player's \
         wins are compared with a fair share.{others}"
    ));
    out
}

/// Runs whose figures are set side by side. There is at least one.
#[derive(Clone, Copy)]
struct Comparison<'a> {
    runs: &'a [RunResult<'a>],
}

impl Comparison<'_> {
    fn table(self, seconds: f64) -> FigureTable {
        let mut asks = self.lengths(|tally| &tally.asks);
        let mut decisions = self.lengths(|tally| &tally.decisions);
        let minutes = self.figure("minutes", |run| format!("{:.1}", run.tally.minutes(seconds)));
        if self.runs.iter().all(|run| run.tally.other_decisions == 0) {
            // Every decision was an ask, so the two sections would be the same.
            decisions.clear();
            asks.push(minutes);
        } else {
            if self.runs.iter().all(|run| run.tally.asks.are_all_zero()) {
                asks.clear();
            }
            decisions.push(minutes);
        }
        let points = self.by_seat(|tally, seat| format!("{:.2}", tally.mean_points_at(seat)));
        let tallies = self.by_label(|tally| &tally.tallies);
        let moves = self.by_label(|tally| &tally.moves);

        let section = |heading, figures| Section { heading, figures };
        let mut sections = vec![
            section("Asks a game", asks),
            section("Decisions a game: asks, moves and answers", decisions),
            section("Games", self.with_one_side(Comparison::won_and_lost)),
            section(
                "Wins by seat, from the dealer's left",
                self.with_rivals(Comparison::wins_by_seat),
            ),
            section("Mean points by seat", points),
            section("Wins by bot", self.with_rivals(Comparison::wins_by_bot)),
            section("Wins by team", self.with_rivals(Comparison::wins_by_team)),
            section("Endings", self.with_rivals(Comparison::endings)),
            section("Tallies: the mean a game, and the share of games", tallies),
            section("Moves: the mean a game, and the share of games", moves),
            section("Skill: an expert among random bots", self.with_rivals(Comparison::skill)),
            section(
                "Skill: an expert in every seat",
                self.with_one_side(Comparison::skill_of_one_side),
            ),
        ];
        sections.retain(|section| !section.figures.is_empty());
        FigureTable { titles: self.titles(), sections }
    }

    fn with_one_side(self, figures: fn(Self) -> Vec<Figure>) -> Vec<Figure> {
        self.only_where(Tally::has_one_side, figures)
    }

    fn with_rivals(self, figures: fn(Self) -> Vec<Figure>) -> Vec<Figure> {
        self.only_where(|tally| !tally.has_one_side(), figures)
    }

    /// The figures, left blank for the runs that they don't suit, or none if they suit no run.
    fn only_where(
        self,
        suits: fn(&Tally) -> bool,
        figures: fn(Self) -> Vec<Figure>,
    ) -> Vec<Figure> {
        if !self.runs.iter().any(|run| suits(&run.tally)) {
            return Vec::new();
        }
        let mut figures = figures(self);
        for figure in &mut figures {
            for (cell, run) in figure.cells.iter_mut().zip(self.runs) {
                if !suits(&run.tally) {
                    cell.clear();
                }
            }
        }
        figures
    }

    /// A row for each part of a run's title, with a cell for each run.
    fn titles(self) -> Vec<Vec<String>> {
        let titles: Vec<Vec<String>> = self.runs.iter().map(title_parts).collect();
        let cell = |title: &[String], row: usize| match title.get(row) {
            Some(part) => text::printable(&text::shorten(part, TITLE_CHARS)),
            None => String::new(),
        };
        let rows = 0..titles[0].len();
        rows.map(|row| titles.iter().map(|title| cell(title, row)).collect()).collect()
    }

    fn figure(self, label: impl Into<String>, cell: impl Fn(&RunResult) -> String) -> Figure {
        Figure { label: label.into(), cells: self.runs.iter().map(cell).collect() }
    }

    /// A figure that is marked where it may be no different from the first run's.
    fn compared(
        self,
        label: &str,
        estimate: impl Fn(&Tally) -> Estimate,
        show: fn(Estimate, Option<Estimate>) -> String,
    ) -> Figure {
        let baseline = estimate(&self.runs[0].tally);
        let mut cells = vec![show(baseline, None)];
        for run in &self.runs[1..] {
            cells.push(show(estimate(&run.tally), Some(baseline)));
        }
        Figure { label: label.to_owned(), cells }
    }

    fn lengths(self, lengths_of: fn(&Tally) -> &Lengths) -> Vec<Figure> {
        let percentile = |label, percent| {
            self.figure(label, |run| lengths_of(&run.tally).percentile(percent).to_string())
        };
        vec![
            self.compared("mean", |tally| lengths_of(tally).estimate(), number),
            percentile("median", 50),
            percentile("95% end within", 95),
            percentile("longest", 100),
        ]
    }

    fn by_seat(self, cell: impl Fn(&Tally, usize) -> String) -> Vec<Figure> {
        let seats = self.runs.iter().map(|run| run.tally.players()).max().unwrap_or(0);
        let figure = |seat: usize| {
            let label = format!("seat {}{}", seat + 1, if seat == 0 { " (starts)" } else { "" });
            self.figure(label, |RunResult { tally, .. }| {
                if seat < tally.players() { cell(tally, seat) } else { String::new() }
            })
        };
        (0..seats).map(figure).collect()
    }

    fn won_and_lost(self) -> Vec<Figure> {
        vec![
            self.compared("won", Tally::won, percent),
            self.compared("lost", |tally| tally.share(tally.lost), percent),
            self.figure("stalled", |run| count(run.tally.stalled, "game")),
        ]
    }

    fn wins_by_seat(self) -> Vec<Figure> {
        self.by_seat(|tally, seat| wins(tally.wins_at(seat), tally))
    }

    fn wins_by_bot(self) -> Vec<Figure> {
        let levels = &self.runs[0].plan.bots;
        let mut figures = self.by_seat(|tally, seat| wins(tally.wins_of(Player::new(seat)), tally));
        for (seat, figure) in figures.iter_mut().enumerate() {
            // A later run may have more seats than the first.
            figure.label = format!("{} {}", seat + 1, levels[seat % levels.len()]);
        }
        figures
    }

    fn wins_by_team(self) -> Vec<Figure> {
        let teams = self.runs.iter().map(|run| run.tally.teams()).filter(|teams| *teams > 1);
        let teams = teams.max().unwrap_or(0);
        let figure = |team: usize| {
            self.figure(format!("with bot {}", team + 1), |RunResult { tally, .. }| {
                match tally.wins_by_team().nth(team) {
                    Some(share) => percent(share, fair_share(tally, tally.teams())),
                    None => String::new(),
                }
            })
        };
        (0..teams).map(figure).collect()
    }

    fn endings(self) -> Vec<Figure> {
        let mut figures = self.only_where(Tally::is_decided_by_points, Comparison::leads_in_points);
        figures.push(self.compared("ties", |tally| tally.share(tally.ties), percent));
        if self.runs.iter().any(|run| run.tally.lost > 0 && !run.tally.has_one_side()) {
            figures.push(self.compared("no winner", |tally| tally.share(tally.lost), percent));
        }
        figures.push(self.figure("stalled", |run| count(run.tally.stalled, "game")));
        figures
    }

    fn leads_in_points(self) -> Vec<Figure> {
        vec![
            self.figure("margin", |run| format!("{:.2}", run.tally.margin())),
            self.compared("comebacks", |tally| tally.share(tally.comebacks), percent),
        ]
    }

    /// The commonest tallies or moves, in the order of their labels.
    fn by_label(self, counts_of: fn(&Tally) -> &Counts<Frequency>) -> Vec<Figure> {
        let mut games_by_label = BTreeMap::<&str, u64>::new();
        for (label, frequency) in self.runs.iter().flat_map(|run| counts_of(&run.tally).iter()) {
            *games_by_label.entry(label).or_default() += frequency.games;
        }
        let mut labels: Vec<&str> = games_by_label.keys().copied().collect();
        labels.sort_by_key(|label| Reverse(games_by_label[label]));
        labels.truncate(SHOWN_LABELS);
        labels.sort_unstable();

        let mut figures = Vec::new();
        for label in &labels {
            figures.push(self.figure(text::shorten(label, TITLE_CHARS), |run| {
                let frequency = counts_of(&run.tally).get(label).copied().unwrap_or_default();
                mean_and_share(frequency, &run.tally)
            }));
        }
        let left_out = games_by_label.len() - labels.len();
        if left_out > 0 {
            let label = format!("{} more", grouped(left_out));
            figures.push(self.figure(label, |_| "see --json".to_owned()));
        }
        figures
    }

    /// A figure from each run's test of skill.
    fn of_skill(self, label: &str, cell: fn(&Tally) -> String) -> Figure {
        self.figure(label, |run| run.skill.as_ref().map(cell).unwrap_or_default())
    }

    fn skill_of_one_side(self) -> Vec<Figure> {
        vec![
            self.of_skill("won", |tally| percent(tally.won(), None)),
            self.of_skill("games", |tally| grouped(tally.games)),
        ]
    }

    fn skill(self) -> Vec<Figure> {
        vec![
            self.of_skill("wins", |tally| wins(tally.wins_of(Player::new(0)), tally)),
            self.of_skill("a fair share", |tally| {
                let fair = fair_share(tally, tally.players()).map_or(0.0, |share| share.mean);
                format!("{:.1}%", 100.0 * fair)
            }),
            self.of_skill("games", |tally| grouped(tally.games)),
        ]
    }
}

fn title_parts(RunResult { plan, .. }: &RunResult) -> Vec<String> {
    let selection = &plan.ruleset.selection;
    let mut parts = vec![plan.ruleset.name.clone()];
    parts.extend(selection.with.iter().map(|name| format!("with {name}")));
    parts.extend(selection.set.iter().cloned());
    parts.push(count(plan.bots.len(), "player"));
    parts
}

fn mean_and_share(frequency: Frequency, tally: &Tally) -> String {
    let mean = tally.mean(frequency.total);
    let share = tally.share(frequency.games).mean;
    if share > 0.0 && share < RARE_SHARE {
        format!("{mean:.4} in {:.2}%", 100.0 * share)
    } else {
        format!("{mean:.2} in {:.1}%", 100.0 * share)
    }
}

fn noise_mark(estimate: Estimate, baseline: Option<Estimate>) -> String {
    let is_noise = baseline.is_some_and(|baseline| !estimate.differs_from(baseline));
    if is_noise { format!(" {NOISE}") } else { String::new() }
}

fn number(estimate: Estimate, baseline: Option<Estimate>) -> String {
    let mark = noise_mark(estimate, baseline);
    format!("{:.1} +/-{:.1}{mark}", estimate.mean, estimate.ci95)
}

fn percent(share: Estimate, baseline: Option<Estimate>) -> String {
    let mark = noise_mark(share, baseline);
    format!("{:.1}% +/-{:.1}{mark}", 100.0 * share.mean, 100.0 * share.ci95)
}

/// One player's share of the wins, which is compared with a fair one.
fn wins(share: Estimate, tally: &Tally) -> String {
    percent(share, fair_share(tally, tally.players()))
}

/// An equal share of the games that were won, if any were.
fn fair_share(tally: &Tally, rivals: usize) -> Option<Estimate> {
    if !tally.has_winners() {
        return None;
    }
    let won: f64 = (0..tally.players()).map(|position| tally.wins_at(position).mean).sum();
    Some(Estimate::exactly(won / rivals as f64))
}
