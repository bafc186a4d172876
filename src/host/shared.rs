//! What all of a host's tables have in common.

use std::collections::HashMap;
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;
use std::{io, thread};

use super::settings::Settings;
use crate::diagnostic::Problems;
use crate::game::Setup;
use crate::language::{ByLanguage, Language};
use crate::print::{self, Face, Images};
use crate::record::RecordedGame;
use crate::rules::MAX_PLAYERS;
use crate::ruleset::Ruleset;
use crate::table::{GameLog, Origin};
use crate::terminal;
use crate::wording::{self, Section, Theme};

/// If the terminal falls so many lines behind, later ones are dropped rather than hold up a game.
const MAX_UNPRINTED_LINES: usize = 1000;

pub struct Shared {
    pub settings: Settings,
    pub ruleset: Ruleset,
    /// The table sizes that may be dealt, from the smallest. There is at least one.
    pub sizes: Vec<usize>,
    /// By table size, each made when it is first dealt.
    kits: [OnceLock<Kit>; MAX_PLAYERS + 1],
    /// That whose kit is shown before the first deal.
    usual_setup: Mutex<Setup>,
    log: Mutex<GameLog>,
    terminal: SyncSender<String>,
}

/// What comes in the box, for one table size.
struct Kit {
    images: Images,
    printed: ByLanguage<Printed>,
}

/// The part of a kit that has words on it.
pub struct Printed {
    /// By the card's name.
    pub faces: HashMap<String, Face>,
    pub rules: Vec<Section>,
}

impl Shared {
    pub fn new(settings: Settings, ruleset: Ruleset, log: GameLog) -> Result<Self, Problems> {
        let usual_size = settings.players.unwrap_or_else(|| ruleset.default_players(0));
        ruleset.check_seats(usual_size)?;
        let usual_setup = Mutex::new(ruleset.silent_setup(usual_size)?);
        let mut sizes = if settings.players.is_some() { Vec::new() } else { ruleset.table_sizes() };
        if sizes.is_empty() {
            sizes.push(usual_size);
        }
        let (terminal, lines) = mpsc::sync_channel::<String>(MAX_UNPRINTED_LINES);
        thread::spawn(move || lines.iter().for_each(|line| terminal::eprint(&line)));

        let kits = Default::default();
        let shared =
            Self { settings, ruleset, sizes, kits, usual_setup, log: Mutex::new(log), terminal };
        shared.printed(None, shared.settings.language);
        Ok(shared)
    }

    pub fn pace(&self) -> Duration {
        Duration::from_millis(self.settings.pace.into())
    }

    /// The most people at one table.
    pub fn capacity(&self) -> usize {
        self.sizes[self.sizes.len() - 1]
    }

    /// The cards and rules for a game's setup, or with None for a table that hasn't been dealt.
    pub fn printed(&self, setup: Option<&Setup>, language: Language) -> &Printed {
        let Some(setup) = setup else {
            let usual = self.usual_setup.lock().unwrap_or_else(PoisonError::into_inner);
            return self.printed(Some(&usual), language);
        };
        let kit = self.kits[setup.players].get_or_init(|| {
            let images = print::images(&self.ruleset, setup).unwrap_or_else(|problems| {
                self.tell(format!("{}\nThe cards are shown without images.", problems.styled()));
                Images::default()
            });
            Kit { images, printed: ByLanguage::new() }
        });
        kit.printed.get_or_init(language, || Printed {
            faces: print::faces(&self.ruleset, setup, &kit.images, language),
            rules: wording::sections(&self.ruleset, setup, Theme::of_page(language)),
        })
    }

    /// Prints a line in the host's terminal.
    pub fn tell(&self, line: String) {
        self.terminal.try_send(line).ok();
    }

    pub fn warn_unkept(&self, error: &io::Error) {
        self.tell(format!(
            "warning: can't keep the games: {error}. Play goes on, but `--resume` won't."
        ));
    }

    pub fn log(&self, finished: &RecordedGame, origin: Origin) {
        let mut log = self.log.lock().unwrap_or_else(PoisonError::into_inner);
        log.set_origin(origin);
        if let Err(warning) = log.record(finished) {
            self.tell(format!("warning: {warning}"));
        }
    }
}
