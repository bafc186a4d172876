//! The asks and moves that are on offer at a turn.

use super::decision::{Ask, Decision};
use super::player::{Player, PlayerSet};
use super::rng::Rng;
use crate::card::{GroupId, GroupSet};

/// What the player whose turn it is may do, before `can_ask` narrows it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Menu {
    /// Each of them can be asked for each value: one at a time, or all at once.
    pub(super) targets: PlayerSet,
    pub(super) is_to_everyone: bool,
    pub(super) values: GroupSet,
    pub moves: Vec<String>,
    /// The last of these asks that `can_ask` allowed, which needn't be put to it again.
    pub(super) approved: Option<Ask>,
}

impl Menu {
    #[inline]
    pub fn has_asks(&self) -> bool {
        !self.targets.is_empty() && !self.values.is_empty()
    }

    #[inline]
    pub(super) fn offers(&self, ask: Ask) -> bool {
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

    /// Whom each of those may be asked of. None is everyone at once.
    #[inline]
    pub fn targets(&self) -> impl Iterator<Item = Option<Player>> + Clone + use<> {
        let is_single = !self.is_to_everyone;
        let targets = self.targets.iter().take(if is_single { usize::MAX } else { 1 });
        targets.map(move |target| is_single.then_some(target))
    }

    pub fn asks(&self) -> impl Iterator<Item = Ask> {
        self.targets().flat_map(|target| self.values().map(move |value| Ask { target, value }))
    }

    pub fn len(&self) -> usize {
        self.targets().count() * self.values.len() + self.moves.len()
    }

    /// The one at this position among [`Self::decisions`].
    pub fn nth(&self, index: usize) -> Decision {
        let (asks, values) = (self.len() - self.moves.len(), self.values.len());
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
