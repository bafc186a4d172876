//! A game told as it goes with every hand open, and with its scripts' remarks among the moves.

use super::render;
use crate::card::CardSet;
use crate::game::{Bookmark, Game};
use crate::phrase::{Look, Voice};
use crate::script::{Remark, RemarkKind};
use crate::text;

pub struct Commentary {
    look: Look,
    width: usize,
    /// The first event that hasn't been told.
    told: Bookmark,
    /// By player, as last shown.
    hands: Vec<CardSet>,
}

impl Commentary {
    pub fn new(look: Look, width: usize) -> Self {
        Self { look, width, told: Bookmark::default(), hands: Vec::new() }
    }

    fn voice<'a>(&self, game: &'a Game) -> Voice<'a> {
        Voice { view: game.open_view(None), look: self.look }
    }

    /// What has happened since it was last asked.
    pub fn news(&mut self, game: &Game, remarks: Vec<Remark>) -> Vec<String> {
        let mut lines = Vec::new();
        for Remark { at, kind, text } in remarks {
            lines.extend(self.story(game, at));
            let text = text.replace('\n', "\n    ");
            lines.push(match kind {
                RemarkKind::Print => format!("  print: {text}"),
                RemarkKind::Hook => self.look.dim(&format!("  hook: {text}")),
                RemarkKind::Overflow => "  The rest of this move's output is left out.".to_owned(),
            });
        }
        lines.extend(self.story(game, game.view(None).bookmark()));
        lines
    }

    fn story(&mut self, game: &Game, until: Bookmark) -> Vec<String> {
        if until <= self.told {
            return Vec::new();
        }
        let story = self.voice(game).story_between(std::mem::replace(&mut self.told, until), until);
        story.iter().map(|paragraph| text::wrap(paragraph, self.width, "  ")).collect()
    }

    /// The hands that differ from when it was last asked. The first time, the deal has told them.
    pub fn changed_hands(&mut self, game: &Game) -> Vec<String> {
        let voice = self.voice(game);
        let hands = voice.view.players().filter_map(|it| voice.view.hand_of(it).cloned()).collect();
        let before = std::mem::replace(&mut self.hands, hands);
        let changed =
            voice.view.players().zip(before).filter(|(it, hand)| self.hands[it.index()] != *hand);
        changed.filter_map(|(player, _)| render::open_hand(voice, player, self.width)).collect()
    }

    /// The standings, and each hand that has cards.
    pub fn table(&self, game: &Game) -> String {
        let voice = self.voice(game);
        let hands = render::open_hands(voice, voice.view.players(), self.width);
        let lines = [String::new(), render::standings(voice, self.width)].into_iter().chain(hands);
        lines.collect::<Vec<_>>().join("\n")
    }
}
