//! Splitting lines as people type them: `dog - der Hund`, or in columns lined up by eye.

use super::delimited::{RawRow, tidy};
use super::limits::MAX_COLUMNS;
use crate::deck::listing::commonest;
use crate::rules::Separator;

/// A word processor turns some of one into another, so each stands for them all.
pub const DASHES: [&str; 3] = ["-", "–", "—"];

/// A line that has the mark more often than most keeps the rest in its last cell.
pub fn split_rows(text: &str, separator: &Separator) -> Vec<RawRow> {
    let counts = text.lines().map(|line| split(line, separator, MAX_COLUMNS).len());
    let width = commonest(counts.filter(|count| *count > 1));
    let row = |(line, written)| {
        let cells = split(written, separator, width).into_iter().map(tidy).collect();
        RawRow { line, cells, has_open_quote: false }
    };
    (1..).zip(text.lines()).map(row).collect()
}

pub fn paragraphs(text: &str) -> Vec<RawRow> {
    let mut rows: Vec<RawRow> = Vec::new();
    let mut is_after_blank = true;
    for (line, cell) in (1..).zip(text.lines().map(tidy)) {
        let starts_row = is_after_blank || cell.ends_with(':');
        is_after_blank = cell.is_empty();
        match rows.last_mut() {
            _ if cell.is_empty() => {}
            Some(row) if !starts_row => row.cells.push(cell),
            _ => rows.push(RawRow { line, cells: vec![cell], has_open_quote: false }),
        }
    }
    rows
}

/// At most so many parts, and at least one.
pub fn split<'a>(line: &'a str, separator: &Separator, most: usize) -> Vec<&'a str> {
    let mut line = line.trim();
    let cuts = match separator {
        Separator::Mark(mark) => {
            if mark == "(" && line.contains('(') {
                line = line.trim_end_matches(')');
            }
            marks_in(line, mark)
        }
        _ => gaps_in(line),
    };
    let mut parts = Vec::new();
    let mut from = 0;
    for (start, end) in cuts.into_iter().take(most.saturating_sub(1)) {
        parts.push(&line[from..start]);
        from = end;
    }
    parts.push(&line[from..]);
    parts
}

/// Where a line has the mark. If some have space around them, or are long dashes, the others are
/// part of a word, as in `ice-cream - das Eis`.
fn marks_in(line: &str, mark: &str) -> Vec<(usize, usize)> {
    let marks = if DASHES.contains(&mark) { &DASHES[..] } else { &[mark] };
    let mut found: Vec<(usize, usize)> = Vec::new();
    for mark in marks {
        found.extend(line.match_indices(mark).map(|(start, _)| (start, start + mark.len())));
    }
    found.sort_unstable();
    let prominence = |&(start, end): &(usize, usize)| {
        let is_spaced = [
            line[..start].ends_with(char::is_whitespace),
            line[end..].starts_with(char::is_whitespace),
        ];
        let spaces = is_spaced.into_iter().filter(|is_spaced| *is_spaced).count();
        (spaces, spaces == 0 && line[start..end] != *"-")
    };
    let most = found.iter().map(prominence).max();
    found.retain(|place| Some(prominence(place)) == most);
    found
}

fn gaps_in(line: &str) -> Vec<(usize, usize)> {
    let is_filling = |c: char| c.is_whitespace() || c == '.';
    let mut gaps = Vec::new();
    let mut end = 0;
    while let Some(offset) = line[end..].find(is_filling) {
        let start = end + offset;
        end = line.len() - line[start..].trim_start_matches(is_filling).len();
        let run = &line[start..end];
        // Up to three dots belong to the words before them.
        let gap = if run.contains("....") { run } else { run.trim_matches('.') };
        if ["\t", "  ", "\u{a0} ", "...."].iter().any(|sign| gap.contains(sign)) {
            let start = start + run.find(gap).unwrap_or(0);
            gaps.push((start, start + gap.len()));
        }
    }
    gaps
}
