//! `cargo run --release --example benchmark` measures everything. Add `-- engine`, `-- odds` or
//! `-- tables` for one part.

mod engine;
mod odds;
mod tables;

use std::error::Error;
use std::process::ExitCode;

fn main() -> Result<ExitCode, Box<dyn Error + Send + Sync>> {
    match std::env::args().nth(1).as_deref() {
        // The benchmark starts a copy of itself for what the library doesn't offer.
        Some("host" | "play" | "simulate") => return Ok(gofish::run_command_line()),
        Some("engine") => engine::run()?,
        Some("odds") => odds::run()?,
        Some("tables") => tables::run()?,
        _ => {
            engine::run()?;
            println!();
            odds::run()?;
            println!();
            tables::run()?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
