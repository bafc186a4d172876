//! The user's own rulesets, which are found by name.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::file_source::{FileKind, FileSource};
use super::files::beside;
use crate::file;

/// Under the user's config folder.
const FOLDER: &str = "gofish/rulesets";

/// Where the user keeps rulesets for use from any folder.
pub fn config_folder() -> Option<PathBuf> {
    let stated = std::env::var_os("XDG_CONFIG_HOME").map(PathBuf::from);
    let usual = || Some(etcetera::choose_base_strategy().ok()?.config_dir());
    Some(stated.filter(|folder| folder.is_absolute()).or_else(usual)?.join(FOLDER))
}

pub fn is_path(name: &str) -> bool {
    name.contains(['/', '\\', '.'])
}

/// The path of the file of this name: beside `referrer`, in the current folder, or in the config
/// folder.
pub fn find(name: &str, referrer: &str, source: FileSource) -> Option<String> {
    if is_path(name) {
        return None;
    }
    let files = ["toml", "rhai"].map(|ending| format!("{name}.{ending}"));
    let mut near = files.iter().map(|file| beside(referrer, file)).chain(files.clone());
    match source {
        FileSource::Disk(folder) => {
            let config = config_folder();
            let far = config.iter().flat_map(|config| files.iter().map(|file| config.join(file)));
            let mut paths = near.chain(far.map(|path| path.to_string_lossy().into_owned()));
            paths.find(|path| file::find(&folder.join(path)).is_file())
        }
        // The config folder may have been another when the game was saved.
        FileSource::Saved(saved) => near.find(|path| saved.get(path).is_some()).or_else(|| {
            let far = |file| {
                let ending = format!("/{FOLDER}/{file}");
                saved.iter().map(|(path, _)| path).find(|path| path.ends_with(&ending))
            };
            files.iter().find_map(far).cloned()
        }),
    }
}

/// The names by which a folder's files could be found.
pub fn names_in(folder: &Path) -> BTreeSet<String> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let files = paths.filter(|it| FileKind::of(&it.to_string_lossy()).is_some() && it.is_file());
    let stems = files.filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned()));
    stems.filter(|stem| !is_path(stem)).collect()
}
