//! `gofish show`.

use clap::Args;

use super::failure::Result;
use super::options::OneRuleset;
use super::output;
use crate::ruleset::{FileSource, Ruleset};

#[derive(Debug, Args)]
pub struct Show {
    #[command(flatten)]
    rules: OneRuleset,
}

impl Show {
    pub fn run(self) -> Result {
        let ruleset = Ruleset::load(&self.rules.selection(), FileSource::current_folder())?;
        output::print(&ruleset.to_toml())
    }
}
