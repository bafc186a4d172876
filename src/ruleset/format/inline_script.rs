//! A script that is written inside a ruleset, as a TOML string.

use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Source};
use crate::rules::node::{Data, Node};

/// The script, with a way back from each place in it to the ruleset's own lines and columns.
pub fn read(node: &Node) -> Result<Arc<Source>, Diagnostic> {
    let Data::Text(script) = &node.data else {
        return Err(node.wrong_type("a script between `'''` and `'''`"));
    };
    let place = &node.place;
    let written = place.text();
    let has_escapes = written.starts_with('"');
    // This is what is left of the string as it is written, which is walked in step with the script.
    let mut rest = match written.strip_prefix("'''").or_else(|| written.strip_prefix("\"\"\"")) {
        Some(lines) => lines.strip_prefix('\n').unwrap_or(lines),
        None => written.get(1..).unwrap_or_default(),
    };
    let offset_in_file = |rest: &str| place.bytes.end - rest.len();

    // Blank lines go first, so that `debug` counts lines as the file does.
    let start = offset_in_file(rest);
    let padding = "\n".repeat(place.source.place(start..start).line() - 1);
    let mut anchors = vec![(padding.len(), start)];
    for (offset, _) in script.char_indices() {
        while has_escapes && let Some(after) = after_line_continuation(rest) {
            rest = after;
        }
        // A new anchor is needed wherever an escape has put the two out of step.
        let in_script = padding.len() + offset;
        let in_file = offset_in_file(rest);
        if let Some((last_in_script, last_in_file)) = anchors.last()
            && in_script - last_in_script != in_file - last_in_file
        {
            anchors.push((in_script, in_file));
        }
        let length = if has_escapes { written_length(rest) } else { 1 };
        rest = rest.char_indices().nth(length).map_or("", |(next, _)| &rest[next..]);
    }
    Ok(Source::quoted(&place.source, padding + script.as_str(), anchors))
}

/// A backslash at the end of a line stands for nothing, nor does the space after it.
fn after_line_continuation(text: &str) -> Option<&str> {
    let after = text.strip_prefix('\\')?;
    let trimmed = after.trim_start_matches([' ', '\t', '\n']);
    if trimmed.len() < after.len() { Some(trimmed) } else { None }
}

/// How many characters it takes to write the first character of the text, which may be an escape.
fn written_length(text: &str) -> usize {
    match text.as_bytes() {
        [b'\\', b'U', ..] => r"\U0001F41F".len(),
        [b'\\', b'u', ..] => r"\u00E9".len(),
        [b'\\', b'x', ..] => r"\xE9".len(),
        [b'\\', ..] => r"\n".len(),
        _ => 1,
    }
}
