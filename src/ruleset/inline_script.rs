//! A script that is written inside a ruleset, as a TOML string.

use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Source};
use crate::rules::node::{Data, Node};

/// The script, with a way back from each place in it to the ruleset's own lines and columns.
pub fn read(node: &Node) -> Result<Arc<Source>, Diagnostic> {
    let Data::Text(script) = &node.data else {
        return Err(node.wrong_type("a script between `'''` and `'''`"));
    };
    let (place, written) = (&node.place, node.place.text());
    let has_escapes = written.starts_with('"');
    let mut rest = match written.strip_prefix("'''").or_else(|| written.strip_prefix("\"\"\"")) {
        Some(lines) => lines.strip_prefix('\n').unwrap_or(lines),
        None => written.get(1..).unwrap_or_default(),
    };
    let offset_of = |rest: &str| place.bytes.end - rest.len();

    // Blank lines go first, so that `debug` counts lines as the file does.
    let start = offset_of(rest);
    let padding = "\n".repeat(place.source.place(start..start).line() - 1);
    let mut anchors = vec![(padding.len(), start)];
    for (inner, _) in script.char_indices() {
        while has_escapes && let Some(joined) = after_line_joint(rest) {
            rest = joined;
        }
        let here = (padding.len() + inner, offset_of(rest));
        if anchors.last().is_some_and(|last| here.0 - last.0 != here.1 - last.1) {
            anchors.push(here);
        }
        let length = if has_escapes { written_length(rest) } else { 1 };
        rest = rest.char_indices().nth(length).map_or("", |(at, _)| &rest[at..]);
    }
    Ok(Source::quoted(&place.source, padding + script.as_str(), anchors))
}

/// A backslash at the end of a line stands for nothing, nor does the space after it.
fn after_line_joint(text: &str) -> Option<&str> {
    let after = text.strip_prefix('\\')?;
    after.starts_with([' ', '\t', '\n']).then(|| after.trim_start_matches([' ', '\t', '\n']))
}

/// In how many characters the next one is written.
fn written_length(text: &str) -> usize {
    match text.as_bytes() {
        [b'\\', b'U', ..] => 10,
        [b'\\', b'u', ..] => 6,
        [b'\\', b'x', ..] => 4,
        [b'\\', ..] => 2,
        _ => 1,
    }
}
