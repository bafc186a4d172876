//! Writing values back as TOML.

use toml_writer::{ToTomlKey, ToTomlValue, TomlKeyBuilder, TomlStringBuilder};

use crate::rules::node::{Data, Entry, Node};

/// Text in double quotes, on one line.
pub fn toml_string(words: &str) -> String {
    TomlStringBuilder::new(words).as_basic().to_toml_value()
}

/// Text in triple quotes, each of which is on a line apart from it.
pub fn toml_lines(text: &str) -> String {
    let lines = format!("{}\n", text.trim_matches('\n'));
    let builder = TomlStringBuilder::new(&lines);
    builder.as_ml_literal().unwrap_or_else(|| builder.as_ml_basic()).to_toml_value()
}

pub fn toml_key(key: &str) -> String {
    let key = TomlKeyBuilder::new(key);
    key.as_unquoted().unwrap_or_else(|| key.as_basic()).to_toml_key()
}

pub fn toml_value(node: &Node) -> String {
    match &node.data {
        Data::Text(words) => toml_string(words),
        Data::Integer(number) => number.to_string(),
        Data::Flag(flag) => flag.to_string(),
        Data::Fraction(written) | Data::Date(written) => written.clone(),
        Data::List(items) => {
            let items: Vec<String> = items.iter().map(toml_value).collect();
            format!("[{}]", items.join(", "))
        }
        Data::Table(entries) => {
            let entries: Vec<String> = entries.iter().map(toml_entry).collect();
            format!("{{ {} }}", entries.join(", "))
        }
    }
}

fn toml_entry(entry: &Entry) -> String {
    format!("{} = {}", toml_key(&entry.key), toml_value(&entry.value))
}
