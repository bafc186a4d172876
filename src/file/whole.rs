//! Writing a whole file in one step: a draft is written beside it, and then renamed.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

use super::path::{entries_of, find, folder_of, open_regular, target};

const DRAFT_PREFIX: &str = ".tmp-gofish-";

/// Only the owner may read and write.
const PRIVATE_FILE_MODE: u32 = 0o600;
/// Everyone may read and write, as far as the user's umask allows.
const ORDINARY_FILE_MODE: u32 = 0o666;
#[cfg(unix)]
const PRIVATE_FOLDER_MODE: u32 = 0o700;

/// A draft that is still empty after so long has no writer.
const EMPTY_DRAFT_LIFETIME: Duration = Duration::from_mins(1);

/// What a file must survive, once it is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Durability {
    /// For what is written unasked and often, which mustn't wait for the disk.
    Kill,
    PowerCut,
}

/// Writes through links, and keeps the file's mode and owner. A new file is private.
pub fn replace(path: &Path, contents: &[u8], durability: Durability) -> io::Result<()> {
    let path = target(path)?;
    // A rename alone would take no notice that the file is read-only.
    let old = match open_regular(&path, File::options().write(true)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        old => Some(old?.metadata()?),
    };
    let draft = write_draft(&path, contents, PRIVATE_FILE_MODE)?;
    if let Some(old) = old {
        // Not every user may give a file away, and not every drive has modes.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            fchown(&draft, None, Some(old.gid())).ok();
            fchown(&draft, Some(old.uid()), None).ok();
        }
        draft.as_file().set_permissions(old.permissions()).ok();
    }
    match durability {
        Durability::Kill => {
            draft.persist(&path)?;
            Ok(())
        }
        Durability::PowerCut => rename_durably(draft, |draft| draft.persist(&path)),
    }
}

/// Writes a new file, and fails if anything has that name already.
pub fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    let path = find(path);
    let draft = write_draft(&path, contents, ORDINARY_FILE_MODE)?;
    rename_durably(draft, |draft| draft.persist_noclobber(&path))
}

/// Makes a folder and any that are missing above it. Those that exist keep their modes.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, PRIVATE_FOLDER_MODE);
    builder.recursive(true).create(path)
}

/// Removes the drafts that killed processes left, among the files whose names start with `prefix`.
pub fn sweep(folder: &Path, prefix: &str) {
    for entry in entries_of(folder) {
        let is_draft = entry.file_name().to_string_lossy().starts_with(prefix);
        if is_draft && is_abandoned(&entry.path()).unwrap_or(false) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// Whether no process is still writing this draft.
fn is_abandoned(draft: &Path) -> io::Result<bool> {
    let file = open_regular(draft, File::options().read(true))?;
    let metadata = file.metadata()?;
    let is_old = metadata.modified()?.elapsed().is_ok_and(|age| age > EMPTY_DRAFT_LIFETIME);
    // A writer locks its draft before the first byte, so an empty one may be in use with no lock.
    Ok((metadata.len() > 0 || is_old) && file.try_lock().is_ok())
}

/// Writes the contents to a new file beside `path`, which stays locked so that `sweep` spares it.
#[cfg_attr(not(unix), expect(unused_variables, reason = "only Unix has modes"))]
fn write_draft(path: &Path, contents: &[u8], mode: u32) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
    // The error would name the draft, which means nothing to the user.
    let draft = builder.prefix(DRAFT_PREFIX).tempfile_in(folder_of(path)).map_err(|error| {
        match error.kind() {
            io::ErrorKind::NotFound => io::Error::other("there is no such folder"),
            kind => kind.into(),
        }
    })?;
    draft.as_file().try_lock().ok();
    draft.as_file().write_all(contents)?;
    Ok(draft)
}

/// Waits for the disk before the rename and after it.
fn rename_durably(
    draft: NamedTempFile,
    rename: impl FnOnce(NamedTempFile) -> Result<File, tempfile::PersistError>,
) -> io::Result<()> {
    let folder = folder_of(draft.path()).to_owned();
    draft.as_file().sync_all()?;
    rename(draft)?;
    sweep(&folder, DRAFT_PREFIX);
    // Some systems can't open or sync a folder.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}
