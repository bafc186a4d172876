//! Loads a ruleset and plays it through the library: `cargo run --example embed -- gofilte`.

use gofish::{Error, Game, Level, Ruleset, Simulation};

fn main() -> std::process::ExitCode {
    let name = std::env::args().nth(1).unwrap_or_else(|| "pairs".to_owned());
    play(&name).map_or_else(
        |error| {
            eprintln!("{error}");
            std::process::ExitCode::FAILURE
        },
        |()| std::process::ExitCode::SUCCESS,
    )
}

fn play(name: &str) -> Result<(), Error> {
    let ruleset = Ruleset::load(name)?;
    let mut game = Game::new(&ruleset, &["Ann", "Bob", "Cy"], 2024)?;
    println!("Ann holds {}.", game.hand(0).join(", "));
    println!("The first player may type: {}.", game.legal()?.join(", "));

    // A decision is what a person would type, such as "ask Bob 7". Here a bot suggests each.
    while let Some(decision) = game.suggest(Level::Sharp)? {
        game.decide(&decision)?;
    }
    println!("{}", game.story(None).join("\n"));
    println!("Points: {:?}", game.points());

    let summary =
        Simulation::new(&ruleset, &[Level::Expert, Level::Random, Level::Random]).run(1000)?;
    println!("An expert wins {:.0}% against two random bots.", 100.0 * summary.win_shares()[0]);
    Ok(())
}
