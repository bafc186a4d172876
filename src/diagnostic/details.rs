//! What a diagnostic says, as a compiler would print it and as JSON.

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};
use serde_json::json;

use super::code::{Code, Severity};
use super::source::{Place, Provenance};
use crate::text;

/// How many bytes of a very long line are kept on each side of a place's start.
const CONTEXT: usize = 400;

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
    /// With colour, for a stream that strips it where it isn't wanted.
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
        let main = self.place.iter().map(|place| excerpt(place, AnnotationKind::Primary, None));
        let related = (self.related.iter())
            .map(|(place, label)| excerpt(place, AnnotationKind::Context, Some(label)));
        let group = Group::with_title(level.primary_title(&self.message).id(self.code.name()))
            .elements(main.chain(related))
            .elements(self.notes.iter().map(|note| Level::NOTE.message(note)))
            .elements(self.help.iter().map(|help| Level::HELP.message(help)));
        renderer.render(&[group])
    }

    pub fn json(&self) -> serde_json::Value {
        let in_file = |place: &&Place| place.source.provenance != Provenance::CommandLine;
        let place = self.place.as_ref().filter(in_file).map(Place::in_file);
        let place = place.as_ref();
        let related = self.related.iter().filter(|(place, _)| in_file(&place)).map(|(at, label)| {
            let at = at.in_file();
            json!({ "message": label, "file": at.source.name, "line": at.line(), "column": at.column() })
        });
        json!({
            "severity": self.code.severity(),
            "code": self.code.name(),
            "message": self.message,
            "file": place.map(|place| &place.source.name),
            "line": place.map(Place::line),
            "column": place.map(Place::column),
            "help": self.help,
            "notes": self.notes,
            "related": related.collect::<Vec<_>>(),
        })
    }
}

/// The first line of a place, with the place underlined.
fn excerpt<'a>(
    place: &'a Place,
    kind: AnnotationKind,
    label: Option<&'a str>,
) -> Snippet<'a, Annotation<'a>> {
    let (name, place) = (&place.source.name, place.in_file());
    let source = &place.source;
    let (line, start) = (source.line(place.line()), place.bytes.start);
    let from = source.text.ceil_char_boundary(line.start.max(start.saturating_sub(CONTEXT)));
    let to = source.text.floor_char_boundary(line.end.min(start + CONTEXT));
    let end = place.bytes.end.min(to);
    let safe = |part: &str| part.replace(|c| c != '\t' && text::is_control(c), "\u{fffd}");
    let [before, marked, after] =
        [from..start, start..end, end..to].map(|at| safe(&source.text[at]));
    let span = before.len()..before.len() + marked.len();
    let snippet = Snippet::source([before, marked, after].concat())
        .line_start(place.line())
        .annotation(kind.span(span).label(label));
    match source.provenance {
        Provenance::CommandLine => snippet.line_numbering(false),
        _ => snippet.path(name),
    }
}
