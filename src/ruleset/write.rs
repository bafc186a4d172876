//! Writing values back as TOML.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;

use toml_writer::{ToTomlKey, ToTomlValue, TomlKeyBuilder, TomlStringBuilder};

use crate::diagnostic::{Provenance, Source};
use crate::rules::Key;
use crate::rules::node::{Data, Entry, Node};

/// In double quotes, on one line.
pub fn toml_string(words: &str) -> String {
    TomlStringBuilder::new(words).as_basic().to_toml_value()
}

/// The `rhai` key that holds these scripts, in order.
pub fn toml_scripts(scripts: &[Arc<Source>]) -> String {
    let quoted = |script: &Arc<Source>| {
        let lines = format!("{}\n", script.text.trim_matches('\n'));
        let builder = TomlStringBuilder::new(&lines);
        let string = builder.as_ml_literal().unwrap_or_else(|| builder.as_ml_basic());
        (format!("# script: {}\n", script.name), string.to_toml_value())
    };
    match &scripts.iter().map(quoted).collect::<Vec<_>>()[..] {
        [] => String::new(),
        [(origin, script)] => format!("{origin}rhai = {script}\n"),
        several => {
            let items = several.iter().map(|(origin, script)| format!("{origin}{script},\n"));
            format!("rhai = [\n{}]\n", items.collect::<String>())
        }
    }
}

pub fn toml_key(key: &str) -> String {
    let key = TomlKeyBuilder::new(key);
    key.as_unquoted().unwrap_or_else(|| key.as_basic()).to_toml_key()
}

fn toml_value(node: &Node) -> String {
    match &node.data {
        Data::Text(words) => toml_string(words),
        Data::Integer(number) => number.to_string(),
        Data::Flag(flag) => flag.to_string(),
        Data::Fraction(written) | Data::Date(written) => written.clone(),
        Data::List(items) => {
            format!("[{}]", items.iter().map(toml_value).collect::<Vec<_>>().join(", "))
        }
        Data::Table(entries) => {
            let entry = |it: &Entry| format!("{} = {}", toml_key(&it.key), toml_value(&it.value));
            format!("{{ {} }}", entries.iter().map(entry).collect::<Vec<_>>().join(", "))
        }
    }
}

pub fn write_sections(toml: &mut String, prefix: &str, settings: &BTreeMap<Key, Node>) {
    let mut section = "";
    for (key, node) in settings {
        if std::mem::replace(&mut section, key.section().name()) != section {
            writeln!(toml, "\n[{prefix}{section}]").ok();
        }
        write_line(toml, key.name(), node);
    }
}

pub fn write_line(toml: &mut String, key: &str, node: &Node) {
    let (key, place) = (toml_key(key), &node.place);
    let line = format!("{key} = {}", toml_value(node));
    let origin = match place.source.provenance {
        Provenance::CommandLine => "--set".to_owned(),
        _ => place.to_string(),
    };
    if line.len() > 80 && matches!(node.data, Data::List(_)) {
        writeln!(toml, "{:<40} # {origin}", format!("{key} = [")).ok();
        toml.extend(node.items().iter().map(|item| format!("    {},\n", toml_value(item))));
        *toml += "]\n";
    } else {
        writeln!(toml, "{line:<40} # {origin}").ok();
    }
}
