//! Which asks are legal.

use super::{LoopKind, Step};
use crate::diagnostic::Diagnostic;
use crate::game::{
    Ask, Binding, Hook, Illegal, Phase, Player, PlayerSet, Runtime, ScriptAsk, Setup, State,
    StepResult,
};
use crate::rules::{Draw, Say, Who};

/// Why the player whose turn it is may not make this ask, if there is a reason.
#[inline]
pub fn refusal(
    binding: &Binding,
    runtime: &mut Runtime,
    ask: Ask,
) -> Result<Option<Illegal>, Diagnostic> {
    let state = &runtime.state;
    if !state.menu.offers(ask) {
        return Ok(Some(why_not_offered(&binding.setup, state, ask)));
    }
    let Some(hooks) = binding.hook(Hook::CanAsk) else { return Ok(None) };
    if state.menu.approved == Some(ask) {
        return Ok(None);
    }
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

/// Those of the `others` whom the rarer values of `ask.who` leave.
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
fn why_not_offered(setup: &Setup, state: &State, ask: Ask) -> Illegal {
    let asker = state.turn;
    let phase = setup.phase(state.phase);
    let rules = &phase.rules.ask;
    let hand = state.hand(asker);
    if rules.who == Who::Nobody {
        return Illegal::NobodyIsAsked;
    }
    let is_seated = |target: Player| target.index() < state.players();
    if ask.value.index() >= phase.asks.len() || !ask.target.is_none_or(is_seated) {
        return Illegal::NotOffered;
    }
    if state.hand_size(asker) == 0 && !rules.empty_handed {
        return Illegal::EmptyHanded;
    }
    if let Some(why) = why_not_this_target(setup, state, ask.target) {
        return why;
    }
    let lacks_card = phase.required(ask.value).is_some_and(|required| !required.meets(hand));
    let is_at_large = phase.wanted(ask.value).cards.escapes(hand, &state.out);
    // Where the name is spoken, the reason mustn't tell which cards match one that isn't held.
    let lack_comes_first = rules.say == Say::Name || rules.bluff || is_at_large;
    if lacks_card && lack_comes_first { Illegal::MustHold } else { Illegal::NoneLeft }
}

fn why_not_this_target(setup: &Setup, state: &State, target: Option<Player>) -> Option<Illegal> {
    let asker = state.turn;
    let phase = setup.phase(state.phase);
    let who = phase.rules.ask.who;
    let target = match (who, target) {
        (Who::Everyone, Some(_)) => return Some(Illegal::GoesToEveryone),
        (Who::Everyone, None) if state.menu.targets.is_empty() => {
            return Some(Illegal::NobodyHasCards);
        }
        (Who::Everyone, None) => return None,
        (_, None) => return Some(Illegal::NeedsTarget),
        (_, Some(target)) => target,
    };
    let allowed = targets(setup, phase, state, asker);
    let is_by_seat = matches!(who, Who::Left | Who::Right);
    if target == asker {
        Some(Illegal::OwnSelf)
    } else if !state.active.contains(target) {
        Some(Illegal::TargetIsRetired(target))
    } else if who == Who::Opponents && setup.team(asker).contains(target) {
        Some(Illegal::Teammate(target))
    } else if is_by_seat && !allowed.is_empty() && !allowed.contains(target) {
        Some(Illegal::NotNeighbor(allowed.nth(0)))
    } else if !state.menu.targets.contains(target) {
        Some(Illegal::TargetHasNoCards(target))
    } else {
        None
    }
}

impl<H: LoopKind> Step<'_, H> {
    /// Draws up the player's menu, and says whether anything on it is legal.
    #[inline(always)]
    pub(super) fn draw_up_menu(&mut self, player: Player) -> StepResult<bool> {
        let setup = &self.binding.setup;
        let phase = self.phase();
        let state = &mut self.runtime.state;
        let may_ask = state.holders.contains(player) || phase.rules.ask.empty_handed;
        let targets =
            if may_ask { targets(setup, phase, state, player) } else { PlayerSet::default() };
        let State { seats, holders, menu, out, .. } = state;
        menu.targets = targets.among(*holders);
        menu.is_to_everyone = phase.rules.ask.who == Who::Everyone;
        if !H::HAS_SCRIPTS && phase.books_what_is_asked {
            phase.tables().list_held(&seats[player.index()].hand, &mut menu.values);
        } else {
            phase.tables().list_askable(&seats[player.index()].hand, out, &mut menu.values);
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
        let has_scripted_move = H::HAS_SCRIPTS && !self.runtime.state.menu.moves.is_empty();
        Ok(has_scripted_move || self.find_an_ask(player)?)
    }

    /// Adds bluffs and asks of empty hands, unless the player could go on making them forever.
    #[inline(never)]
    fn add_sure_misses(&mut self, player: Player, targets: PlayerSet) -> StepResult {
        let phase = self.phase();
        let would_draw =
            self.runtime.state.pond_size() > 0 && phase.rules.turn.draw != Draw::Cards(0);
        if would_draw || self.find_an_ask(player)? {
            let State { seats, menu, .. } = &mut self.runtime.state;
            menu.targets = targets;
            if phase.rules.ask.bluff {
                phase.tables().list_with_bluffs(&seats[player.index()].hand, &mut menu.values);
            }
        }
        Ok(())
    }

    /// Says whether the menu has an ask that `can_ask` allows.
    #[inline(always)]
    fn find_an_ask(&mut self, player: Player) -> StepResult<bool> {
        if self.hook(Hook::CanAsk).is_none() {
            return Ok(self.runtime.state.menu.has_asks());
        }
        // What a script allowed this player last time is the likeliest to be allowed now.
        let menu = self.runtime.state.menu.clone();
        let last = self.scratch.allowed[player.index()];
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
    pub(super) fn check_for_deadlock(&mut self) -> StepResult<bool> {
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
        let turn = self.runtime.state.turn;
        let menu = self.runtime.state.menu.clone();
        // Each player's menu is drawn up as if it were their turn.
        let mut can_progress = false;
        for player in self.runtime.state.active.without(turn).iter() {
            self.runtime.state.turn = player;
            if self.draw_up_menu(player)? && self.can_progress()? {
                can_progress = true;
                break;
            }
        }
        self.runtime.state.turn = turn;
        self.runtime.state.menu = menu;
        Ok(can_progress)
    }

    /// Whether the menu has a script's move, or a legal ask that would hit.
    fn can_progress(&mut self) -> StepResult<bool> {
        let phase = self.phase();
        let state = &self.runtime.state;
        if !state.menu.moves.is_empty() {
            return Ok(true);
        }
        let would_hit = |ask: &Ask| {
            let mut targets = ask.targets(state.turn, state.players());
            let wanted = &phase.wanted(ask.value).cards;
            targets.any(|target| state.active.contains(target) && wanted.meets(state.hand(target)))
        };
        for ask in state.menu.asks().filter(would_hit).collect::<Vec<_>>() {
            if refusal(self.binding, self.runtime, ask)?.is_none() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
