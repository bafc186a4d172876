//! What one file says, before it is laid over any other.

use std::sync::Arc;

use strum::{EnumIter, EnumMessage, IntoEnumIterator, IntoStaticStr};

use crate::diagnostic::{Code, Severity, Source};
use crate::rules::node::{Entry, Mention, Node};
use crate::rules::{Key, Translation};

/// The version of the format that this release reads and writes.
pub const FORMAT: i64 = 1;

/// The keys outside any section. The comment on each is its description in the schema.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, EnumMessage, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum TopKey {
    /// The format's version
    Format,
    /// Its name, if that is not the file's
    Name,
    /// A name from `gofish list`, or a `.toml` path
    Extends,
    /// Layers for `--with NAME` to add
    Variations,
    /// Stacked deals for `gofish check` to play
    Tests,
    /// One line, for `list`, `rules` and the table
    Summary,
    /// A `.rhai` path. It runs after earlier layers' scripts
    Script,
    /// A script in place, or a list of them
    Rhai,
    /// Variations or rulesets that can't be stacked with this one
    Conflicts,
    /// Codes of warnings that are intended
    Allow,
    /// Any values but fractions, for scripts to read
    Params,
    /// Further piles, face up or down
    Piles,
    /// Keys that apply after `game.start_phase(NAME)`
    Phases,
    /// For each language, a table from the text as written to the text as shown
    Translations,
}

impl TopKey {
    pub fn named(name: &str) -> Option<Self> {
        Self::iter().find(|key| key.name() == name)
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn description(self) -> &'static str {
        self.get_documentation().unwrap_or_default()
    }

    /// Whether a file may have it, but not a variation.
    pub fn is_for_files_only(self) -> bool {
        matches!(self, Self::Format | Self::Name | Self::Extends | Self::Variations | Self::Tests)
    }
}

/// The codes that `allow` may list.
pub fn allowable_codes() -> impl Iterator<Item = &'static str> {
    let warnings = Code::ALL.iter().filter(|code| code.severity() == Severity::Warning);
    warnings.map(|code| code.name())
}

/// The rules that are stated, each with its value.
pub type Settings = Vec<(Key, Node)>;

/// What a file, a variation or a `--set` lays over the layers beneath it.
#[derive(Debug, Clone, Default)]
pub struct Layer {
    pub summary: Option<String>,
    pub settings: Settings,
    pub params: Vec<Entry>,
    pub piles: Vec<Entry>,
    pub phases: Vec<(Mention, Settings)>,
    pub translations: Vec<Translation>,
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
    /// They are read only when they are to be run.
    pub tests: Option<Node>,
}

impl Document {
    /// Whether it has nothing that `--set` can't give.
    pub fn has_only_settings(&self) -> bool {
        self.name.is_none()
            && self.extends.is_none()
            && self.tests.is_none()
            && self.variations.is_empty()
            && !self.layer.has_script()
    }
}
