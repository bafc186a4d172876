//! Reading the cards' images.

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use base64::prelude::{BASE64_STANDARD, Engine};
use indexmap::IndexMap;

use super::content::Content;
use super::metadata;
use crate::card::Value;
use crate::diagnostic::{Code, Diagnostic, Place, Problems, Provenance, Source};
use crate::file;
use crate::rules::Key;
use crate::ruleset::Ruleset;
use crate::text::quote;

const SVG: &str = "svg+xml";
const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";

const MIB: usize = 1024 * 1024;
const MAX_IMAGE_MIB: usize = 8;

/// An image counts once for each card that has it, since the page repeats it.
const MAX_TOTAL_MIB: usize = 128;

/// By the path that the card gives.
#[derive(Debug, Default)]
pub struct Images(HashMap<String, Arc<Image>>);

impl Images {
    /// `paths` has an item for each card that has an image.
    pub fn read<'a>(
        ruleset: &Ruleset,
        paths: impl Iterator<Item = &'a Value>,
    ) -> Result<Self, Problems> {
        let mut cards_by_path: IndexMap<String, usize> = IndexMap::new();
        for path in paths {
            *cards_by_path.entry(path.to_string()).or_default() += 1;
        }

        let files = naming_files(ruleset);
        let mut images = HashMap::new();
        let mut problems = Problems::default();
        let mut total_bytes = 0;
        for (path, cards) in cards_by_path {
            let place = find_mention(&path, &files);
            let image = match Image::read(&path, folder_of(place.as_ref())) {
                Ok(image) => image,
                Err(problem) => {
                    problems.push(problem.at(&place));
                    continue;
                }
            };
            total_bytes += image.bytes.len() * cards;
            if total_bytes > MAX_TOTAL_MIB * MIB {
                problems.push(too_large("the cards' images are", MAX_TOTAL_MIB).at(&place));
                break;
            }
            images.insert(path, Arc::new(image));
        }
        problems.into_result(Self(images))
    }

    pub fn of(&self, card: &Content) -> Option<&Arc<Image>> {
        self.0.get(&card.image?.to_string())
    }
}

/// The user's files that may name an image, the likeliest first.
fn naming_files(ruleset: &Ruleset) -> Vec<Place> {
    let mut files = Vec::new();
    if let Some(card_list) = ruleset.rules.place(Key::DeckCards)
        && !card_list.is_embedded()
    {
        files.push(card_list.clone());
    }
    for (path, file) in ruleset.files.iter() {
        let is_on_disk = Path::new(&file.id).is_absolute();
        if is_on_disk {
            let source = Source::new(path, file.text.clone(), Provenance::File);
            files.push(source.place(0..0));
        }
    }
    files
}

/// Where the path is written. One that a script puts together counts as the likeliest file's.
fn find_mention(path: &str, files: &[Place]) -> Option<Place> {
    for Place { source, .. } in files {
        if let Some(start) = source.text.find(path) {
            return Some(source.place(start..start + path.len()));
        }
    }
    files.first().cloned()
}

/// The folder that an image's path is relative to.
fn folder_of(mention: Option<&Place>) -> &Path {
    let file_name = match mention {
        Some(place) if place.source.provenance == Provenance::File => &place.source.name,
        _ => "",
    };
    let path = Path::new(file_name);
    if file::find(path).is_dir() { path } else { file::folder_of(path) }
}

#[derive(Debug)]
pub struct Image {
    /// What follows `image/` in its media type.
    subtype: &'static str,
    pub bytes: Vec<u8>,
}

impl Image {
    fn read(path: &str, folder: &Path) -> Result<Self, Diagnostic> {
        let found = locate(path, folder)?;
        let max_bytes = MAX_IMAGE_MIB * MIB;
        // Reading one byte more than the limit shows whether the file is over it.
        let bytes =
            file::read(&found, max_bytes as u64 + 1).map_err(|error| unreadable(path, &error))?;
        if bytes.len() > max_bytes {
            return Err(too_large(&format!("the image {} is", quote(path)), MAX_IMAGE_MIB));
        }
        let Some(subtype) = subtype(&bytes) else {
            let why = "it is not a PNG, JPEG, GIF, WebP or SVG";
            return Err(refusal(path, why, "save it as one of those"));
        };
        if subtype == SVG && !has_svg_namespace(&String::from_utf8_lossy(&bytes)) {
            let help = format!("add `xmlns=\"{SVG_NAMESPACE}\"` to its `<svg>` tag");
            return Err(refusal(
                path,
                "it lacks the namespace without which no browser shows an SVG",
                &help,
            ));
        }
        let Some(bytes) = metadata::stripped(bytes) else {
            let why = "it is damaged, so the place and time in it can't be taken out";
            return Err(refusal(path, why, "open it in a picture editor, and save it again"));
        };
        Ok(Self { subtype, bytes })
    }

    pub fn media_type(&self) -> String {
        format!("image/{}", self.subtype)
    }

    pub fn data_url(&self) -> String {
        format!("data:{};base64,{}", self.media_type(), BASE64_STANDARD.encode(&self.bytes))
    }
}

/// The file that the path leads to. It must be in or under the folder, so that someone else's deck
/// can't put a private file into the page.
fn locate(path: &str, folder: &Path) -> Result<PathBuf, Diagnostic> {
    let relative = path.replace('\\', "/");
    if relative.contains("://") || Path::new(&relative).starts_with(Component::ParentDir) {
        return Err(outside_folder(path));
    }
    let resolve = |target: &Path| {
        fs::canonicalize(file::find(target)).map_err(|error| unreadable(path, &error))
    };
    let found = resolve(&folder.join(relative))?;
    if !found.starts_with(resolve(folder)?) {
        return Err(outside_folder(path));
    }
    Ok(found)
}

fn refusal(path: &str, why: &str, help: &str) -> Diagnostic {
    let message = format!("can't use the image {}: {why}", quote(path));
    Diagnostic::new(Code::UnreadableFile, message).help(help)
}

fn outside_folder(path: &str) -> Diagnostic {
    let why = "it is not in or under the folder of the file that names it";
    refusal(path, why, "copy it into that folder, and give its path from there")
}

fn unreadable(path: &str, error: &io::Error) -> Diagnostic {
    if error.kind() == io::ErrorKind::NotFound {
        refusal(path, "there is no such file", "a path is relative to the file that names it")
    } else {
        refusal(path, &error.to_string(), "name a regular file that you may read")
    }
}

fn too_large(subject_and_verb: &str, max_mib: usize) -> Diagnostic {
    let message = format!("{subject_and_verb} larger than the limit of {max_mib} MiB");
    Diagnostic::new(Code::OverLimit, message)
        .help("scale pictures down: 1,000 pixels across is plenty for a card")
}

/// The type is judged by the content, since a file's name proves nothing.
fn subtype(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some("png"),
        [0xff, 0xd8, 0xff, ..] => Some("jpeg"),
        [b'G', b'I', b'F', b'8', ..] => Some("gif"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("webp"),
        _ if svg_tag(&String::from_utf8_lossy(bytes)).is_some() => Some(SVG),
        _ => None,
    }
}

/// The namespace itself may be in an entity, further up.
fn has_svg_namespace(text: &str) -> bool {
    let declares_one = |tag: &str| {
        tag.split_whitespace().any(|word| {
            word == "xmlns" || word.starts_with("xmlns=") || word.starts_with("xmlns:svg=")
        })
    };
    svg_tag(text).is_some_and(declares_one) && text.contains(SVG_NAMESPACE)
}

/// Its first element, after any declarations and comments, if that is `svg`.
fn svg_tag(text: &str) -> Option<&str> {
    const BYTE_ORDER_MARK: char = '\u{feff}';
    let text = text.trim_start_matches(BYTE_ORDER_MARK).trim_start();
    if !text.starts_with('<') {
        return None;
    }
    let outside_comments =
        text.split("-->").map(|part| part.split("<!--").next().unwrap_or_default());
    let mut tags = outside_comments.flat_map(|part| part.split('<').skip(1));
    let first_element = tags.find(|tag| !tag.starts_with(['?', '!']));
    first_element.filter(|tag| tag.starts_with("svg"))
}
