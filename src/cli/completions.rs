//! `gofish completions`.

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::failure::Result;
use super::{Arguments, output};

#[derive(Debug, Args)]
pub struct Completions {
    /// The shell to write it for
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result {
        // By way of memory, since the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), "gofish", &mut script);
        output::print(&String::from_utf8_lossy(&script))
    }
}
