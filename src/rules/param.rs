//! The values that a ruleset gives its scripts.

use std::collections::BTreeMap;
use std::fmt;

use super::node::{Data, Entry, Node, gather};
use crate::diagnostic::{Code, Diagnostic, Place, Problems};
use crate::text::quote;

/// A value for scripts to read.
#[derive(Debug, Clone, PartialEq)]
pub enum Param {
    Flag(bool),
    Number(i64),
    Text(String),
    List(Vec<Param>),
    Table(Vec<(String, Param)>),
}

impl Param {
    pub fn read(node: &Node) -> Result<Self, Problems> {
        Ok(match &node.data {
            Data::Text(words) | Data::Date(words) => Self::Text(words.clone()),
            Data::Integer(number) => Self::Number(*number),
            Data::Flag(flag) => Self::Flag(*flag),
            Data::List(_) => Self::List(node.each(Self::read)?),
            Data::Table(entries) => Self::Table(gather(entries.iter().map(Self::read_entry))?),
            Data::Fraction(_) => {
                let help =
                    "scripts have only whole numbers: write 25 for 25%, and divide in the script";
                return Err(node.wrong_type("a whole number").help(help).into());
            }
        })
    }

    fn read_entry(entry: &Entry) -> Result<(String, Self), Problems> {
        Ok((entry.key.clone(), Self::read(&entry.value)?))
    }

    /// What kind of value it is, as a message says it.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Flag(_) => "`true` or `false`",
            Self::Number(_) => "a number",
            Self::Text(_) => "text",
            Self::List(_) => "a list",
            Self::Table(_) => "a table",
        }
    }
}

/// As in TOML, with a table's keys in order, so that equal values read the same.
impl fmt::Display for Param {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(words) => write!(f, "\"{words}\""),
            Self::List(items) => {
                let items: Vec<String> = items.iter().map(Self::to_string).collect();
                write!(f, "[{}]", items.join(", "))
            }
            Self::Table(entries) => {
                let sorted: BTreeMap<_, _> =
                    entries.iter().map(|(key, value)| (key, value)).collect();
                let entries: Vec<String> =
                    sorted.iter().map(|(key, value)| format!("{key} = {value}")).collect();
                write!(f, "{{ {} }}", entries.join(", "))
            }
        }
    }
}

/// A param that ends up as another kind of value than the first layer to set it gave.
#[derive(Debug, Clone)]
pub struct RetypedParam {
    pub name: String,
    pub was: &'static str,
    pub is: &'static str,
    pub place: Place,
}

impl RetypedParam {
    /// Names this as the likely cause of an error in a script that reads it.
    pub fn blame(&self, fault: Diagnostic) -> Diagnostic {
        if fault.code != Code::ScriptError {
            return fault;
        }
        let Self { name, was, is, place } = self;
        let param = quote(format!("params.{name}"));
        let mut help = format!("{param} was {was}, but is now {is} ({place}): try {was}");
        if let Some(otherwise) = &fault.help {
            help = format!("{help}. Otherwise: {otherwise}");
        }
        fault.help(help)
    }
}
