//! What there is to check in a folder.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::diagnostic::{Code, Diagnostic};
use crate::file;
use crate::ruleset::{self, FileKind, Shipped};
use crate::text::quote;

/// The rulesets that an argument stands for: itself, unless it is a folder of rulesets.
pub fn targets(argument: &str) -> Vec<Result<String, Diagnostic>> {
    if Shipped::reserves(argument) || !Path::new(argument).is_dir() {
        return vec![Ok(argument.to_owned())];
    }
    let mut files = Vec::new();
    let mut targets = Vec::new();
    let mut folders = vec![PathBuf::from(argument)];
    while let Some(folder) = folders.pop() {
        if let Err(error) = list_folder(&folder, &mut folders, &mut files) {
            targets.push(Err(unusable(&folder, &error.to_string())));
        }
    }
    files.sort();
    targets.extend(without_named_scripts(files).into_iter().map(Ok));
    if targets.is_empty() && file::has_pictures(Path::new(argument)) {
        targets.push(Ok(argument.to_owned()));
    } else if targets.is_empty() {
        targets.push(Err(unusable(Path::new(argument), "it has no `.toml` or `.rhai` file")));
    }
    targets
}

/// A script is checked with the ruleset that names it, and only otherwise on its own.
fn without_named_scripts(mut files: Vec<String>) -> Vec<String> {
    let is_script = |file: &str| FileKind::of(file) == Some(FileKind::Script);
    let rulesets = files.iter().filter(|file| !is_script(file));
    let named: HashSet<PathBuf> =
        rulesets.flat_map(|file| ruleset::scripts_named_in(file)).collect();
    let is_named = |script: &str| fs::canonicalize(script).is_ok_and(|path| named.contains(&path));
    files.retain(|file| !(is_script(file) && is_named(file)));
    files
}

/// Hidden entries are passed over, and so are links to folders, which could lead in a circle.
fn list_folder(
    folder: &Path,
    folders: &mut Vec<PathBuf>,
    files: &mut Vec<String>,
) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        if entry.file_name().to_string_lossy().starts_with('.') {
            continue;
        }
        if entry.file_type()?.is_dir() {
            folders.push(path);
        } else if FileKind::of(&path.to_string_lossy()).is_some() {
            files.push(path.to_string_lossy().into_owned());
        }
    }
    Ok(())
}

fn unusable(folder: &Path, why: &str) -> Diagnostic {
    let message = format!("can't check the folder {}: {why}", quote(folder.display()));
    Diagnostic::new(Code::UnreadableFile, message).help("name a folder of rulesets, or the files")
}
