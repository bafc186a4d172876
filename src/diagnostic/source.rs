//! Source text, and places in it.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use crate::text;

/// Where a text came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Provenance {
    /// A user's file.
    File,
    /// A file inside the program.
    Embedded,
    CommandLine,
}

/// A ruleset, a script or a command-line argument.
#[derive(Debug, PartialEq, Eq)]
pub struct Source {
    pub name: String,
    pub text: String,
    pub provenance: Provenance,
    line_starts: Vec<usize>,
    quotation: Option<Quotation>,
}

/// Where a text stands inside another file.
#[derive(Debug, PartialEq, Eq)]
struct Quotation {
    file: Arc<Source>,
    /// Offsets in the text and in the file, from each pair of which the two run in step.
    anchors: Vec<(usize, usize)>,
}

impl Quotation {
    fn offset_in_file(&self, offset: usize) -> usize {
        let passed = self.anchors.partition_point(|(inner, _)| *inner <= offset);
        let (inner, outer) = self.anchors[passed.saturating_sub(1)];
        outer + offset.saturating_sub(inner)
    }
}

impl Source {
    pub fn new(name: &str, text: String, provenance: Provenance) -> Arc<Self> {
        Arc::new(Self::unshared(name, text, provenance))
    }

    /// A text that is quoted in `file`. There must be an anchor: see [`Quotation`].
    pub fn quoted(file: &Arc<Self>, text: String, anchors: Vec<(usize, usize)>) -> Arc<Self> {
        let quotation = Some(Quotation { file: Arc::clone(file), anchors });
        Arc::new(Self { quotation, ..Self::unshared(&file.name, text, file.provenance) })
    }

    fn unshared(name: &str, text: String, provenance: Provenance) -> Self {
        let breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = std::iter::once(0).chain(breaks).collect();
        Self { name: text::printable(name), text, provenance, line_starts, quotation: None }
    }

    /// The place of a range of bytes, clamped to the text.
    pub fn place(self: &Arc<Self>, bytes: Range<usize>) -> Place {
        let start = self.text.floor_char_boundary(bytes.start);
        let end = self.text.ceil_char_boundary(bytes.end.max(start));
        Place { source: Arc::clone(self), bytes: start..end }
    }

    /// The place of the word that starts at a line and column, both counted from 1.
    pub fn word_at(self: &Arc<Self>, line: usize, column: usize) -> Place {
        let line = self.line(line);
        let mut chars = self.text[line.clone()].char_indices();
        let Some((offset, first)) = chars.nth(column.saturating_sub(1)) else {
            return self.place(line.end..line.end);
        };
        let in_word = |c: char| c.is_alphanumeric() || c == '_';
        let end = match first {
            '"' => chars.find(|(_, c)| *c == '"').map_or(line.len(), |(at, _)| at + 1),
            _ if in_word(first) => chars.find(|(_, c)| !in_word(*c)).map_or(line.len(), |c| c.0),
            _ => offset + first.len_utf8(),
        };
        self.place(line.start + offset..line.start + end)
    }

    /// The bytes of a line, counted from 1, without its line break.
    pub fn line(&self, line: usize) -> Range<usize> {
        let index = line.clamp(1, self.line_starts.len()) - 1;
        let end = self.line_starts.get(index + 1).map_or(self.text.len(), |next| next - 1);
        self.line_starts[index]..end
    }
}

/// A stretch of a [`Source`].
#[derive(Clone)]
pub struct Place {
    pub source: Arc<Source>,
    pub bytes: Range<usize>,
}

impl Place {
    /// The place of a whole command-line argument.
    pub fn argument(flag: &str, value: &str) -> Self {
        let text = format!("{flag} {value}").trim_start().to_owned();
        let bytes = text.len().saturating_sub(value.len())..text.len();
        Source::new("command line", text, Provenance::CommandLine).place(bytes)
    }

    /// The same place as the author sees it, even if its source is quoted in another file.
    pub fn in_file(&self) -> Self {
        let Some(quotation) = &self.source.quotation else { return self.clone() };
        let [start, end] =
            [self.bytes.start, self.bytes.end].map(|at| quotation.offset_in_file(at));
        quotation.file.place(start..end)
    }

    /// Counted from 1.
    pub fn line(&self) -> usize {
        self.source.line_starts.partition_point(|start| *start <= self.bytes.start)
    }

    /// In characters, counted from 1.
    pub fn column(&self) -> usize {
        self.source.text[self.source.line(self.line()).start..self.bytes.start].chars().count() + 1
    }

    /// Whether it is in a shipped file, which the user can't edit.
    pub fn is_embedded(&self) -> bool {
        self.source.provenance == Provenance::Embedded
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.bytes.clone()]
    }
}

impl PartialEq for Place {
    fn eq(&self, other: &Self) -> bool {
        self.source.name == other.source.name && self.in_file().bytes == other.in_file().bytes
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.source.provenance {
            Provenance::CommandLine => f.write_str(&self.source.name),
            _ => write!(f, "{}:{}", self.source.name, self.in_file().line()),
        }
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
