//! The engine beside the hard-coded `go-fish` crate: `cargo run --release --example benchmark`.
//!
//! The crate's rules differ slightly, so the measure is asks for each second of CPU time. Both sides
//! shuffle, deal and ask uniformly at random. They take turns over several rounds, so that a busy
//! machine slows both, and each figure is the median of the rounds.

use std::hint::black_box;
use std::num::NonZero;
use std::time::Instant;

use cpu_time::ProcessTime;
use gofish::{Error, Level, Ruleset, Simulation};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const ROUNDS: usize = 7;
const PEER_GAMES: u64 = 20_000;

fn main() -> Result<(), Error> {
    let standard = Ruleset::load("standard")?;
    println!("{:<34}{:>12}{:>12}{:>9}", "One thread, ns an ask", "gofish", "go-fish", "ratio");
    for (ruleset, players, games) in [
        (&standard, 2, 100_000),
        (&standard, 4, 100_000),
        (&Ruleset::load("gofilte")?, 4, 20_000),
        (&Ruleset::load("rank-scoring")?, 2, 50_000),
        (&late_books()?, 2, 20_000),
        (&Ruleset::load("standard-in-rhai")?, 2, 400),
    ] {
        let round = || Ok((cost_of_an_ask(ruleset, players, games)?, peer_cost_of_an_ask(players)));
        let (ours, theirs, ratio) = medians(round)?;
        let label = format!("{}, {players} players", ruleset.name());
        println!("{label:<34}{ours:>12.1}{theirs:>12.1}{ratio:>8.3}x");
    }

    let large = Ruleset::load_with("standard", &[], &["deck.copies=10"])?;
    let round = || Ok((cost_of_an_ask(&standard, 2, 50_000)?, cost_of_an_ask(&large, 2, 5_000)?));
    let (small, large, ratio) = medians(round)?;
    println!(
        "\n52 cards: {small:.1} ns an ask. 520 cards: {large:.1} ns, or {ratio:.2}x the time."
    );

    let (two, one, ratio) = medians(|| Ok((seconds(&standard, 2)?, seconds(&standard, 1)?)))?;
    println!(
        "A million games: {one:.2} s on one thread, {two:.2} s on two, or {ratio:.2}x the speed."
    );
    Ok(())
}

/// A `points` hook that reads the game. Unlike one that looks only at the book, it must be run for
/// every book.
fn late_books() -> Result<Ruleset, Error> {
    let folder = tempfile::tempdir().expect("a temporary folder can be made");
    let path = folder.path().join("late-books.rhai");
    let script = "fn points(game, book, points) { if game.pond_size == 0 { 2 } else { points } }";
    std::fs::write(&path, script).expect("a temporary file can be written");
    Ruleset::load(&path.to_string_lossy())
}

/// The median of each of two measures, and of the second over the first.
fn medians(round: impl Fn() -> Result<(f64, f64), Error>) -> Result<(f64, f64, f64), Error> {
    let rounds = (0..ROUNDS).map(|_| round()).collect::<Result<Vec<_>, _>>()?;
    let median = |measure: fn(&(f64, f64)) -> f64| {
        let mut values: Vec<f64> = rounds.iter().map(measure).collect();
        values.sort_by(f64::total_cmp);
        values[ROUNDS / 2]
    };
    Ok((median(|it| it.0), median(|it| it.1), median(|it| it.1 / it.0)))
}

fn random_play(ruleset: &Ruleset, players: usize, threads: usize) -> Simulation<'_> {
    let threads = NonZero::new(threads).unwrap_or(NonZero::<usize>::MIN);
    Simulation::new(ruleset, &vec![Level::Random; players]).threads(threads)
}

/// In nanoseconds of CPU time.
fn cost_of_an_ask(ruleset: &Ruleset, players: usize, games: u64) -> Result<f64, Error> {
    let start = ProcessTime::now();
    let asks = random_play(ruleset, players, 1).run(games)?.mean_asks() * games as f64;
    Ok(start.elapsed().as_nanos() as f64 / asks)
}

/// By the clock on the wall.
fn seconds(ruleset: &Ruleset, threads: usize) -> Result<f64, Error> {
    let start = Instant::now();
    random_play(ruleset, 2, threads).run(1_000_000)?;
    Ok(start.elapsed().as_secs_f64())
}

/// The crate is driven as cheaply as it can be: choosing an ask allocates nothing.
fn peer_cost_of_an_ask(players: usize) -> f64 {
    let (mut rng, mut asks) = (Xoshiro256PlusPlus::seed_from_u64(1), 0_u64);
    let start = ProcessTime::now();
    for _ in 0..PEER_GAMES {
        let mut game = go_fish::Game::new(go_fish::Deck::new().shuffle(), players as u8);
        while let Some(asker) = game.get_current_player() {
            let rank = asker.hand.books[rng.random_range(0..asker.hand.books.len())].rank;
            let mut others = game.players.iter().filter(|other| other.id != asker.id);
            let target = others.nth(rng.random_range(0..game.players.len() - 1));
            let target = target.expect("an unfinished game has two players").id;
            black_box(game.take_turn(go_fish::Hook { target, rank })).expect("the ask is legal");
            asks += 1;
        }
    }
    start.elapsed().as_nanos() as f64 / asks as f64
}
