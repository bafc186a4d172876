//! Where a ruleset's files come from: the program, the disk, or a saved game.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use super::decode::{decode, tidy};
use super::files::{Copied, Files, tidied, with_slashes};
use super::shipped::Shipped;
use crate::diagnostic::{Blame, Code, Diagnostic, Place, Provenance, Source};
use crate::file;
use crate::sheet::{self, Format, Sheet, Unreadable};
use crate::text::{self, quote};

const MAX_FILE_BYTES: usize = 1 << 20;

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

pub struct DeckFile {
    /// A workbook is kept as the text of its cells.
    pub copied: Copied,
    pub sheet: Sheet,
    /// The encoding that was assumed, if any.
    pub guessed: Option<&'static str>,
}

#[derive(Debug, Clone, Copy)]
pub enum FileSource<'a> {
    /// Relative paths start from this folder.
    Disk(&'a Path),
    Saved(&'a Files),
}

pub fn shipped_path(name: &str) -> String {
    format!("{EMBEDDED}{}.toml", text::fold(name))
}

pub fn source(path: &str, copied: &Copied) -> Arc<Source> {
    let provenance =
        if path.starts_with(EMBEDDED) { Provenance::Embedded } else { Provenance::File };
    Source::new(&tidied(path), copied.text.clone(), provenance)
}

impl FileSource<'_> {
    /// `mention` is where the file is asked for.
    pub fn read(self, path: &str, kind: FileKind, mention: &Place) -> Result<Copied, Diagnostic> {
        let is_of_kind = |path: &str| FileKind::of(path) == Some(kind);
        if !is_of_kind(path) {
            let why = format!("it is not a `.{}` file", kind.extension());
            let help = "rulesets are `.toml` files, scripts are `.rhai` files, and decks are `.csv`, \
                        `.tsv`, `.txt`, `.xlsx` or `.ods` files";
            return Err(unreadable(path, mention, &why).help(help));
        }
        self.fetch(path, mention, is_of_kind, MAX_FILE_BYTES, |bytes| {
            if bytes.len() > MAX_FILE_BYTES {
                let message = format!("{} is larger than the limit of 1 MiB a file", quote(path));
                let help = "use `copies`, or build the deck in a `deck` hook";
                let problem = Diagnostic::new(Code::OverLimit, message).at(mention).help(help);
                return Err(problem.blaming(Blame::File));
            }
            decode(path, bytes)
        })
    }

    pub fn read_deck(self, path: &str, mention: &Place) -> Result<DeckFile, Diagnostic> {
        let (format, mut guessed) = (Format::of(path).unwrap_or(Format::Text), None);
        let is_deck = |path: &str| Format::of(path).is_some();
        let copied = self.fetch(path, mention, is_deck, sheet::MAX_BYTES, |bytes| {
            let decoded = format.decode(bytes).map_err(|why| refused(path, mention, &why))?;
            guessed = decoded.guessed;
            Ok(tidy(&decoded.text))
        })?;
        Ok(DeckFile { sheet: Sheet::read(&source(path, &copied), format)?, copied, guessed })
    }

    /// `decode` is given a byte more than `most` if the file is longer.
    fn fetch(
        self,
        path: &str,
        mention: &Place,
        is_of_kind: impl Fn(&str) -> bool,
        most: usize,
        decode: impl FnOnce(&[u8]) -> Result<String, Diagnostic>,
    ) -> Result<Copied, Diagnostic> {
        let unreadable = |why: &str, help: &str| unreadable(path, mention, why).help(help);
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
            .or_else(|error| locate(&folder.join(with_slashes(path))).or(Err(error)));
        let read = |found: PathBuf| {
            if found.is_file() && !is_of_kind(&found.to_string_lossy()) {
                return Err(io::Error::other("it is a link to another kind of file"));
            }
            Ok((file::read(&found, most as u64 + 1)?, found))
        };
        let (bytes, found) = found.and_then(read).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => {
                unreadable("there is no such file", &advice(&wanted, mention))
            }
            _ => unreadable(&error.to_string(), "name a regular file that you may read"),
        })?;
        Ok(Copied { id: found.to_string_lossy().into_owned(), text: decode(&bytes)? })
    }
}

fn unreadable(path: &str, mention: &Place, why: &str) -> Diagnostic {
    Diagnostic::new(Code::UnreadableFile, format!("can't read {}: {why}", quote(path)))
        .at(mention)
        .blaming(Blame::File)
}

fn refused(path: &str, mention: &Place, why: &Unreadable) -> Diagnostic {
    let (code, help) = match why {
        Unreadable::TooLarge | Unreadable::TooMuchText => {
            (Code::OverLimit, "copy the rows that you want into a new file")
        }
        _ => (Code::UnreadableFile, "open it in a spreadsheet, and save it as \"CSV UTF-8\""),
    };
    let problem = Diagnostic::new(code, format!("can't read {}: {why}", quote(path)));
    problem.at(mention).help(help).blaming(Blame::File)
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
