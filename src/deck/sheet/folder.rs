//! A folder of pictures as a list, in which each is named after its file.

use std::path::Path;

use super::decode::Decoded;
use super::limits::Unreadable;
use super::workbook::quoted_if_needed;
use crate::card::IMAGE;
use crate::file;
use crate::text::{self, quote};

const MOST_FILES_NAMED: usize = 5;

/// Tabs stand between the cells, as in a workbook's text.
pub fn list_pictures(folder: &Path) -> Result<Decoded, Unreadable> {
    let entries = file::entries_of(folder);
    let mut names: Vec<String> =
        entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    let (pictures, others): (Vec<String>, _) = names
        .into_iter()
        .partition(|name| file::is_picture_file(name) && !name.contains(text::is_control));
    if pictures.is_empty() {
        return Err(Unreadable::NoPictures);
    }

    let mut lines = vec![format!("word\t{IMAGE}")];
    for name in pictures {
        let word = Path::new(&name).file_stem().unwrap_or_default().to_string_lossy();
        let cells = [word.replace('_', " "), name.clone()];
        lines.push(cells.map(quoted_if_needed).join("\t"));
    }
    let mut decoded = Decoded { text: lines.join("\n"), ..Decoded::default() };
    if !others.is_empty() {
        let others = text::some_of(others.iter().map(quote), MOST_FILES_NAMED);
        decoded.remarks.push(format!("left out {others}, for being no picture"));
    }
    Ok(decoded)
}
