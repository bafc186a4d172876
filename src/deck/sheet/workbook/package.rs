//! Unpacking a workbook within the limits, since a small file can stand for a vast one.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::deck::sheet::limits::{MAX_BYTES, MAX_PACKED_BYTES, Unreadable};

/// The folders in which a workbook keeps its pictures and other attachments.
const ATTACHMENTS: [&str; 4] = ["xl/media/", "xl/embeddings/", "Pictures/", "Thumbnails/"];

/// A workbook's parts by name, without its attachments.
pub struct Package(BTreeMap<String, Vec<u8>>);

impl Package {
    /// Each part is measured as it is unpacked, since the sizes that the archive declares may be false.
    pub fn unpack(bytes: &[u8]) -> Result<Self, Unreadable> {
        if bytes.len() > MAX_PACKED_BYTES {
            return Err(Unreadable::TooLarge);
        }
        let mut archive = ZipArchive::new(Cursor::new(bytes)).or(Err(Unreadable::Damaged))?;
        let mut parts = BTreeMap::new();
        let mut bytes_left = MAX_BYTES;
        for index in 0..archive.len() {
            let mut part = archive.by_index(index).or(Err(Unreadable::Damaged))?;
            let name = part.name().or(Err(Unreadable::Damaged))?.replace('\\', "/");
            if ATTACHMENTS.iter().any(|folder| name.starts_with(folder)) {
                continue;
            }
            let mut unpacked = Vec::new();
            let read = part.by_ref().take(bytes_left as u64 + 1).read_to_end(&mut unpacked);
            // A part that is both too large and damaged is reported as too large.
            bytes_left = bytes_left.checked_sub(unpacked.len()).ok_or(Unreadable::TooLarge)?;
            read.or(Err(Unreadable::Damaged))?;
            parts.insert(name, unpacked);
        }
        Ok(Self(parts))
    }

    pub fn part(&self, name: &str) -> Option<&[u8]> {
        self.0.get(name).map(Vec::as_slice)
    }

    /// An archive for calamine, in which it can find nothing that hasn't been measured.
    pub fn repack(&self) -> Result<Cursor<Vec<u8>>, Unreadable> {
        let write = || -> ZipResult<Vec<u8>> {
            let options =
                SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
            let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
            for (name, bytes) in &self.0 {
                archive.start_file(name, options)?;
                archive.write_all(bytes)?;
            }
            Ok(archive.finish()?.into_inner())
        };
        write().map(Cursor::new).or(Err(Unreadable::Damaged))
    }
}
