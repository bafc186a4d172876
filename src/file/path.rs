//! Finding the file that a path means, and reading it.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

/// Systems take a longer chain of symbolic links for a loop.
const MAX_LINKS: usize = 40;

/// The path as the disk spells it, where that differs only in how accents are composed.
pub fn find(path: &Path) -> PathBuf {
    if is_on_disk(path) || path.as_os_str().is_ascii() {
        return path.to_owned();
    }
    let mut found = PathBuf::new();
    for part in path {
        let as_written = found.join(part);
        if !is_on_disk(&as_written)
            && let Some(name) = spelling_in(folder_of(&as_written), part)
        {
            found.push(name);
        } else {
            found = as_written;
        }
    }
    found
}

/// Unlike `Path::exists`, this is true of a link that leads nowhere.
fn is_on_disk(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// The name in the folder that equals `name` once the accents of both are composed.
fn spelling_in(folder: &Path, name: &OsStr) -> Option<OsString> {
    let wanted = composed(name)?;
    let names = entries_of(folder).map(|entry| entry.file_name());
    names.filter(|name| composed(name).as_ref() == Some(&wanted)).min()
}

fn composed(name: &OsStr) -> Option<String> {
    Some(name.to_str()?.nfc().collect())
}

/// As much of a folder as can be listed, for callers to whom an unreadable folder is an empty one.
pub fn entries_of(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// The file that a write to the path would reach, which needn't exist yet.
pub fn target(path: &Path) -> io::Result<PathBuf> {
    let mut path = find(path);
    for _ in 0..MAX_LINKS {
        let Ok(link) = fs::read_link(&path) else { return Ok(path) };
        path = folder_of(&path).join(link);
    }
    Err(io::Error::other("it is a loop of symbolic links"))
}

/// The folder that a file is in, which is `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if folder != Path::new("") => folder,
        _ => Path::new("."),
    }
}

/// Reads a regular file, and stops after `max_bytes`.
pub fn read(path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
    let file = open_regular(&find(path), File::options().read(true))?;
    let mut bytes = Vec::new();
    file.take(max_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Looks before it opens, since opening a pipe would wait forever.
pub fn open_regular(path: &Path, options: &fs::OpenOptions) -> io::Result<File> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    options.open(path)
}
