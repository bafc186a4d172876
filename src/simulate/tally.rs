//! What many games add up to. All of it is whole numbers, so the order of adding doesn't matter.

use super::statistics::{Estimate, Lengths, Sums};
use super::trace::GameTrace;
use crate::game::{Counts, Game, Outcome, Player, PlayerSet, Setup};
use crate::rules::TieBreak;

/// One win. It can be shared exactly among any number of players up to sixteen.
const WIN: u64 = 720_720;

const SECONDS_PER_MINUTE: f64 = 60.0;

/// What one player, or one position at the table, has won and scored.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct SeatTotals {
    wins: Sums,
    points: i128,
}

impl SeatTotals {
    fn add_game(&mut self, win_share: u64, points: i64) {
        self.wins.add(win_share, 1);
        self.points += i128::from(points);
    }

    fn merge(&mut self, other: &Self) {
        self.wins.merge(other.wins);
        self.points += other.points;
    }
}

/// How often something happened, and in how many games.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Frequency {
    pub total: i128,
    pub games: u64,
}

impl Frequency {
    fn of_game(count: i64) -> Self {
        Self { total: count.into(), games: (count != 0).into() }
    }

    fn add(&mut self, more: Self) {
        self.total += more.total;
        self.games += more.games;
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    pub stalled: u64,
    /// Games that ended with no winner.
    pub lost: u64,
    /// Games with a winner who didn't have the best score.
    won_otherwise: u64,
    /// Games won by more than one player or team.
    pub ties: u64,
    /// Scripts' own moves, and answers to their questions.
    pub other_decisions: u64,
    /// Games won by someone who was behind halfway through.
    pub comebacks: u64,
    pub asks: Lengths,
    pub decisions: Lengths,
    /// What scripts counted with `game.tally`.
    pub tallies: Counts<Frequency>,
    pub moves: Counts<Frequency>,
    /// The sum of the leads of the best score over the next.
    margins: i128,
    /// Each team's wins. It is empty where there are no teams.
    by_team: Vec<Sums>,
    /// Positions start on the dealer's left, so a player's changes from game to game.
    by_position: Vec<SeatTotals>,
    by_player: Vec<SeatTotals>,
}

impl Tally {
    pub fn new(players: usize) -> Self {
        let seats = vec![SeatTotals::default(); players];
        Self { by_position: seats.clone(), by_player: seats, ..Self::default() }
    }

    pub fn count(&mut self, game: &Game, trace: &GameTrace) {
        let winners = game.outcome().map(Outcome::winners).unwrap_or_default();
        self.games += 1;
        self.stalled += u64::from(game.outcome() == Some(Outcome::Stalled));
        self.lost += u64::from(game.outcome() == Some(Outcome::Won(PlayerSet::NOBODY)));
        self.ties += u64::from(is_tie(winners, &game.binding().setup));

        let decisions = game.view(None).decisions();
        self.other_decisions += (decisions - trace.asks) as u64;
        self.asks.add(trace.asks, 1);
        self.decisions.add(decisions, 1);

        let add_game = |sum: &mut Frequency, count: &i64| sum.add(Frequency::of_game(*count));
        self.moves.merge(&trace.moves, add_game);
        if let Some(tallies) = &game.state().script.tallies {
            self.tallies.merge(tallies, add_game);
        }
        self.count_leads(game, trace, winners);
        self.count_wins(game, winners);
    }

    fn count_wins(&mut self, game: &Game, winners: PlayerSet) {
        let setup = &game.binding().setup;
        let share = WIN / winners.len().max(1) as u64;
        self.by_team.resize(setup.teams.unwrap_or(0), Sums::default());
        for (wins, team) in self.by_team.iter_mut().zip(setup.sides()) {
            wins.add(share * winners.among(team).len() as u64, 1);
        }
        // In a match, the first deal fixes the positions.
        let starter = game.deal().dealer.after(1, setup.players);
        for (position, player) in starter.round(setup.players).enumerate() {
            let win_share = if winners.contains(player) { share } else { 0 };
            let points = game.state().points(player);
            self.by_position[position].add_game(win_share, points);
            self.by_player[player.index()].add_game(win_share, points);
        }
    }

    fn count_leads(&mut self, game: &Game, trace: &GameTrace, winners: PlayerSet) {
        let setup = &game.binding().setup;
        let decisions = game.view(None).decisions();
        let tie_breaks = &setup.phase(game.state().phase()).rules.end.winner;
        let on_points = tie_breaks.iter().find(|test| **test != TieBreak::FewestCards);
        let sign = if on_points == Some(&TieBreak::FewestPoints) { -1 } else { 1 };

        let at_end = Scores::new(setup, trace.points_after(decisions), sign);
        self.margins += at_end.margin();
        self.won_otherwise += u64::from(winners.iter().any(|winner| at_end.is_behind(winner)));

        let halfway = Scores::new(setup, trace.points_after(decisions / 2), sign);
        self.comebacks += u64::from(winners.iter().any(|winner| halfway.is_behind(winner)));
    }

    pub fn merge(mut self, other: &Self) -> Self {
        self.games += other.games;
        self.stalled += other.stalled;
        self.lost += other.lost;
        self.won_otherwise += other.won_otherwise;
        self.ties += other.ties;
        self.other_decisions += other.other_decisions;
        self.comebacks += other.comebacks;
        self.margins += other.margins;
        self.asks.merge(&other.asks);
        self.decisions.merge(&other.decisions);
        self.tallies.merge(&other.tallies, |sum, more| sum.add(*more));
        self.moves.merge(&other.moves, |sum, more| sum.add(*more));
        self.by_team.resize(self.by_team.len().max(other.by_team.len()), Sums::default());
        for (wins, more) in self.by_team.iter_mut().zip(&other.by_team) {
            wins.merge(*more);
        }
        for (totals, more) in self.by_position.iter_mut().zip(&other.by_position) {
            totals.merge(more);
        }
        for (totals, more) in self.by_player.iter_mut().zip(&other.by_player) {
            totals.merge(more);
        }
        self
    }

    pub fn players(&self) -> usize {
        self.by_player.len()
    }

    /// This is zero where everyone plays for themselves.
    pub fn teams(&self) -> usize {
        self.by_team.len()
    }

    /// A total over all the games, as a mean for one.
    pub fn mean(&self, total: i128) -> f64 {
        total as f64 / self.games.max(1) as f64
    }

    /// Whether each game was won or lost by the whole table.
    pub fn has_one_side(&self) -> bool {
        self.players() == 1 || self.teams() == 1
    }

    /// The share of the games that anyone won.
    pub fn won(&self) -> Estimate {
        self.share(self.games - self.stalled - self.lost)
    }

    pub fn has_winners(&self) -> bool {
        self.stalled + self.lost < self.games
    }

    /// Whether every winner had the best score, so that leads in points mean something.
    pub fn is_decided_by_points(&self) -> bool {
        self.has_winners() && self.won_otherwise == 0 && self.margins > 0
    }

    /// The mean lead in points of the best score over the next.
    pub fn margin(&self) -> f64 {
        self.mean(self.margins)
    }

    pub fn minutes(&self, seconds_per_decision: f64) -> f64 {
        self.decisions.estimate().mean * seconds_per_decision / SECONDS_PER_MINUTE
    }

    pub fn wins_by_team(&self) -> impl Iterator<Item = Estimate> {
        self.by_team.iter().map(|wins| wins.estimate(self.games, WIN as f64))
    }

    /// A number of games, as a share of them all.
    pub fn share(&self, games: u64) -> Estimate {
        let mut sums = Sums::default();
        sums.add(1, games);
        sums.estimate(self.games, 1.0)
    }

    /// Positions start on the dealer's left.
    pub fn wins_at(&self, position: usize) -> Estimate {
        self.by_position[position].wins.estimate(self.games, WIN as f64)
    }

    pub fn mean_points_at(&self, position: usize) -> f64 {
        self.mean(self.by_position[position].points)
    }

    pub fn wins_of(&self, player: Player) -> Estimate {
        self.by_player[player.index()].wins.estimate(self.games, WIN as f64)
    }
}

/// Whether the winners are of more than one side.
fn is_tie(winners: PlayerSet, setup: &Setup) -> bool {
    let Some(first) = winners.iter().next() else { return false };
    !winners.except(setup.team(first)).is_empty()
}

/// The sides' scores at one moment of a game. A higher score is always the better.
struct Scores<'a> {
    setup: &'a Setup,
    points: &'a [i64],
    /// This is -1 where the fewest points win, and otherwise 1.
    sign: i128,
    best: i128,
    second_best: i128,
}

impl<'a> Scores<'a> {
    /// This stands in for a score where there is no such side.
    const NONE: i128 = i128::MIN;

    fn new(setup: &'a Setup, points: &'a [i64], sign: i128) -> Self {
        let mut scores = Self { setup, points, sign, best: Self::NONE, second_best: Self::NONE };
        for side in setup.sides() {
            let score = scores.of(side);
            scores.second_best = scores.second_best.max(score.min(scores.best));
            scores.best = scores.best.max(score);
        }
        scores
    }

    fn of(&self, side: PlayerSet) -> i128 {
        self.sign * side.iter().map(|player| i128::from(self.points[player.index()])).sum::<i128>()
    }

    fn margin(&self) -> i128 {
        if self.second_best == Self::NONE { 0 } else { self.best - self.second_best }
    }

    fn is_behind(&self, player: Player) -> bool {
        self.of(self.setup.team(player)) < self.best
    }
}
