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
    /// Sorted by offset. Each escape shifts the file against the text, and so starts a new anchor.
    anchors: Vec<Anchor>,
}

/// An offset in a quoted text, and the same point in its file. From there to the next anchor, the
/// two are the same byte for byte.
#[derive(Debug, PartialEq, Eq)]
struct Anchor {
    in_text: usize,
    in_file: usize,
}

impl Quotation {
    fn offset_in_file(&self, offset: usize) -> usize {
        let passed = self.anchors.partition_point(|anchor| anchor.in_text <= offset);
        let anchor = &self.anchors[passed.saturating_sub(1)];
        anchor.in_file + offset.saturating_sub(anchor.in_text)
    }
}

impl Source {
    pub fn new(name: &str, text: String, provenance: Provenance) -> Arc<Self> {
        Arc::new(Self::unshared(name, text, provenance))
    }

    /// A text that is quoted in `file`. Each pair is an [`Anchor`]'s offsets in the text and in the
    /// file, and there must be at least one.
    pub fn quoted(file: &Arc<Self>, text: String, anchors: Vec<(usize, usize)>) -> Arc<Self> {
        let anchors =
            anchors.into_iter().map(|(in_text, in_file)| Anchor { in_text, in_file }).collect();
        let quotation = Some(Quotation { file: Arc::clone(file), anchors });
        Arc::new(Self { quotation, ..Self::unshared(&file.name, text, file.provenance) })
    }

    fn unshared(name: &str, text: String, provenance: Provenance) -> Self {
        let after_breaks = text.match_indices('\n').map(|(offset, _)| offset + 1);
        let line_starts = std::iter::once(0).chain(after_breaks).collect();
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
        let Some((offset, _)) = chars.nth(column.saturating_sub(1)) else {
            return self.place(line.end..line.end);
        };
        let start = line.start + offset;
        let length = first_word_length(&self.text[start..line.end]);
        self.place(start..start + length)
    }

    /// The bytes of a line, counted from 1, without its line break.
    pub fn line(&self, line: usize) -> Range<usize> {
        let index = line.clamp(1, self.line_starts.len()) - 1;
        let end = self.line_starts.get(index + 1).map_or(self.text.len(), |next| next - 1);
        self.line_starts[index]..end
    }
}

/// The length in bytes of the name, the string in quotes or the single mark that a text starts with.
fn first_word_length(text: &str) -> usize {
    if let Some(string) = text.strip_prefix('"') {
        let after_string = string.split_once('"').map_or("", |(_, after)| after);
        return text.len() - after_string.len();
    }
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    if text.starts_with(is_in_name) {
        return text.find(|c| !is_in_name(c)).unwrap_or(text.len());
    }
    text.chars().next().map_or(0, char::len_utf8)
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
        let start = quotation.offset_in_file(self.bytes.start);
        let end = quotation.offset_in_file(self.bytes.end);
        quotation.file.place(start..end)
    }

    /// The line that it starts on, counted from 1.
    pub fn line(&self) -> usize {
        self.source.line_starts.partition_point(|start| *start <= self.bytes.start)
    }

    /// The column that it starts at, in characters counted from 1.
    pub fn column(&self) -> usize {
        let line_start = self.source.line(self.line()).start;
        self.source.text[line_start..self.bytes.start].chars().count() + 1
    }

    /// Whether it is in a shipped file, which the user can't edit.
    pub fn is_embedded(&self) -> bool {
        self.source.provenance == Provenance::Embedded
    }

    pub fn is_on_command_line(&self) -> bool {
        self.source.provenance == Provenance::CommandLine
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.bytes.clone()]
    }
}

impl PartialEq for Place {
    fn eq(&self, other: &Self) -> bool {
        // Every argument has a source of its own, and all of those have one name.
        let is_other_argument = self.is_on_command_line() && self.source.text != other.source.text;
        self.source.name == other.source.name
            && !is_other_argument
            && self.in_file().bytes == other.in_file().bytes
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_on_command_line() {
            f.write_str(&self.source.name)
        } else {
            write!(f, "{}:{}", self.source.name, self.in_file().line())
        }
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
