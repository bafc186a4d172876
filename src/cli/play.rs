//! `gofish play`.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum};

use super::failure::{Failure, Result};
use super::options::{self, BotLevel, LanguageOption, OneRuleset};
use super::output;
use crate::check::{Ready, Sizes};
use crate::diagnostic::Blame;
use crate::game::{Deal, PrintSink, Seed};
use crate::language::say;
use crate::record::{self, RecordedGame};
use crate::rules::DEFAULT_NAME;
use crate::ruleset::{DEFAULT, FOR_KIDS};
use crate::table::{self, Autosave, GameLog, Hands, Origin, Store, Table};
use crate::ui::{self, Console};
use crate::wording::{TableStyle, Theme};
use crate::{terminal, text};

const DEFAULT_PACE: u16 = 800;

#[derive(Debug, Default, Args)]
pub struct Play {
    #[command(flatten)]
    rules: OneRuleset,

    /// How many play, people and bots together
    #[arg(long, value_name = "N")]
    players: Option<usize>,

    /// The people at this keyboard, who take the first seats [default: one]
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = table::check_name)]
    humans: Vec<String>,

    /// One level for all the bots, or one for each [default: casual, or with --kids random]
    #[arg(long, value_name = "LEVEL", value_delimiter = ',', ignore_case = true)]
    bots: Vec<BotLevel>,

    /// Deal the same game again
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Go on with a saved game, or else with the last unfinished one
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["ruleset", "with", "set", "players", "humans", "bots", "seed"])]
    #[arg(conflicts_with = "ListOptions")]
    #[expect(clippy::option_option, reason = "clap's form for a flag whose value is optional")]
    resume: Option<Option<PathBuf>>,

    /// Add each finished hand to a file, as JSON Lines
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,

    /// The pause before a bot's move on a terminal, in milliseconds [default: 800]
    #[arg(long, value_name = "MS")]
    pace: Option<u16>,

    /// Show suits as letters rather than symbols
    #[arg(long)]
    ascii: bool,

    /// How the table looks [default: cards where they fit, and in a pipe text]
    #[arg(long, value_name = "STYLE", ignore_case = true)]
    style: Option<StyleName>,

    /// Large pictures and single keys, for a child who can't read yet
    #[arg(long, conflicts_with_all = ["style", "ascii"])]
    kids: bool,

    /// Play with all hands face up
    #[arg(long)]
    open: bool,

    #[command(flatten)]
    language: LanguageOption,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum StyleName {
    /// The hand drawn as cards
    Cards,
    /// Lines of text
    Text,
    /// For screen readers: cards in words, and no columns
    Spoken,
}

impl Play {
    pub fn run(self) -> Result {
        let mut autosave = Autosave::new();
        autosave.remove_abandoned_drafts();
        let tips = self.tips(&autosave);
        let recorded = match &self.resume {
            None => self.deal()?,
            Some(None) => resume(&mut autosave)?,
            Some(Some(file)) => {
                autosave.switch_game(Some(file));
                autosave.open(file).map_err(Failure::file)?
            }
        };
        let game_log = self.game_log(&recorded, &autosave)?;
        let pace = Duration::from_millis(self.pace.unwrap_or(DEFAULT_PACE).into());
        let console = Console::new(self.theme(), pace);
        let store = Store::new(autosave, game_log, self.resume.flatten());
        let mut table = Table::new(recorded, Some(store));
        let hands = if self.open { Hands::Open } else { Hands::Hidden };
        let played = if self.kids && console.has_screen() {
            ui::kids::play(&mut table, &console, hands)
        } else {
            ui::prompt::play(&mut table, console, hands, &tips)
        };
        match played {
            Ok(()) if table.has_failed() => Err(Failure::Reported(Blame::File)),
            result => output::written(result),
        }
    }

    fn game_log(&self, recorded: &RecordedGame, autosave: &Autosave) -> Result<GameLog> {
        let Some(path) = &self.log else { return Ok(GameLog::default()) };
        let origin = match &self.resume {
            Some(None) => Origin::Autosave,
            Some(Some(file)) if autosave.contains(file) => Origin::Autosave,
            Some(Some(_)) | None => Origin::Elsewhere,
        };
        GameLog::begin(output::open_log(path)?, recorded, origin)
            .map_err(|error| output::log_failure(path, &error))
    }

    fn theme(&self) -> Theme {
        let mut theme = output::theme(self.language.get());
        if self.kids {
            return Theme { symbols: true, pictures: true, style: TableStyle::Cards, ..theme };
        }
        if self.ascii {
            theme.symbols = false;
            theme.pictures = false;
        }
        let style = match self.style {
            Some(StyleName::Spoken) => {
                return Theme::spoken(theme.language);
            }
            Some(StyleName::Cards) => TableStyle::Cards,
            None if !self.ascii && terminal::has_symbols() && !terminal::is_dumb() => {
                TableStyle::CardsIfTheyFit
            }
            Some(StyleName::Text) | None => TableStyle::Text,
        };
        Theme { style, ..theme }
    }

    /// What someone who starts a new game may not know.
    fn tips(&self, autosave: &Autosave) -> Vec<String> {
        let mut tips = Vec::new();
        if self.resume.is_some() {
            return tips;
        }
        if autosave.has_unfinished() {
            tips.push(say!(self.language.get(), "tip-unfinished"));
        }
        if !self.rules.is_named() && self.bots.is_empty() {
            tips.push(say!(self.language.get(), "tip-other-games"));
        }
        tips
    }

    fn deal(&self) -> Result<RecordedGame> {
        let people = self.people()?;
        let listed = (self.bots.len() > 1).then_some(people.len() + self.bots.len());
        let size =
            self.players.or(listed).map_or(Sizes::Default { people: people.len() }, Sizes::Exactly);
        let selection = self.rules.selection_or(if self.kids { FOR_KIDS } else { DEFAULT });
        let Ready { ruleset, players, .. } = options::ready(&selection, size)?;
        let bots = players.checked_sub(people.len()).ok_or_else(|| {
            Failure::usage(format!("{} people can't sit at a table for {players}", people.len()))
        })?;
        let levels = options::levels(options::bots_or_default(&self.bots, self.kids), bots)?;
        let setup = ruleset.silent_setup(players)?;
        let seats = table::seats(&people, &levels, &setup.deck);

        let names: Vec<String> = seats.iter().map(|seat| seat.name.clone()).collect();
        let binding = ruleset.binding(&names, PrintSink::On)?;
        let seed = self.seed.map_or_else(Seed::random, Seed);
        let again = format!("gofish play {} --players {players} --seed {seed}", ruleset.selection);
        let folder = std::env::current_dir().unwrap_or_default();
        let deal = Deal::first(&binding.setup, seed);
        let recorded = RecordedGame::begin(ruleset, &binding, &folder, seats, deal, PrintSink::On);
        let mut recorded =
            recorded.map_err(|fault| fault.note(format!("to repeat it: {again}")))?;
        if recorded.is_shared() && self.seed.is_none() {
            recorded.reseed_next_hand();
        }
        Ok(recorded)
    }

    fn people(&self) -> Result<Vec<String>> {
        if let Some(name) = record::repeated_name(&self.humans).map(text::quote) {
            return Err(Failure::usage(format!("two people are called {name}; tell them apart")));
        }
        Ok(if self.humans.is_empty() { vec![DEFAULT_NAME.to_owned()] } else { self.humans.clone() })
    }
}

fn resume(autosave: &mut Autosave) -> Result<RecordedGame> {
    let skip = |error| Console::warn(&[format!("{error}. An older game is resumed.")]);
    autosave.resume(skip).map_err(Failure::file)
}
