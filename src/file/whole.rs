//! Writing a whole file in one step: a draft is written beside it, and then renamed.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

use super::{find, folder_of, open_regular, target};

const DRAFT_PREFIX: &str = ".tmp-gofish-";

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
    let draft = draft(&path, contents, 0o600)?;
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
        Durability::Kill => Ok(draft.persist(&path).map(drop)?),
        Durability::PowerCut => commit(draft, |draft| draft.persist(&path)),
    }
}

/// Fails if anything has that name already.
pub fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    let path = find(path);
    commit(draft(&path, contents, 0o666)?, |draft| draft.persist_noclobber(&path))
}

/// Folders that exist keep their modes.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Removes the drafts that killed processes left, among the files whose names start so.
pub fn sweep(folder: &Path, prefix: &str) {
    let is_abandoned = |path: &Path| {
        let file = open_regular(path, File::options().read(true)).ok()?;
        let metadata = file.metadata().ok()?;
        let is_old =
            metadata.modified().ok()?.elapsed().is_ok_and(|it| it > Duration::from_mins(1));
        // A writer locks its draft before the first byte, so an empty one may be in use.
        Some((metadata.len() > 0 || is_old) && file.try_lock().is_ok())
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = entry.file_name().to_string_lossy().starts_with(prefix);
        if is_draft && is_abandoned(&entry.path()) == Some(true) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

#[cfg_attr(not(unix), expect(unused_variables, reason = "only Unix has modes"))]
fn draft(path: &Path, contents: &[u8], mode: u32) -> io::Result<NamedTempFile> {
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
fn commit(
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
