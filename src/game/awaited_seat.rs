//! What the awaited player may do.

use std::rc::Rc;

use super::decision::Decision;
use super::hooks::Hook;
use super::play::Game;
use super::player::Player;
use super::runtime::Runtime;
use super::state::Menu;
use super::turn::{self, Scratch};
use super::view::View;
use crate::diagnostic::Diagnostic;

/// The awaited player's [`View`], with a way to learn what is legal.
pub struct AwaitedSeat<'a> {
    pub(super) game: &'a mut Game,
    player: Player,
}

impl<'a> AwaitedSeat<'a> {
    /// None once the game is over.
    #[inline]
    pub fn of(game: &'a mut Game) -> Option<Self> {
        game.renew_budget();
        game.awaited().map(|player| Self { game, player })
    }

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
        &self.game.runtime.state.menu
    }

    /// Whether the legal decisions are just the menu's asks, with no script to add or forbid any.
    #[inline]
    pub fn is_plain_ask(&self) -> bool {
        !self.game.is_mid_move()
            && self.menu().moves.is_empty()
            && !self.view().has_hook(Hook::CanAsk)
    }

    /// Whether a decision from the menu is legal. This may call `can_ask`, so ask sparingly.
    pub fn allows(&mut self, decision: &Decision) -> Result<bool, Diagnostic> {
        let Decision::Ask(ask) = *decision else { return Ok(true) };
        Ok(turn::refusal(&self.game.binding, &mut self.game.runtime, ask)?.is_none())
    }

    pub fn legal(&mut self) -> Result<Vec<Decision>, Diagnostic> {
        if let Some(question) = self.view().question() {
            return Ok(question.answers().map(Decision::Answer).collect());
        }
        let mut legal = Vec::new();
        for decision in self.menu().decisions().collect::<Vec<_>>() {
            if self.allows(&decision)? {
                legal.push(decision);
            }
        }
        Ok(legal)
    }
}

impl Game {
    /// What the awaited player may do. It is worked out on a silent copy, so it leaves no trace.
    pub fn legal(&self) -> Result<Vec<Decision>, Diagnostic> {
        let runtime = Runtime {
            state: self.runtime.state.clone(),
            status: self.runtime.status,
            question: self.runtime.question.clone(),
            ..Runtime::default()
        };
        let mut copy = Self {
            binding: Rc::clone(&self.binding),
            deal: self.deal.clone(),
            runtime,
            checkpoint: None,
            scratch: Scratch::default(),
            starter: self.starter,
        };
        AwaitedSeat::of(&mut copy).map_or(Ok(Vec::new()), |mut seat| seat.legal())
    }
}
