//! `--columns`, `--game`, `--sheet` and `--separator`, of which the last two are keys as well.

use super::selection::Selection;
use crate::deck::Corrections;
use crate::diagnostic::{Code, Diagnostic, Place};
use crate::file::DeckFormat;
use crate::rules::node::Data;
use crate::ruleset::format::parse;
use crate::ruleset::format::write::toml_string;
use crate::text;

const SHEET: &str = "sheet";
const SEPARATOR: &str = "separator";

/// The options, with whatever a `--set` says of their keys, since a guess must start from that.
pub fn corrections(selection: &Selection) -> Corrections {
    let set = |key: &str| selection.set.iter().rev().find_map(|setting| deck_value(setting, key));
    Corrections {
        sheet: set(SHEET).or_else(|| selection.list.sheet.clone()),
        separator: set(SEPARATOR).or_else(|| selection.list.separator.clone()),
        ..selection.list.clone()
    }
}

/// A setting that can't be read is reported when its layer is.
fn deck_value(setting: &str, key: &str) -> Option<String> {
    let entries = parse::assignment(setting, &Place::argument("--set", setting)).ok()?;
    let deck = entries.iter().find(|entry| text::same(&entry.key, "deck"))?;
    let entry = deck.value.table().ok()?.iter().find(|entry| text::same(&entry.key, key))?;
    match &entry.value.data {
        Data::Text(written) => Some(written.clone()),
        _ => entry.value.text().ok(),
    }
}

/// The `--set`s that the options stand for, where a ruleset names the deck file.
pub fn as_settings(options: &Corrections) -> Vec<String> {
    let keys = [(SHEET, &options.sheet), (SEPARATOR, &options.separator)];
    let setting = |(key, value): (&str, &Option<String>)| {
        Some(format!("deck.{key}={}", toml_string(value.as_ref()?)))
    };
    keys.into_iter().filter_map(setting).collect()
}

/// The problem with an option that would do nothing. `format` is that of the deck's file, if it has one.
pub fn unused(
    options: &Corrections,
    has_guessed: bool,
    format: Option<DeckFormat>,
) -> Option<Diagnostic> {
    let bare_list = "a list that is played with no ruleset, such as `words.csv`";
    let (flag, value, is_for) = match options {
        Corrections { columns, .. } if !columns.is_empty() && !has_guessed => {
            ("--columns", columns.join(","), bare_list)
        }
        Corrections { game: Some(game), .. } if !has_guessed => {
            ("--game", <&str>::from(game).to_owned(), bare_list)
        }
        Corrections { sheet: Some(sheet), .. } if format != Some(DeckFormat::Workbook) => {
            ("--sheet", sheet.clone(), "a workbook, such as `words.xlsx`")
        }
        Corrections { separator: Some(mark), .. } if format.is_none() => {
            ("--separator", mark.clone(), "a list, such as `words.txt`")
        }
        _ => return None,
    };
    let problem = Diagnostic::new(Code::BadValue, format!("`{flag}` is only for {is_for}"));
    Some(
        problem
            .at(&Place::argument(flag, &value))
            .help("leave it out; a ruleset has `[deck]` keys for this"),
    )
}
