//! The scripts that a ruleset file names, in any of its layers, variations or tests.

use std::fs;
use std::path::{Path, PathBuf};

use super::format::parse;
use super::load::{FileKind, FileSource, beside, source_of};
use crate::diagnostic::Place;
use crate::file;
use crate::rules::node::{Data, Node};

/// Each is a canonical path. A file that can't be read or parsed names none.
pub fn scripts_named_in(ruleset: &str) -> Vec<PathBuf> {
    let mention = Place::argument("", ruleset);
    let read = FileSource::Disk(Path::new("")).read(ruleset, FileKind::Ruleset, &mention);
    let Ok(copied) = read else { return Vec::new() };
    let Ok(entries) = parse::file(&source_of(ruleset, &copied.text)) else {
        return Vec::new();
    };

    let mut texts = Vec::new();
    for entry in &entries {
        gather_texts(&entry.value, &mut texts);
    }
    let scripts = texts.into_iter().filter(|text| FileKind::of(text) == Some(FileKind::Script));
    let locate = |script| fs::canonicalize(file::find(Path::new(&beside(ruleset, script)))).ok();
    scripts.filter_map(locate).collect()
}

fn gather_texts<'a>(node: &'a Node, texts: &mut Vec<&'a str>) {
    match &node.data {
        Data::Text(text) => texts.push(text),
        Data::List(items) => {
            for item in items {
                gather_texts(item, texts);
            }
        }
        Data::Table(entries) => {
            for entry in entries {
                gather_texts(&entry.value, texts);
            }
        }
        Data::Integer(_) | Data::Flag(_) | Data::Fraction(_) | Data::Date(_) => {}
    }
}
