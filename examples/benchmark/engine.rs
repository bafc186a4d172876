//! The engine beside the hard-coded `go-fish` crate.
//!
//! The crate's rules differ slightly, so the measure is asks for each second of CPU time. The crate
//! shuffles, deals and asks uniformly at random. The two take turns over several rounds, so that a busy
//! machine slows both, and each figure is the median of the rounds.

use std::hint::black_box;
use std::num::NonZero;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use gofish::Level::{Casual, Expert, Random};
use gofish::{Error, Game, Level, Ruleset, Simulation};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const ROUNDS: usize = 7;
const PEER_GAMES: u64 = 20_000;

const ONE_THREAD: NonZero<usize> = NonZero::new(1).unwrap();
const TWO_THREADS: NonZero<usize> = NonZero::new(2).unwrap();

pub fn run() -> Result<(), Error> {
    against_the_peer()?;
    println!();
    with_a_large_deck()?;
    bots_with_scripts()?;
    on_two_threads()
}

fn against_the_peer() -> Result<(), Error> {
    println!("{:<40}{:>10}{:>10}{:>9}", "One thread, ns an ask", "gofish", "go-fish", "ratio");
    for (name, bots, games) in [
        ("standard", &[Random; 2][..], 100_000),
        ("standard", &[Random; 4], 100_000),
        ("standard", &[Casual; 4], 20_000),
        ("standard", &[Expert; 4], 5_000),
        ("gofilte", &[Random; 4], 20_000),
        ("second-round", &[Random; 4], 1_000),
        ("standard-in-rhai", &[Random; 4], 500),
    ] {
        let ruleset = Ruleset::load(name)?;
        let Comparison { first: ours, second: theirs, ratio } = compare(
            || cost_of_an_ask(&ruleset, bots, games),
            || Ok(peer_cost_of_an_ask(bots.len())),
        )?;
        let label = format!("{name}, {} {} bots", bots.len(), bots[0]);
        println!("{label:<40}{ours:>10.1}{theirs:>10.1}{ratio:>8.3}x");
    }
    Ok(())
}

fn with_a_large_deck() -> Result<(), Error> {
    let small_deck = standard_with_ranks(25)?;
    let large_deck = standard_with_ranks(250)?;
    for (level, small_games, large_games) in [(Random, 40_000, 200), (Expert, 1_000, 5)] {
        let Comparison { first: small, second: large, ratio } = compare(
            || cost_of_an_ask(&small_deck, &[level; 4], small_games),
            || cost_of_an_ask(&large_deck, &[level; 4], large_games),
        )?;
        println!(
            "{level}: {small:.0} ns an ask on 100 cards, {large:.0} on 1,000, or {ratio:.1}x the time."
        );
    }
    Ok(())
}

fn standard_with_ranks(ranks: usize) -> Result<Ruleset, Error> {
    let cards: Vec<String> =
        (0..ranks).map(|rank| format!("{{ name = {rank}, rank = {rank}, copies = 4 }}")).collect();
    Ruleset::load_with("standard", &[], &[&format!("deck.cards=[{}]", cards.join(","))])
}

fn bots_with_scripts() -> Result<(), Error> {
    const GAMES: u32 = 50;
    let liar = Ruleset::load("liar")?;
    let mut milliseconds = Vec::new();
    for _ in 0..ROUNDS {
        let start = ProcessTime::now();
        Simulation::new(&liar, &[Expert, Random, Random]).threads(ONE_THREAD).run(GAMES.into())?;
        milliseconds.push((start.elapsed() / GAMES).as_secs_f64() * 1e3);
    }
    println!("A game of liar with one expert: {:.1} ms.", median(milliseconds));

    let action_cards = Ruleset::load("action-cards")?;
    let time_of = |level| {
        let start = ProcessTime::now();
        Simulation::new(&action_cards, &[level; 3]).threads(ONE_THREAD).run(100)?;
        Ok(start.elapsed().as_secs_f64())
    };
    let Comparison { ratio, .. } = compare(|| time_of(Random), || time_of(Casual))?;
    println!("On action-cards, casual bots take {ratio:.1}x the time of random ones.");

    let mut longest = (Duration::ZERO, "");
    for name in ["action-cards", "market", "old-shark", "liar", "literature"] {
        longest = longest.max((longest_thought(&Ruleset::load(name)?)?, name));
    }
    let (time, name) = longest;
    println!("The longest that an expert thought, in {name}: {} ms.", time.as_millis());
    Ok(())
}

/// The most CPU time that one decision takes, over a few games of experts.
fn longest_thought(ruleset: &Ruleset) -> Result<Duration, Error> {
    let mut longest = Duration::ZERO;
    for seed in 0..5 {
        let mut game = Game::new(ruleset, &["A", "B", "C", "D", "E", "F"], seed)?;
        loop {
            let start = ProcessTime::now();
            let Some(decision) = game.suggest(Expert)? else { break };
            longest = longest.max(start.elapsed());
            game.decide(&decision)?;
        }
    }
    Ok(longest)
}

/// This alone goes by the clock on the wall.
fn on_two_threads() -> Result<(), Error> {
    let standard = Ruleset::load("standard")?;
    let seconds_on = |threads| {
        let start = Instant::now();
        Simulation::new(&standard, &[Random; 2]).threads(threads).run(1_000_000)?;
        Ok(start.elapsed().as_secs_f64())
    };
    let Comparison { first: two, second: one, ratio } =
        compare(|| seconds_on(TWO_THREADS), || seconds_on(ONE_THREAD))?;
    println!(
        "A million games: {one:.2} s on one thread, {two:.2} s on two, or {ratio:.2}x the speed."
    );
    Ok(())
}

/// The medians of two measures, and of the second over the first.
struct Comparison {
    first: f64,
    second: f64,
    ratio: f64,
}

fn compare(
    measure_first: impl Fn() -> Result<f64, Error>,
    measure_second: impl Fn() -> Result<f64, Error>,
) -> Result<Comparison, Error> {
    let mut firsts = Vec::new();
    let mut seconds = Vec::new();
    for _ in 0..ROUNDS {
        firsts.push(measure_first()?);
        seconds.push(measure_second()?);
    }
    let ratios = firsts.iter().zip(&seconds).map(|(first, second)| second / first).collect();
    Ok(Comparison { first: median(firsts), second: median(seconds), ratio: median(ratios) })
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// In nanoseconds of CPU time, on one thread.
fn cost_of_an_ask(ruleset: &Ruleset, bots: &[Level], games: u64) -> Result<f64, Error> {
    let start = ProcessTime::now();
    let summary = Simulation::new(ruleset, bots).threads(ONE_THREAD).run(games)?;
    let asks = summary.mean_asks() * games as f64;
    Ok(start.elapsed().as_nanos() as f64 / asks)
}

/// The crate is driven as cheaply as it can be: choosing an ask allocates nothing.
fn peer_cost_of_an_ask(players: usize) -> f64 {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut asks = 0_u64;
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
