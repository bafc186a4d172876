//! What to tell an author whose file isn't TOML.

use super::write::toml_string;
use crate::diagnostic::{Code, Diagnostic, Place};
use crate::text::{self, quote};

pub const BACKSLASH_HELP: &str =
    "between double quotes a backslash starts an escape: write `/`, or use 'single quotes'";

const CURLY_QUOTES: [char; 7] = ['“', '”', '‘', '’', '„', '«', '»'];

/// Text that should have been in quotes is repeated in the advice up to this many characters.
const MAX_REPEATED_LENGTH: usize = 40;

pub fn syntax_error(place: &Place, message: &str, help: &str) -> Diagnostic {
    Diagnostic::new(Code::TomlSyntax, message).at(place).help(help)
}

/// The problem in plain words, if the parser's `complaint` comes of a mistake that is often made.
pub fn common_mistake(place: &Place, complaint: &str) -> Option<Diagnostic> {
    let line = &place.source.text[place.source.line(place.line())];
    let code = line.split_once('#').map_or(line, |(code, _comment)| code);
    let word = place.text().trim();
    let mistake = |message: &str, help: &str| Some(syntax_error(place, message, help));

    if code.contains(CURLY_QUOTES) {
        let help = "use straight quotes, as in \"text\"; a word processor may have changed them";
        mistake("curly quotes are not TOML", help)
    } else if let Some(space) = code.chars().find(|c| is_unusual_space(*c)) {
        let message =
            format!("a non-breaking or invisible space (U+{:04X}) is not TOML", u32::from(space));
        mistake(&message, "type the line again with ordinary spaces")
    } else if let Some(flag) = intended_flag(word) {
        mistake(&format!("{} is not TOML", quote(word)), &format!("write `{flag}`, in lower case"))
    } else if complaint.contains("escape") || (complaint.contains("unicode") && code.contains('\\'))
    {
        mistake("this backslash is not a TOML escape", BACKSLASH_HELP)
    } else if complaint.contains("must be quoted") {
        let quoted = toml_string(&text::shorten(word, MAX_REPEATED_LENGTH));
        mistake("text must be in quotes", &format!("write {quoted}"))
    } else if complaint.contains("duplicate") {
        mistake(&format!("{} is given twice", quote(word)), "keep one, or merge the two sections")
    } else if complaint.contains("unquoted key") && !word.is_ascii() {
        mistake("a key with accents or emoji must be in quotes", "write it as in \"Müller\" = ...")
    } else if code.trim_start().starts_with("//") || code.trim_start().starts_with(';') {
        mistake("this is not a TOML comment", "start a comment with `#`")
    } else if code.contains(':') && !code.contains(['=', '"', '\'']) {
        mistake("TOML has `=` between a key and its value, not `:`", "write `key = value`")
    } else {
        None
    }
}

fn is_unusual_space(c: char) -> bool {
    (c.is_whitespace() && !c.is_ascii()) || text::is_zero_width_space(c)
}

fn intended_flag(word: &str) -> Option<bool> {
    match text::fold(word).as_str() {
        "yes" | "y" | "on" | "true" => Some(true),
        "no" | "n" | "off" | "false" => Some(false),
        _ => None,
    }
}
