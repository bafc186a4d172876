//! A file that grows by whole lines, to which other processes may be adding too.

use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;
use std::time::Duration;

use super::path::find;

/// Another table holds the lock only for a moment, so one that outlasts these tries is ignored.
const LOCK_TRIES: u32 = 200;
const LOCK_RETRY_DELAY: Duration = Duration::from_millis(10);

pub struct Lines {
    file: File,
    /// Whether it is a regular file. A pipe or a device can only be written.
    is_regular: bool,
    /// The bytes of the lines that were last added from here. For a pipe the range is empty.
    added: Option<Range<u64>>,
}

impl Lines {
    pub fn open(path: &Path) -> io::Result<Self> {
        let path = find(path);
        let is_regular = path.is_file() || !path.exists();
        // Windows can't shorten a file that is opened to append, so `add` finds the end itself.
        let file =
            File::options().create(true).truncate(false).read(is_regular).write(true).open(path)?;
        Ok(Self { file, is_regular, added: None })
    }

    /// The file, with nothing in it.
    pub fn emptied(self) -> io::Result<File> {
        if self.is_regular {
            self.file.set_len(0)?;
        }
        Ok(self.file)
    }

    /// Adds all of the lines or none. `heading` goes before them, unless they follow straight on
    /// from the last that were added from here.
    pub fn add(&mut self, heading: &[u8], lines: &[u8]) -> io::Result<()> {
        if self.is_regular {
            return self.while_locked(|this, length| this.append(length, heading, lines));
        }
        let heading = if self.added.is_none() { heading } else { &[] };
        self.added = Some(0..0);
        self.file.write_all(&[heading, lines].concat())
    }

    /// Does the work of `add` for a regular file that is now `length` bytes long.
    fn append(&mut self, length: u64, heading: &[u8], lines: &[u8]) -> io::Result<()> {
        let mut bytes = Vec::new();
        if self.ends_mid_line(length)? {
            bytes.push(b'\n');
        }
        let follows_on = self.added.as_ref().is_some_and(|added| added.end == length);
        if !follows_on {
            bytes.extend_from_slice(heading);
        }
        let start = length + bytes.len() as u64;
        bytes.extend_from_slice(lines);

        self.file.seek(SeekFrom::End(0))?;
        if let Err(error) = self.file.write_all(&bytes) {
            // Part of a line may have been written, as on a full disk.
            self.file.set_len(length).ok();
            return Err(error);
        }
        self.added = Some(start..start + lines.len() as u64);
        self.file.sync_data()
    }

    /// Whether a regular file has this line, which ends with its line break.
    pub fn contains(&mut self, line: &[u8]) -> io::Result<bool> {
        if !self.is_regular {
            return Ok(false);
        }
        self.file.rewind()?;
        for written in BufReader::new(&self.file).split(b'\n') {
            if written?.trim_ascii_end() == line.trim_ascii_end() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Makes the next lines start with their heading, and lets the last ones stand.
    pub fn start_section(&mut self) {
        self.added = None;
    }

    /// Removes the lines last added, if they are still the last in a regular file.
    pub fn take_back(&mut self) -> io::Result<()> {
        self.while_locked(|this, length| {
            if let Some(added) = &mut this.added
                && !added.is_empty()
                && added.end == length
            {
                this.file.set_len(added.start)?;
                added.end = added.start;
            }
            Ok(())
        })
    }

    fn ends_mid_line(&mut self, length: u64) -> io::Result<bool> {
        let Some(at) = length.checked_sub(1) else { return Ok(false) };
        let mut last = [0];
        self.file.seek(SeekFrom::Start(at))?;
        self.file.read_exact(&mut last)?;
        Ok(last != *b"\n")
    }

    /// Calls `change` with the file's length, under a lock if the file system can give one.
    fn while_locked(
        &mut self,
        change: impl FnOnce(&mut Self, u64) -> io::Result<()>,
    ) -> io::Result<()> {
        for _ in 0..LOCK_TRIES {
            let Err(TryLockError::WouldBlock) = self.file.try_lock() else { break };
            std::thread::sleep(LOCK_RETRY_DELAY);
        }
        let result = self.file.metadata().and_then(|metadata| change(self, metadata.len()));
        self.file.unlock().ok();
        result
    }
}
