//! A photo keeps its picture and which way is up, and loses all else that its camera noted.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::print::pairs_of;
use crate::host::client::Host;
use crate::support::Folder;

/// An entry of Exif that says to turn the picture a quarter.
const SIDEWAYS: &[u8] = b"\x01\x12\0\x03\0\0\0\x01\0\x06\0\0";

fn exif() -> Vec<u8> {
    let description = b"\x01\x0e\0\x02\0\0\0\x07\0\0\0\x26";
    [b"MM\0*\0\0\0\x08\0\x02", &description[..], SIDEWAYS, b"\0\0\0\0SECRET\0\0"].concat()
}

fn jpeg() -> Vec<u8> {
    let segment = |marker: u8, contents: &[u8]| {
        [&[0xff, marker], &(contents.len() as u16 + 2).to_be_bytes(), contents].concat()
    };
    let picture = [
        b"\xff\xd8".to_vec(),
        segment(0xe1, &[b"Exif\0\0", &exif()[..]].concat()),
        segment(0xe1, b"http://ns.adobe.com/xap/1.0/\0SECRET"),
        segment(0xed, b"SECRET"),
        segment(0xfe, b"SECRET"),
        segment(0xda, b"scan"),
        b"\xff\0PIXELS\xff\xd9".to_vec(),
    ];
    // Phones add a second picture after the first.
    picture.concat().repeat(2)
}

fn png() -> Vec<u8> {
    let chunk = |kind: &[u8], contents: &[u8]| {
        let body = [kind, contents].concat();
        [&(contents.len() as u32).to_be_bytes(), &body[..], &crc32fast::hash(&body).to_be_bytes()]
            .concat()
    };
    let chunks = [
        chunk(b"IHDR", &[1; 13]),
        chunk(b"eXIf", &exif()),
        chunk(b"tEXt", b"Place\0SECRET"),
        chunk(b"IDAT", b"PIXELS"),
        chunk(b"IEND", b""),
    ];
    [b"\x89PNG\r\n\x1a\n".to_vec(), chunks.concat()].concat()
}

fn webp() -> Vec<u8> {
    let chunk = |kind: &[u8], contents: &[u8]| {
        [kind, &(contents.len() as u32).to_le_bytes(), contents].concat()
    };
    let chunks = [
        b"WEBP".to_vec(),
        chunk(b"VP8X", b"\x0c\0\0\0\0\0\0\0\0\0"),
        chunk(b"VP8L", b"\x2f\0\0\0\0\0PIXELS"),
        chunk(b"EXIF", &exif()),
        chunk(b"XMP ", b"SECRET"),
    ];
    chunk(b"RIFF", &chunks.concat())
}

fn with_photo(bytes: &[u8]) -> Folder {
    Folder::new().with("a.img", bytes).with("r.toml", pairs_of("{ name = 'a', image = 'a.img' }"))
}

#[test]
fn a_printed_or_hosted_photo_has_no_metadata_but_stays_upright() {
    for photo in [jpeg(), png(), webp()] {
        let folder = with_photo(&photo);
        let page = folder.run("print r.toml -o -").ok().out;
        let (encoded, _) = page.split_once(";base64,").unwrap().1.split_once('"').unwrap();
        let printed = BASE64_STANDARD.decode(encoded).unwrap();
        let has = |part: &[u8]| printed.windows(part.len()).any(|window| window == part);
        assert_eq!(
            [has(b"PIXELS"), has(SIDEWAYS), has(b"SECRET")],
            [true, true, false],
            "{printed:?}"
        );

        let hosted = Host::start(&folder, "r.toml").table(0).get("page/image?card=a").text;
        assert_eq!(hosted, String::from_utf8_lossy(&printed));
    }
}

#[test]
fn a_photo_that_is_too_damaged_to_clean_is_refused() {
    with_photo(&png()[..60]).run("print r.toml").exits(1).complains("it is damaged");
}

#[test]
fn an_svg_that_would_be_an_empty_box_is_refused() {
    with_photo(b"<svg><circle r='4'/></svg>").run("print r.toml").exits(1).complains("xmlns=");
}
