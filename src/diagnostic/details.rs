//! What a diagnostic says, as a compiler would print it and as JSON.

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};
use serde_json::json;

use super::code::{Code, Severity};
use super::source::Place;
use crate::text;

/// How many bytes of a very long line are kept on each side of a place's start.
const CONTEXT_BYTES: usize = 400;

/// Whose mistake a problem is, which decides the exit code.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Blame {
    File,
    CommandLine,
}

/// What a diagnostic says. Its texts are safe to print.
#[derive(Debug, Clone, PartialEq)]
pub struct Details {
    pub code: Code,
    pub message: String,
    pub place: Option<Place>,
    /// Other places that have a part in the problem, each with what it does there.
    pub related: Vec<(Place, String)>,
    pub notes: Vec<String>,
    pub help: Option<String>,
    pub blame: Blame,
}

impl Details {
    /// The text with color codes, for a stream that strips them where they aren't wanted.
    pub fn styled(&self) -> String {
        self.render(&Renderer::styled())
    }

    pub fn plain(&self) -> String {
        self.render(&Renderer::plain())
    }

    fn render(&self, renderer: &Renderer) -> String {
        let level = match self.code.severity() {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let title = level.primary_title(&self.message).id(self.code.name());
        let mut group = Group::with_title(title);
        if let Some(place) = &self.place {
            group = group.element(excerpt(place, AnnotationKind::Primary, None));
        }
        for (place, label) in &self.related {
            group = group.element(excerpt(place, AnnotationKind::Context, Some(label)));
        }
        for note in &self.notes {
            group = group.element(Level::NOTE.message(note));
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(help));
        }
        renderer.render(&[group])
    }

    /// The main place as the author sees it, unless it is on the command line.
    pub fn place_in_file(&self) -> Option<Place> {
        let place = self.place.as_ref()?;
        if place.is_on_command_line() { None } else { Some(place.in_file()) }
    }

    pub fn to_json(&self) -> serde_json::Value {
        let mut related = Vec::new();
        for (place, label) in &self.related {
            if place.is_on_command_line() {
                continue;
            }
            let place = place.in_file();
            related.push(json!({
                "message": label,
                "file": place.source.name,
                "line": place.line(),
                "column": place.column(),
            }));
        }
        let place = self.place_in_file();
        json!({
            "severity": self.code.severity(),
            "code": self.code.name(),
            "message": self.message,
            "file": place.as_ref().map(|place| &place.source.name),
            "line": place.as_ref().map(Place::line),
            "column": place.as_ref().map(Place::column),
            "help": self.help,
            "notes": self.notes,
            "related": related,
        })
    }
}

/// The first line of a place, with the place underlined.
fn excerpt<'a>(
    place: &'a Place,
    kind: AnnotationKind,
    label: Option<&'a str>,
) -> Snippet<'a, Annotation<'a>> {
    let file_name = &place.source.name;
    let place = place.in_file();
    let text = &place.source.text;
    let line = place.source.line(place.line());

    let mark_start = place.bytes.start;
    let shown_start =
        text.ceil_char_boundary(line.start.max(mark_start.saturating_sub(CONTEXT_BYTES)));
    let shown_end = text.floor_char_boundary(line.end.min(mark_start + CONTEXT_BYTES));
    let mark_end = place.bytes.end.min(shown_end);

    // Replacing a character can change its length, so the mark is measured afterward.
    let before = without_controls(&text[shown_start..mark_start]);
    let marked = without_controls(&text[mark_start..mark_end]);
    let after = without_controls(&text[mark_end..shown_end]);
    let span = before.len()..before.len() + marked.len();

    let snippet = Snippet::source([before, marked, after].concat())
        .line_start(place.line())
        .annotation(kind.span(span).label(label));
    if place.is_on_command_line() { snippet.line_numbering(false) } else { snippet.path(file_name) }
}

/// Tabs stay, since the renderer lines them up.
fn without_controls(part: &str) -> String {
    part.replace(|c| c != '\t' && text::is_control(c), "\u{fffd}")
}
