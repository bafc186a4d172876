//! Saying a catalog's messages, and the lists and numbers that go into them.

use std::fmt::Display;

use fluent_bundle::{FluentArgs, FluentValue};

use super::{DirectionMarks, Language};
use crate::text;

/// A message of the catalog, as in `say!(language, "cards", count = 3)`. The id is always a
/// literal, so that a test can compare the source with the catalogs.
macro_rules! say {
    ($speaker:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::Speaker::say($speaker, $id, [$((stringify!($name), $value.into())),*])
    };
}

pub(crate) use say;

/// Whatever knows a language to say things in.
pub trait Speaker: Copy {
    fn format(self, id: &str, variables: FluentArgs) -> String;

    /// This is for [`say!`].
    fn say<const N: usize>(self, id: &str, variables: [(&str, FluentValue); N]) -> String {
        self.format(id, variables.into_iter().collect())
    }

    /// "a, b and c".
    fn and<T: Display>(self, items: impl IntoIterator<Item = T>) -> String {
        join(items, |most, last| {
            say!(self, "list-and", most = most, last = last, initial = initial(last))
        })
    }

    /// "a, b or c".
    fn or<T: Display>(self, items: impl IntoIterator<Item = T>) -> String {
        join(items, |most, last| {
            say!(self, "list-or", most = most, last = last, initial = initial(last))
        })
    }

    /// "a, b or 9 more".
    fn one_of(self, items: impl IntoIterator<Item = String>, most: usize) -> String {
        let mut items = items.into_iter();
        let mut shown: Vec<String> = items.by_ref().take(most).collect();
        let left_out = items.count();
        if left_out > 0 {
            shown.push(say!(self, "list-more", count = left_out));
        }
        self.or(shown)
    }

    /// "3 cards".
    fn count_cards(self, count: usize) -> String {
        say!(self, "cards", count = count)
    }
}

impl Speaker for Language {
    fn format(self, id: &str, variables: FluentArgs) -> String {
        self.format_with(DirectionMarks::None, id, &variables)
    }
}

/// The first letter, by which some languages choose the word for "and".
fn initial(words: &str) -> String {
    let first = words.chars().find(|letter| letter.is_alphanumeric()).unwrap_or_default();
    let plain = text::unaccented(&text::fold(&first.to_string()));
    if plain.is_ascii() { plain } else { "other".to_owned() }
}

fn join<T: Display>(
    items: impl IntoIterator<Item = T>,
    with_last: impl FnOnce(String, &str) -> String,
) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => with_last(items.join(", "), &last),
        only => only.unwrap_or_default(),
    }
}
