//! `gofish replay`.

use std::path::PathBuf;

use clap::Args;

use super::failure::{Failure, Result};
use super::output;
use crate::game::EventIndex;
use crate::record::RecordedGame;
use crate::table::{self, Autosave};
use crate::wording::Narrator;
use crate::{terminal, text};

#[derive(Debug, Args)]
pub struct Replay {
    /// A saved game [default: the last one finished]
    file: Option<PathBuf>,

    /// Show every hand, draw and private answer
    #[arg(long)]
    open: bool,
}

impl Replay {
    /// Unless it is open, it shows only what the person who played saw, or where several did, what they all saw.
    pub fn run(self) -> Result {
        let last = || Autosave::new().last_finished().filter(|path| path.is_file());
        let file = self.file.or_else(last).ok_or_else(|| {
            Failure::usage("no game has been finished yet; to tell a saved one: gofish replay FILE")
        })?;
        let recorded = RecordedGame::open(&file).map_err(Failure::file)?;
        let (game, viewer, width) = (&recorded.game, recorded.sole_person(), terminal::width());
        let view = if self.open { game.open_view(viewer) } else { game.view(viewer) };
        let narrator = Narrator { view, theme: output::theme() };

        let mut lines =
            vec![text::wrap(&table::introduction(&recorded, narrator), width, ""), String::new()];
        lines.extend(
            narrator.story(EventIndex::default()).iter().map(|it| text::wrap(it, width, "  ")),
        );
        if view.outcome().is_none() {
            lines.push(format!(
                "The game is unfinished. {} next.",
                narrator.subject_verb(view.turn(), "play")
            ));
        }
        lines.extend([String::new(), table::standings(narrator, width)]);
        if self.open {
            lines.extend(table::open_hands(narrator, view.players(), width));
        }
        output::print(&lines.join("\n"))
    }
}
