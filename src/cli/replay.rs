//! `gofish replay`.

use std::path::PathBuf;

use clap::Args;

use super::failure::{Failure, Result};
use super::options::LanguageOption;
use super::output;
use crate::language::say;
use crate::record::RecordedGame;
use crate::table::{Autosave, Cursor, Table};
use crate::wording::Narrator;
use crate::{terminal, text, ui};

#[derive(Debug, Args)]
pub struct Replay {
    /// A saved game [default: the last one finished]
    file: Option<PathBuf>,

    /// Show every hand, draw and private answer
    #[arg(long)]
    open: bool,

    #[command(flatten)]
    language: LanguageOption,
}

impl Replay {
    /// Unless it is open, it shows only what the person who played saw, or where several did,
    /// what they all saw.
    pub fn run(self) -> Result {
        let last = || Autosave::new().last_finished().filter(|path| path.is_file());
        let file = self.file.or_else(last).ok_or_else(|| {
            Failure::usage("no game has been finished yet; to tell a saved one: gofish replay FILE")
        })?;
        let recorded = RecordedGame::open(&file).map_err(Failure::file)?;
        let viewer = recorded.sole_person();
        let table = Table::new(recorded, None);
        let language = self.language.get();
        let view = if self.open {
            table.open_view(viewer, Cursor::default(), language)
        } else {
            table.view(viewer, Cursor::default(), language)
        };
        let narrator = Narrator { view: &view, theme: output::theme(language) };
        let width = terminal::width();

        let introduction = ui::introduction(&table.summary(), narrator);
        let mut lines = vec![text::wrap(&introduction, width, ""), String::new()];
        lines.extend(narrator.story().iter().map(|paragraph| text::wrap(paragraph, width, "  ")));
        if !table.is_over() {
            lines.push(say!(narrator.about(view.turn), "story-unfinished"));
        }
        lines.extend([String::new(), ui::standings(narrator, width)]);
        if self.open {
            lines.extend(ui::open_hands(narrator, view.seats(), width));
        }
        output::print(&lines.join("\n"))
    }
}
