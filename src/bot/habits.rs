//! What each player has let on, and whether they use what the others have.

use crate::card::{Card, CardSet, Mask};
use crate::game::{Ask, Phase, Player, View};
use crate::rules::MustHold;

/// Whether players remember what they are shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Recall {
    Untested,
    Good,
    Poor,
}

#[derive(Debug, Clone, Default)]
struct Record {
    /// Every card of each kind that the whole table knows them to hold some of.
    shown: CardSet,
    /// How often they have taken a hit that anyone could see, and how often passed one by.
    taken: u32,
    overlooked: u32,
}

#[derive(Debug, Clone)]
pub struct Habits(Vec<Record>);

impl Habits {
    pub fn new(view: View) -> Self {
        Self(view.players().map(|_| Record::default()).collect())
    }

    pub fn has_shown(&self, player: Player, cards: &Mask) -> bool {
        cards.meets(&self.0[player.index()].shown)
    }

    /// That of the other players, going by the worst of them.
    pub fn recall(&self, me: Player) -> Recall {
        let others = || Player::all(self.0.len()).zip(&self.0).filter(move |(it, _)| *it != me);
        if others().any(|(_, it)| 3 * it.overlooked > it.taken) {
            Recall::Poor
        } else if others().any(|(_, it)| it.taken > 0) {
            Recall::Good
        } else {
            Recall::Untested
        }
    }

    pub fn hear_book(&mut self, phase: &Phase, cards: &[Card]) {
        if let Some(book) = cards.first().and_then(|card| phase.books.of(*card)) {
            self.0.iter_mut().for_each(|it| it.shown.remove_all(&phase.books[book].cards));
        }
    }

    pub fn hear_new_deal(&mut self) {
        self.0.iter_mut().for_each(|it| it.shown = CardSet::default());
    }

    pub fn hear_ask(&mut self, asker: Player, ask: Ask, phase: &Phase) {
        let wanted = &phase.wanted(ask.value).cards;
        let targets = ask.targets(asker, self.0.len());
        if phase.rules.ask.must_hold == MustHold::Named {
            let ours = &self.0[asker.index()].shown;
            let mut others = Player::all(self.0.len()).zip(&self.0).filter(|(it, _)| *it != asker);
            if targets.clone().any(|target| self.has_shown(target, wanted)) {
                self.0[asker.index()].taken += 1;
            } else if others.any(|(_, other)| wanted.meets(&other.shown) || other.shown.meets(ours))
            {
                self.0[asker.index()].overlooked += 1;
            }
        }
        targets.for_each(|target| self.0[target.index()].shown.remove_all(wanted));
        if let Some(required) = phase.required(ask.value) {
            self.0[asker.index()].shown.insert_all(required);
        }
    }
}
