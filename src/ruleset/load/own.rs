//! The user's own rulesets, which are found by name.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::file_source::{FileKind, FileSource};
use super::files::{Files, beside};
use crate::file;

/// Where rulesets are kept, under the user's config folder.
const FOLDER: &str = "gofish/rulesets";

/// Where the user keeps rulesets for use from any folder.
pub fn config_folder() -> Option<PathBuf> {
    // `etcetera` reads this variable too, but not on Windows.
    let config = match std::env::var_os("XDG_CONFIG_HOME").map(PathBuf::from) {
        Some(folder) if folder.is_absolute() => folder,
        _ => etcetera::choose_base_strategy().ok()?.config_dir(),
    };
    Some(config.join(FOLDER))
}

/// Whether this is a file's path, rather than a name to look for.
pub fn is_path(name: &str) -> bool {
    name.contains(['/', '\\', '.'])
}

/// The path of the file of this name: beside `referrer`, in the current folder, or in the config
/// folder.
pub fn find(name: &str, referrer: &str, source: FileSource) -> Option<String> {
    if is_path(name) {
        return None;
    }
    let file_names = ["toml", "rhai"].map(|extension| format!("{name}.{extension}"));
    let mut paths: Vec<String> = file_names.iter().map(|file| beside(referrer, file)).collect();
    paths.extend(file_names.clone());
    match source {
        FileSource::Disk(folder) => {
            if let Some(config) = config_folder() {
                paths.extend(
                    file_names.map(|file| config.join(file).to_string_lossy().into_owned()),
                );
            }
            paths.into_iter().find(|path| file::find(&folder.join(path)).is_file())
        }
        FileSource::Saved(saved) => {
            let nearby = paths.into_iter().find(|path| saved.get(path).is_some());
            nearby.or_else(|| file_names.iter().find_map(|file| in_saved_config(saved, file)))
        }
    }
}

/// Goes by the end of the path, since the config folder may have moved since the game was saved.
fn in_saved_config(saved: &Files, file_name: &str) -> Option<String> {
    let ending = format!("/{FOLDER}/{file_name}");
    saved.iter().map(|(path, _)| path).find(|path| path.ends_with(&ending)).cloned()
}

/// The names by which a folder's files could be found.
pub fn names_in(folder: &Path) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for path in file::entries_of(folder).map(|entry| entry.path()) {
        if FileKind::of(&path.to_string_lossy()).is_some()
            && path.is_file()
            && let Some(stem) = path.file_stem().and_then(|stem| stem.to_str())
            && !is_path(stem)
        {
            names.insert(stem.to_owned());
        }
    }
    names
}
