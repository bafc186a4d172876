//! The kinds of file that can hold a deck.

use std::path::Path;

use super::path::entries_of;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DeckFormat {
    Text,
    Workbook,
    /// A folder of pictures, whose path ends with a slash.
    Folder,
}

impl DeckFormat {
    /// The format that a path's ending stands for, if it is a deck's.
    pub fn of(path: &str) -> Option<Self> {
        if path.ends_with(['/', '\\']) {
            return Some(Self::Folder);
        }
        let extension = Path::new(path).extension()?.to_str()?;
        match extension.to_ascii_lowercase().as_str() {
            "csv" | "tsv" | "txt" => Some(Self::Text),
            "xlsx" | "ods" => Some(Self::Workbook),
            _ => None,
        }
    }
}

/// Whether a file's name is that of a picture, even of a kind that can't be printed.
pub fn is_picture_file(name: &str) -> bool {
    const EXTENSIONS: [&str; 10] =
        ["png", "jpg", "jpeg", "gif", "webp", "svg", "heic", "bmp", "tif", "tiff"];
    let Some((stem, extension)) = name.rsplit_once('.') else { return false };
    !stem.is_empty() && EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Whether this is a folder that can stand for a deck.
pub fn has_pictures(folder: &Path) -> bool {
    entries_of(folder).any(|entry| is_picture_file(&entry.file_name().to_string_lossy()))
}
