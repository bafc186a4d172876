//! What a list may have in it besides its words: comments, numbering and markup.

const BULLETS: [char; 12] = ['-', '–', '*', '•', '·', '◦', '▪', '●', '○', '■', '☐', '\u{f0b7}'];

/// No list is numbered further.
const MAX_NUMBER_DIGITS: usize = 5;

/// Tags that part the words on either side of them.
const BREAKING_TAGS: [&str; 6] = ["br", "div", "p", "li", "td", "hr"];

/// Where a line starts with `#` and isn't in Anki's format, it is a comment only if a space and words
/// follow, since `#` may head a column or start a color.
pub fn is_comment(line: &str, is_anki: bool) -> bool {
    let line = line.trim_end();
    let is_ruled = (line.contains("---") || line.contains("==="))
        && line.chars().all(|c| "-=|:+ \t".contains(c));
    let is_remark = line.starts_with('#')
        && (is_anki
            || line.trim_start_matches('#').strip_prefix(' ').is_some_and(starts_with_word));
    is_ruled || is_remark
}

fn starts_with_word(text: &str) -> bool {
    text.starts_with(char::is_alphanumeric)
}

/// What follows a line's `1.`, `1)`, `(1)`, `a)` or bullet, if it has one.
pub fn after_numbering(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let rest = if let Some(rest) = line.strip_prefix(BULLETS) {
        // A hyphen with no space after it is a minus sign, or starts an ending such as `-ing`.
        let is_sign = line.starts_with(['-', '–', '*']) && !rest.starts_with(char::is_whitespace);
        if is_sign { None } else { Some(rest) }
    } else {
        after_number(line.strip_prefix('(').unwrap_or(line))
    };
    rest.map(str::trim_start).filter(|rest| {
        !rest.is_empty()
            && !rest.starts_with([',', ';', '=', ':', '|', '–'])
            && !rest.starts_with("- ")
    })
}

fn after_number(line: &str) -> Option<&str> {
    let (label, rest) = line.split_once(['.', ')', '、', '．'])?;
    let is_number = (1..=MAX_NUMBER_DIGITS).contains(&label.len())
        && label.bytes().all(|byte| byte.is_ascii_digit());
    let is_letter = matches!(line.as_bytes(), [b'a'..=b'z', b')', ..]);
    let is_decimal = rest.starts_with(|c: char| c.is_ascii_digit());
    ((is_number || is_letter) && !is_decimal).then_some(rest)
}

/// The words that a cell of HTML shows, without Markdown's bold either.
pub fn without_markup(cell: &str) -> String {
    let mut words = String::new();
    let mut rest = cell;
    while let Some(first) = rest.chars().next() {
        let length = markup_length(rest);
        match length {
            Some(length) if is_breaking(&rest[..length]) => words.push(' '),
            Some(_) => {}
            None => words.push(first),
        }
        rest = &rest[length.unwrap_or(first.len_utf8())..];
    }
    let decoded = html_escape::decode_html_entities(&words);
    decoded.replace("**", "").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The length of the tag or the sound that the text starts with.
fn markup_length(text: &str) -> Option<usize> {
    let is_tag = text.strip_prefix('<').is_some_and(|rest| {
        rest.trim_start_matches('/').starts_with(|c: char| c.is_ascii_alphabetic())
    });
    let [opening, closing] = match text {
        _ if is_tag => ['<', '>'],
        _ if text.starts_with("[sound:") => ['[', ']'],
        _ => return None,
    };
    // The search stops at the next opening, so that a run of them isn't searched again and again.
    let end = 1 + text[1..].find([opening, closing])?;
    text[end..].starts_with(closing).then_some(end + 1)
}

fn is_breaking(markup: &str) -> bool {
    let mut words = markup.split(|c: char| !c.is_ascii_alphabetic());
    let name = words.find(|word| !word.is_empty()).unwrap_or_default();
    BREAKING_TAGS.iter().any(|tag| name.eq_ignore_ascii_case(tag))
}
