//! `--vary KEY=A,B,C`.

use std::str::FromStr;

use super::failure::{Failure, Result};
use crate::text::{self, quote};

const MAX_COLUMNS: usize = 64;

/// A key, and the values to try.
#[derive(Debug, Clone)]
pub struct Varied {
    key: String,
    values: Vec<String>,
}

impl FromStr for Varied {
    type Err = &'static str;

    fn from_str(argument: &str) -> std::result::Result<Self, Self::Err> {
        let (key, values) = argument.split_once('=').unwrap_or_default();
        let values: Vec<String> = split(values).iter().map(|it| it.trim().to_owned()).collect();
        if key.trim().is_empty() || values.iter().any(String::is_empty) {
            return Err("give a key and its values, as in `deal.cards=5,7,9`");
        }
        Ok(Self { key: key.trim().to_owned(), values })
    }
}

/// At the commas that are in no list, table or quotes.
fn split(values: &str) -> Vec<&str> {
    let (mut parts, mut start, mut depth, mut quotes) = (Vec::new(), 0, 0_usize, None);
    let mut characters = values.char_indices();
    while let Some((at, character)) = characters.next() {
        match (quotes, character) {
            (Some('"'), '\\') => drop(characters.next()),
            (Some(open), _) if open == character => quotes = None,
            // Inside a bare word, it is only an apostrophe.
            (None, '"' | '\'') if depth > 0 || values[start..at].trim().is_empty() => {
                quotes = Some(character);
            }
            (None, '[' | '{') => depth += 1,
            (None, ']' | '}') => depth = depth.saturating_sub(1),
            (None, ',') if depth == 0 => {
                parts.push(&values[start..at]);
                start = at + 1;
            }
            _ => {}
        }
    }
    parts.push(&values[start..]);
    parts
}

/// The settings of every combination, with the last key changing fastest. Each is to be played in
/// so many `columns`.
pub fn combinations(varied: &[Varied], mut columns: usize) -> Result<Vec<Vec<String>>> {
    let mut combinations = vec![Vec::new()];
    for (at, Varied { key, values }) in varied.iter().enumerate() {
        if varied[..at].iter().any(|earlier| earlier.key == *key) {
            let message = format!("{} is varied twice; list its values together", quote(key));
            return Err(Failure::usage(message));
        }
        columns = columns.saturating_mul(values.len());
        if columns > MAX_COLUMNS {
            return Err(Failure::usage(format!(
                "`--vary` makes at least {} columns, and the limit is {MAX_COLUMNS}; try fewer values",
                text::grouped(columns)
            )));
        }
        let extended = combinations.iter().flat_map(|settings| {
            values
                .iter()
                .map(move |value| [settings.clone(), vec![format!("{key}={value}")]].concat())
        });
        combinations = extended.collect();
    }
    Ok(combinations)
}
