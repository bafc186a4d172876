//! What the awaited player can choose from.

use super::{Ask, Decision, Game, Player, View, step};
use crate::card::GroupId;
use crate::diagnostic::Diagnostic;

/// What the player whose turn it is may do, before `can_ask` narrows it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Menu {
    /// Each target can be asked for each value. A lone `None` stands for everyone.
    pub targets: Vec<Option<Player>>,
    pub values: Vec<GroupId>,
    pub moves: Vec<String>,
}

impl Menu {
    pub fn ask_count(&self) -> usize {
        self.targets.len() * self.values.len()
    }

    /// `index` is below [`Self::ask_count`].
    pub fn ask(&self, index: usize) -> Ask {
        let (target, value) = (index / self.values.len(), index % self.values.len());
        Ask { target: self.targets[target], value: self.values[value] }
    }

    pub fn asks(&self) -> impl Iterator<Item = Ask> {
        self.targets
            .iter()
            .flat_map(|&target| self.values.iter().map(move |&value| Ask { target, value }))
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
        &self.game.stage.state.menu
    }

    /// Whether a decision from the menu is legal. This may call `can_ask`, so ask sparingly.
    pub fn allows(&mut self, decision: Decision) -> Result<bool, Diagnostic> {
        let Decision::Ask(ask) = decision else { return Ok(true) };
        Ok(step::refusal(&self.game.rulebook, &mut self.game.stage, ask)?.is_none())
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
