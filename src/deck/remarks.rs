//! Telling a list's author what was left out of it.

use crate::text;

/// A remark names so many runs of rows, and counts the rest.
const MOST_RUNS_NAMED: usize = 8;

/// "left out rows 2, 5 and 31 to 40 for being hidden". `rows` are in order, and may repeat.
pub fn left_out(rows: impl IntoIterator<Item = usize>, why: &str) -> Option<String> {
    let mut rows: Vec<usize> = rows.into_iter().collect();
    rows.dedup();
    let mut runs = Vec::new();
    for run in rows.chunk_by(|row, next| row + 1 == *next) {
        match run {
            [first, _, .., last] => runs.push(format!("{first} to {last}")),
            few => runs.extend(few.iter().map(usize::to_string)),
        }
    }
    let noun = match rows.len() {
        0 => return None,
        1 => "row",
        _ => "rows",
    };
    Some(format!("left out {noun} {} {why}", text::some_of(runs, MOST_RUNS_NAMED)))
}
