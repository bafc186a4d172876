//! What the awaited player can choose from.

use super::{Ask, Decision, Dice, Game, Hook, Player, PlayerSet, View, step};
use crate::card::GroupSet;
use crate::diagnostic::Diagnostic;
use crate::rules::Who;

/// What the player whose turn it is may do, before `can_ask` narrows it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Menu {
    /// Each of them can be asked for each value: one at a time, or all at once.
    pub(super) targets: PlayerSet,
    pub(super) who: Who,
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
        let is_addressed = match (self.who, ask.target) {
            (Who::Anyone, Some(target)) => self.targets.contains(target),
            (Who::Everyone, None) => !self.targets.is_empty(),
            _ => false,
        };
        is_addressed && self.values.contains(ask.value)
    }

    /// One of the asks, each as likely as another. There must be some.
    #[inline(always)]
    pub fn random_ask(&self, dice: &mut Dice) -> Ask {
        let [target, value] = dice.below_each([self.targets.len(), self.values.len()]);
        let target = (self.who == Who::Anyone).then(|| self.targets.nth(target));
        Ask { target, value: self.values.nth(value) }
    }

    pub fn asks(&self) -> impl Iterator<Item = Ask> {
        let is_single = self.who == Who::Anyone;
        let targets = self.targets.iter().take(if is_single { usize::MAX } else { 1 });
        targets.flat_map(move |target| {
            self.values.iter().map(move |value| Ask { target: is_single.then_some(target), value })
        })
    }

    pub fn decisions(&self) -> impl Iterator<Item = Decision> {
        self.asks().map(Decision::Ask).chain((0..self.moves.len()).map(Decision::Move))
    }
}

/// The awaited player's [`View`], with a way to learn what is legal.
pub struct Options<'a> {
    pub(super) game: &'a mut Game,
    pub(super) player: Player,
}

impl Options<'_> {
    pub fn player(&self) -> Player {
        self.player
    }

    #[inline]
    pub fn view(&self) -> View<'_> {
        self.game.view(Some(self.player))
    }

    /// What is on offer when no question is open.
    #[inline]
    pub fn menu(&self) -> &Menu {
        &self.game.board.state.menu
    }

    /// Whether the legal decisions are just the menu's asks, with no script to add or forbid any.
    #[inline]
    pub fn is_plain_ask(&self) -> bool {
        !self.game.is_mid_move()
            && self.menu().moves.is_empty()
            && !self.view().has_hook(Hook::CanAsk)
    }

    /// Whether a decision from the menu is legal. This may call `can_ask`, so ask sparingly.
    pub fn allows(&mut self, decision: Decision) -> Result<bool, Diagnostic> {
        let Decision::Ask(ask) = decision else { return Ok(true) };
        Ok(step::refusal(&self.game.engine, &mut self.game.board, ask)?.is_none())
    }

    pub fn legal(&mut self) -> Result<Vec<Decision>, Diagnostic> {
        if let Some(question) = self.view().question() {
            return Ok((0..question.choices.len()).map(Decision::Choice).collect());
        }
        let mut legal = Vec::new();
        for decision in self.menu().decisions().collect::<Vec<_>>() {
            if self.allows(decision)? {
                legal.push(decision);
            }
        }
        Ok(legal)
    }
}
