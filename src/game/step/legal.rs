//! Which asks are legal.

use super::{LoopKind, Step};
use crate::diagnostic::Diagnostic;
use crate::game::{
    Ask, Binding, Hook, Phase, Player, PlayerSet, Refusal, Runtime, ScriptAsk, Setup, State,
    StepResult,
};
use crate::rules::{Draw, Say, Who};

/// Why the player whose turn it is may not make this ask, if there is a reason.
#[inline]
pub fn refusal(
    binding: &Binding,
    runtime: &mut Runtime,
    ask: Ask,
) -> Result<Option<Refusal>, Diagnostic> {
    let state = &runtime.state;
    if !state.menu.offers(ask) {
        return Ok(Some(why_not_offered(&binding.setup, state, ask)));
    }
    let Some(hooks) = binding.hook(Hook::CanAsk).filter(|_| state.menu.approved != Some(ask))
    else {
        return Ok(None);
    };
    let request = ScriptAsk { player: state.turn, ask, phase: state.phase };
    let refusal = hooks.can_ask(runtime, request)?;
    if refusal.is_none() {
        runtime.state.menu.approved = Some(ask);
    }
    Ok(refusal)
}

/// Whom the keys let a player ask.
#[inline]
fn targets(setup: &Setup, phase: &Phase, state: &State, asker: Player) -> PlayerSet {
    let others = state.askable(phase).without(asker);
    match phase.rules.ask.who {
        Who::Anyone | Who::Everyone => others,
        who => narrowed(who, others, setup, asker),
    }
}

#[inline(never)]
fn narrowed(who: Who, others: PlayerSet, setup: &Setup, asker: Player) -> PlayerSet {
    let mut leftward = asker.round(setup.players).filter(|player| others.contains(*player));
    match who {
        Who::Anyone | Who::Everyone => others,
        Who::Left => leftward.next().into_iter().collect(),
        Who::Right => leftward.last().into_iter().collect(),
        Who::Opponents => others.except(setup.team(asker)),
        Who::Nobody => PlayerSet::default(),
    }
}

#[cold]
fn why_not_offered(setup: &Setup, state: &State, ask: Ask) -> Refusal {
    let (asker, phase) = (state.turn, setup.phase(state.phase));
    let (rules, hand) = (&phase.rules.ask, state.hand(asker));
    if rules.who == Who::Nobody {
        return Refusal::NobodyIsAsked;
    }
    let is_seated = |target: Player| target.index() < state.players();
    if ask.value.index() >= phase.asks.len() || !ask.target.is_none_or(is_seated) {
        return Refusal::NotOffered;
    }
    let targets = targets(setup, phase, state, asker);
    let lacks_card = phase.required(ask.value).is_some_and(|required| !required.meets(hand));
    let is_at_large = phase.wanted(ask.value).cards.escapes(hand, &state.out);
    // Where the name is spoken, the reason mustn't tell which cards match one that isn't held.
    let lacks_first = rules.say == Say::Name || rules.bluff || is_at_large;
    match (rules.who, ask.target) {
        _ if state.hand_size(asker) == 0 && !rules.empty_handed => Refusal::EmptyHanded,
        (Who::Everyone, Some(_)) => Refusal::GoesToEveryone,
        (Who::Everyone, None) if state.menu.targets.is_empty() => Refusal::NobodyHasCards,
        (who, None) if who != Who::Everyone => Refusal::NeedsTarget,
        (_, Some(target)) if target == asker => Refusal::OwnSelf,
        (_, Some(target)) if !state.active.contains(target) => Refusal::TargetIsRetired(target),
        (Who::Opponents, Some(target)) if setup.team(asker).contains(target) => {
            Refusal::Teammate(target)
        }
        (Who::Left | Who::Right, Some(target))
            if !targets.is_empty() && !targets.contains(target) =>
        {
            Refusal::NotNeighbour(targets.nth(0))
        }
        (_, Some(target)) if !state.menu.targets.contains(target) => {
            Refusal::TargetHasNoCards(target)
        }
        _ if lacks_card && lacks_first => Refusal::MustHold,
        _ => Refusal::NoneLeft,
    }
}

impl<H: LoopKind> Step<'_, H> {
    /// Draws up the player's menu, and says whether anything on it is legal.
    #[inline(always)]
    pub(super) fn has_a_move(&mut self, player: Player) -> StepResult<bool> {
        let (setup, phase, state) = (&self.binding.setup, self.phase(), &mut self.runtime.state);
        let may_ask = state.holders.contains(player) || phase.rules.ask.empty_handed;
        let targets =
            if may_ask { targets(setup, phase, state, player) } else { PlayerSet::default() };
        let State { seats, holders, menu, out, .. } = state;
        menu.targets = targets.among(*holders);
        menu.is_to_everyone = phase.rules.ask.who == Who::Everyone;
        if !H::HAS_SCRIPTS && phase.books_what_is_asked {
            phase.tables().list_held(&seats[player].hand, &mut menu.values);
        } else {
            phase.tables().list_askable(&seats[player].hand, out, &mut menu.values);
        }
        if H::HAS_SCRIPTS {
            menu.approved = None;
        }
        if let Some(hooks) = self.hook(Hook::Moves) {
            self.runtime.state.menu.moves = hooks.moves(self.runtime, player)?;
        }
        if phase.rules.ask.bluff || phase.rules.ask.empty_target {
            self.add_sure_misses(player, targets)?;
        }
        Ok(H::HAS_SCRIPTS && !self.runtime.state.menu.moves.is_empty()
            || self.has_an_ask(player)?)
    }

    /// Adds bluffs and asks of empty hands, unless the player could go on making them for ever.
    #[inline(never)]
    fn add_sure_misses(&mut self, player: Player, targets: PlayerSet) -> StepResult {
        let phase = self.phase();
        let would_draw =
            self.runtime.state.pond_size() > 0 && phase.rules.turn.draw != Draw::Cards(0);
        if would_draw || self.has_an_ask(player)? {
            let State { seats, menu, .. } = &mut self.runtime.state;
            menu.targets = targets;
            if phase.rules.ask.bluff {
                phase.tables().list_with_bluffs(&seats[player].hand, &mut menu.values);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn has_an_ask(&mut self, player: Player) -> StepResult<bool> {
        if self.hook(Hook::CanAsk).is_none() {
            return Ok(self.runtime.state.menu.has_asks());
        }
        // What a script allowed this player last time is the likeliest to be allowed now.
        let (menu, last) = (self.runtime.state.menu.clone(), self.scratch.allowed[player.index()]);
        for ask in last.into_iter().chain(menu.asks().filter(|ask| Some(*ask) != last)) {
            if refusal(self.binding, self.runtime, ask)?.is_none() {
                self.scratch.allowed[player.index()] = Some(ask);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether no card can ever move again, though the player whose turn it is has a legal ask.
    #[inline]
    pub(super) fn is_deadlocked(&mut self) -> StepResult<bool> {
        let state = &self.runtime.state;
        let has_retired_holder = H::HAS_SCRIPTS && !state.holders.except(state.active).is_empty();
        let is_possible =
            (self.phase().may_strand_cards || has_retired_holder) && state.pond_size() == 0;
        Ok(is_possible && !self.can_anyone_progress()?)
    }

    #[inline(never)]
    fn can_anyone_progress(&mut self) -> StepResult<bool> {
        if self.can_progress()? {
            return Ok(true);
        }
        let (turn, menu) = (self.runtime.state.turn, self.runtime.state.menu.clone());
        let mut can = false;
        for player in self.runtime.state.active.without(turn).iter() {
            self.runtime.state.turn = player;
            can = can || self.has_a_move(player)? && self.can_progress()?;
        }
        (self.runtime.state.turn, self.runtime.state.menu) = (turn, menu);
        Ok(can)
    }

    /// Whether the menu has a script's move, or a legal ask that would hit.
    fn can_progress(&mut self) -> StepResult<bool> {
        let (phase, state) = (self.phase(), &self.runtime.state);
        if !state.menu.moves.is_empty() {
            return Ok(true);
        }
        let would_hit = |ask: &Ask| {
            let mut targets = ask.targets(state.turn, state.players());
            let wanted = &phase.wanted(ask.value).cards;
            targets.any(|it| state.active.contains(it) && wanted.meets(state.hand(it)))
        };
        for ask in state.menu.asks().filter(would_hit).collect::<Vec<_>>() {
            if refusal(self.binding, self.runtime, ask)?.is_none() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
