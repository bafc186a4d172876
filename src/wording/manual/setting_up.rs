//! The seats, the deal and the piles.

use super::Writer;
use crate::game::{HandSize, Setup};
use crate::language::{Speaker, say};

impl Writer<'_> {
    pub(super) fn setting_up(self) -> Vec<String> {
        let rules = self.rules();
        let mut sentences = Vec::new();
        match rules.players.teams {
            Some(1) if !self.is_solitaire() => sentences.push(say!(self, "setup-together")),
            Some(teams @ 2..) => sentences.push(say!(self, "setup-teams", teams = teams)),
            _ => {}
        }
        sentences.extend(self.dealing());
        if self.game.has_pond() {
            sentences.push(say!(self, "setup-pond", pond = self.pond()));
        }
        for (name, facing) in &rules.piles {
            let pile = self.translator().text(name);
            sentences.push(say!(self, "setup-pile", pile = pile, facing = <&str>::from(facing)));
        }
        if !self.is_solitaire() {
            sentences.push(say!(self, "setup-start"));
        }
        sentences
    }

    fn dealing(self) -> Vec<String> {
        let tables = &self.game.tables;
        if tables.iter().all(|table| table.hand_size == HandSize::All) {
            let mut sentences = vec![say!(self, "setup-deal-all")];
            if tables.iter().any(|table| !table.deck.len().is_multiple_of(table.players)) {
                sentences.push(say!(self, "setup-uneven"));
            }
            return sentences;
        }
        let cards = |table: &Setup| self.count_cards(hand_size(table));
        let alike: Vec<&[Setup]> = tables.chunk_by(|a, b| hand_size(a) == hand_size(b)).collect();
        if self.is_solitaire() {
            return vec![say!(self, "setup-deal-alone", cards = cards(&tables[0]))];
        }
        if alike.len() == 1 {
            return vec![say!(self, "setup-deal", cards = cards(&tables[0]))];
        }
        let mut deals: Vec<String> = alike
            .into_iter()
            .map(|same| {
                say!(self, "setup-deal-for", cards = cards(&same[0]), sizes = self.sizes(same))
            })
            .collect();
        // The sizes have an "or" of their own, so a comma must part the last two deals.
        let last_but_one = deals.len() - 2;
        deals[last_but_one].push(',');
        vec![say!(self, "setup-deal-by-size", list = self.or(deals))]
    }
}

pub(super) fn hand_size(table: &Setup) -> usize {
    table.hand_size.largest(table.deck.len(), table.players)
}
