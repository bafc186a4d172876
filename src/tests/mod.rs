//! Tests that cut across modules and need their private parts. The rest are under `tests/`.

mod bots;
mod cases;
mod coverage;
mod diagnostics;
mod invariants;
mod isolation;
mod mutants;
mod references;
mod rewriting;
mod saving;
mod scripts;
mod seats;
mod variants;

use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// Runs a property on so many cases, the same ones every time.
fn holds<S: Strategy>(cases: u32, strategy: &S, property: impl Fn(S::Value)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 50,
        ..Config::default()
    };
    let result = crate::script::with_stack(|| {
        TestRunner::new(config).run(strategy, |case| {
            property(case);
            Ok(())
        })
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}

fn reference(page: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/reference");
    std::fs::read_to_string(folder.join(page)).unwrap()
}
