//! A value as it is written, with its place, and the ways to read one as something more precise.

use std::ops::RangeInclusive;

use crate::card::Value;
use crate::diagnostic::{Code, Diagnostic, Place, Problems};
use crate::text::{self, grouped, quote};

#[derive(Debug, Clone)]
pub struct Node {
    pub data: Data,
    pub place: Place,
}

#[derive(Debug, Clone)]
pub enum Data {
    /// Free of control codes, but for line breaks.
    Text(String),
    Integer(i64),
    Flag(bool),
    /// As it was written. No key takes one.
    Fraction(String),
    /// As it was written. Only a param may be one.
    Date(String),
    List(Vec<Node>),
    Table(Vec<Entry>),
}

/// A key of a table, with its value.
#[derive(Debug, Clone)]
pub struct Entry {
    pub key: String,
    pub key_place: Place,
    pub value: Node,
}

/// A name or a path, and where it is written.
#[derive(Debug, Clone)]
pub struct Mention {
    pub text: String,
    pub place: Place,
}

impl Node {
    pub fn wrong_type(&self, wanted: &str) -> Diagnostic {
        let found = match &self.data {
            Data::Text(words) => format!("the text {}", quote(words)),
            Data::Integer(number) => format!("the number {number}"),
            Data::Flag(flag) => format!("`{flag}`"),
            Data::Fraction(number) => format!("the fraction {number}"),
            Data::Date(_) => "a date".to_owned(),
            Data::List(_) => "a list".to_owned(),
            Data::Table(_) => "a table".to_owned(),
        };
        Diagnostic::new(Code::WrongType, format!("expected {wanted}, but found {found}"))
            .at(&self.place)
            .help(format!("write {wanted} here"))
    }

    pub fn bad_value(&self, message: impl AsRef<str>, help: impl AsRef<str>) -> Diagnostic {
        Diagnostic::new(Code::BadValue, message).at(&self.place).help(help)
    }

    /// Text on one line. A number will do, since `8` and `"8"` are the same.
    pub fn text(&self) -> Result<String, Diagnostic> {
        match &self.data {
            Data::Text(words) => Ok(text::printable(words.trim())),
            Data::Integer(number) => Ok(number.to_string()),
            _ => Err(self.wrong_type("text in quotes")),
        }
    }

    /// Text that names something, and so can't be blank.
    pub fn name(&self) -> Result<String, Diagnostic> {
        let name = self.text()?;
        if name.is_empty() {
            Err(self.bad_value("this is blank", "write a name here"))
        } else {
            Ok(name)
        }
    }

    /// All the text in it, the keys of its tables included.
    pub fn texts(&self) -> Vec<String> {
        match &self.data {
            Data::Text(words) => vec![words.clone()],
            Data::List(items) => items.iter().flat_map(Self::texts).collect(),
            Data::Table(entries) => {
                let keys = entries.iter().map(|entry| entry.key.clone());
                keys.chain(entries.iter().flat_map(|entry| entry.value.texts())).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn mention(&self) -> Result<Mention, Diagnostic> {
        Ok(Mention { text: self.name()?, place: self.place.clone() })
    }

    pub fn value(&self) -> Result<Value, Diagnostic> {
        match &self.data {
            Data::Integer(number) => Ok(Value::Number(*number)),
            Data::Text(_) => Ok(Value::text(&self.name()?)),
            _ => Err(self.wrong_type("text or a whole number")),
        }
    }

    pub fn flag(&self) -> Result<bool, Diagnostic> {
        match self.data {
            Data::Flag(flag) => Ok(flag),
            _ => Err(self.wrong_type("`true` or `false`, without quotes")),
        }
    }

    pub fn as_integer(&self) -> Option<i64> {
        match &self.data {
            Data::Integer(number) => Some(*number),
            Data::Text(words) => words.trim().parse().ok(),
            _ => None,
        }
    }

    pub fn integer(&self) -> Result<i64, Diagnostic> {
        self.as_integer().ok_or_else(|| self.wrong_type("a whole number"))
    }

    /// A number within `range`. One above it is reported as over a limit of the format.
    pub fn count(&self, range: RangeInclusive<usize>) -> Result<usize, Diagnostic> {
        let number = self.integer()?;
        let least = range.start();
        let most = grouped(range.end());
        let help = format!("use a number from {least} to {most}");
        match usize::try_from(number) {
            Ok(count) if range.contains(&count) => Ok(count),
            Ok(count) if count > *range.end() => {
                let message = format!("{} is over the limit of {most}", grouped(count));
                Err(Diagnostic::new(Code::OverLimit, message).at(&self.place).help(help))
            }
            _ => Err(self.bad_value(format!("{number} is too small: the least is {least}"), help)),
        }
    }

    /// Refuses this list or table, which has `count` of `what`, if that is more than `most`.
    pub fn at_most(&self, count: usize, most: usize, what: &str) -> Result<(), Diagnostic> {
        if count <= most {
            return Ok(());
        }
        let message =
            format!("there are {} {what}; the limit is {}", grouped(count), grouped(most));
        Err(Diagnostic::new(Code::OverLimit, message).at(&self.place).help("leave some out"))
    }

    /// What the word here stands for. `other` names whatever else the key takes.
    pub fn word<T: Clone>(
        &self,
        choices: &[(&str, T)],
        other: Option<&str>,
    ) -> Result<T, Diagnostic> {
        let words = || choices.iter().map(|(word, _)| *word);
        let mut allowed: Vec<String> = words().map(|word| format!("\"{word}\"")).collect();
        if let Some(other) = other {
            allowed.insert(0, other.to_owned());
        }
        let allowed = text::or(allowed);

        let Data::Text(given) = &self.data else { return Err(self.wrong_type(&allowed)) };
        if let Some((_, meaning)) = choices.iter().find(|(word, _)| text::same(word, given)) {
            return Ok(meaning.clone());
        }
        let help = match text::nearest(given, words()) {
            Some(near) => format!("did you mean \"{near}\"? This key takes {allowed}"),
            None => format!("this key takes {allowed}"),
        };
        Err(self.bad_value(format!("{} is not a value of this key", quote(given)), help))
    }

    /// The items of a list. Anything else counts as a list of one.
    pub fn items(&self) -> &[Self] {
        match &self.data {
            Data::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// Reads every item, and reports every one that is wrong.
    pub fn each<T, E: Into<Problems>>(
        &self,
        read: impl FnMut(&Self) -> Result<T, E>,
    ) -> Result<Vec<T>, Problems> {
        gather(self.items().iter().map(read))
    }

    /// Like [`Self::each`], but an empty list is wrong.
    pub fn at_least_one<T, E: Into<Problems>>(
        &self,
        read: impl FnMut(&Self) -> Result<T, E>,
    ) -> Result<Vec<T>, Problems> {
        if self.items().is_empty() {
            return Err(self.bad_value("this list is empty", "give at least one value").into());
        }
        self.each(read)
    }

    pub fn table(&self) -> Result<&[Entry], Diagnostic> {
        match &self.data {
            Data::Table(entries) => Ok(entries),
            _ => Err(self.wrong_type("a table of keys")),
        }
    }
}

/// All the values, or all the problems.
pub fn gather<T, E: Into<Problems>>(
    results: impl IntoIterator<Item = Result<T, E>>,
) -> Result<Vec<T>, Problems> {
    let mut problems = Problems::default();
    let values = results.into_iter().filter_map(|result| problems.ok_or_record(result)).collect();
    problems.into_result(values)
}

impl Entry {
    pub fn key_mention(&self) -> Mention {
        Mention { text: self.key.clone(), place: self.key_place.clone() }
    }

    /// The problem that there is no such key. `within` ends the message, as " in a test" does.
    pub fn unknown(&self, within: &str, help: impl AsRef<str>) -> Diagnostic {
        Diagnostic::new(Code::UnknownKey, format!("unknown key {}{within}", quote(&self.key)))
            .at(&self.key_place)
            .help(help)
    }
}
