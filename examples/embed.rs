//! Loads a ruleset and plays it through the library: `cargo run --example embed -- gofilte`.

use std::process::ExitCode;

use gofish::{Error, Game, Level, Ruleset, Simulation};

fn main() -> ExitCode {
    let name = std::env::args().nth(1).unwrap_or_else(|| "pairs".to_owned());
    match play(&name) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn play(name: &str) -> Result<(), Error> {
    let ruleset = Ruleset::load(name)?;
    let seed = 2024;
    let mut game = Game::new(&ruleset, &["Ann", "Bob", "Cy"], seed)?;
    println!("Ann holds {}.", game.hand(0).join(", "));
    println!("The first player may type: {}.", game.legal()?.join(", "));

    // A decision is what a person would type, such as "ask Bob 7". Here a bot suggests each.
    while let Some(decision) = game.suggest(Level::Sharp)? {
        game.decide(&decision)?;
    }
    println!("{}", game.story(None).join("\n"));
    println!("Points: {:?}", game.points());

    let bots = [Level::Expert, Level::Random, Level::Random];
    let summary = Simulation::new(&ruleset, &bots).run(1000)?;
    let percent = 100.0 * summary.win_shares()[0];
    println!("An expert wins {percent:.0}% against two random bots.");
    Ok(())
}
