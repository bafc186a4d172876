//! `gofish new`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::Args;

use super::failure::{Failure, Result};
use super::output;
use crate::file;
use crate::ruleset::{Duplicate, FileKind, Shipped};
use crate::text::{self, quote};

const STARTER_RULESET: &str = include_str!("starter/ruleset.toml");
const STARTER_SCRIPT: &str = include_str!("starter/script.rhai");
/// For a copy of a ruleset that has no script of its own.
const BLANK_SCRIPT: &str = include_str!("starter/blank.rhai");

#[derive(Debug, Args)]
pub struct New {
    /// What to call it. This writes NAME.toml and NAME.rhai
    name: String,

    /// Start from a copy of a ruleset in `gofish list`, a .toml or .rhai file, or a list of cards
    #[arg(long, value_name = "RULESET")]
    from: Option<String>,
}

impl New {
    pub fn run(self) -> Result {
        let (folder, name) = self.destination()?;
        let Duplicate { ruleset, script, deck } = match &self.from {
            None => {
                let script = Some(STARTER_SCRIPT.to_owned());
                Duplicate { script, ..Duplicate::of_text(STARTER_RULESET.to_owned(), &name)? }
            }
            Some(from) => Duplicate::of(from, &name, &folder).ok_or_else(|| {
                let help = text::suggest(from, "rulesets", Shipped::names());
                Failure::usage(format!("there is no ruleset {}; {help}", quote(from)))
            })??,
        };
        let script = script.as_deref().unwrap_or(BLANK_SCRIPT);
        let [toml, rhai, csv] =
            ["toml", "rhai", "csv"].map(|ending| folder.join(format!("{name}.{ending}")));
        let files: Vec<_> = [(&toml, &*ruleset), (&rhai, script)]
            .into_iter()
            .chain(deck.map(|deck| (&csv, deck)))
            .collect();
        let new_folders: Vec<&Path> = folder.ancestors().take_while(|it| !it.exists()).collect();
        let write = || {
            fs::create_dir_all(&folder).map_err(|error| unwritable(&toml, &error))?;
            files.iter().enumerate().try_for_each(|(at, (path, contents))| {
                let undo = || files[..at].iter().for_each(|it| drop(fs::remove_file(it.0)));
                create(path, contents).inspect_err(|_| undo())
            })
        };
        write().inspect_err(|_| new_folders.iter().for_each(|it| drop(fs::remove_dir(it))))?;

        let written = text::and(files.iter().map(|(path, _)| text::path(path)));
        let word = text::shell_word(&text::path(&toml));
        output::print(&format!(
            "Wrote {written}. Edit them, then:\n  gofish check {word}\n  gofish play {word}"
        ))
    }

    fn destination(&self) -> Result<(PathBuf, String)> {
        let path = Path::new(&self.name);
        let name =
            if FileKind::of(&self.name).is_some() { path.file_stem() } else { path.file_name() };
        let name = name.unwrap_or_default().to_string_lossy().into_owned();
        let is_unfit = |c: char| c == '\\' || text::is_control(c);
        if name.is_empty() || name != name.trim() || name.contains(is_unfit) {
            let name = quote(&self.name);
            return Err(Failure::usage(format!("{name} can't name a file; try `my-rule`")));
        }
        Ok((file::find(path.parent().unwrap_or(Path::new(""))), text::printable(&name)))
    }
}

fn create(path: &Path, contents: &str) -> Result {
    file::create(path, contents.as_bytes()).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => Failure::file(format!(
            "{} already exists, so nothing was written; choose another name",
            text::path(path)
        )),
        _ => unwritable(path, &error),
    })
}

fn unwritable(path: &Path, error: &io::Error) -> Failure {
    Failure::file(format!("can't write {}: {error}", text::path(path)))
}
