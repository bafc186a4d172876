//! Whether a hint's odds mean what they say.
//!
//! A player follows every hint at the prompt, against the default bots. Each ask is counted in the band
//! of ten points in which the hint put it.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::Write;
use std::process::{Command, Stdio};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const GAMES: u64 = 1000;

/// More than one player makes in any game.
const MOST_ASKS: usize = 120;

/// With fewer asks than this, chance alone could put a band five points out.
const FEWEST_ASKS: u32 = 400;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Band {
    /// From this many percent.
    From(u32),
    AllButSure,
    Sure,
}

#[derive(Default)]
struct Count {
    asks: u32,
    hits: u32,
    /// The sum of the percentages.
    claimed: u32,
}

pub fn run() -> Result<()> {
    println!("The chance that a hint gave, and how often the ask hit, in percent (and the asks)");
    for game in ["standard", "hard"] {
        for players in 2..=4 {
            let mut bands: BTreeMap<Band, Count> = BTreeMap::new();
            for seed in 0..GAMES {
                count_hints(&follow_hints(game, players, seed)?, &mut bands);
            }
            let shown = bands.iter().filter(|(band, count)| {
                count.asks >= FEWEST_ASKS || !matches!(band, Band::From(_))
            });
            let cells: Vec<String> = shown.map(|(band, count)| describe(*band, count)).collect();
            println!("{game}, {players} players: {}", cells.join(", "));
        }
    }
    Ok(())
}

/// All that the prompt prints in one game. The benchmark starts a copy of itself to play it.
fn follow_hints(game: &str, players: usize, seed: u64) -> Result<String> {
    let program = std::env::current_exe()?;
    let mut child = Command::new(&program)
        .args(["play", game, "--lang", "en"])
        .args(["--players", &players.to_string(), "--seed", &seed.to_string()])
        // No folder can be made in a file, so nothing is saved, which would take most of the time.
        .env("XDG_STATE_HOME", &program)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let lines = "hint\nyes\n".repeat(MOST_ASKS);
    child.stdin.take().ok_or("the game has no input")?.write_all(lines.as_bytes())?;
    Ok(String::from_utf8(child.wait_with_output()?.stdout)?)
}

fn count_hints(transcript: &str, bands: &mut BTreeMap<Band, Count>) {
    let transcript = transcript.split_whitespace().collect::<Vec<_>>().join(" ");
    for exchange in transcript.split("> hint ").skip(1) {
        let Some((hint, story)) = exchange.split_once("> yes You ask ") else { continue };
        let Some((band, percent)) = claim_of(hint) else { continue };
        let is_miss = story.split_once(". ").is_some_and(|(_, reply)| reply.starts_with('"'));
        let count = bands.entry(band).or_default();
        count.asks += 1;
        count.hits += u32::from(!is_miss);
        count.claimed += percent;
    }
}

fn claim_of(hint: &str) -> Option<(Band, u32)> {
    if hint.contains("sure hit") {
        return Some((Band::Sure, 100));
    }
    if hint.contains("can hardly miss") {
        return Some((Band::AllButSure, 100));
    }
    let (before, _) = hint.split_once('%')?;
    let percent: u32 = before.rsplit(' ').next()?.parse().ok()?;
    Some((Band::From(percent / 10 * 10), percent))
}

fn describe(band: Band, Count { asks, hits, claimed }: &Count) -> String {
    let percent = |sum: u32| f64::from(sum) / f64::from(*asks);
    let claim = match band {
        Band::From(_) => format!("{:.0}", percent(*claimed)),
        Band::AllButSure => "all but sure".to_owned(),
        Band::Sure => "sure".to_owned(),
    };
    format!("{claim} → {:.1} ({asks})", percent(100 * hits))
}
