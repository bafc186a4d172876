//! What many games add up to. All of it is whole numbers, so the order of adding doesn't matter.

use crate::game::{Game, Outcome, Player};

/// One win. It can be shared exactly among any number of players up to sixteen.
const WIN: u64 = 720_720;

/// A mean is within this many standard errors of the truth 95% of the time.
const Z_95: f64 = 1.96;

/// The sums that give a mean and its spread.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Sums {
    total: u128,
    squares: u128,
}

impl Sums {
    fn add(&mut self, value: u64, times: u64) {
        self.total += u128::from(value) * u128::from(times);
        self.squares += u128::from(value).pow(2) * u128::from(times);
    }

    fn estimate(self, games: u64, unit: f64) -> Estimate {
        let games = games.max(1) as f64;
        let mean = self.total as f64 / games;
        let variance =
            (self.squares as f64 - mean * self.total as f64).max(0.0) / (games - 1.0).max(1.0);
        let sd = variance.sqrt() / unit;
        Estimate { mean: mean / unit, sd, ci95: Z_95 * sd / games.sqrt() }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    pub sd: f64,
    /// The half-width of the 95% interval around the mean.
    pub ci95: f64,
}

impl Estimate {
    /// Whether two independent estimates differ by more than chance would explain.
    pub fn differs_from(self, other: Self) -> bool {
        (self.mean - other.mean).abs() > self.ci95.hypot(other.ci95)
    }

    pub fn exactly(mean: f64) -> Self {
        Self { mean, sd: 0.0, ci95: 0.0 }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Record {
    wins: Sums,
    points: i128,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    pub stalled: u64,
    /// Games won by more than one player or team.
    pub ties: u64,
    /// Scripts' own moves, and answers to their questions.
    pub other_decisions: u64,
    /// How many games took each number of asks.
    lengths: Vec<u64>,
    by_position: Vec<Record>,
    by_player: Vec<Record>,
}

impl Tally {
    pub fn new(players: usize) -> Self {
        let records = vec![Record::default(); players];
        Self { by_position: records.clone(), by_player: records, ..Self::default() }
    }

    pub fn count(&mut self, game: &Game, asks: usize) {
        let winners = game.outcome().map(Outcome::winners).unwrap_or_default();
        self.games += 1;
        self.stalled += u64::from(game.outcome() == Some(Outcome::Stalled));
        let (setup, mut rivals) = (&game.engine().setup, winners.iter());
        let is_tie = rivals.next().is_some_and(|it| !winners.except(setup.team(it)).is_empty());
        self.ties += u64::from(is_tie);
        self.other_decisions += (game.view(None).decisions() - asks) as u64;
        self.count_length(asks, 1);
        let share = WIN / winners.len().max(1) as u64;
        // In a match, the first deal fixes the positions.
        let starter = game.deal().dealer.after(1, setup.players);
        for (position, player) in starter.round(setup.players).enumerate() {
            for record in [&mut self.by_position[position], &mut self.by_player[player.index()]] {
                record.wins.add(share, winners.contains(player).into());
                record.points += i128::from(game.state().points(player));
            }
        }
    }

    fn count_length(&mut self, asks: usize, games: u64) {
        if self.lengths.len() <= asks {
            self.lengths.resize(asks + 1, 0);
        }
        self.lengths[asks] += games;
    }

    pub fn merge(mut self, other: &Self) -> Self {
        self.games += other.games;
        self.stalled += other.stalled;
        self.ties += other.ties;
        self.other_decisions += other.other_decisions;
        other.lengths().for_each(|(asks, games)| self.count_length(asks, games));
        let ours = self.by_position.iter_mut().chain(&mut self.by_player);
        for (record, more) in ours.zip(other.by_position.iter().chain(&other.by_player)) {
            record.wins.total += more.wins.total;
            record.wins.squares += more.wins.squares;
            record.points += more.points;
        }
        self
    }

    pub fn players(&self) -> usize {
        self.by_player.len()
    }

    /// Each number of asks that a game took, shortest first, with how many games did.
    pub fn lengths(&self) -> impl Iterator<Item = (usize, u64)> {
        self.lengths.iter().copied().enumerate().filter(|(_, games)| *games > 0)
    }

    pub fn asks(&self) -> Estimate {
        let mut sums = Sums::default();
        self.lengths().for_each(|(asks, games)| sums.add(asks as u64, games));
        sums.estimate(self.games, 1.0)
    }

    pub fn has_asks(&self) -> bool {
        self.lengths.len() > 1
    }

    /// Asks, scripts' moves and answers together.
    pub fn mean_decisions(&self) -> f64 {
        self.asks().mean + self.other_decisions as f64 / self.games.max(1) as f64
    }

    /// The fewest asks within which this share of the games ended.
    pub fn percentile(&self, percent: u64) -> usize {
        let wanted = (u128::from(self.games) * u128::from(percent)).div_ceil(100);
        let mut so_far = 0;
        let reaches = |(_, games): &(usize, u64)| {
            so_far += u128::from(*games);
            so_far >= wanted
        };
        self.lengths().find(reaches).map_or(0, |(asks, _)| asks)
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
        self.by_position[position].points as f64 / self.games.max(1) as f64
    }

    pub fn wins_of(&self, player: Player) -> Estimate {
        self.by_player[player.index()].wins.estimate(self.games, WIN as f64)
    }
}
