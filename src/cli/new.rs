//! `gofish new`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::Args;

use super::failure::{Failure, Result};
use super::options::ListOptions;
use super::output;
use crate::file;
use crate::ruleset::{Duplicate, FileKind, Shipped};
use crate::text::{self, quote};

const STARTER_RULESET: &str = include_str!("starter/ruleset.toml");
const STARTER_SCRIPT: &str = include_str!("starter/script.rhai");
/// This goes with a copy of a ruleset that has no script of its own.
const BLANK_SCRIPT: &str = include_str!("starter/blank.rhai");

#[derive(Debug, Args)]
pub struct New {
    /// What to call it. This writes NAME.toml and NAME.rhai
    name: String,

    /// Start from a copy of a ruleset in `gofish list`, a .toml or .rhai file, or a list of cards
    #[arg(long, value_name = "RULESET")]
    from: Option<String>,

    #[command(flatten)]
    list: ListOptions,
}

/// A file that is to be written.
struct NewFile<'a> {
    path: PathBuf,
    contents: &'a str,
}

impl New {
    pub fn run(self) -> Result {
        let name = self.ruleset_name()?;
        let folder = file::find(Path::new(&self.name).parent().unwrap_or(Path::new("")));
        let Duplicate { ruleset, script, deck } = self.starting_point(&name, &folder)?;

        let path_with = |extension: &str| folder.join(format!("{name}.{extension}"));
        let ruleset_path = path_with("toml");
        let script = script.as_deref().unwrap_or(BLANK_SCRIPT);
        let mut files = vec![
            NewFile { path: ruleset_path.clone(), contents: &ruleset },
            NewFile { path: path_with("rhai"), contents: script },
        ];
        if let Some(deck) = deck {
            files.push(NewFile { path: path_with("csv"), contents: deck });
        }
        create_in_folder(&folder, &files)?;

        let written = text::and(files.iter().map(|file| text::path(&file.path)));
        let word = text::shell_word(&text::path(&ruleset_path));
        output::print(&format!(
            "Wrote {written}. Edit them, then:\n  gofish check {word}\n  gofish play {word}"
        ))
    }

    /// The name that was given, without its folder or a `.toml` or `.rhai` at its end.
    fn ruleset_name(&self) -> Result<String> {
        let path = Path::new(&self.name);
        let name =
            if FileKind::of(&self.name).is_some() { path.file_stem() } else { path.file_name() };
        let name = name.unwrap_or_default().to_string_lossy().into_owned();
        let is_forbidden = |c: char| c == '\\' || text::is_control(c);
        if name.is_empty() || name != name.trim() || name.contains(is_forbidden) {
            let name = quote(&self.name);
            return Err(Failure::usage(format!("{name} can't name a file; try `my-rule`")));
        }
        Ok(text::printable(&name))
    }

    /// A copy of what `--from` names, or else of the starter.
    fn starting_point(&self, name: &str, folder: &Path) -> Result<Duplicate> {
        let Some(original) = &self.from else {
            if !self.list.corrections().is_empty() {
                return Err(Failure::usage(
                    "name the list that those options are for, as in `--from words.csv`",
                ));
            }
            let starter = Duplicate::of_text(STARTER_RULESET.to_owned(), name)?;
            return Ok(Duplicate { script: Some(STARTER_SCRIPT.to_owned()), ..starter });
        };
        let Some(copy) = Duplicate::of(original, &self.list.corrections(), name, folder) else {
            let help = text::suggest(original, "rulesets", Shipped::names());
            return Err(Failure::usage(format!("there is no ruleset {}; {help}", quote(original))));
        };
        Ok(copy?)
    }
}

/// Makes the folder and the files. After a failure, it removes the folders that it made.
fn create_in_folder(folder: &Path, files: &[NewFile]) -> Result {
    let new_folders: Vec<&Path> =
        folder.ancestors().take_while(|ancestor| !ancestor.exists()).collect();
    let result = match fs::create_dir_all(folder) {
        Ok(()) => create_all_or_none(files),
        Err(error) => Err(unwritable(&files[0].path, &error)),
    };
    if result.is_err() {
        for new_folder in new_folders {
            // The first failure is the one to report.
            fs::remove_dir(new_folder).ok();
        }
    }
    result
}

fn create_all_or_none(files: &[NewFile]) -> Result {
    for (index, file) in files.iter().enumerate() {
        if let Err(failure) = create(&file.path, file.contents) {
            for written in &files[..index] {
                // The first failure is the one to report.
                fs::remove_file(&written.path).ok();
            }
            return Err(failure);
        }
    }
    Ok(())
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
