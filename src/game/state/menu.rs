//! The asks and moves that are on offer at a turn.

use crate::card::{GroupId, GroupSet};
use crate::game::decision::{Ask, Decision};
use crate::game::player::{Player, PlayerSet};
use crate::game::rng::Rng;

/// What the player whose turn it is may do, before `can_ask` narrows it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Menu {
    /// Each of them can be asked for each value: one at a time, or all at once.
    pub(in crate::game) targets: PlayerSet,
    pub(in crate::game) is_to_everyone: bool,
    pub(in crate::game) values: GroupSet,
    pub moves: Vec<String>,
    /// The last of these asks that `can_ask` allowed, which needn't be put to it again.
    pub(in crate::game) approved: Option<Ask>,
}

impl Menu {
    #[inline]
    pub fn has_asks(&self) -> bool {
        !self.targets.is_empty() && !self.values.is_empty()
    }

    #[inline]
    pub(in crate::game) fn offers(&self, ask: Ask) -> bool {
        let is_addressed = match (self.is_to_everyone, ask.target) {
            (false, Some(target)) => self.targets.contains(target),
            (true, None) => !self.targets.is_empty(),
            _ => false,
        };
        is_addressed && self.values.contains(ask.value)
    }

    /// One of the asks, each as likely as another. There must be some.
    #[inline(always)]
    pub fn random_ask(&self, rng: &mut Rng) -> Ask {
        let [target, value] = rng.below_each([self.targets.len(), self.values.len()]);
        let target = (!self.is_to_everyone).then(|| self.targets.nth(target));
        Ask { target, value: self.values.nth(value) }
    }

    /// What may be asked for.
    pub fn values(&self) -> impl Iterator<Item = GroupId> {
        self.values.iter()
    }

    /// The players who can be asked.
    pub fn players(&self) -> PlayerSet {
        self.targets
    }

    /// Whom each value may be asked of. None is everyone at once.
    #[inline]
    pub fn targets(&self) -> impl Iterator<Item = Option<Player>> + Clone + use<> {
        let is_to_everyone = self.is_to_everyone;
        // An ask to everyone counts once, however many players it reaches.
        let targets = self.targets.iter().take(if is_to_everyone { 1 } else { usize::MAX });
        targets.map(move |target| if is_to_everyone { None } else { Some(target) })
    }

    pub fn asks(&self) -> impl Iterator<Item = Ask> {
        self.targets().flat_map(|target| self.values().map(move |value| Ask { target, value }))
    }

    pub fn len(&self) -> usize {
        self.targets().count() * self.values.len() + self.moves.len()
    }

    /// The one at this position among [`Self::decisions`].
    pub fn nth(&self, index: usize) -> Decision {
        let asks = self.len() - self.moves.len();
        let values = self.values.len();
        if let Some(index) = index.checked_sub(asks) {
            return Decision::Move(index);
        }
        let target = (!self.is_to_everyone).then(|| self.targets.nth(index / values));
        Decision::Ask(Ask { target, value: self.values.nth(index % values) })
    }

    pub fn decisions(&self) -> impl Iterator<Item = Decision> {
        self.asks().map(Decision::Ask).chain((0..self.moves.len()).map(Decision::Move))
    }
}
