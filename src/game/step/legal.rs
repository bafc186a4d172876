//! Which asks are legal.

use super::{LoopKind, Step};
use crate::diagnostic::Diagnostic;
use crate::game::{
    Ask, Board, Engine, Hook, Phase, Player, PlayerSet, Refusal, ScriptAsk, State, StepResult,
};
use crate::rules::Who;

/// Why the player whose turn it is may not make this ask, if there is a reason.
#[inline]
pub fn refusal(
    engine: &Engine,
    board: &mut Board,
    ask: Ask,
) -> Result<Option<Refusal>, Diagnostic> {
    let state = &board.state;
    if !state.menu.offers(ask) {
        return Ok(Some(why_not_offered(engine.setup.phase(state.phase), state, ask)));
    }
    let Some(hooks) = engine.hook(Hook::CanAsk).filter(|_| state.menu.approved != Some(ask)) else {
        return Ok(None);
    };
    let request = ScriptAsk { player: state.turn, ask, phase: state.phase };
    let refusal = hooks.can_ask(board, request)?;
    if refusal.is_none() {
        board.state.menu.approved = Some(ask);
    }
    Ok(refusal)
}

#[cold]
fn why_not_offered(phase: &Phase, state: &State, ask: Ask) -> Refusal {
    let (asker, rules) = (state.turn, &phase.rules.ask);
    let is_seated = |target: Player| target.index() < state.players();
    if ask.value.index() >= phase.asks.len() || !ask.target.is_none_or(is_seated) {
        return Refusal::NotOffered;
    }
    match (rules.who, ask.target) {
        _ if state.hand_size(asker) == 0 && !rules.empty_handed => Refusal::EmptyHanded,
        (Who::Anyone, None) => Refusal::NeedsTarget,
        (Who::Anyone, Some(target)) if target == asker => Refusal::OwnSelf,
        (Who::Anyone, Some(target)) if state.hand_size(target) == 0 => {
            Refusal::TargetHasNoCards(target)
        }
        (Who::Everyone, Some(_)) => Refusal::GoesToEveryone,
        (Who::Everyone, None) if !state.has_company(asker) => Refusal::NobodyHasCards,
        _ if !phase.asks[ask.value].cards.escapes(state.hand(asker), &state.out) => {
            Refusal::NoneLeft(ask.value)
        }
        _ => Refusal::MustHold(ask.value),
    }
}

impl<H: LoopKind> Step<'_, H> {
    /// Draws up the player's menu, and says whether anything on it is legal.
    #[inline(always)]
    pub(super) fn has_a_move(&mut self, player: Player) -> StepResult<bool> {
        self.list_asks(player);
        if H::HAS_SCRIPTS {
            self.board.state.menu.approved = None;
        }
        if let Some(hooks) = self.hook(Hook::Moves) {
            self.board.state.menu.moves = hooks.moves(self.board, player)?;
            if !self.board.state.menu.moves.is_empty() {
                return Ok(true);
            }
        }
        if self.hook(Hook::CanAsk).is_none() {
            return Ok(self.board.state.menu.has_asks());
        }
        // What a script allowed this player last time is the likeliest to be allowed now.
        let (menu, last) = (self.board.state.menu.clone(), self.scratch.allowed[player.index()]);
        for ask in last.into_iter().chain(menu.asks().filter(|ask| Some(*ask) != last)) {
            if refusal(self.engine, self.board, ask)?.is_none() {
                self.scratch.allowed[player.index()] = Some(ask);
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline(always)]
    fn list_asks(&mut self, player: Player) {
        let (phase, State { seats, holders, menu, out, .. }) =
            (self.phase(), &mut self.board.state);
        let may_ask = holders.contains(player) || phase.rules.ask.empty_handed;
        menu.targets = if may_ask { holders.without(player) } else { PlayerSet::default() };
        menu.who = phase.rules.ask.who;
        phase.tables().list_askable(&seats[player.index()].hand, out, &mut menu.values);
    }
}
