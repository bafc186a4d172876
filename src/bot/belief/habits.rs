//! What each player's asks have given away, and whether they use what the others' have.

use crate::card::{Card, CardSet, Mask};
use crate::game::{Ask, Phase, Player, View};
use crate::rules::MustHold;

/// A player has a poor memory if they take fewer open hits than this for each that they overlook.
const TAKEN_PER_OVERLOOKED: u32 = 3;

/// Whether players remember what they are shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Recall {
    Untested,
    Good,
    Poor,
}

#[derive(Debug, Clone, Default)]
struct PlayerHabits {
    /// Every card of each kind that the whole table knows them to hold some of.
    shown: CardSet,
    /// How often they have taken an open hit, which is one that anyone could see.
    hits_taken: u32,
    /// How often they have passed an open hit by.
    hits_overlooked: u32,
}

impl PlayerHabits {
    fn is_forgetful(&self) -> bool {
        TAKEN_PER_OVERLOOKED * self.hits_overlooked > self.hits_taken
    }
}

#[derive(Debug, Clone)]
pub struct Habits {
    me: Player,
    players: Vec<PlayerHabits>,
}

impl Habits {
    pub fn new(view: View, me: Player) -> Self {
        Self { me, players: vec![PlayerHabits::default(); view.setup().players] }
    }

    pub fn has_shown(&self, player: Player, cards: &Mask) -> bool {
        cards.meets(&self.players[player.index()].shown)
    }

    pub fn shown_by_others(&self, player: Player) -> CardSet {
        let mut shown = CardSet::default();
        for other in self.all_but(player) {
            shown.insert_set(&other.shown);
        }
        shown
    }

    /// The chance that the player passes an open hit by. It starts near a half, and follows what they do.
    pub fn chance_of_overlooking(&self, player: Player) -> f64 {
        let PlayerHabits { hits_taken, hits_overlooked, .. } = self.players[player.index()];
        f64::from(hits_overlooked + 2) / f64::from(hits_overlooked + hits_taken + 5)
    }

    /// How well the other players remember, going by the worst of them.
    pub fn recall(&self) -> Recall {
        if self.all_but(self.me).any(PlayerHabits::is_forgetful) {
            Recall::Poor
        } else if self.all_but(self.me).any(|other| other.hits_taken > 0) {
            Recall::Good
        } else {
            Recall::Untested
        }
    }

    pub fn hear_book(&mut self, phase: &Phase, cards: &[Card]) {
        let Some(book) = cards.first().and_then(|card| phase.books.of(*card)) else { return };
        for player in &mut self.players {
            player.shown.remove_all(&phase.books[book].cards);
        }
    }

    pub fn hear_new_deal(&mut self) {
        for player in &mut self.players {
            player.shown = CardSet::default();
        }
    }

    pub fn hear_ask(&mut self, asker: Player, ask: Ask, phase: &Phase) {
        let wanted = &phase.wanted(ask.value).cards;
        let targets = ask.targets(asker, self.players.len());
        if asker != self.me && phase.rules.ask.must_hold == MustHold::Named {
            if targets.clone().any(|target| self.has_shown(target, wanted)) {
                self.players[asker.index()].hits_taken += 1;
            } else if self.has_open_hit(asker, wanted) {
                self.players[asker.index()].hits_overlooked += 1;
            }
        }
        for target in targets {
            self.players[target.index()].shown.remove_all(wanted);
        }
        if let Some(required) = phase.required(ask.value) {
            self.players[asker.index()].shown.insert_all(required);
        }
    }

    /// Whether someone has shown the wanted cards, or any kind that the asker has shown too.
    fn has_open_hit(&self, asker: Player, wanted: &Mask) -> bool {
        let shown_by_asker = &self.players[asker.index()].shown;
        self.all_but(asker)
            .any(|other| wanted.meets(&other.shown) || other.shown.meets(shown_by_asker))
    }

    fn all_but(&self, player: Player) -> impl Iterator<Item = &PlayerHabits> {
        let seats = self.players.iter().enumerate();
        seats.filter(move |(seat, _)| *seat != player.index()).map(|(_, habits)| habits)
    }
}
