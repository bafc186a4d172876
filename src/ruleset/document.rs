//! One file's keys, checked on their own.

use std::collections::HashMap;
use std::sync::Arc;

use enumset::EnumSet;
use strum::IntoEnumIterator;

use super::inline_script;
use crate::diagnostic::{Code, Diagnostic, Place, Problems, Severity, Source};
use crate::rules::node::{Data, Entry, Mention, Node};
use crate::rules::{Key, Param, Rules, Scope, Section, read_pile};
use crate::text::{self, quote};

/// The version of the format that this release reads and writes.
pub const FORMAT: i64 = 1;

const MAX_VARIATIONS: usize = 256;
const MAX_INLINE_SCRIPTS: usize = 64;

/// The keys outside any section that a variation may have too, and those that only a file may.
pub const LAYER_KEYS: [&str; 8] =
    ["summary", "script", "rhai", "conflicts", "allow", "params", "piles", "phases"];
pub const FILE_KEYS: [&str; 5] = ["format", "name", "extends", "variations", "tests"];

type Settings = Vec<(Key, Node)>;

/// What a file, a variation or a `--set` lays over the layers beneath it.
#[derive(Debug, Clone, Default)]
pub struct Layer {
    pub summary: Option<String>,
    pub settings: Settings,
    pub params: Vec<Entry>,
    pub piles: Vec<Entry>,
    pub phases: Vec<(Mention, Settings)>,
    pub script: Option<Mention>,
    /// They run after `script`.
    pub inline_scripts: Vec<Arc<Source>>,
    pub conflicts: Vec<Mention>,
    pub allow: Option<Vec<Code>>,
}

impl Layer {
    pub fn has_script(&self) -> bool {
        self.script.is_some() || !self.inline_scripts.is_empty()
    }
}

#[derive(Debug, Clone, Default)]
pub struct Document {
    pub name: Option<String>,
    pub extends: Option<Mention>,
    pub layer: Layer,
    pub variations: Vec<(String, Layer)>,
    /// Read only when they are to be run.
    pub tests: Option<Node>,
}

/// Reads as much as is right, and keeps a record of the rest.
#[derive(Debug, Default)]
pub struct Reader {
    pub problems: Problems,
    /// Keys that an author seems to have meant to set, but didn't manage to.
    pub invalid_keys: EnumSet<Key>,
}

fn keys_where(test: impl Fn(Key) -> bool) -> EnumSet<Key> {
    EnumSet::all().iter().filter(|key| test(*key)).collect()
}

impl Reader {
    pub fn doubt_everything(&mut self) {
        self.invalid_keys = EnumSet::all();
    }

    /// None if the file is of a later format, whose keys can't be judged.
    pub fn document(&mut self, entries: &[Entry]) -> Option<Document> {
        if let Some(format) = entries.iter().find(|entry| text::same(&entry.key, "format"))
            && self.is_newer(&format.value)
        {
            return None;
        }
        let mut document = Document::default();
        for (key, entry) in self.distinct(entries) {
            match key.as_str() {
                "format" => {}
                "name" => document.name = self.problems.keep(entry.value.name()),
                "extends" => document.extends = self.essential(entry.value.mention()),
                "tests" => document.tests = Some(entry.value.clone()),
                "variations" => {
                    let variations = self.inside(&entry.value);
                    self.problems.keep(entry.value.at_most(
                        variations.len(),
                        MAX_VARIATIONS,
                        "variations",
                    ));
                    for (_, variation) in variations.into_iter().take(MAX_VARIATIONS) {
                        let mut layer = Layer::default();
                        for (key, entry) in self.inside(&variation.value) {
                            self.layer_entry(&key, entry, &mut layer);
                        }
                        document.variations.push((variation.key.clone(), layer));
                    }
                }
                _ => self.layer_entry(&key, entry, &mut document.layer),
            }
        }
        Some(document)
    }

    fn is_newer(&mut self, node: &Node) -> bool {
        let format = self.problems.keep(node.integer()).unwrap_or(FORMAT);
        if format > FORMAT {
            let message = format!(
                "this ruleset is in format {format}, but this gofish reads format {FORMAT}"
            );
            let problem = Diagnostic::new(Code::NewerFormat, message).at(&node.place);
            self.problems.push(problem.help("upgrade gofish to play it"));
        } else if format < 1 {
            let help = format!("write `format = {FORMAT}`");
            self.problems.push(node.bad_value(format!("there is no format {format}"), help));
        }
        format > FORMAT
    }

    /// For something without which any key, param or pile may seem to be missing.
    fn essential<T>(&mut self, read: Result<T, impl Into<Problems>>) -> Option<T> {
        let value = self.problems.keep(read);
        if value.is_none() {
            self.doubt_everything();
        }
        value
    }

    fn inside<'a>(&mut self, table: &'a Node) -> Vec<(String, &'a Entry)> {
        let entries = self.problems.keep(table.table()).unwrap_or_default();
        self.distinct(entries)
    }

    /// The entries by their folded keys. TOML allows `cards` beside `Cards`, but here they are one.
    fn distinct<'a>(&mut self, entries: &'a [Entry]) -> Vec<(String, &'a Entry)> {
        let mut seen: HashMap<String, &Place> = HashMap::new();
        let folded: Vec<_> = entries.iter().map(|entry| (text::fold(&entry.key), entry)).collect();
        for (key, entry) in &folded {
            if let Some(first) = seen.insert(key.clone(), &entry.key_place) {
                let problem =
                    Diagnostic::new(Code::TomlSyntax, format!("{} is given twice", quote(key)));
                let help = "letter case doesn't tell keys apart: keep one";
                self.problems
                    .push(problem.at(&entry.key_place).and(first, "first here").help(help));
            }
        }
        folded
    }

    fn layer_entry(&mut self, key: &str, entry: &Entry, layer: &mut Layer) {
        let node = &entry.value;
        match key {
            "summary" => layer.summary = self.problems.keep(node.text()),
            "script" => layer.script = self.essential(node.mention()),
            "rhai" => {
                let scripts = (node.at_most(node.items().len(), MAX_INLINE_SCRIPTS, "scripts"))
                    .map_err(Problems::from)
                    .and_then(|()| node.each(inline_script::read));
                layer.inline_scripts = self.essential(scripts).unwrap_or_default();
            }
            "conflicts" => {
                layer.conflicts = self.problems.keep(node.each(Node::mention)).unwrap_or_default();
            }
            "allow" => {
                layer.allow = Some(node.items().iter().filter_map(|it| self.code(it)).collect());
            }
            "params" => {
                for entry in self.problems.keep(node.table()).unwrap_or_default() {
                    layer
                        .params
                        .extend(self.essential(Param::read(&entry.value)).map(|_| entry.clone()));
                }
            }
            "piles" => {
                for (_, entry) in self.inside(node) {
                    layer.piles.extend(self.essential(read_pile(entry)).map(|_| entry.clone()));
                }
            }
            "phases" => {
                for (_, phase) in self.inside(node) {
                    let settings = self.phase(&phase.value);
                    layer.phases.push((phase.name(), settings));
                }
            }
            _ => match Section::iter().find(|section| section.name() == key) {
                Some(section) => self.section(key, section.keys(), entry, &mut layer.settings),
                None => self.stray(key, entry),
            },
        }
    }

    fn phase(&mut self, node: &Node) -> Settings {
        let allowed = keys_where(|key| key.scope() == Scope::Phase);
        let sections = || Section::iter().filter(|section| !section.keys().is_disjoint(allowed));
        let mut settings = Vec::new();
        for (key, entry) in self.inside(node) {
            if let Some(section) = sections().find(|section| section.name() == key) {
                self.section(&key, section.keys() & allowed, entry, &mut settings);
            } else {
                let names = sections().map(Section::name);
                let help = home_of(&key)
                    .unwrap_or_else(|| text::suggest(&key, "sections of a phase", names));
                self.problems.push(entry.unknown(" in a phase", help));
            }
        }
        settings
    }

    fn section(
        &mut self,
        section: &str,
        known: EnumSet<Key>,
        entry: &Entry,
        settings: &mut Settings,
    ) {
        let names = || known.iter().map(Key::name);
        let Data::Table(entries) = &entry.value.data else {
            let help =
                format!("write `[{section}]`, and under it {}", text::or(names().map(quote)));
            self.problems.push(entry.value.wrong_type("a section").help(help));
            return self.invalid_keys.extend(known);
        };
        for (name, entry) in self.distinct(entries) {
            let Some(key) = known.iter().find(|key| key.name() == name) else {
                let near = text::nearest(&name, names()).unwrap_or(&name);
                self.invalid_keys |= keys_where(|key| [near, &name].contains(&key.name()));
                if ["extends", "script", "rhai"].contains(&name.as_str()) {
                    self.doubt_everything();
                }
                let help = match (home_of(&name), near == name) {
                    (Some(home), true) => home,
                    (Some(home), false) => format!("did you mean `{near}`? Otherwise {home}"),
                    (None, _) => text::suggest(&name, "keys here", names()),
                };
                self.problems.push(entry.unknown(&format!(" in `[{section}]`"), help));
                continue;
            };
            match self.problems.keep(key.set(&entry.value, &mut Rules::default())) {
                Some(()) => settings.push((key, entry.value.clone())),
                None => self.invalid_keys |= key,
            }
        }
    }

    fn stray(&mut self, key: &str, entry: &Entry) {
        let known =
            || FILE_KEYS.into_iter().chain(LAYER_KEYS).chain(Section::iter().map(Section::name));
        let near = text::nearest(key, known()).unwrap_or(key);
        if ["extends", "script", "rhai", "params", "piles", "phases"].contains(&near) {
            self.doubt_everything();
        }
        self.invalid_keys |= keys_where(|it| it.section().name() == near || it.name() == key);
        let help = home_of(key).unwrap_or_else(|| text::suggest(key, "keys and sections", known()));
        self.problems.push(entry.unknown("", help));
    }

    fn code(&mut self, node: &Node) -> Option<Code> {
        let name = self.problems.keep(node.name())?;
        let warnings = Code::ALL.iter().filter(|code| code.severity() == Severity::Warning);
        let problem = match Code::ALL.iter().find(|code| text::same(code.name(), &name)) {
            Some(code) if code.severity() == Severity::Warning => return Some(*code),
            Some(_) => node
                .bad_value(format!("{} is an error", quote(&name)), "only warnings can be allowed"),
            None => {
                Diagnostic::new(Code::UnknownCode, format!("there is no warning {}", quote(&name)))
                    .at(&node.place)
                    .help(text::suggest(&name, "warnings", warnings.map(|code| code.name())))
            }
        };
        self.problems.push(problem);
        None
    }
}

/// Where a key that is in the wrong place belongs.
fn home_of(name: &str) -> Option<String> {
    if FILE_KEYS.contains(&name) || LAYER_KEYS.contains(&name) {
        return Some(format!("`{name}` belongs at the top of the file, before any `[section]`"));
    }
    let homes = keys_where(|key| key.name() == name).iter();
    let homes: Vec<String> = homes.map(|key| format!("`[{}]`", key.section().name())).collect();
    (!homes.is_empty()).then(|| format!("`{name}` belongs under {}", text::or(homes)))
}
