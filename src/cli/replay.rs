//! `gofish replay`.

use std::path::PathBuf;

use clap::Args;

use super::failure::{Failure, Result};
use super::output;
use crate::game::Bookmark;
use crate::phrase::Voice;
use crate::record::RecordedGame;
use crate::{table, terminal, text};

#[derive(Debug, Args)]
pub struct Replay {
    /// A saved game
    file: PathBuf,
}

impl Replay {
    /// It shows only what the person who played saw, or where several did, what they all saw.
    pub fn run(self) -> Result {
        let recorded = RecordedGame::open(&self.file).map_err(Failure::file)?;
        let (view, width) = (recorded.game.view(recorded.sole_person()), terminal::width());
        let voice = Voice { view, look: output::look() };

        let mut lines =
            vec![text::wrap(&table::introduction(&recorded, voice), width, ""), String::new()];
        lines.extend(voice.story(Bookmark::default()).iter().map(|it| text::wrap(it, width, "  ")));
        if view.outcome().is_none() {
            lines
                .push(format!("The game is unfinished. {} next.", voice.does(view.turn(), "play")));
        }
        lines.extend([String::new(), table::standings(voice, width)]);
        output::print(&lines.join("\n"))
    }
}
