//! Where a ruleset's files come from: the program, the disk, or a saved game.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::decode::decode;
use super::shipped::Shipped;
use crate::diagnostic::{Blame, Code, Diagnostic, Place, Provenance, Source};
use crate::file;
use crate::text::{self, quote};

const MAX_FILE_BYTES: u64 = 1 << 20;

/// The folder that shipped files appear to be in.
const EMBEDDED: &str = "<gofish>/";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Ruleset,
    Script,
}

impl FileKind {
    pub fn of(path: &str) -> Option<Self> {
        let extension = Path::new(path).extension()?;
        let is_it = |kind: &Self| extension.eq_ignore_ascii_case(kind.extension());
        [Self::Ruleset, Self::Script].into_iter().find(is_it)
    }

    fn extension(self) -> &'static str {
        match self {
            Self::Ruleset => "toml",
            Self::Script => "rhai",
        }
    }
}

/// A file as it was when it was read.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Copied {
    /// The same for every path that leads to the file.
    pub id: String,
    pub text: String,
}

/// Every file that went into a ruleset, by the path that it was reached by.
pub type Files = BTreeMap<String, Copied>;

#[derive(Debug, Clone, Copy)]
pub enum FileSource<'a> {
    /// Relative paths start from this folder.
    Disk(&'a Path),
    Saved(&'a Files),
}

pub fn shipped_path(name: &str) -> String {
    format!("{EMBEDDED}{}.toml", text::fold(name))
}

/// The path of a file that another refers to. Backslashes are taken for Windows' separators.
pub fn beside(referrer: &str, path: &str) -> String {
    let folder = Path::new(referrer).parent().unwrap_or(Path::new(""));
    folder.join(path.replace('\\', "/")).to_string_lossy().into_owned()
}

pub fn source(path: &str, copied: &Copied) -> Arc<Source> {
    let provenance =
        if path.starts_with(EMBEDDED) { Provenance::Embedded } else { Provenance::File };
    Source::new(&tidied(path), copied.text.clone(), provenance)
}

/// `a/b/../c` as `a/c`, so that a file has one name in messages however it was reached.
fn tidied(path: &str) -> String {
    let mut tidy = PathBuf::new();
    for part in Path::new(path).components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if tidy.file_name().is_some() => drop(tidy.pop()),
            part => tidy.push(part),
        }
    }
    tidy.to_string_lossy().into_owned()
}

impl FileSource<'_> {
    /// A ruleset's text, folded, or nothing if it can't be read.
    pub fn peek(path: &str) -> String {
        let copied = FileSource::Disk(Path::new("")).read(
            path,
            FileKind::Ruleset,
            &Place::argument("", path),
        );
        copied.map(|copied| text::fold(&copied.text)).unwrap_or_default()
    }

    /// `mention` is where the file is asked for.
    pub fn read(self, path: &str, kind: FileKind, mention: &Place) -> Result<Copied, Diagnostic> {
        let unreadable = |why: &str, help: &str| {
            Diagnostic::new(Code::UnreadableFile, format!("can't read {}: {why}", quote(path)))
                .at(mention)
                .help(help)
                .blaming(Blame::File)
        };
        if FileKind::of(path) != Some(kind) {
            let why = format!("it is not a `.{}` file", kind.extension());
            return Err(unreadable(
                &why,
                "rulesets are `.toml` files, and scripts are `.rhai` files",
            ));
        }
        let folder = match (self, path.strip_prefix(EMBEDDED).and_then(Shipped::file)) {
            (Self::Saved(files), _) => {
                let missing = || unreadable("it is not in the saved game", "the save is damaged");
                return files.get(path).cloned().ok_or_else(missing);
            }
            (_, Some(text)) => return Ok(Copied { id: path.to_owned(), text: text.to_owned() }),
            (Self::Disk(folder), None) => folder,
        };
        let wanted = folder.join(path);
        let locate = |path: &Path| fs::canonicalize(file::find(path));
        let found = locate(&wanted)
            .or_else(|error| locate(&folder.join(path.replace('\\', "/"))).or(Err(error)));
        let (bytes, found) = found
            .and_then(|found| Ok((read_of_kind(&found, kind)?, found)))
            .map_err(|error| match error.kind() {
                io::ErrorKind::NotFound => {
                    unreadable("there is no such file", &advice(&wanted, mention))
                }
                _ => unreadable(&error.to_string(), "name a regular file that you may read"),
            })?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            let message = format!("{} is larger than the limit of 1 MiB a file", quote(path));
            let help = "use `copies`, or build the deck in a `deck` hook";
            let problem = Diagnostic::new(Code::OverLimit, message).at(mention).help(help);
            return Err(problem.blaming(Blame::File));
        }
        Ok(Copied { id: found.to_string_lossy().into_owned(), text: decode(path, &bytes)? })
    }
}

fn read_of_kind(path: &Path, kind: FileKind) -> io::Result<Vec<u8>> {
    if path.is_file() && FileKind::of(&path.to_string_lossy()) != Some(kind) {
        return Err(io::Error::other("it is a link to another kind of file"));
    }
    file::read(path, MAX_FILE_BYTES + 1)
}

fn advice(missing: &Path, mention: &Place) -> String {
    if mention.text().starts_with('"') && mention.text().replace("\\\\", "").contains('\\') {
        return super::parse::BACKSLASH_HELP.to_owned();
    }
    let folder = file::folder_of(missing);
    let mut neighbours: Vec<PathBuf> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    neighbours.sort();
    let alike = neighbours.iter().filter(|path| path.extension() == missing.extension());
    let stems = alike.filter_map(|path| path.file_stem()?.to_str());
    match text::nearest(&missing.file_stem().unwrap_or_default().to_string_lossy(), stems) {
        Some(stem) => {
            let extension = missing.extension().unwrap_or_default().display();
            format!("did you mean {}?", quote(format!("{stem}.{extension}")))
        }
        None if mention.source.provenance == Provenance::CommandLine => "check the path".to_owned(),
        None => "a path is relative to the file that names it".to_owned(),
    }
}
