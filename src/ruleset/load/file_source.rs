//! Where a ruleset's files come from: the program, the disk, or a saved game.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use super::decode::{decode, normalize};
use super::files::{Copied, Files, tidied, with_slashes};
use super::shipped::Shipped;
use crate::deck::{self, Decoded, Unreadable};
use crate::diagnostic::{Blame, Code, Diagnostic, Place, Provenance, Source};
use crate::file::{self, DeckFormat};
use crate::rules::SheetLayout;
use crate::ruleset::format::BACKSLASH_HELP;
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
        let mut kinds = [Self::Ruleset, Self::Script].into_iter();
        kinds.find(|kind| extension.eq_ignore_ascii_case(kind.extension()))
    }

    fn extension(self) -> &'static str {
        match self {
            Self::Ruleset => "toml",
            Self::Script => "rhai",
        }
    }
}

/// The text of a ruleset or a script, ready to be parsed.
#[derive(Debug, Clone)]
pub struct LoadedFile {
    /// See [`Copied::id`].
    pub id: String,
    pub source: Arc<Source>,
}

pub struct DeckFile {
    /// A workbook is kept as the text of its cells, and a folder as a list of its pictures.
    pub copied: Copied,
    pub source: Arc<Source>,
    pub format: DeckFormat,
    /// Without its text. A saved game keeps none of this.
    pub decoded: Decoded,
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

/// A file's text, under the name that messages give it.
pub fn source_of(path: &str, text: &str) -> Arc<Source> {
    let provenance =
        if path.starts_with(EMBEDDED) { Provenance::Embedded } else { Provenance::File };
    Source::new(&tidied(path), text.to_owned(), provenance)
}

impl FileSource<'_> {
    pub fn current_folder() -> Self {
        Self::Disk(Path::new(""))
    }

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

    pub fn read_deck(
        self,
        path: &str,
        mention: &Place,
        layout: &SheetLayout,
    ) -> Result<DeckFile, Diagnostic> {
        let format = DeckFormat::of(path).unwrap_or(DeckFormat::Text);
        let mut decoded = Decoded::default();
        let mut take_text = |result: Result<Decoded, Unreadable>| {
            decoded = result.map_err(|why| unreadable_deck(path, mention, &why))?;
            Ok(normalize(&std::mem::take(&mut decoded.text)))
        };
        let copied = if let (Self::Disk(from), DeckFormat::Folder) = (self, format) {
            let folder = canonical_path(from, path).map_err(|_| {
                unreadable(path, mention, "there is no such folder").help("check the path")
            })?;
            let text = take_text(deck::list_pictures(&folder))?;
            Copied { id: folder.to_string_lossy().into_owned(), text }
        } else {
            let is_deck = |path: &str| DeckFormat::of(path).is_some();
            let decode = |bytes: &[u8]| take_text(deck::decode(bytes, format, layout));
            self.fetch(path, mention, is_deck, deck::max_file_bytes(format), decode)?
        };
        Ok(DeckFile { source: source_of(path, &copied.text), copied, format, decoded })
    }

    /// The path with the slash that marks a folder, if it leads to one of pictures.
    pub fn as_folder(self, path: &str) -> Option<String> {
        let marked = format!("{}/", path.trim_end_matches(['/', '\\']));
        let is_folder = match self {
            Self::Disk(from) => {
                !path.is_empty() && file::has_pictures(&file::find(&from.join(path)))
            }
            Self::Saved(files) => files.get(&marked).is_some(),
        };
        is_folder.then_some(marked)
    }

    pub fn has_file(self, path: &str) -> bool {
        matches!(self, Self::Disk(from) if canonical_path(from, path).is_ok())
    }

    /// Gets a file's text. Only a file on the disk needs `decode`, which is given one byte more
    /// than `max_bytes` if the file is too long.
    fn fetch(
        self,
        path: &str,
        mention: &Place,
        is_of_kind: impl Fn(&str) -> bool,
        max_bytes: usize,
        decode: impl FnOnce(&[u8]) -> Result<String, Diagnostic>,
    ) -> Result<Copied, Diagnostic> {
        let folder = match self {
            Self::Disk(folder) => folder,
            Self::Saved(files) => {
                return files.get(path).cloned().ok_or_else(|| {
                    unreadable(path, mention, "it is not in the saved game")
                        .help("the save is damaged")
                });
            }
        };
        if let Some(text) = path.strip_prefix(EMBEDDED).and_then(Shipped::file) {
            return Ok(Copied { id: path.to_owned(), text: text.to_owned() });
        }

        let explain = |error: io::Error| {
            if error.kind() == io::ErrorKind::NotFound {
                let help = advice_on_missing(&folder.join(path), mention);
                unreadable(path, mention, "there is no such file").help(help)
            } else {
                let help = "name a regular file that you may read";
                unreadable(path, mention, &error.to_string()).help(help)
            }
        };
        let real_path = canonical_path(folder, path).map_err(explain)?;
        let id = real_path.to_string_lossy().into_owned();
        if real_path.is_file() && !is_of_kind(&id) {
            return Err(explain(io::Error::other("it is a link to another kind of file")));
        }
        let bytes = file::read(&real_path, max_bytes as u64 + 1).map_err(explain)?;
        Ok(Copied { id, text: decode(&bytes)? })
    }
}

/// If the path leads nowhere as it is, its backslashes are tried as separators.
fn canonical_path(folder: &Path, path: &str) -> io::Result<PathBuf> {
    let locate = |path: &str| fs::canonicalize(file::find(&folder.join(path)));
    locate(path).or_else(|first_error| locate(&with_slashes(path)).or(Err(first_error)))
}

fn unreadable(path: &str, mention: &Place, why: &str) -> Diagnostic {
    Diagnostic::new(Code::UnreadableFile, format!("can't read {}: {why}", quote(path)))
        .at(mention)
        .blaming(Blame::File)
}

fn unreadable_deck(path: &str, mention: &Place, why: &Unreadable) -> Diagnostic {
    let code = match why {
        Unreadable::TooLarge | Unreadable::TooMuchText => Code::OverLimit,
        _ => Code::UnreadableFile,
    };
    let problem = Diagnostic::new(code, format!("can't read {}: {why}", quote(path)));
    problem.at(mention).help(why.help()).blaming(Blame::File)
}

fn advice_on_missing(missing: &Path, mention: &Place) -> String {
    let written = mention.text();
    let has_escape = written.starts_with('"') && written.replace("\\\\", "").contains('\\');
    if has_escape {
        return BACKSLASH_HELP.to_owned();
    }
    let folder = file::folder_of(missing);
    let mut neighbors: Vec<PathBuf> = file::entries_of(folder).map(|entry| entry.path()).collect();
    neighbors.sort();
    let alike = neighbors.iter().filter(|path| path.extension() == missing.extension());
    let stems = alike.filter_map(|path| path.file_stem()?.to_str());
    match text::nearest(&missing.file_stem().unwrap_or_default().to_string_lossy(), stems) {
        Some(stem) => {
            let extension = missing.extension().unwrap_or_default().display();
            format!("did you mean {}?", quote(format!("{stem}.{extension}")))
        }
        None if mention.is_on_command_line() => "check the path".to_owned(),
        None => "a path is relative to the file that names it".to_owned(),
    }
}
