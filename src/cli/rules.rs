//! `gofish rules`.

use clap::Args;

use super::failure::Result;
use super::options::{self, OneRuleset};
use super::output;
use crate::check::{Ready, Sizes};
use crate::game::Echo;
use crate::{phrase, terminal};

#[derive(Debug, Args)]
pub struct Rules {
    #[command(flatten)]
    rules: OneRuleset,

    /// The table size, where the deck or the deal depends on it
    #[arg(long, value_name = "N")]
    players: Option<usize>,
}

impl Rules {
    pub fn run(self) -> Result {
        let size = self.players.map_or(Sizes::Default { people: 0 }, Sizes::Exactly);
        let Ready { ruleset, players, .. } = options::ready(&self.rules.selection(), size)?;
        let setup = ruleset.setup(&ruleset.interpreter(Echo::Off)?, players)?;
        output::print(&phrase::manual(&ruleset, &setup, output::look(), terminal::width()))
    }
}
