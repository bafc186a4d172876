//! A file that grows by whole lines, to which other processes may be adding too.

use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;
use std::time::Duration;

/// A lock that is still held after so many tries, 10 ms apart, isn't another table's.
const LOCK_TRIES: u32 = 200;

pub struct Lines {
    file: File,
    /// Otherwise it is a pipe or a device, which can only be written.
    is_regular: bool,
    /// The lines that were last added from here.
    added: Option<Range<u64>>,
}

impl Lines {
    pub fn open(path: &Path) -> io::Result<Self> {
        let path = super::find(path);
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
        if !self.is_regular {
            let heading = if self.added.replace(0..0).is_none() { heading } else { &[] };
            return self.file.write_all(&[heading, lines].concat());
        }
        self.locked(|this, length| {
            let follows_on = this.added.as_ref().is_some_and(|added| added.end == length);
            let line_break = if this.ends_mid_line(length)? { "\n" } else { "" };
            let all =
                [line_break.as_bytes(), if follows_on { &[] } else { heading }, lines].concat();
            this.file.seek(SeekFrom::End(0))?;
            this.file.write_all(&all).inspect_err(|_| drop(this.file.set_len(length)))?;
            let end = length + all.len() as u64;
            this.added = Some(end - lines.len() as u64..end);
            this.file.sync_data()
        })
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
        self.locked(|this, length| {
            if let Some(added) = this.added.as_mut().filter(|it| !it.is_empty() && it.end == length)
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

    /// `change` is given the file's length. Where there is no lock to be had, it goes without.
    fn locked(&mut self, change: impl FnOnce(&mut Self, u64) -> io::Result<()>) -> io::Result<()> {
        for _ in 0..LOCK_TRIES {
            let Err(TryLockError::WouldBlock) = self.file.try_lock() else { break };
            std::thread::sleep(Duration::from_millis(10));
        }
        let result = self.file.metadata().and_then(|metadata| change(self, metadata.len()));
        self.file.unlock().ok();
        result
    }
}
