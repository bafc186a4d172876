//! A problem, its place in a file, and how to fix it.

mod code;
mod details;
mod source;

use std::fmt;

pub use code::{Code, Severity};
pub use details::{Blame, Details};
pub use source::{Place, Provenance, Source};

use crate::text;

/// One problem. It is boxed, so that a `Result` that may hold it stays small.
#[derive(Debug, Clone, PartialEq)]
pub struct Diagnostic(Box<Details>);

impl std::ops::Deref for Diagnostic {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

/// A message may quote a user's file or script, so it is cut short and made safe to print.
fn clean(words: &str) -> String {
    const MAX_CHARS: usize = 4000;
    text::printable_lines(&text::shorten(words, MAX_CHARS))
}

impl Diagnostic {
    pub fn new(code: Code, message: impl AsRef<str>) -> Self {
        Self(Box::new(Details {
            code,
            message: clean(message.as_ref()),
            place: None,
            related: Vec::new(),
            notes: Vec::new(),
            help: None,
            blame: Blame::File,
        }))
    }

    /// Sets the main place. One on the command line also puts the blame there.
    pub fn at<'a>(mut self, place: impl Into<Option<&'a Place>>) -> Self {
        self.0.place = place.into().cloned();
        if self.place.as_ref().is_some_and(Place::is_on_command_line) {
            self.0.blame = Blame::CommandLine;
        }
        self
    }

    /// Adds a place that has a part in the problem. It becomes the main place if that is missing
    /// or in a shipped file, so that the problem points at something that the author can edit.
    pub fn and<'a>(mut self, place: impl Into<Option<&'a Place>>, label: &str) -> Self {
        let Some(place) = place.into() else { return self };
        match self.place.clone() {
            None => self.at(place),
            Some(main) if main == *place => self,
            Some(main) if main.is_embedded() && !place.is_embedded() => {
                self.0.related.push((main, "inherited from here".to_owned()));
                self.at(place)
            }
            Some(_) => {
                self.0.related.push((place.clone(), clean(label)));
                self
            }
        }
    }

    pub fn note(mut self, note: impl AsRef<str>) -> Self {
        self.0.notes.push(clean(note.as_ref()));
        self
    }

    pub fn help(mut self, help: impl AsRef<str>) -> Self {
        self.0.help = Some(clean(help.as_ref()));
        self
    }

    pub fn blaming(mut self, blame: Blame) -> Self {
        self.0.blame = blame;
        self
    }

    /// Whether it says the same as the other, about the same place.
    pub fn repeats(&self, other: &Self) -> bool {
        self.has_code_and_place_of(other) && self.message == other.message
    }

    fn has_code_and_place_of(&self, other: &Self) -> bool {
        self.code == other.code && self.place == other.place
    }

    pub fn is_error(&self) -> bool {
        self.code.severity() == Severity::Error
    }
}

/// The problems found in one run, each only once.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Problems(Vec<Diagnostic>);

impl Problems {
    /// Nobody reads more problems of one severity than this.
    pub const MOST: usize = 100;

    /// Adds the problem, unless it is a repeat or there are too many already.
    pub fn push(&mut self, problem: Diagnostic) {
        if self.is_full(problem.code.severity()) {
            return;
        }
        if !self.iter().any(|known| known.repeats(&problem)) {
            self.0.push(problem);
        }
    }

    /// This is for a fault that may recur at one place with a different message each time.
    pub fn push_if_new_place(&mut self, problem: Diagnostic) {
        if !self.iter().any(|known| known.has_code_and_place_of(&problem)) {
            self.push(problem);
        }
    }

    /// The value, if there is one. Otherwise its problems are recorded.
    pub fn ok_or_record<T>(&mut self, result: Result<T, impl Into<Self>>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(problems) => {
                self.extend(problems.into());
                None
            }
        }
    }

    /// The value, unless there is an error. Warnings alone are dropped.
    pub fn into_result<T>(self, value: T) -> Result<T, Self> {
        if self.has_errors() { Err(self) } else { Ok(value) }
    }

    /// Whether another problem of this severity would be dropped.
    pub fn is_full(&self, severity: Severity) -> bool {
        self.iter().filter(|problem| problem.code.severity() == severity).count() >= Self::MOST
    }

    pub fn styled(&self) -> String {
        self.iter().map(|problem| problem.styled()).collect::<Vec<_>>().join("\n\n")
    }

    pub fn has_errors(&self) -> bool {
        self.iter().any(Diagnostic::is_error)
    }

    pub fn retain(&mut self, keep: impl FnMut(&Diagnostic) -> bool) {
        self.0.retain(keep);
    }

    /// Puts each file's problems in the order of its lines.
    pub fn sort(&mut self) {
        self.0.sort_by_cached_key(|problem| {
            let place = problem.place.as_ref()?;
            Some((place.source.name.clone(), place.in_file().bytes.start))
        });
    }

    /// The command line is to blame only when no file is.
    pub fn blame(&self) -> Blame {
        let is_error_in_file =
            |problem: &Diagnostic| problem.is_error() && problem.blame == Blame::File;
        if self.has_errors() && !self.iter().any(is_error_in_file) {
            Blame::CommandLine
        } else {
            Blame::File
        }
    }
}

impl std::ops::Deref for Problems {
    type Target = [Diagnostic];

    fn deref(&self) -> &[Diagnostic] {
        &self.0
    }
}

impl From<Diagnostic> for Problems {
    fn from(problem: Diagnostic) -> Self {
        Self(vec![problem])
    }
}

impl Extend<Diagnostic> for Problems {
    fn extend<I: IntoIterator<Item = Diagnostic>>(&mut self, problems: I) {
        for problem in problems {
            self.push(problem);
        }
    }
}

impl FromIterator<Diagnostic> for Problems {
    fn from_iter<I: IntoIterator<Item = Diagnostic>>(problems: I) -> Self {
        let mut all = Self::default();
        all.extend(problems);
        all
    }
}

impl IntoIterator for Problems {
    type Item = Diagnostic;
    type IntoIter = std::vec::IntoIter<Diagnostic>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.plain())
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n\n"))
    }
}
