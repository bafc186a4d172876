//! The arguments that several commands share.

use std::io::{self, IsTerminal};

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum, ValueHint};

use super::failure::{Failure, Result};
use crate::bot::Level;
use crate::check::{self, Ready, Sizes};
use crate::deck::{Corrections, GameKind};
use crate::language::Language;
use crate::ruleset::{DEFAULT, Draft, FileSource, Ruleset, Selection, own};
use crate::terminal;
use crate::text::{self, count};

const FOR_A_LIST: &str = "For a word list";

#[derive(Debug, Default, Args)]
pub struct Layers {
    /// Stack a variation, another ruleset, or a .toml or .rhai file on top
    #[arg(long, value_name = "NAME", value_hint = ValueHint::FilePath)]
    with: Vec<String>,

    /// Change one key, as in deal.cards=9
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,

    #[command(flatten)]
    list: ListOptions,
}

#[derive(Debug, Default, Args)]
pub struct ListOptions {
    /// The columns to play, by heading or number: one is pairs, and two are matches
    #[arg(long, value_name = "A,B", value_delimiter = ',', help_heading = FOR_A_LIST)]
    columns: Vec<String>,

    /// Which game to make of it
    #[arg(long, value_name = "GAME", ignore_case = true, help_heading = FOR_A_LIST)]
    game: Option<GameKind>,

    /// A workbook's sheet, by name or number
    #[arg(long, value_name = "NAME", help_heading = FOR_A_LIST)]
    sheet: Option<String>,

    /// What stands between the cells: a mark such as -, or tab, spaces or none
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = FOR_A_LIST)]
    separator: Option<String>,
}

impl ListOptions {
    pub fn corrections(&self) -> Corrections {
        Corrections {
            columns: self.columns.clone(),
            game: self.game,
            sheet: self.sheet.clone(),
            separator: self.separator.clone(),
        }
    }
}

impl ValueEnum for GameKind {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Matches, Self::Families, Self::Pairs]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(<&str>::from(self)))
    }
}

impl Layers {
    /// The selection of a ruleset with these layers on top. This also tells the user of any file
    /// that one of the names hides, and how a deck file was read.
    pub fn on(&self, ruleset: &str) -> Selection {
        let selection = Selection {
            ruleset: ruleset.to_owned(),
            with: self.with.clone(),
            set: self.set.clone(),
            list: self.list.corrections(),
        };
        let Draft { ruleset, problems, .. } = Draft::read(&selection, FileSource::current_folder());
        if let Some(ruleset) = ruleset {
            note_hidden_files(&ruleset);
            if !ruleset.note.is_empty() && !problems.has_errors() {
                // A person reads a clause to a line more easily, and a program one line.
                let joint = if io::stderr().is_terminal() { "\n      " } else { "; " };
                terminal::eprint(&format!("note: {}", ruleset.note.join(joint)));
            }
        }
        selection
    }
}

fn note_hidden_files(ruleset: &Ruleset) {
    let selection = &ruleset.selection;
    for name in selection.with.iter().chain([&selection.ruleset]) {
        let Some(path) = own::find(name, "", FileSource::current_folder()) else { continue };
        let was_loaded = ruleset.files.get(&path).is_some();
        if was_loaded {
            continue;
        }
        let is_variation = *name != selection.ruleset
            && ruleset.variations.iter().any(|variation| text::same(&variation.name, name));
        let kind = if is_variation { "variation" } else { "built-in ruleset" };
        let name = text::printable(name);
        let path = text::printable(&path);
        terminal::eprint(&format!(
            "note: the {kind} `{name}` hides the file `{path}`; to use the file, give its path"
        ));
    }
}

#[derive(Debug, Default, Args)]
pub struct OneRuleset {
    /// A name from `gofish list`, a .toml or .rhai file, or a list of cards such as words.csv [default: the usual Go Fish]
    #[arg(value_hint = ValueHint::FilePath)]
    ruleset: Option<String>,

    #[command(flatten)]
    layers: Layers,
}

impl OneRuleset {
    pub fn selection(&self) -> Selection {
        self.selection_or(DEFAULT)
    }

    pub fn selection_or(&self, default: &str) -> Selection {
        self.layers.on(self.ruleset.as_deref().unwrap_or(default))
    }

    pub fn is_named(&self) -> bool {
        self.ruleset.is_some()
    }
}

/// Runs the static checks, and prints any warnings.
pub fn ready(selection: &Selection, size: Sizes) -> Result<Ready> {
    let ready = check::ready(selection, FileSource::current_folder(), size)?;
    terminal::eprint(&ready.warnings.styled());
    Ok(ready)
}

/// The table size that `--players` gives, or else the ruleset's default.
pub fn table_size(players: Option<usize>) -> Sizes {
    match players {
        Some(players) => Sizes::Exactly(players),
        None => Sizes::Default { people: 0 },
    }
}

#[derive(Debug, Default, Clone, Copy, Args)]
pub struct LanguageOption {
    /// The language of what players read: en, es, de, fr or he [default: on a terminal the system's, else en]
    #[arg(long, value_name = "TAG", value_parser = parse_language)]
    lang: Option<Language>,
}

impl LanguageOption {
    pub fn named(self) -> Option<Language> {
        self.lang
    }

    pub fn get(self) -> Language {
        let of_system = || {
            let locale = sys_locale::get_locale().filter(|_| std::io::stdout().is_terminal())?;
            Language::of_tag(&locale)
        };
        self.lang.or_else(of_system).unwrap_or_default()
    }
}

fn parse_language(written: &str) -> std::result::Result<Language, String> {
    Language::of_tag(written).ok_or_else(|| format!("the languages are {}", Language::listed()))
}

/// A [`Level`] as an argument. The library's own type doesn't depend on clap.
#[derive(Debug, Clone, Copy)]
pub struct BotLevel(pub Level);

impl ValueEnum for BotLevel {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self(Level::Random), Self(Level::Casual), Self(Level::Sharp), Self(Level::Expert)]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.0.name()))
    }
}

/// A small child asks more or less at random, and would seldom beat a bot that remembers.
pub fn bots_or_default(named: &[BotLevel], is_for_kids: bool) -> &[BotLevel] {
    if named.is_empty() && is_for_kids { &[BotLevel(Level::Random)] } else { named }
}

/// A level for each seat. The user gives either one for all or one for each.
pub fn levels(given: &[BotLevel], seats: usize) -> Result<Vec<Level>> {
    match given {
        [] => Ok(vec![Level::default(); seats]),
        [all] => Ok(vec![all.0; seats]),
        each if each.len() == seats => Ok(each.iter().map(|level| level.0).collect()),
        each => Err(Failure::usage(format!(
            "`--bots` names {} levels, but the table has {} for bots; give one level for all, or \
             one for each",
            each.len(),
            count(seats, "seat")
        ))),
    }
}
