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
        let values: Vec<String> =
            split_values(values).iter().map(|value| value.trim().to_owned()).collect();
        if key.trim().is_empty() || values.iter().any(String::is_empty) {
            return Err("give a key and its values, as in `deal.cards=5,7,9`");
        }
        Ok(Self { key: key.trim().to_owned(), values })
    }
}

/// Splits at the commas that are in no list, table or quotes.
fn split_values(values: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut depth = 0_usize;
    let mut open_quote = None;
    let mut characters = values.char_indices();
    while let Some((offset, character)) = characters.next() {
        if let Some(quote) = open_quote {
            if character == quote {
                open_quote = None;
            } else if character == '\\' && quote == '"' {
                // The escaped character can't close the quotes, so it is skipped.
                characters.next();
            }
            continue;
        }
        match character {
            // Inside a bare word, it is only an apostrophe.
            '"' | '\'' if depth > 0 || values[start..offset].trim().is_empty() => {
                open_quote = Some(character);
            }
            '[' | '{' => depth += 1,
            ']' | '}' => depth = depth.saturating_sub(1),
            ',' if depth == 0 => {
                parts.push(&values[start..offset]);
                start = offset + 1;
            }
            _ => {}
        }
    }
    parts.push(&values[start..]);
    parts
}

/// The settings of every combination, with the last key changing fastest. Each will take
/// `columns_each` columns of the report, which count toward the limit.
pub fn combinations(varied: &[Varied], columns_each: usize) -> Result<Vec<Vec<String>>> {
    let mut columns = columns_each;
    let mut combinations = vec![Vec::new()];
    for (index, Varied { key, values }) in varied.iter().enumerate() {
        if varied[..index].iter().any(|earlier| earlier.key == *key) {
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
        let mut extended = Vec::new();
        for earlier_settings in &combinations {
            for value in values {
                let mut settings = earlier_settings.clone();
                settings.push(format!("{key}={value}"));
                extended.push(settings);
            }
        }
        combinations = extended;
    }
    Ok(combinations)
}
