//! What stands between a list's cells, and what clutter it has.

use std::collections::BTreeSet;

use unicode_normalization::char::is_combining_mark;

use super::families::USUAL_SIZES;
use super::header::is_capitalized;
use crate::deck::sheet::{Body, clutter, likely_separator, marks};
use crate::file::DeckFormat;
use crate::rules::{Clutter, Separator, SheetLayout};

/// So many lines are enough to tell.
const SAMPLE_LINES: usize = 500;

/// Where two fit as many lines, the earlier is taken, so that `7 - 2 = 5` is cut at its `=`.
const USUAL_MARKS: [&str; 11] = ["<->", "=>", "->", "↔", "→", "=", "：", "-", ":", "|", "("];

/// These belong to words and sums, even where every line has one.
const NEVER_MARKS: &str = "'’\"“”„«»()[]{}<>.,;!?¿¡+×*÷−%&°";

/// Any of these shows that a list is HTML, and isn't about HTML.
const SIGNS_OF_MARKUP: [&str; 11] =
    ["[sound:", "&nbsp;", "&amp;", "&#", "<br>", "<br />", "</div>", "</b>", "</i>", "** ", "**:"];

pub fn clutter(text: &str, format: DeckFormat) -> Vec<Clutter> {
    let mut layout = SheetLayout { ignore: vec![Clutter::Comments], ..SheetLayout::default() };
    let body = Body::of(text, format, &layout);
    if body.comments.is_empty() || format != DeckFormat::Text {
        layout.ignore.clear();
    }
    let lines = sample(&body.text);
    let numbered = lines.iter().filter(|line| clutter::after_numbering(line).is_some());
    if format != DeckFormat::Folder && 2 * numbered.count() > lines.len() {
        layout.ignore.push(Clutter::Numbering);
    }
    let has_markup = SIGNS_OF_MARKUP.iter().any(|sign| body.text.contains(sign));
    // Anki's sounds are there even in an export without HTML.
    if body.preamble.has_html.unwrap_or(has_markup) || body.text.contains("[sound:") {
        layout.ignore.push(Clutter::Markup);
    }
    layout.ignore
}

fn sample(text: &str) -> Vec<&str> {
    text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE_LINES).collect()
}

/// It is `Auto` wherever that will do, so that the list may be saved again in another way.
pub fn separator(body: &Body) -> Separator {
    if body.preamble.separator.is_some() {
        return Separator::Auto;
    }
    if let Some(stated) = &body.preamble.any_separator {
        return stated.clone();
    }
    let lines = sample(&body.text);
    let found = likely_separator(&body.text);
    if found == b'\t' && is_lined_up_with_tabs(&lines) {
        return Separator::Spaces;
    }
    // Tabs at the ends of lines cut nothing, and may hide the true delimiter.
    let trimmed: Vec<&str> = lines.iter().map(|line| line.trim()).collect();
    let delimiter = if found == b'\t' { likely_separator(&trimmed.join("\n")) } else { found };
    match best_mark(&lines) {
        Some((mark, fitting)) if outdoes(&mark, fitting, delimiter.into(), &trimmed) => mark,
        _ if Separator::Delimiter(delimiter) == Separator::NONE => {
            by_shape(&body.text, &trimmed).unwrap_or(Separator::Auto)
        }
        _ if delimiter == found => Separator::Auto,
        _ => Separator::Delimiter(delimiter),
    }
}

/// Whether a mark that cuts so many lines is likelier than a CSV file's delimiter.
fn outdoes(mark: &Separator, fitting: usize, delimiter: char, lines: &[&str]) -> bool {
    let cut_by_delimiter =
        lines.iter().filter(|line| line.trim_matches(delimiter).contains(delimiter)).count();
    // As in `big - groß, dick` and `1/2 = 0,5`.
    let is_punctuation = |line: &&str| {
        line.match_indices(delimiter).all(|(at, _)| {
            let (before, after) = (&line[..at], &line[at + 1..]);
            after.starts_with(' ') || has_digits_around(before, after)
        })
    };
    if ",;".contains(delimiter) && lines.iter().all(is_punctuation) {
        return fitting >= cut_by_delimiter && *mark != Separator::Spaces;
    }
    let mixes_tabs_and_spaces = delimiter == '\t' && *mark == Separator::Spaces;
    fitting > cut_by_delimiter && (mixes_tabs_and_spaces || 2 * cut_by_delimiter < lines.len())
}

fn has_digits_around(before: &str, after: &str) -> bool {
    before.ends_with(|c: char| c.is_ascii_digit())
        && after.starts_with(|c: char| c.is_ascii_digit())
}

/// For a list with no mark at all: a word above its meaning, a family beneath its name, or two words
/// in different scripts.
fn by_shape(text: &str, lines: &[&str]) -> Option<Separator> {
    let mut paragraphs = marks::paragraphs(text);
    if paragraphs.first().is_some_and(|title| title.cells.len() == 1) {
        paragraphs.remove(0);
    }
    let is_family = |cells: &[String]| {
        let is_headed = cells[0].ends_with(':')
            || is_capitalized(&cells[0]) && !cells[1..].iter().any(|cell| is_capitalized(cell));
        is_headed && USUAL_SIZES.contains(&(cells.len() - 1))
    };
    let are_pairs = paragraphs.len() > 2 && paragraphs.iter().all(|row| row.cells.len() == 2);
    let are_families = paragraphs.len() > 1 && paragraphs.iter().all(|row| is_family(&row.cells));
    if are_pairs || are_families {
        return Some(Separator::Lines);
    }
    let script = |word: &str| word.chars().find(|c| c.is_alphabetic()).map(|letter| letter < 'ɐ');
    let changes_script = |line: &&str| match line.split(' ').collect::<Vec<_>>()[..] {
        [left, right] => script(left) != script(right) && script(right).is_some(),
        _ => false,
    };
    lines.iter().all(changes_script).then_some(Separator::Delimiter(b' '))
}

/// Whether rows that have as many cells as each other have different numbers of tabs between them.
fn is_lined_up_with_tabs(lines: &[&str]) -> bool {
    let filled = |line: &str| line.split('\t').filter(|cell| !cell.trim().is_empty()).count();
    let most = lines.iter().map(|line| filled(line)).max();
    let full = lines.iter().filter(|line| Some(filled(line)) == most);
    full.map(|line| line.trim().matches('\t').count()).collect::<BTreeSet<_>>().len() > 1
}

/// The mark that cuts most lines, if it cuts more than half, and how many it does.
fn best_mark(lines: &[&str]) -> Option<(Separator, usize)> {
    let usual = USUAL_MARKS.iter().map(|mark| Separator::Mark((*mark).to_owned()));
    let mut best = None;
    let mut most_lines = lines.len() / 2;
    for separator in usual.chain([Separator::Spaces]) {
        let fitting = lines.iter().filter(|line| cuts(line, &separator)).count();
        if fitting > most_lines {
            best = Some((separator, fitting));
            most_lines = fitting;
        }
    }
    best.or_else(|| Some((mark_on_every_line(lines)?, lines.len())))
}

/// Whether there are words on both sides, which aren't parts of a time, a sum or a compound.
fn cuts(line: &str, separator: &Separator) -> bool {
    let [left, right] = marks::split(line, separator, 2)[..] else { return false };
    let is_part_of_entry = match separator.name() {
        "-" => {
            let is_hyphen = !left.ends_with(' ') && !right.starts_with(' ');
            is_hyphen && line.contains('-') || has_digits_around(left.trim(), right.trim())
        }
        "=" => false,
        "(" => !left.ends_with(' ') || !line.trim_end().ends_with(')'),
        _ => has_digits_around(left, right) && *separator != Separator::Spaces,
    };
    !left.trim().is_empty() && !right.trim().is_empty() && !is_part_of_entry
}

/// The first line needn't have it, since that may be a title.
fn mark_on_every_line(lines: &[&str]) -> Option<Separator> {
    let [_, second, rest @ ..] = lines else { return None };
    let is_mark =
        |c: &char| !c.is_alphanumeric() && !c.is_whitespace() && !NEVER_MARKS.contains(*c);
    let is_between_words = |line: &str, mark: char| {
        let [left, right] = line.split(mark).collect::<Vec<_>>()[..] else { return false };
        let is_one_number = has_digits_around(left, right);
        let is_sum = !line.contains(char::is_alphabetic) && "-–/:".contains(mark);
        [left, right].iter().all(|side| side.contains(char::is_alphanumeric))
            && !is_one_number
            && !is_sum
    };
    let candidates: BTreeSet<char> = second.chars().filter(is_mark).collect();
    let mut on_every_line = candidates.into_iter().filter(|mark| {
        let is_accent = is_combining_mark(*mark);
        !is_accent && [second].into_iter().chain(rest).all(|line| is_between_words(line, *mark))
    });
    on_every_line.next().filter(|_| rest.len() > 1).map(|mark| Separator::Mark(mark.to_string()))
}
