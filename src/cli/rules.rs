//! `gofish rules`.

use clap::Args;

use super::failure::Result;
use super::options::{self, LanguageOption, OneRuleset};
use super::output;
use crate::check::Ready;
use crate::{terminal, wording};

#[derive(Debug, Args)]
pub struct Rules {
    #[command(flatten)]
    ruleset: OneRuleset,

    /// The table size, where the deck or the deal depends on it
    #[arg(long, value_name = "N")]
    players: Option<usize>,

    #[command(flatten)]
    language: LanguageOption,
}

impl Rules {
    pub fn run(self) -> Result {
        let size = options::table_size(self.players);
        let Ready { ruleset, players, .. } = options::ready(&self.ruleset.selection(), size)?;
        let setup = ruleset.silent_setup(players)?;
        output::print(&wording::manual(
            &ruleset,
            &setup,
            output::theme(self.language.get()),
            terminal::width(),
        ))
    }
}
