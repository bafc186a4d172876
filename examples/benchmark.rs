//! The engine beside the hard-coded `go-fish` crate: `cargo run --release --example benchmark`.
//!
//! The crate's rules differ slightly, so the measure is asks for each second of CPU time. The crate
//! shuffles, deals and asks uniformly at random. The two take turns over several rounds, so that a busy
//! machine slows both, and each figure is the median of the rounds.

use std::hint::black_box;
use std::num::NonZero;
use std::time::Instant;

use cpu_time::ProcessTime;
use gofish::Level::{Casual, Expert, Random};
use gofish::{Error, Game, Level, Ruleset, Simulation};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const ROUNDS: usize = 7;
const PEER_GAMES: u64 = 20_000;

fn main() -> Result<(), Error> {
    let standard = Ruleset::load("standard")?;
    println!("{:<40}{:>10}{:>10}{:>9}", "One thread, ns an ask", "gofish", "go-fish", "ratio");
    for (ruleset, bots, games) in [
        (&standard, &[Random; 2][..], 100_000),
        (&standard, &[Random; 4], 100_000),
        (&standard, &[Casual; 4], 20_000),
        (&standard, &[Expert; 4], 5_000),
        (&Ruleset::load("gofilte")?, &[Random; 4], 20_000),
        (&Ruleset::load("second-round")?, &[Random; 4], 1_000),
        (&Ruleset::load("standard-in-rhai")?, &[Random; 4], 500),
    ] {
        let round = || Ok((cost_of_an_ask(ruleset, bots, games)?, peer_cost_of_an_ask(bots.len())));
        let (ours, theirs, ratio) = medians(round)?;
        let label = format!("{}, {} {} bots", ruleset.name(), bots.len(), bots[0]);
        println!("{label:<40}{ours:>10.1}{theirs:>10.1}{ratio:>8.3}x");
    }

    println!();
    for (level, games) in [(Random, 2_000), (Expert, 50)] {
        let (small, large) = (families(25)?, families(250)?);
        let cost = |ruleset, games| cost_of_an_ask(ruleset, &[level; 4], games);
        let (small, large, ratio) =
            medians(|| Ok((cost(&small, 20 * games)?, cost(&large, games / 10)?)))?;
        println!(
            "{level}: {small:.0} ns an ask on 100 cards, {large:.0} on 1,000, or {ratio:.1}x the time."
        );
    }

    let liar = Ruleset::load("liar")?;
    let game = || Ok(cpu_seconds(&liar, &[Expert, Random, Random], 50)?.0 / 50.0);
    let (game, ..) = medians(|| Ok((game()?, 1.0)))?;
    println!("A game of liar with one expert: {:.1} ms.", game * 1e3);
    let (name, wait) = longest_wait()?;
    println!("The longest that an expert thought, in {name}: {:.0} ms.", wait * 1e3);

    let (two, one, ratio) = medians(|| Ok((seconds(&standard, 2)?, seconds(&standard, 1)?)))?;
    println!(
        "A million games: {one:.2} s on one thread, {two:.2} s on two, or {ratio:.2}x the speed."
    );
    Ok(())
}

/// The standard game with so many ranks.
fn families(ranks: usize) -> Result<Ruleset, Error> {
    let cards: Vec<String> =
        (0..ranks).map(|it| format!("{{ name = {it}, rank = {it}, copies = 4 }}")).collect();
    Ruleset::load_with("standard", &[], &[&format!("deck.cards=[{}]", cards.join(","))])
}

/// The example in which one decision took longest, and its seconds, over a few games of experts.
fn longest_wait() -> Result<(&'static str, f64), Error> {
    let mut longest = ("", 0.0);
    for name in ["action-cards", "market", "old-shark", "liar", "literature"] {
        let players = &["A", "B", "C", "D", "E", "F"];
        for seed in 0..5 {
            let mut game = Game::new(&Ruleset::load(name)?, players, seed)?;
            loop {
                let start = ProcessTime::now();
                let Some(decision) = game.suggest(Expert)? else { break };
                let seconds = start.elapsed().as_secs_f64();
                longest = if seconds > longest.1 { (name, seconds) } else { longest };
                game.decide(&decision)?;
            }
        }
    }
    Ok(longest)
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

/// The CPU time of so many games on one thread, and their asks.
fn cpu_seconds(ruleset: &Ruleset, bots: &[Level], games: u64) -> Result<(f64, f64), Error> {
    let start = ProcessTime::now();
    let report = Simulation::new(ruleset, bots).threads(NonZero::<usize>::MIN).run(games)?;
    Ok((start.elapsed().as_secs_f64(), report.mean_asks() * games as f64))
}

/// In nanoseconds of CPU time.
fn cost_of_an_ask(ruleset: &Ruleset, bots: &[Level], games: u64) -> Result<f64, Error> {
    cpu_seconds(ruleset, bots, games).map(|(seconds, asks)| seconds * 1e9 / asks)
}

/// By the clock on the wall.
fn seconds(ruleset: &Ruleset, threads: usize) -> Result<f64, Error> {
    let start = Instant::now();
    let threads = NonZero::new(threads).unwrap_or(NonZero::<usize>::MIN);
    Simulation::new(ruleset, &[Random; 2]).threads(threads).run(1_000_000)?;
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
