//! Finding, reading and writing the user's files, so that none is lost or left half written.

mod encoding;
mod lines;
mod whole;

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

pub use encoding::{BadEncoding, decode};
pub use lines::Lines;
pub use whole::{Durability, create, create_private_folder, replace, sweep};

/// Systems take a longer chain of symbolic links for a loop.
const MAX_LINKS: usize = 40;

/// The path as the disk spells it, where that differs only in how accents are composed.
pub fn find(path: &Path) -> PathBuf {
    let is_there = |path: &Path| path.symlink_metadata().is_ok();
    if is_there(path) || path.as_os_str().is_ascii() {
        return path.to_owned();
    }
    let composed = |name: &OsStr| name.to_str().map(|name| name.nfc().collect::<String>());
    path.iter().fold(PathBuf::new(), |found, part| {
        let written = found.join(part);
        let respelled = || {
            let wanted = composed(part)?;
            let entries = fs::read_dir(folder_of(&written)).ok()?.flatten();
            let names = entries.map(|entry| entry.file_name());
            let name = names.filter(|name| composed(name).as_ref() == Some(&wanted)).min()?;
            Some(found.join(name))
        };
        if is_there(&written) { written } else { respelled().unwrap_or(written) }
    })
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

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// At most so many bytes of a regular file.
pub fn read(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open_regular(&find(path), File::options().read(true))?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Looks before it opens, since opening a pipe would wait for ever.
fn open_regular(path: &Path, options: &fs::OpenOptions) -> io::Result<File> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    options.open(path)
}
