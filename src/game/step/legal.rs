//! Which asks are legal.

use super::Step;
use crate::diagnostic::Diagnostic;
use crate::game::{Ask, Flow, Hook, Phase, Player, Refusal, Request, Rulebook, Stage, State};
use crate::rules::Who;

/// Why the player whose turn it is may not make this ask, if there is a reason.
#[inline]
pub fn refusal(
    rulebook: &Rulebook,
    stage: &mut Stage,
    ask: Ask,
) -> Result<Option<Refusal>, Diagnostic> {
    let state = &stage.state;
    if let Err(refusal) = check_keys(rulebook.setup.phase(state.phase), state, ask) {
        return Ok(Some(refusal));
    }
    let request = Request { player: state.turn, ask, phase: state.phase };
    rulebook.hook(Hook::CanAsk).map_or(Ok(None), |hooks| hooks.can_ask(stage, request))
}

#[inline]
fn check_keys(phase: &Phase, state: &State, ask: Ask) -> Result<(), Refusal> {
    let (asker, rules) = (state.turn, &phase.rules.ask);
    let hand = state.hand(asker);
    let is_seated = |target: Player| target.index() < state.players();
    if ask.value.index() >= phase.asks.len() || !ask.target.is_none_or(is_seated) {
        return Err(Refusal::NotOffered);
    }
    if state.hand_size(asker) == 0 && !rules.empty_handed {
        return Err(Refusal::EmptyHanded);
    }
    match (rules.who, ask.target) {
        (Who::Anyone, None) => Err(Refusal::NeedsTarget),
        (Who::Anyone, Some(target)) if target == asker => Err(Refusal::OwnSelf),
        (Who::Anyone, Some(target)) if state.hand_size(target) == 0 => {
            Err(Refusal::TargetHasNoCards(target))
        }
        (Who::Everyone, Some(_)) => Err(Refusal::GoesToEveryone),
        (Who::Everyone, None) if !state.has_company(asker) => Err(Refusal::NobodyHasCards),
        _ if !phase.asks[ask.value].cards.escapes(hand, &state.out) => {
            Err(Refusal::NoneLeft(ask.value))
        }
        _ if phase.ticket(ask.value).is_some_and(|ticket| !ticket.meets(hand)) => {
            Err(Refusal::MustHold(ask.value))
        }
        _ => Ok(()),
    }
}

impl Step<'_> {
    /// Draws up the player's menu, and says whether anything on it is legal.
    #[inline]
    pub(super) fn has_a_move(&mut self, player: Player) -> Flow<bool> {
        self.list_asks(player);
        if let Some(hooks) = self.hook(Hook::Moves) {
            self.stage.state.menu.moves = hooks.moves(self.stage, player)?;
            if !self.stage.state.menu.moves.is_empty() {
                return Ok(true);
            }
        }
        let asks = self.stage.state.menu.ask_count();
        if self.hook(Hook::CanAsk).is_none() {
            return Ok(asks > 0);
        }
        for index in 0..asks {
            let ask = self.stage.state.menu.ask(index);
            if refusal(self.rulebook, self.stage, ask)?.is_none() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline]
    fn list_asks(&mut self, player: Player) {
        let phase = self.phase();
        let State { seats, menu, out, .. } = &mut self.stage.state;
        let seat = &seats[player.index()];
        menu.targets.clear();
        menu.values.clear();
        if seat.size == 0 && !phase.rules.ask.empty_handed {
            return;
        }
        for other in player.round(seats.len()).skip(1) {
            if seats[other.index()].size > 0 {
                menu.targets.push(Some(other));
            }
        }
        if phase.rules.ask.who == Who::Everyone {
            menu.targets.truncate(1);
            menu.targets.fill(None);
        }
        phase.list_askable(&seat.hand, out, &mut menu.values);
    }
}
