//! Finding, parsing, layering and validating ruleset files.

mod copy;
mod deal;
mod deck_file;
mod decode;
mod document;
mod file_source;
mod files;
mod inline_script;
mod merge;
mod named_scripts;
pub mod own;
mod parse;
mod schema;
mod selection;
mod shipped;
mod stack;
mod test;
mod write;

use std::fmt::Write;
use std::rc::Rc;
use std::sync::Arc;

use enumset::EnumSet;

pub use crate::rules::node::Mention;
pub use copy::Duplicate;
pub use deal::describe_sizes;
pub use file_source::{FileKind, FileSource};
pub use files::{Files, beside};
pub use named_scripts::scripts_named_in;
pub use schema::schema;
pub use selection::Selection;
pub use shipped::{Collection, DEFAULT, FOR_KIDS, SHIPPED, Shipped};
pub use test::{ByName, Expectation, Test};
pub use write::toml_string;

use crate::diagnostic::{Blame, Code, Diagnostic, Place, Problems, Source};
use crate::game::{Binding, Hooks, PrintSink, Setup};
use crate::rules::node::Node;
use crate::rules::{Key, MAX_PLAYERS, MIN_PLAYERS, PlayerRange, Rules, Section};
use crate::script::{Coverage, Interpreter, ScriptHooks};
use crate::text;
use merge::Merged;
use stack::{ParsedFile, Stack};

#[derive(Debug, Clone)]
pub struct Variation {
    pub name: String,
    pub summary: Option<String>,
    /// Written in the selected file, not inherited.
    pub is_own: bool,
    pub has_script: bool,
}

/// Merged rules and the sources of their scripts. It can be shared between threads.
#[derive(Debug, Clone)]
pub struct Ruleset {
    pub name: String,
    pub summary: Option<String>,
    pub selection: Selection,
    pub rules: Rules,
    pub scripts: Vec<Arc<Source>>,
    pub variations: Vec<Variation>,
    /// All that it was read from, for a saved game to keep.
    pub files: Files,
    /// The top of the selected file, for problems of the ruleset as a whole.
    pub place: Option<Place>,
    /// Where its scripts report which of their blocks have run, if they do.
    pub coverage: Option<Coverage>,
    /// What was assumed in reading its deck file, in one line.
    pub note: Option<String>,
    merged: Merged,
    root: Option<Arc<ParsedFile>>,
    opened: Vec<Arc<ParsedFile>>,
}

/// As much of a ruleset as could be read, and what was wrong with it.
#[derive(Debug)]
pub struct Draft {
    pub ruleset: Option<Ruleset>,
    pub problems: Problems,
    /// Keys whose values may not be what the author meant, because of one of the problems.
    pub invalid_keys: EnumSet<Key>,
}

impl Draft {
    pub fn read(selection: &Selection, file_source: FileSource) -> Self {
        Self::of(selection, Stack::gather(selection, file_source, &[]))
    }

    fn of(selection: &Selection, mut stack: Stack) -> Self {
        let mut merged = Merged::new(&stack.layers, stack.own_layer);
        let mut rules = merged.rules(&mut stack.reader.problems);
        if let Some(cards) = stack.read_deck(&rules) {
            merged.list_cards(cards);
            rules = merged.rules(&mut stack.reader.problems);
        }
        let document::Reader { mut problems, invalid_keys } = stack.reader;
        if stack.layers.is_empty() {
            return Self { ruleset: None, problems, invalid_keys };
        }
        let own = &stack.layers[stack.own_layer];
        let root_path = stack.root.as_ref().map_or(&stack.root_path, |root| &root.path);
        let variations = stack.opened.iter().flat_map(|file| {
            file.document.variations.iter().map(|(name, layer)| Variation {
                name: name.clone(),
                summary: layer.summary.clone(),
                is_own: file.path == *root_path,
                has_script: layer.has_script(),
            })
        });
        let script = || stack.files.get(root_path).map(|root| file_source::source(root_path, root));
        let source = stack.root.as_ref().map(|root| Arc::clone(&root.source)).or_else(script);
        let ruleset = Ruleset {
            name: own.name.clone().unwrap_or_default(),
            summary: own.layer.summary.clone(),
            selection: selection.clone(),
            rules,
            note: stack.deck_files.note,
            scripts: stack.scripts,
            coverage: None,
            variations: variations.collect(),
            place: source.map(|source| source.place(0..0)),
            root: stack.root.clone(),
            opened: stack.opened.clone(),
            files: stack.files,
            merged,
        };
        if invalid_keys.is_disjoint(Section::Players.keys()) {
            problems.keep(deal::check_player_range(&ruleset.rules));
        }
        Self { ruleset: Some(ruleset), problems, invalid_keys }
    }

    fn finish(self) -> Result<Ruleset, Problems> {
        self.ruleset.filter(|_| !self.problems.has_errors()).ok_or(self.problems)
    }
}

impl Ruleset {
    /// Reads a ruleset whose keys are all in order. Its scripts and its deal are yet to be tried.
    pub fn load(selection: &Selection, file_source: FileSource) -> Result<Self, Problems> {
        Draft::read(selection, file_source).finish()
    }

    /// Like [`Self::load`], without parsing this ruleset's files again. The result lacks them in
    /// its `files`, so it is for tests, and not for a game that may be saved.
    pub fn reselect(
        &self,
        selection: &Selection,
        file_source: FileSource,
    ) -> Result<Self, Problems> {
        Draft::of(selection, Stack::gather(selection, file_source, &self.opened)).finish()
    }

    pub fn params(&self) -> impl Iterator<Item = Mention> {
        self.merged.params()
    }

    pub fn later_phases(&self) -> impl Iterator<Item = Mention> {
        self.merged.later_phases()
    }

    pub fn has_on(&self, variation: &str) -> bool {
        self.selection.with.iter().any(|with| text::same(with, variation))
    }

    /// The name, with whatever was stacked on it.
    pub fn title(&self) -> String {
        let with = self.selection.with.iter().map(|name| stack::stem(name));
        let set = self.selection.set.iter().map(|setting| text::printable(setting));
        let extras: Vec<String> = with.chain(set).collect();
        if extras.is_empty() {
            self.name.clone()
        } else {
            format!("{} with {}", self.name, text::and(extras))
        }
    }

    /// Whether the ruleset says that this warning is intended.
    pub fn allows(&self, code: Code) -> bool {
        self.merged.allowed.contains(&code)
    }

    pub fn tests(&self) -> impl Iterator<Item = Result<Test, Problems>> {
        self.root
            .iter()
            .flat_map(|root| &root.document.tests)
            .flat_map(Node::items)
            .zip(1..)
            .map(|(node, number)| Test::read(node, number))
    }

    /// The key by which the ruleset itself says that this many can play, if it does.
    pub fn promises(&self, players: usize) -> Option<Key> {
        deal::promises(&self.rules, players)
    }

    pub fn interpreter(&self, print_sink: PrintSink) -> Result<Interpreter, Problems> {
        Interpreter::new(&self.scripts, &self.rules, print_sink, self.coverage.as_ref())
    }

    pub fn covered_by(self, coverage: Option<Coverage>) -> Self {
        Self { coverage, ..self }
    }

    /// The table sizes that can be dealt.
    pub fn table_sizes(&self) -> Vec<usize> {
        let Ok(scripts) = self.interpreter(PrintSink::Off) else { return Vec::new() };
        let mut sizes = Vec::new();
        for players in self.rules.players.sizes() {
            match self.setup(&scripts, players) {
                Ok(_) => sizes.push(players),
                // A script that fails or runs away would only do so again.
                Err(problems) if problems.iter().any(|it| it.code != Code::CannotDeal) => break,
                Err(_) => {}
            }
        }
        sizes
    }

    /// The size to play at when none is asked for, with a seat for at least `people`.
    pub fn default_players(&self, people: usize) -> usize {
        let range = self.rules.players;
        let wanted = range.default.min(range.max).max(range.min).max(people);
        let sizes = self.table_sizes().into_iter().filter(|size| *size >= people);
        let nearest = sizes.min_by_key(|size| size.abs_diff(wanted));
        let allowed = || range.sizes().find(|size| *size >= wanted).unwrap_or(wanted);
        nearest
            .filter(|_| self.promises(wanted) != Some(Key::PlayersDefault))
            .unwrap_or_else(allowed)
    }

    /// Builds the deck and the masks, whether or not the cards can be dealt.
    pub fn setup_undealt(&self, scripts: &Interpreter, players: usize) -> Result<Setup, Problems> {
        let (deck, hand_size) = deal::cards_for(&self.rules, scripts, players)?;
        Setup::new(&self.rules, players, deck, hand_size)
    }

    pub fn setup(&self, scripts: &Interpreter, players: usize) -> Result<Setup, Problems> {
        deal::setup(&self.rules, scripts, players)
    }

    /// Binds a setup and the scripts into what games are played from.
    pub fn bind(&self, scripts: Interpreter, setup: Setup, names: &[String]) -> Rc<Binding> {
        let (setup, names) = (Rc::new(setup), Rc::from(names));
        let hooks = (!self.scripts.is_empty())
            .then(|| Box::new(ScriptHooks::new(scripts, &setup, &names)) as Box<dyn Hooks>);
        Binding::new(setup, names, hooks)
    }

    /// The engine for these players, one name each.
    pub fn binding(
        &self,
        names: &[String],
        print_sink: PrintSink,
    ) -> Result<Rc<Binding>, Problems> {
        let players = names.len();
        self.check_seats(players)?;
        let scripts = self.interpreter(print_sink)?;
        let setup = self.setup(&scripts, players)?;
        Ok(self.bind(scripts, setup, names))
    }

    pub fn check_seats(&self, players: usize) -> Result<(), Diagnostic> {
        let range = self.rules.players;
        if range.allows(players) {
            return Ok(());
        }
        let sizes = self.table_sizes();
        let seats = describe_sizes(if sizes.is_empty() { range.sizes().collect() } else { sizes });
        let bound = if players < range.min { "min" } else { "max" };
        let is_allowable = (MIN_PLAYERS..=MAX_PLAYERS).contains(&players)
            && PlayerRange { min: players, max: players, ..range }.allows(players);
        let or_allow = format!(", or allow this one with `--set players.{bound}={players}`");
        Err(Diagnostic::new(
            Code::TableSize,
            format!("{} is for {seats} players, not {players}", self.name),
        )
        .help(format!(
            "choose another number with `--players`{}",
            if is_allowable { &or_allow } else { "" }
        ))
        .blaming(Blame::CommandLine))
    }

    /// The merged keys as TOML, each with the file and line that it came from.
    pub fn to_toml(&self) -> String {
        let mut preamble = String::new();
        if let Some(summary) = &self.summary {
            writeln!(preamble, "summary = {}", toml_string(summary)).ok();
        }
        if !self.merged.allowed.is_empty() {
            let codes: Vec<String> =
                self.merged.allowed.iter().map(|code| toml_string(code.name())).collect();
            writeln!(preamble, "allow = [{}]", codes.join(", ")).ok();
        }
        preamble += &write::toml_scripts(&self.scripts);
        // What is inherited is shown as it applies, so that the text is a valid ruleset.
        let mut merged = self.merged.clone();
        if let Some(most) = self.table_sizes().last() {
            merged.adjust(Key::PlayersMax, *most);
            merged.adjust(Key::PlayersDefault, self.default_players(0));
        }
        merged.to_toml(&self.name, &preamble)
    }
}

/// The keys of a file and of its tests that are not rules.
#[cfg(test)]
pub fn other_keys() -> impl Iterator<Item = &'static str> {
    let of_files = document::FILE_KEYS.into_iter().chain(document::LAYER_KEYS);
    of_files.chain(test::KEYS).chain(test::EXPECTATIONS)
}
