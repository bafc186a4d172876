//! Reading the cards' images, to be carried in the page as data URLs.

use std::collections::HashMap;
use std::path::{Component, Path};
use std::{fs, io};

use base64::prelude::{BASE64_STANDARD, Engine};
use indexmap::IndexMap;

use crate::card::Value;
use crate::diagnostic::{Code, Diagnostic, Place, Problems, Provenance, Source};
use crate::file;
use crate::rules::Key;
use crate::ruleset::Ruleset;
use crate::text::quote;

const MAX_MIB: usize = 8;

/// Each copy of a card carries its image again.
const MAX_TOTAL_MIB: usize = 128;

/// Data URLs, by the path that the card gives.
#[derive(Debug)]
pub struct Images(HashMap<String, String>);

impl Images {
    /// `paths` has an item for each card that has an image.
    pub fn read<'a>(
        ruleset: &Ruleset,
        paths: impl Iterator<Item = &'a Value>,
    ) -> Result<Self, Problems> {
        let mut uses: IndexMap<String, usize> = IndexMap::new();
        paths.for_each(|path| *uses.entry(path.to_string()).or_default() += 1);
        let files = naming_files(ruleset);
        let (mut urls, mut problems, mut total) = (HashMap::new(), Problems::default(), 0);
        for (path, cards) in uses {
            let place = mention(&path, &files);
            let read = read(&path, folder_of(place.as_ref()));
            let Some((kind, bytes)) = problems.keep(read.map_err(|it| it.at(&place))) else {
                continue;
            };
            total += bytes.len() * cards;
            if total > MAX_TOTAL_MIB << 20 {
                problems.push(too_large("the cards' images are", MAX_TOTAL_MIB).at(&place));
                break;
            }
            urls.insert(
                path,
                format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(bytes)),
            );
        }
        problems.or_ok(Self(urls))
    }

    pub fn url(&self, path: &Value) -> Option<&str> {
        self.0.get(&path.to_string()).map(String::as_str)
    }
}

/// The user's files that may name an image, the likeliest first.
fn naming_files(ruleset: &Ruleset) -> Vec<Place> {
    let listed = ruleset.rules.place(Key::DeckCards).filter(|place| !place.is_embedded());
    let on_disk = ruleset.files.iter().filter(|(_, file)| Path::new(&file.id).is_absolute());
    let others = on_disk.map(|(path, file)| Source::new(path, file.text.clone(), Provenance::File));
    listed.cloned().into_iter().chain(others.map(|source| source.place(0..0))).collect()
}

/// Where the path is written. One that a script puts together counts as the likeliest file's.
fn mention(path: &str, files: &[Place]) -> Option<Place> {
    let found = files.iter().find_map(|Place { source, .. }| {
        source.text.find(path).map(|at| source.place(at..at + path.len()))
    });
    found.or_else(|| files.first().cloned())
}

fn folder_of(mention: Option<&Place>) -> &Path {
    let named = mention.filter(|place| place.source.provenance == Provenance::File);
    file::folder_of(Path::new(named.map_or("", |place| &place.source.name)))
}

/// The image's type and its bytes.
fn read(path: &str, folder: &Path) -> Result<(&'static str, Vec<u8>), Diagnostic> {
    let refuse = |why: &str, help: &str| {
        let message = format!("can't print the image {}: {why}", quote(path));
        Diagnostic::new(Code::UnreadableFile, message).help(help)
    };
    let outside = || {
        let why = "it is not in or under the folder of the file that names it";
        refuse(why, "copy it into that folder, and give its path from there")
    };
    let unreadable = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => {
            refuse("there is no such file", "a path is relative to the file that names it")
        }
        _ => refuse(&error.to_string(), "name a regular file that you may read"),
    };
    let relative = path.replace('\\', "/");
    if relative.contains("://") || Path::new(&relative).starts_with(Component::ParentDir) {
        return Err(outside());
    }
    let locate = |path: &Path| fs::canonicalize(file::find(path)).map_err(unreadable);
    let found = locate(&folder.join(relative))?;
    if !found.starts_with(locate(folder)?) {
        return Err(outside());
    }
    let bytes = file::read(&found, (MAX_MIB << 20) as u64 + 1).map_err(unreadable)?;
    if bytes.len() > MAX_MIB << 20 {
        return Err(too_large(&format!("the image {} is", quote(path)), MAX_MIB));
    }
    let unknown = || refuse("it is not a PNG, JPEG, GIF, WebP or SVG", "save it as one of those");
    Ok((kind(&bytes).ok_or_else(unknown)?, bytes))
}

fn too_large(what_is: &str, most: usize) -> Diagnostic {
    Diagnostic::new(Code::OverLimit, format!("{what_is} larger than the limit of {most} MiB"))
        .help("scale pictures down: 1,000 pixels across is plenty for a card")
}

/// By content, since a file's name proves nothing.
fn kind(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some("png"),
        [0xff, 0xd8, 0xff, ..] => Some("jpeg"),
        [b'G', b'I', b'F', b'8', ..] => Some("gif"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("webp"),
        _ => is_svg(&String::from_utf8_lossy(bytes)).then_some("svg+xml"),
    }
}

/// Whether its first element is `svg`, after any declarations and comments.
fn is_svg(text: &str) -> bool {
    let text = text.trim_start_matches('\u{feff}').trim_start();
    let parts = text.split("-->").map(|part| part.split("<!--").next().unwrap_or_default());
    let mut tags = parts.flat_map(|part| part.split('<').skip(1));
    text.starts_with('<')
        && tags.find(|tag| !tag.starts_with(['?', '!'])).is_some_and(|tag| tag.starts_with("svg"))
}
