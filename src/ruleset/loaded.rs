//! A ruleset that has been read, and the way from it to a table.

use std::rc::Rc;
use std::sync::Arc;

use super::deal::{self, describe_players};
use super::format::{Document, Layer, Test};
use super::layers::{Merged, ParsedFile, Selection};
use super::load::{Files, stem};
use crate::diagnostic::{Blame, Code, Diagnostic, Place, Problems, Provenance, Source};
use crate::game::{Binding, Hooks, PrintSink, Setup};
use crate::rules::node::{Mention, Node};
use crate::rules::{Key, MAIN_PHASE, MAX_PLAYERS, PlayerRange, Rules};
use crate::script::{Coverage, Interpreter, ScriptHooks};
use crate::text;

#[derive(Debug, Clone)]
pub struct Variation {
    pub name: String,
    pub summary: Option<String>,
    /// Whether it is written in the selected file, rather than inherited.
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
    /// What was assumed in reading its deck file, in clauses.
    pub note: Vec<String>,
    pub(super) merged: Merged,
    /// The file that was selected, unless that is a script.
    pub(super) root: Option<Arc<ParsedFile>>,
    pub(super) parsed_files: Vec<Arc<ParsedFile>>,
}

impl Ruleset {
    /// Each param's name, with the place of its value.
    pub fn params(&self) -> impl Iterator<Item = Mention> {
        let params = self.merged.params.iter();
        params.map(|(name, node)| Mention { text: name.clone(), place: node.place.clone() })
    }

    /// The phases that only a script can start.
    pub fn later_phases(&self) -> impl Iterator<Item = Mention> {
        let later = self.merged.phases.iter().filter(|(folded_name, _)| *folded_name != MAIN_PHASE);
        later.map(|(_, phase)| phase.name.clone())
    }

    /// Whether `--with` names this variation.
    pub fn has_on(&self, variation: &str) -> bool {
        self.selection.with.iter().any(|with| text::same(with, variation))
    }

    /// Whether none of its files is the user's own.
    pub fn is_shipped(&self) -> bool {
        let sources = self.parsed_files.iter().map(|file| &file.loaded.source).chain(&self.scripts);
        sources.into_iter().all(|source| source.provenance == Provenance::Embedded)
    }

    /// The names of what `--with` adds.
    pub fn stacked_names(&self) -> impl Iterator<Item = String> {
        self.selection.with.iter().map(|name| stem(name))
    }

    /// The name, with whatever was stacked on it or set, for a report.
    pub fn title(&self) -> String {
        let with = self.stacked_names();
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

    /// Every layer of its files, the variations that are off among them, each with any name.
    pub fn written_layers(&self) -> impl Iterator<Item = (Option<&str>, &Layer)> {
        self.parsed_files.iter().flat_map(|file| {
            let Document { name, layer, variations, .. } = &file.document;
            let variations = variations.iter().map(|(name, layer)| (Some(name.as_str()), layer));
            variations.chain([(name.as_deref(), layer)])
        })
    }

    /// The tests of the selected file. Those of other files aren't inherited.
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
        self.setups(&scripts).iter().map(|setup| setup.players).collect()
    }

    /// A setup for each of them.
    pub fn setups(&self, scripts: &Interpreter) -> Vec<Setup> {
        let mut setups = Vec::new();
        for players in self.rules.players.sizes() {
            match self.setup(scripts, players) {
                Ok(setup) => setups.push(setup),
                // A script that fails or runs away would only do so again.
                Err(problems)
                    if problems.iter().any(|problem| problem.code != Code::CannotDeal) =>
                {
                    break;
                }
                Err(_) => {}
            }
        }
        setups
    }

    /// The size to play at when none is asked for, with a seat for at least `people`.
    pub fn default_players(&self, people: usize) -> usize {
        let range = self.rules.players;
        let wanted = range.default.min(range.max).max(range.min).max(people);
        let dealable = self.table_sizes().into_iter().filter(|size| *size >= people);
        // A default that the ruleset itself states stands even if it can't be dealt, so that the
        // fault is reported.
        let is_stated = self.promises(wanted) == Some(Key::PlayersDefault);
        match dealable.min_by_key(|size| size.abs_diff(wanted)) {
            Some(nearest) if !is_stated => nearest,
            _ => range.sizes().find(|size| *size >= wanted).unwrap_or(wanted),
        }
    }

    /// Builds the deck and the masks, whether or not the cards can be dealt.
    pub fn setup_undealt(&self, scripts: &Interpreter, players: usize) -> Result<Setup, Problems> {
        let (deck, hand_size) = deal::cards_for(&self.rules, scripts, players)?;
        Setup::new(&self.rules, players, deck, hand_size)
    }

    pub fn setup(&self, scripts: &Interpreter, players: usize) -> Result<Setup, Problems> {
        deal::setup(&self.rules, scripts, players)
    }

    /// A setup to look at rather than to play, for which the scripts print nothing.
    pub fn silent_setup(&self, players: usize) -> Result<Setup, Problems> {
        self.setup(&self.interpreter(PrintSink::Off)?, players)
    }

    /// Binds a setup and the scripts into what games are played from.
    pub fn bind(&self, scripts: Interpreter, setup: Setup, names: &[String]) -> Rc<Binding> {
        let setup = Rc::new(setup);
        let names = Rc::from(names);
        let hooks: Option<Box<dyn Hooks>> = if self.scripts.is_empty() {
            None
        } else {
            Some(Box::new(ScriptHooks::new(scripts, &setup, &names)))
        };
        Binding::new(setup, names, hooks)
    }

    /// Sets up a table for these players, one name each, and binds it.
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

    /// Refuses a table size that the `[players]` keys don't allow.
    pub fn check_seats(&self, players: usize) -> Result<(), Diagnostic> {
        let range = self.rules.players;
        if range.allows(players) {
            return Ok(());
        }
        let mut sizes = self.table_sizes();
        if sizes.is_empty() {
            sizes = range.sizes().collect();
        }
        let message = format!("{} is for {}, not {players}", self.name, describe_players(sizes));

        let mut help = "choose another number with `--players`".to_owned();
        // A game for one needs more than a key.
        let could_be_allowed = (2..=MAX_PLAYERS).contains(&players)
            && PlayerRange { min: players, max: players, ..range }.allows(players);
        if could_be_allowed {
            let bound = if players < range.min { "min" } else { "max" };
            help = format!("{help}, or allow this one with `--set players.{bound}={players}`");
        }
        Err(Diagnostic::new(Code::TableSize, message).help(help).blaming(Blame::CommandLine))
    }
}
