//! The scripts that a ruleset file names, in any of its layers, variations or tests.

use std::fs;
use std::path::{Path, PathBuf};

use super::format::parse;
use super::load::{FileKind, FileSource, beside, source_of};
use crate::diagnostic::Place;
use crate::file;

/// Each is a canonical path. A file that can't be read or parsed names none.
pub fn scripts_named_in(ruleset: &str) -> Vec<PathBuf> {
    let mention = Place::argument("", ruleset);
    let read = FileSource::current_folder().read(ruleset, FileKind::Ruleset, &mention);
    let Ok(copied) = read else { return Vec::new() };
    let Ok(entries) = parse::file(&source_of(ruleset, &copied.text)) else {
        return Vec::new();
    };

    let texts = entries.iter().flat_map(|entry| entry.value.texts());
    let scripts = texts.filter(|text| FileKind::of(text) == Some(FileKind::Script));
    let locate =
        |script: String| fs::canonicalize(file::find(Path::new(&beside(ruleset, &script)))).ok();
    scripts.filter_map(locate).collect()
}
