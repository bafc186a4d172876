//! Taking out of a photo all but its picture, since a camera notes where and when it was taken.

use img_parts::jpeg::{Jpeg, JpegSegment, markers};
use img_parts::png::{Png, PngChunk};
use img_parts::webp::{CHUNK_XMP, WebP};
use img_parts::{Bytes, DynImage, ImageEXIF};

/// These hold what a PNG needs in order to look right. Every other chunk is dropped.
const PNG_CHUNKS: [&[u8; 4]; 13] = [
    b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"cICP",
    b"acTL", b"fcTL", b"fdAT",
];

/// How the blocks of metadata start.
const SIGNS: [&[u8]; 4] = [b"Exif\0", b"eXIf", b"EXIF", b"<x:xmpmeta"];

/// None if the file seems to have metadata, but is too damaged to take it out of.
pub fn stripped(bytes: Vec<u8>) -> Option<Vec<u8>> {
    let bytes = Bytes::from(bytes);
    let mut image = match DynImage::from_bytes(bytes.clone()) {
        Ok(Some(image)) => image,
        Ok(None) => return Some(bytes.into()),
        Err(_) => {
            let has = |sign: &&[u8]| bytes.windows(sign.len()).any(|window| window == *sign);
            return (!SIGNS.iter().any(has)).then(|| bytes.into());
        }
    };
    let orientation = image.exif().and_then(|exif| orientation(&exif));
    match &mut image {
        DynImage::Jpeg(jpeg) => strip_jpeg(jpeg, orientation),
        DynImage::Png(png) => strip_png(png, orientation),
        DynImage::WebP(webp) => strip_webp(webp, orientation),
    }
    let is_jpeg = matches!(image, DynImage::Jpeg(_));
    let mut bytes: Vec<u8> = image.encoder().bytes().into();
    if is_jpeg {
        bytes.truncate(end_of_first_picture(&bytes));
    }
    Some(bytes)
}

/// Which way up the camera was held, as a block of Exif that says nothing else.
fn orientation(exif: &[u8]) -> Option<Bytes> {
    let mut reader = exif::Reader::new();
    let read = reader.continue_on_error(true).read_raw(exif.to_vec());
    let fields = read.or_else(|error| error.distill_partial_result(|_| {})).ok()?;
    let field = fields.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?;

    let mut block = std::io::Cursor::new(Vec::new());
    let mut writer = exif::experimental::Writer::new();
    writer.push_field(field);
    writer.write(&mut block, false).ok()?;
    Some(block.into_inner().into())
}

fn strip_jpeg(jpeg: &mut Jpeg, orientation: Option<Bytes>) {
    jpeg.segments_mut().retain(|segment| match segment.marker() {
        markers::APP0 => segment.contents().starts_with(b"JFIF"),
        markers::APP2 => segment.contents().starts_with(b"ICC_PROFILE"),
        markers::APP14 => segment.contents().starts_with(b"Adobe"),
        markers::APP1..=markers::APP15 | markers::COM => false,
        _ => true,
    });
    if let Some(block) = orientation {
        let contents = [b"Exif\0\0", &block[..]].concat();
        jpeg.segments_mut()
            .insert(0, JpegSegment::new_with_contents(markers::APP1, contents.into()));
    }
}

/// A phone adds further pictures and a video after the first, each with metadata of its own.
fn end_of_first_picture(jpeg: &[u8]) -> usize {
    let mut at = 0;
    while let Some(marker) = jpeg.get(at..at + 2) {
        at += match *marker {
            [markers::P, markers::EOI] => return at + 2,
            // These have no length: a stuffed byte, a restart, and the start of the file.
            [markers::P, 0 | markers::RST0..=markers::SOI] => 2,
            [markers::P, kind] if kind != markers::P => match jpeg.get(at + 2..at + 4) {
                Some(&[high, low]) => 2 + usize::from(u16::from_be_bytes([high, low])),
                _ => break,
            },
            _ => 1,
        };
    }
    jpeg.len()
}

fn strip_png(png: &mut Png, orientation: Option<Bytes>) {
    png.chunks_mut().retain(|chunk| PNG_CHUNKS.contains(&&chunk.kind()));
    // It must come before the picture's data, and after the header.
    if let Some(block) = orientation.filter(|_| !png.chunks().is_empty()) {
        png.chunks_mut().insert(1, PngChunk::new(*b"eXIf", block));
    }
}

fn strip_webp(webp: &mut WebP, orientation: Option<Bytes>) {
    webp.remove_chunks_by_id(CHUNK_XMP);
    webp.set_exif(orientation);
}
