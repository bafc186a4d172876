//! A game told as it goes with every hand open, and with its scripts' remarks among the moves.

use super::render;
use crate::game::{EventIndex, Game};
use crate::script::{Remark, RemarkKind};
use crate::seat::{Cards, Describer, Prompt, SeatView};
use crate::text;
use crate::wording::{Narrator, Theme};

pub struct Commentary {
    theme: Theme,
    width: usize,
    /// The first event that hasn't been told.
    told: EventIndex,
    /// By player, as last shown.
    hands: Vec<Cards>,
}

impl Commentary {
    pub fn new(theme: Theme, width: usize) -> Self {
        Self { theme, width, told: EventIndex::default(), hands: Vec::new() }
    }

    /// What has happened since it was last asked.
    pub fn news(&mut self, game: &Game, remarks: Vec<Remark>) -> Vec<String> {
        let mut lines = Vec::new();
        for Remark { at, kind, text } in remarks {
            lines.extend(self.story(game, at));
            let text = text.replace('\n', "\n    ");
            lines.push(match kind {
                RemarkKind::Print => format!("  print: {text}"),
                RemarkKind::Hook => self.theme.dim(&format!("  hook: {text}")),
                RemarkKind::Overflow => "  The rest of this move's output is left out.".to_owned(),
            });
        }
        lines.extend(self.story(game, game.view(None).event_index()));
        lines
    }

    fn story(&mut self, game: &Game, until: EventIndex) -> Vec<String> {
        if until <= self.told {
            return Vec::new();
        }
        let news = Describer::new(game.open_view(None), self.theme.language).news(self.told, until);
        self.told = until;
        let view = SeatView { news, ..self.open_view(game) };
        let story = Narrator { view: &view, theme: self.theme }.story();
        story.iter().map(|paragraph| text::wrap(paragraph, self.width, "  ")).collect()
    }

    /// The hands that differ from when it was last asked. The first time, the deal has told them.
    pub fn changed_hands(&mut self, game: &Game) -> Vec<String> {
        let view = self.open_view(game);
        let narrator = Narrator { view: &view, theme: self.theme };
        let mut lines = Vec::new();
        for (player, before) in view.seats().zip(&self.hands) {
            if view.player(player).hand != *before {
                lines.extend(render::open_hand(narrator, player, self.width));
            }
        }
        self.hands = view.players.into_iter().map(|player| player.hand).collect();
        lines
    }

    /// The standings, and each hand that has cards.
    pub fn table(&self, game: &Game) -> String {
        let view = self.open_view(game);
        let narrator = Narrator { view: &view, theme: self.theme };
        let mut lines = vec![String::new(), render::standings(narrator, self.width)];
        lines.extend(render::open_hands(narrator, view.seats(), self.width));
        lines.join("\n")
    }

    fn open_view(&self, game: &Game) -> SeatView {
        let describer = Describer::new(game.open_view(None), self.theme.language);
        SeatView::new(describer, Vec::new(), Prompt::Waiting)
    }
}
