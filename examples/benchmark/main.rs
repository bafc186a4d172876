//! `cargo run --release --example benchmark` measures everything. Add `-- engine` or `-- tables` for
//! one part.

mod engine;
mod tables;

use std::error::Error;
use std::process::ExitCode;

fn main() -> Result<ExitCode, Box<dyn Error + Send + Sync>> {
    match std::env::args().nth(1).as_deref() {
        // The benchmark starts a copy of itself as the server.
        Some("host") => return Ok(gofish::run_command_line()),
        Some("engine") => engine::run()?,
        Some("tables") => tables::run()?,
        _ => {
            engine::run()?;
            println!();
            tables::run()?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
