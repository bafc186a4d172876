//! `gofish print`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use super::failure::{Failure, Result};
use super::options::{self, LanguageOption, OneRuleset};
use super::output;
use crate::check::Ready;
use crate::file::{self, Durability};
use crate::game::PrintSink;
use crate::print::{self, CardSize, Ink, OPENING, PageLayout, Paper};
use crate::ruleset::Ruleset;
use crate::terminal;
use crate::text::{self, count};

const MAX_SETS: i64 = 50;

#[derive(Debug, Args)]
pub struct Print {
    #[command(flatten)]
    rules: OneRuleset,

    /// The file to write, or - for standard output [default: NAME.html]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The size of the paper
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,

    /// The size of the cards: 9, 4 or 16 go on a page
    #[arg(long, default_value = "poker", ignore_case = true)]
    size: CardSize,

    /// Add the cards' backs, for printing on both sides
    #[arg(long)]
    backs: bool,

    /// How many sets to print, each marked with its number
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=MAX_SETS))]
    sets: u8,

    /// With low, everything is black on white
    #[arg(long, default_value = "full", ignore_case = true)]
    ink: Ink,

    /// The table size, where the deck or the deal depends on it
    #[arg(long, value_name = "N")]
    players: Option<usize>,

    #[command(flatten)]
    language: LanguageOption,
}

impl Print {
    pub fn run(self) -> Result {
        let extension = self.output.as_deref().and_then(Path::extension);
        if extension.is_some_and(|extension| extension.eq_ignore_ascii_case("pdf")) {
            return Err(Failure::usage(
                "`gofish print` writes HTML, not PDF; name an `.html` file, open it in a browser, and \
                 choose \"Save as PDF\" when you print",
            ));
        }
        let size = options::table_size(self.players);
        let Ready { ruleset, players, .. } = options::ready(&self.rules.selection(), size)?;
        let setup = ruleset.silent_setup(players)?;
        let layout = PageLayout {
            paper: self.paper,
            size: self.size,
            backs: self.backs,
            sets: self.sets.into(),
            ink: self.ink,
        };
        let page = print::page(&ruleset, &setup, layout, self.language.get())?;
        if self.players.is_none() {
            note_larger_deck(&ruleset, players, setup.deck.len());
        }

        let path = self.output.unwrap_or_else(|| file_name(&ruleset.name));
        if path == Path::new("-") {
            return output::written(writeln!(io::stdout(), "{page}"));
        }
        write(&path, page.as_bytes())?;
        let sets = if self.sets > 1 { format!("{} sets of ", self.sets) } else { String::new() };
        output::print(&format!(
            "Wrote {}: {sets}{} on {} of {} paper, and the rules.\nOpen it in a browser, and print it at 100%.",
            text::path(&path),
            count(setup.deck.len(), "card"),
            count(layout.sheets(setup.deck.len()), "sheet"),
            layout.paper_name()
        ))
    }
}

/// The cards may be used later at a table of another size, so this says if one needs more of them.
fn note_larger_deck(ruleset: &Ruleset, players: usize, cards: usize) {
    let Ok(scripts) = ruleset.interpreter(PrintSink::Off) else { return };
    let mut most_cards = cards;
    let mut size_with_most = None;
    for size in ruleset.table_sizes() {
        // A fault at another size is no reason to refuse this page.
        let Ok(setup) = ruleset.setup(&scripts, size) else { continue };
        if setup.deck.len() > most_cards {
            most_cards = setup.deck.len();
            size_with_most = Some(size);
        }
    }
    if let Some(size) = size_with_most {
        terminal::eprint(&format!(
            "note: this is the deck for {players} players; `--players {size}` has {}",
            count(most_cards, "card")
        ));
    }
}

/// A ruleset's name is any text, and mustn't lead out of the folder.
fn file_name(name: &str) -> PathBuf {
    const MAX_STEM_CHARS: usize = 50;
    let safe = |c: char| if "/\\:*?\"<>|".contains(c) { '-' } else { c };
    let name = name.trim_start_matches(['.', '-', '/']);
    let stem: String = name.chars().take(MAX_STEM_CHARS).map(safe).collect();
    if stem.is_empty() { "cards.html".into() } else { format!("{stem}.html").into() }
}

/// Creates the file, or replaces one that this command wrote before.
fn write(path: &Path, page: &[u8]) -> Result {
    let shown = text::path(path);
    let written = match file::read(path, OPENING.len() as u64) {
        Ok(start) if start == OPENING.as_bytes() => file::replace(path, page, Durability::PowerCut),
        Ok(_) => {
            return Err(Failure::file(format!(
                "{shown} already exists, and `gofish print` didn't write it; name another file with `-o`"
            )));
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => file::create(path, page),
        Err(error) => Err(error),
    };
    written.map_err(|error| Failure::file(format!("can't write {shown}: {error}")))
}

impl ValueEnum for Paper {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::A4, Self::Letter]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(<&str>::from(self)))
    }
}

impl ValueEnum for CardSize {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Poker, Self::Large, Self::Small]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(<&str>::from(self)))
    }
}

impl ValueEnum for Ink {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Full, Self::Low]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(<&str>::from(self)))
    }
}
