//! What many games add up to. All of it is whole numbers, so the order of adding doesn't matter.

use super::statistics::{Estimate, Lengths, Sums};
use super::trace::GameTrace;
use crate::game::{Counts, Game, Outcome, Player, PlayerSet};
use crate::rules::TieBreak;

/// One win. It can be shared exactly among any number of players up to sixteen.
const WIN: u64 = 720_720;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Record {
    wins: Sums,
    points: i128,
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
    margins: i128,
    /// Empty where there are no teams.
    by_team: Vec<Sums>,
    by_position: Vec<Record>,
    by_player: Vec<Record>,
}

impl Tally {
    pub fn new(players: usize) -> Self {
        let records = vec![Record::default(); players];
        Self { by_position: records.clone(), by_player: records, ..Self::default() }
    }

    pub fn count(&mut self, game: &Game, trace: &GameTrace) {
        let winners = game.outcome().map(Outcome::winners).unwrap_or_default();
        self.games += 1;
        self.stalled += u64::from(game.outcome() == Some(Outcome::Stalled));
        self.lost += u64::from(game.outcome() == Some(Outcome::Won(PlayerSet::NOBODY)));
        let (setup, mut rivals) = (&game.binding().setup, winners.iter());
        let is_tie = rivals.next().is_some_and(|it| !winners.except(setup.team(it)).is_empty());
        self.ties += u64::from(is_tie);
        let decisions = game.view(None).decisions();
        self.other_decisions += (decisions - trace.asks) as u64;
        self.asks.add(trace.asks, 1);
        self.decisions.add(decisions, 1);
        self.count_leads(game, trace, winners);
        let add = |sum: &mut Frequency, count: &i64| sum.add(Frequency::of_game(*count));
        self.moves.merge(&trace.moves, add);
        if let Some(tallies) = &game.state().script.tallies {
            self.tallies.merge(tallies, add);
        }
        let share = WIN / winners.len().max(1) as u64;
        self.by_team.resize(setup.teams.unwrap_or(0), Sums::default());
        for (wins, team) in self.by_team.iter_mut().zip(setup.sides()) {
            wins.add(share * winners.among(team).len() as u64, 1);
        }
        // In a match, the first deal fixes the positions.
        let starter = game.deal().dealer.after(1, setup.players);
        for (position, player) in starter.round(setup.players).enumerate() {
            for record in [&mut self.by_position[position], &mut self.by_player[player.index()]] {
                record.wins.add(share, winners.contains(player).into());
                record.points += i128::from(game.state().points(player));
            }
        }
    }

    fn count_leads(&mut self, game: &Game, trace: &GameTrace, winners: PlayerSet) {
        let (setup, decisions) = (&game.binding().setup, game.view(None).decisions());
        let tie_breaks = &setup.phase(game.state().phase()).rules.end.winner;
        let on_points = tie_breaks.iter().find(|it| **it != TieBreak::FewestCards);
        let sign = if on_points == Some(&TieBreak::FewestPoints) { -1 } else { 1 };
        let score = |points: &[i64], side: PlayerSet| {
            sign * side.iter().map(|player| i128::from(points[player.index()])).sum::<i128>()
        };
        let best_two = |points: &[i64]| {
            let scores = setup.sides().map(|side| score(points, side));
            scores.fold((i128::MIN, i128::MIN), |(best, next), score| {
                (best.max(score), next.max(best.min(score)))
            })
        };
        let (best, next) = best_two(trace.points_after(decisions));
        self.margins += if next == i128::MIN { 0 } else { best - next };
        let trails = |winner| score(trace.points_after(decisions), setup.team(winner)) < best;
        self.won_otherwise += u64::from(winners.iter().any(trails));

        let halfway = trace.points_after(decisions / 2);
        let (best, _) = best_two(halfway);
        let was_behind = |winner| score(halfway, setup.team(winner)) < best;
        self.comebacks += u64::from(winners.iter().any(was_behind));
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
        self.by_team.iter_mut().zip(&other.by_team).for_each(|(wins, more)| wins.merge(*more));
        let ours = self.by_position.iter_mut().chain(&mut self.by_player);
        for (record, more) in ours.zip(other.by_position.iter().chain(&other.by_player)) {
            record.wins.merge(more.wins);
            record.points += more.points;
        }
        self
    }

    pub fn players(&self) -> usize {
        self.by_player.len()
    }

    /// A total over all the games, as a mean for one.
    pub fn mean(&self, total: i128) -> f64 {
        total as f64 / self.games.max(1) as f64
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

    pub fn minutes(&self, seconds_a_decision: f64) -> f64 {
        self.decisions.estimate().mean * seconds_a_decision / 60.0
    }

    pub fn wins_by_team(&self) -> impl ExactSizeIterator<Item = Estimate> {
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
