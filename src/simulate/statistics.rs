//! Means, spreads and percentiles, from sums of whole numbers.

/// A mean is within this many standard errors of the truth 95% of the time.
const Z_95: f64 = 1.96;

/// The sums that give a mean and its spread.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Sums {
    total: u128,
    squares: u128,
}

impl Sums {
    pub fn add(&mut self, value: u64, times: u64) {
        self.total += u128::from(value) * u128::from(times);
        self.squares += u128::from(value).pow(2) * u128::from(times);
    }

    pub fn merge(&mut self, other: Self) {
        self.total += other.total;
        self.squares += other.squares;
    }

    /// The result is in units of `unit`. A game for which nothing was added counts as zero.
    pub fn estimate(self, games: u64, unit: f64) -> Estimate {
        let games = games.max(1) as f64;
        let mean = self.total as f64 / games;
        let squared_deviations = (self.squares as f64 - mean * self.total as f64).max(0.0);
        let variance = squared_deviations / (games - 1.0).max(1.0);
        let sd = variance.sqrt() / unit;
        Estimate { mean: mean / unit, sd, ci95: Z_95 * sd / games.sqrt() }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    /// The standard deviation.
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

/// How many games were of each length.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Lengths(Vec<u64>);

impl Lengths {
    pub fn add(&mut self, length: usize, games: u64) {
        if self.0.len() <= length {
            self.0.resize(length + 1, 0);
        }
        self.0[length] += games;
    }

    pub fn merge(&mut self, other: &Self) {
        for (length, games) in other.iter() {
            self.add(length, games);
        }
    }

    /// Each length that a game had, shortest first, with how many games did.
    pub fn iter(&self) -> impl Iterator<Item = (usize, u64)> {
        self.0.iter().copied().enumerate().filter(|(_, games)| *games > 0)
    }

    pub fn are_all_zero(&self) -> bool {
        self.0.len() <= 1
    }

    pub fn estimate(&self) -> Estimate {
        let mut sums = Sums::default();
        for (length, games) in self.iter() {
            sums.add(length as u64, games);
        }
        sums.estimate(self.games(), 1.0)
    }

    fn games(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The least length within which this share of the games ended.
    pub fn percentile(&self, percent: u64) -> usize {
        let wanted = (u128::from(self.games()) * u128::from(percent)).div_ceil(100);
        let mut so_far = 0;
        for (length, games) in self.iter() {
            so_far += u128::from(games);
            if so_far >= wanted {
                return length;
            }
        }
        0
    }
}
