//! The files that go into a ruleset, and their paths.
//!
//! A path is text with `/` between its parts on every system, so that a save opens on any other.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::text;

/// A file as it was when it was read.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Copied {
    /// The same for every path that leads to the file.
    pub id: String,
    pub text: String,
}

/// Every file that went into a ruleset, by the path that it was reached by.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<String, Copied>")]
pub struct Files(BTreeMap<String, Copied>);

impl Files {
    pub fn insert(&mut self, path: &str, file: Copied) {
        self.0.insert(with_slashes(path), file);
    }

    pub fn get(&self, path: &str) -> Option<&Copied> {
        self.0.get(&with_slashes(path))
    }

    pub fn replace_in_all(&mut self, old: &str, new: &str) {
        for file in self.0.values_mut() {
            file.text = file.text.replace(old, new);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &Copied)> {
        self.0.iter()
    }
}

impl From<BTreeMap<String, Copied>> for Files {
    fn from(saved: BTreeMap<String, Copied>) -> Self {
        Self(saved.into_iter().map(|(path, file)| (with_slashes(&path), file)).collect())
    }
}

/// Backslashes are taken for Windows' separators.
pub fn with_slashes(path: &str) -> String {
    path.replace('\\', "/")
}

/// A folder's keeps the slash at its end.
pub fn file_name(path: &str) -> &str {
    let before_name = path.trim_end_matches(['/', '\\']).rfind(['/', '\\']);
    &path[before_name.map_or(0, |slash| slash + 1)..]
}

/// A file's name without its extension, fit to be the name of a ruleset.
pub fn stem(path: &str) -> String {
    let path = with_slashes(path);
    let stem = Path::new(&path).file_stem().unwrap_or_default();
    text::printable(&stem.to_string_lossy())
}

/// Whether it is absolute on any system, as `/decks` and `C:/decks` are.
fn is_absolute(path: &str) -> bool {
    matches!(path.as_bytes(), [b'/', ..] | [b'A'..=b'Z' | b'a'..=b'z', b':', b'/', ..])
}

/// The path from the current folder of a file that the file `referrer` names.
pub fn beside(referrer: &str, path: &str) -> String {
    let path = with_slashes(path);
    let referrer = with_slashes(referrer);
    // Every system reads `/` as a separator, but not every system writes it.
    let folder = Path::new(&referrer).parent().and_then(Path::to_str).unwrap_or_default();
    if folder.is_empty() || is_absolute(&path) {
        path
    } else {
        format!("{}/{path}", folder.trim_end_matches('/'))
    }
}

/// `a/b/../c` as `a/c`, so that a file has one name in messages however it was reached.
pub fn tidied(path: &str) -> String {
    let inside = path.trim_start_matches('/');
    let root = &path[..path.len() - inside.len()];
    let mut parts: Vec<&str> = Vec::new();
    for part in inside.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => {
                parts.pop();
            }
            part => parts.push(part),
        }
    }
    format!("{root}{}", parts.join("/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_neighbor_has_the_same_path_on_every_system() {
        for (referrer, named, expected) in [
            ("<gofish>/gofilte.toml", "gofilte.rhai", "<gofish>/gofilte.rhai"),
            ("mine.toml", "mine.rhai", "mine.rhai"),
            ("./mine.toml", "mine.rhai", "./mine.rhai"),
            ("/mine.toml", "mine.rhai", "/mine.rhai"),
            ("class\\mine.toml", "rules\\a.rhai", "class/rules/a.rhai"),
            ("class/./mine.toml", "../a.csv", "class/../a.csv"),
            ("class/mine.toml", "/decks/a.csv", "/decks/a.csv"),
            ("class/mine.toml", "C:\\decks\\a.csv", "C:/decks/a.csv"),
        ] {
            assert_eq!(beside(referrer, named), expected);
        }
    }

    #[test]
    fn a_path_is_tidied_as_text() {
        let untidy = ["a/b/../c", "./a//c", "../../c", "/a/../c", "//server/c"];
        assert_eq!(untidy.map(tidied), ["a/c", "a/c", "../../c", "/c", "//server/c"]);
    }
}
