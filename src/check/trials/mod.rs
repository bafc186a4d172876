//! Trial games, which find what only play can show. Their seeds are fixed, so every run is the same.

mod humanlike;
mod humanlike_players;
mod job;
mod levels;
mod random;
mod series;
mod stalls;

pub use humanlike_players::Humanlike;
pub use random::starter_cannot_lose;
pub use series::DEFAULT_GAMES;

use std::thread;

use crate::diagnostic::{Code, Problems};
use crate::ruleset::Ruleset;
use job::Job;

/// What the trial games showed.
pub struct TrialResults {
    /// How many games were played between random bots.
    pub games: u64,
    pub problems: Problems,
}

/// Plays up to `games` games between random bots at each of the table sizes.
///
/// That is enough for a game of keys alone. Only a script can fail, or lead thinking bots round in
/// circles: under keys, a bot that gets nowhere turns to chance.
pub fn run_unscripted(ruleset: &Ruleset, sizes: &[usize], games: u64) -> TrialResults {
    let random = random::run(ruleset, sizes, games);
    TrialResults { games: random.games, problems: random.problems }
}

/// Plays games between random bots, and also between humanlike players and bots of each level.
pub fn run_scripted(ruleset: &Ruleset, sizes: &[usize], games: u64) -> TrialResults {
    thread::scope(|scope| {
        let humanlike = Job::start(scope, move || humanlike::run(ruleset, sizes, games));
        let random = random::run(ruleset, sizes, games);
        let mut problems = random.problems;
        let has_stalled = problems.iter().any(|problem| problem.code == Code::SometimesStalls);
        let by_level = if problems.has_errors() || has_stalled {
            Ok(())
        } else {
            levels::run(ruleset, &random.longest_games, games)
        };
        // After one error, the other kinds of trial would most likely report the same fault.
        for result in [humanlike.result(), by_level] {
            if !problems.has_errors() {
                problems.ok_or_record(result);
            }
        }
        TrialResults { games: random.games, problems }
    })
}
