//! `gofish completions`.

use clap::{Args, Command};
use clap_complete::Shell;

use super::failure::Result;
use super::output;

#[derive(Debug, Args)]
pub struct Completions {
    /// The shell to write it for
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut gofish: Command) -> Result {
        // The script is buffered, since the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut gofish, "gofish", &mut script);
        output::print(&String::from_utf8_lossy(&script))
    }
}
