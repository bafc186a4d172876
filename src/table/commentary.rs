//! A game told as it goes with every hand open, and with its scripts' remarks among the moves.

use super::render;
use crate::card::CardSet;
use crate::game::{EventIndex, Game};
use crate::script::{Remark, RemarkKind};
use crate::text;
use crate::wording::{Narrator, Theme};

pub struct Commentary {
    theme: Theme,
    width: usize,
    /// The first event that hasn't been told.
    told: EventIndex,
    /// By player, as last shown.
    hands: Vec<CardSet>,
}

impl Commentary {
    pub fn new(theme: Theme, width: usize) -> Self {
        Self { theme, width, told: EventIndex::default(), hands: Vec::new() }
    }

    fn narrator<'a>(&self, game: &'a Game) -> Narrator<'a> {
        Narrator { view: game.open_view(None), theme: self.theme }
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
        let story =
            self.narrator(game).story_between(std::mem::replace(&mut self.told, until), until);
        story.iter().map(|paragraph| text::wrap(paragraph, self.width, "  ")).collect()
    }

    /// The hands that differ from when it was last asked. The first time, the deal has told them.
    pub fn changed_hands(&mut self, game: &Game) -> Vec<String> {
        let narrator = self.narrator(game);
        let hands =
            narrator.view.players().filter_map(|it| narrator.view.hand_of(it).cloned()).collect();
        let before = std::mem::replace(&mut self.hands, hands);
        let changed = narrator
            .view
            .players()
            .zip(before)
            .filter(|(it, hand)| self.hands[it.index()] != *hand);
        changed.filter_map(|(player, _)| render::open_hand(narrator, player, self.width)).collect()
    }

    /// The standings, and each hand that has cards.
    pub fn table(&self, game: &Game) -> String {
        let narrator = self.narrator(game);
        let hands = render::open_hands(narrator, narrator.view.players(), self.width);
        let lines =
            [String::new(), render::standings(narrator, self.width)].into_iter().chain(hands);
        lines.collect::<Vec<_>>().join("\n")
    }
}
